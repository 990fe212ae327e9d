/* The Josephus core beside textbook methods, and how well its work units fit.
 *
 *     josephus_bench                 the whole report
 *     josephus_bench --fenwick N K   only the seconds that the textbook's whole order takes */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/integer.h"
#include "core/base/random.h"
#include "core/josephus/method.h"
#include "tests/bench/bench.h"
#include "tests/bench/fenwick.h"

#define E9 UINT64_C(1000000000)
#define E18 (E9 * E9)

/* A question, or a trace if the window has rows. */
typedef struct {
    josephus_method method;
    rondo_josephus puzzle;
    rondo_josephus_question question;
    rondo_window window;
    uint64_t digest; /* of the seats found; one small seat is its own digest */
    uint64_t units;
} job;

static rondo_josephus plain(uint64_t n, uint64_t k) {
    return (rondo_josephus){.n = int_of(n), .k = int_of(k)};
}

static job survivor(rondo_josephus puzzle) {
    return (job){.puzzle = puzzle, .question.keep = 1};
}

static job order(josephus_method method, rondo_josephus puzzle, uint64_t offset, uint64_t count) {
    return (job){
        .method = method, .puzzle = puzzle, .window = {int_of(offset), count, .seats_only = true}};
}

static uint64_t digest(uint64_t so_far, uint64_t seat) {
    return so_far * 33 + seat;
}

/* ---- Textbook methods ---- */

/* Grows the circle to n, taking in one jump the additions that do not wrap round. */
static uint64_t textbook_seat(uint64_t n, uint64_t k, uint64_t turn) {
    uint64_t size = n - turn + 1;
    uint64_t seat = (k - 1) % size;
    while (size < n) {
        const uint64_t turns = size < k ? 1 : word_min((size - 1 - seat) / (k - 1) + 1, n - size);
        size += turns;
        seat = (seat + turns * k) % size;
    }
    return seat;
}

static void textbook_survivor(void *context) {
    job *self = context;
    self->digest = textbook_seat(self->puzzle.n.word, self->puzzle.k.word, self->puzzle.n.word);
}

/* Concrete Mathematics, section 3.3: d = ceil(d k / (k - 1)) until it passes (k - 1) n. */
static uint64_t textbook_large_survivor(rondo_int n, uint64_t k) {
    mpz_t view;
    mpz_t d;
    mpz_t bound;
    mpz_init_set_ui(d, 1);
    mpz_init(bound);
    mpz_mul_ui(bound, int_view(&n, view), k - 1);
    while (mpz_cmp(d, bound) <= 0) {
        mpz_mul_ui(d, d, k);
        mpz_cdiv_q_ui(d, d, k - 1);
    }
    mpz_add(bound, bound, int_view(&n, view));
    mpz_sub(d, bound, d);
    const uint64_t seat = mpz_fdiv_ui(d, UINT64_MAX);
    mpz_clears(d, bound, NULL);
    return seat;
}

static void fenwick_order(void *context) {
    job *self = context;
    const uint32_t n = (uint32_t)self->puzzle.n.word;
    uint32_t *tree = fenwick_new(n);
    uint64_t seats = 0;
    for (uint32_t size = n, rank = 0; size > 0; size--) {
        rank = (uint32_t)((rank + self->puzzle.k.word - 1) % size);
        seats = digest(seats, fenwick_take(tree, n, rank));
    }
    self->digest = seats;
    free(tree);
}

/* The steps fit 32 bits, so it divides as a contest program would. */
static void fenwick_order_by_seat(void *context) {
    job *self = context;
    const uint32_t n = (uint32_t)self->puzzle.n.word;
    uint32_t *tree = fenwick_new(n);
    uint64_t seats = 0;
    int32_t step = (int32_t)self->puzzle.k.word;
    for (int32_t size = (int32_t)n, rank = 0; size > 0; size--) {
        rank = (rank + step - (step > 0)) % size;
        rank += rank < 0 ? size : 0;
        const uint32_t seat = fenwick_take(tree, n, (uint32_t)rank);
        seats = digest(seats, seat);
        step = (int32_t)self->puzzle.k_by_seat[seat];
    }
    self->digest = seats;
    free(tree);
}

/* ---- rondo ---- */

static uint64_t read_trace(const job *self, rondo_budget *budget) {
    rondo_josephus_cursor *cursor;
    bench_require(!josephus_open_by(self->method, &self->puzzle, self->window, budget, &cursor),
                  "a cursor");
    uint64_t seats = 0;
    for (size_t count = 1; count > 0;) {
        const rondo_josephus_row *rows;
        bench_require(!rondo_josephus_next(cursor, &rows, &count), "rows");
        for (size_t i = 0; i < count; i++) {
            seats = digest(seats, rows[i].seat.word);
        }
    }
    return seats;
}

static uint64_t read_answer(const job *self, rondo_budget *budget) {
    rondo_josephus_answer answer;
    bench_require(!josephus_solve_by(self->method, &self->puzzle, &self->question, budget, &answer),
                  "an answer");
    const rondo_int *seats = self->question.keep ? answer.survivors : answer.seats;
    return int_mod_word(seats[0], UINT64_MAX);
}

static void run(void *context) {
    job *self = context;
    rondo_budget *budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    bench_require(budget, "memory");
    self->digest = (self->window.count ? read_trace : read_answer)(self, budget);
    self->units = RONDO_DEFAULT_WORK - rondo_budget_left(budget);
    rondo_budget_free(budget);
}

static void price_and_run(void *context) {
    const job *self = context;
    bench_require(rondo_josephus_cost(&self->puzzle, &self->question) > 0, "a cost");
    run(context);
}

/* ---- The report ---- */

static void compare(const char *work, job ours, void (*textbook)(void *), double target) {
    job theirs = ours;
    const double seconds = bench_time(run, &ours, 3, 1);
    const double baseline = bench_time(textbook, &theirs, 1, 1);
    bench_require(ours.digest == theirs.digest, "the textbook's answer");
    bench_report_ratio(work, seconds, baseline, target);
}

static void report_time(const char *work, job ours, size_t calls, uint64_t seat, double target) {
    const double seconds = bench_time(price_and_run, &ours, 5, calls);
    bench_require(ours.digest == seat, "the textbook's answer");
    bench_report_time(work, seconds, target);
}

static void report_targets(rondo_int huge) {
    compare("survivor, n=10^18, k=5*10^6", survivor(plain(E18, 5000000)), textbook_survivor, 3);
    compare("survivor, n=2*10^8, k=10^9+7", survivor(plain(E9 / 5, E9 + 7)), textbook_survivor, 3);
    const uint64_t n = 10000000;
    compare("whole order, n=10^7, k=1009", order(JOSEPHUS_CHEAPEST, plain(n, 1009), 0, n),
            fenwick_order, 10);
    compare("whole order, n=10^7, k=3", order(JOSEPHUS_CHEAPEST, plain(n, 3), 0, n), fenwick_order,
            10);

    const rondo_int turn = int_of(2000000);
    const job deep = {.puzzle = plain(E18, E18 - 11),
                      .question = {.at_turn = &turn, .at_turn_count = 1}};
    report_time("turn 2*10^6, n and k near 10^18", deep, 1, textbook_seat(E18, E18 - 11, turn.word),
                50e-3);
    report_time("survivor, n of 1,000 digits, k=7",
                survivor((rondo_josephus){.n = huge, .k = int_of(7)}), 1,
                textbook_large_survivor(huge, 7), 10e-3);
    report_time("survivor, n=41, k=3, with its cost and a budget", survivor(plain(41, 3)), 100000,
                textbook_seat(41, 3, 41), 1e-6);
}

static void refuse(void *context) {
    const job *self = context;
    rondo_budget *budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    rondo_josephus_answer answer;
    bench_require(rondo_josephus_solve(&self->puzzle, &self->question, budget, &answer) ==
                      RONDO_OUT_OF_WORK,
                  "a refusal");
    rondo_budget_free(budget);
}

static void report_refusals(rondo_int huge) {
    const rondo_int seat = int_of(0);
    job work = {.puzzle = plain(E18, E9), .question = {.of_seat = &seat, .of_seat_count = 1}};
    bench_report_time("refusing a late seat, n=10^18, k=10^9", bench_time(refuse, &work, 3, 1),
                      0.1);
    work.puzzle = (rondo_josephus){.n = huge, .k = int_of(E9 + 7)};
    bench_report_time("refusing a late seat, n of 1,000 digits", bench_time(refuse, &work, 3, 1),
                      0.1);
}

/* Work that names no method is looked up. */
static void calibrate(const char *method, job work) {
    work.method = work.method == JOSEPHUS_CHEAPEST ? JOSEPHUS_LOOKUP : work.method;
    const double seconds = bench_time(run, &work, 1, 1);
    bench_report_calibration(method, seconds, work.units);
}

static void calibrate_lookups(void) {
    const rondo_int steps[] = {int_of(100003), int_of(5), int_of(77777)};
    calibrate("lookup: wraps", survivor(plain(E18, 1000003)));
    calibrate("lookup: sizes below k", survivor(plain(E9 / 20, E9)));
    calibrate("lookup: sizes far below k", survivor(plain(E9 / 50, E18)));
    calibrate("lookups side by side", order(JOSEPHUS_LOOKUP, plain(E18, 1009), E18 - 2000, 2000));
    calibrate("lookups side by side, k=2",
              order(JOSEPHUS_LOOKUP, plain(E18, 2), E18 - 200000, 200000));
    calibrate("lookups of early turns", order(JOSEPHUS_LOOKUP, plain(E18, 1009), 0, 2000000));
    calibrate("lookup: k_cycle",
              survivor((rondo_josephus){.n = int_of(E18), .k_cycle = steps, .k_cycle_length = 3}));
    job reversing = survivor(plain(E18, 3000017));
    reversing.puzzle.reverse_every = int_of(1);
    calibrate("lookup: reverse_every=1, priced at its worst", reversing);
    reversing.puzzle.k = int_of(100003);
    reversing.puzzle.reverse_every = int_of(40);
    calibrate("lookup: reverse_every=40, priced at its worst", reversing);
    reversing.puzzle = (rondo_josephus){
        .n = int_of(E9 / 100), .k_cycle = steps, .k_cycle_length = 3, .reverse_every = int_of(2)};
    calibrate("lookup: k_cycle and reverse_every", reversing);

    job last = survivor(plain(E18, 300007));
    run(&last);
    const rondo_int seat = int_of(last.digest);
    last.question = (rondo_josephus_question){.of_seat = &seat, .of_seat_count = 1};
    calibrate("lookup: the turn of the last seat", last);
}

static void calibrate_large_lookups(rondo_int huge) {
    const rondo_int turn = int_of(100000);
    int_slot slot;
    const rondo_int wide = int_add(int_of(UINT64_MAX), int_of(E18), &slot);
    job work = survivor((rondo_josephus){.n = wide, .k = int_of(1000003)});
    calibrate("large lookup: n of 20 digits", work);
    int_slot square_slot;
    work.puzzle.n = int_mul(wide, wide, &square_slot);
    calibrate("leaps: n of 39 digits", work);
    work.puzzle = (rondo_josephus){.n = huge, .k = int_of(1009)};
    calibrate("leaps: n of 1,000 digits", work);
    work.puzzle.reverse_every = int_of(3);
    work.puzzle.k = int_of(100003);
    work.question = (rondo_josephus_question){.at_turn = &wide, .at_turn_count = 1};
    calibrate("large lookup: reverse_every=3, priced at its worst", work);
    calibrate("large lookup: k of 1,000 digits",
              survivor((rondo_josephus){.n = int_of(500000), .k = huge}));
    calibrate("large lookup: both of 1,000 digits",
              (job){.puzzle = {.n = huge, .k = huge},
                    .question = {.at_turn = &turn, .at_turn_count = 1}});
}

static void calibrate_play(void) {
    enum { N = 4000000 };
    calibrate("play: order, k=3", order(JOSEPHUS_PLAY, plain(N, 3), 0, N));
    calibrate("play: order, k=10^9+7", order(JOSEPHUS_PLAY, plain(N, E9 + 7), 0, N));
    calibrate("play: order, n=2*10^8", order(JOSEPHUS_PLAY, plain(E9 / 5, 70000001), N, N));
    rondo_josephus backwards = plain(N + 7, 1);
    backwards.direction = RONDO_COUNTERCLOCKWISE;
    calibrate("play: order, k=1, away from the emptied end", order(JOSEPHUS_PLAY, backwards, 0, N));
    calibrate("play: order, k=100", order(JOSEPHUS_PLAY, plain(N, 100), 0, N));
    calibrate("play: order, portable", order(JOSEPHUS_PLAY_PORTABLE, plain(N, 1009), 0, N));
    job trace = order(JOSEPHUS_PLAY, plain(N, 1009), 0, N);
    trace.window.seats_only = false;
    calibrate("play: trace", trace);
    trace.method = JOSEPHUS_LOOKUP;
    trace.puzzle.n = int_of(E18);
    trace.window.count = N / 4;
    calibrate("lookups: trace", trace);
}

static void calibrate_lists(rondo_int huge) {
    enum { N = 4000000, ASKED = 100000 };
    static rondo_int asked[ASKED];
    uint64_t seed = 1;
    for (size_t i = 0; i < ASKED; i++) {
        asked[i] = int_of(1 + random_below(&seed, N - 1));
    }
    const rondo_josephus_question turns = {.at_turn = asked, .at_turn_count = ASKED};
    const rondo_josephus_question seats = {.of_seat = asked, .of_seat_count = ASKED};
    calibrate("lookups: at_turn", (job){.puzzle = plain(N, 7), .question = turns});
    calibrate("large lookups: at_turn",
              (job){.puzzle = {.n = huge, .k = int_of(7)}, .question = turns});
    calibrate("play: of_seat",
              (job){.method = JOSEPHUS_PLAY, .puzzle = plain(N, 1009), .question = seats});
}

static void report_variants(void) {
    enum { N = 1000000, LONGEST = 100000000 };
    static int64_t steps[N];
    uint64_t seed = 2;
    for (size_t i = 0; i < N; i++) {
        steps[i] = (int64_t)(1 + random_below(&seed, LONGEST));
    }
    job by_seat = order(JOSEPHUS_CHEAPEST, plain(N, 20), 0, N);
    by_seat.puzzle.k_by_seat = steps;
    compare("whole order, k_by_seat, 10^6 seats, steps to 10^8", by_seat, fenwick_order_by_seat, 3);
    for (size_t i = 0; i < N; i++) {
        steps[i] *= random_below(&seed, 2) ? 1 : -1;
    }
    compare("the same, with steps of either sign", by_seat, fenwick_order_by_seat, 3);

    job primes = survivor(plain(N, 1));
    primes.puzzle.k_sequence = RONDO_PRIMES;
    job cubes = primes;
    cubes.puzzle.k_sequence = RONDO_CUBES;

    job opposite = order(JOSEPHUS_CHEAPEST, plain((uint64_t)4 * N, 1009), 0, (uint64_t)4 * N);
    opposite.puzzle.k_opposite = int_of(77);
    calibrate("variant: k_by_seat", by_seat);
    calibrate("variant: k_sequence=primes", primes);
    calibrate("variant: k_sequence=cubes", cubes);
    calibrate("variant: k_opposite", opposite);
    opposite.puzzle = plain(E9 / 5, 70000001);
    opposite.puzzle.k_opposite = int_of(30000001);
    opposite.window.count = N;
    calibrate("variant: k_opposite, n=2*10^8", opposite);
}

static int time_fenwick(const char *n, const char *k) {
    job work = {.puzzle = plain(strtoull(n, NULL, 10), strtoull(k, NULL, 10))};
    bench_require(work.puzzle.n.word >= 1 && work.puzzle.n.word <= E9 && work.puzzle.k.word >= 1 &&
                      work.puzzle.k.word <= E18,
                  "N from 1 to 10^9, and K from 1 to 10^18");
    printf("%.6f\n", bench_time(fenwick_order, &work, 1, 1));
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    if (argc > 1) {
        bench_require(argc == 4 && strcmp(argv[1], "--fenwick") == 0, "--fenwick N K, or nothing");
        return time_fenwick(argv[2], argv[3]);
    }
    char digits[RONDO_MAX_DIGITS + 1] = {0};
    memset(digits, '9', RONDO_MAX_DIGITS);
    rondo_budget *budget = rondo_budget_new(0, NULL);
    rondo_int huge = {0};
    bench_require(budget && !rondo_int_parse(digits, budget, &huge), "memory");
    report_targets(huge);
    report_refusals(huge);
    report_variants();
    calibrate_lookups();
    calibrate_large_lookups(huge);
    calibrate_play();
    calibrate_lists(huge);
    rondo_budget_free(budget);
    return EXIT_SUCCESS;
}
