/* The map: each rule and question over a grid of n and k, beside the loop that a student would
 * write. Each cell is that loop's time over rondo's, so below 1 rondo is behind.
 *
 *     map_bench [WORD]   only the maps whose titles contain the word
 *
 * The loops use words up to 10^19, 128 bits up to 10^30, and GMP beyond. Both sides must give the
 * same answer. Cells that would take the loop over a second or so are left out. */
#include <stdio.h>
#include <string.h>

#include <rondo/counting.h>
#include <rondo/josephus.h>
#include <rondo/josephus_table.h>
#include <rondo/line.h>

#include "core/base/integer.h"
#include "core/base/random.h"
#include "tests/bench/fenwick.h"

enum { CYCLE = 3, KEPT = 4, LATE = 1000, TABLE_STEPS = 8 };

typedef enum {
    ONE_K,
    K_CYCLE,
    REVERSE_OFTEN,
    REVERSE_SELDOM,
    ALTERNATE,
    K_BY_SEAT,
    K_OPPOSITE,
    K_SEQUENCE
} rule;

typedef struct {
    rule rule;
    rondo_int n;
    uint64_t k; /* with K_SEQUENCE, a rondo_sequence */
    rondo_int steps[CYCLE];
    size_t step_count;
    uint64_t counted; /* the sum of the steps */
    rondo_int reverse_every;
    rondo_int seat; /* the survivor, which is the dearest seat to follow */
    int64_t *k_by_seat;
} cell;

static void *zeroed(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) {
        abort();
    }
    return memory;
}

static uint64_t low_word(rondo_int value) {
    return value.big ? value.big->limbs[0] : value.word;
}

static uint64_t digest(uint64_t so_far, uint64_t seat) {
    return so_far * 33 + seat;
}

/* ---- The plain loops for lookups ---- */

#define NUMBER uint64_t
#define NAMED(name) name##_64
#include "tests/bench/plain_loops.h"
#undef NUMBER
#undef NAMED
#define NUMBER uint128
#define NAMED(name) name##_128
#include "tests/bench/plain_loops.h"

/* Concrete Mathematics, section 3.3: d = ceil(d k / (k - 1)) until it passes (k - 1) n. */
static uint64_t seat_gmp(const cell *self, uint64_t count, uint64_t left) {
    mpz_t view;
    mpz_t d;
    mpz_t bound;
    mpz_init_set_ui(d, self->k * left - (count - 1) % left);
    mpz_init(bound);
    mpz_mul_ui(bound, int_view(&self->n, view), self->k - 1);
    while (mpz_cmp(d, bound) <= 0) {
        mpz_mul_ui(d, d, self->k);
        mpz_cdiv_q_ui(d, d, self->k - 1);
    }
    mpz_add(bound, bound, int_view(&self->n, view));
    mpz_sub(d, bound, d);
    const uint64_t seat = mpz_get_ui(d);
    mpz_clears(d, bound, NULL);
    return seat;
}

/* That recurrence the other way, until it comes to a count that is a multiple of k. */
static uint64_t turn_gmp(const cell *self) {
    mpz_t view;
    mpz_t d;
    mpz_t size;
    mpz_inits(d, size, NULL);
    mpz_mul_ui(d, int_view(&self->n, view), self->k);
    mpz_sub(d, d, int_view(&self->seat, view));
    while (mpz_cdiv_q_ui(size, d, self->k) != self->k - 1) {
        mpz_sub(d, d, size);
    }
    const uint64_t turn = low_word(self->n) - mpz_get_ui(size) + 1;
    mpz_clears(d, size, NULL);
    return turn;
}

static uint64_t line_survivor_gmp(const cell *self) {
    mpz_t view;
    mpz_t number;
    mpz_t part;
    mpz_init_set(number, int_view(&self->n, view));
    mpz_init(part);
    size_t passes = 0;
    for (; mpz_cmp_ui(number, 1) > 0; passes++) {
        mpz_cdiv_q_ui(part, number, self->k);
        mpz_sub(number, number, part);
    }
    for (mpz_set_ui(number, 0); passes > 0; passes--) {
        mpz_fdiv_q_ui(part, number, self->k - 1);
        mpz_add(number, number, part);
        mpz_add_ui(number, number, 1);
    }
    const uint64_t seat = mpz_get_ui(number);
    mpz_clears(number, part, NULL);
    return seat;
}

/* A word must hold seat + turns * k, which can be nearly twice n. */
static bool fits_64(const cell *self) {
    return self->n.word <= UINT64_MAX / 2;
}

static bool fits_128(const cell *self) {
    return int_limbs(self->n) <= 2;
}

static uint64_t plain_seat(const cell *self, uint64_t count, uint64_t left) {
    return (fits_64(self) ? seat_64 : fits_128(self) ? seat_128 : seat_gmp)(self, count, left);
}

static uint64_t plain_survivor(const cell *self) {
    return plain_seat(self, 1, 1);
}

static uint64_t plain_survivors(const cell *self) {
    uint64_t sum = 0;
    for (uint64_t count = 1; count <= KEPT; count++) {
        sum += plain_seat(self, count, KEPT);
    }
    return sum;
}

static uint64_t plain_at_turn(const cell *self) {
    return plain_seat(self, self->k, LATE);
}

static uint64_t plain_of_seat(const cell *self) {
    return (!self->n.big ? turn_64 : fits_128(self) ? turn_128 : turn_gmp)(self);
}

static uint64_t plain_line_survivor(const cell *self) {
    if (!fits_128(self)) {
        return line_survivor_gmp(self);
    }
    return (self->n.big ? line_survivor_128 : line_survivor_64)(self, self->rule == ALTERNATE);
}

static uint64_t *sequence_steps(const cell *self) {
    const size_t n = self->n.word;
    uint64_t *steps = zeroed(n, sizeof *steps);
    if (self->k != RONDO_PRIMES) {
        for (uint64_t i = 1; i <= n; i++) {
            steps[i - 1] =
                i * (self->k >= RONDO_SQUARES ? i : 1) * (self->k == RONDO_CUBES ? i : 1);
        }
        return steps;
    }
    const size_t limit = n * word_bits(n) + 2;
    bool *composite = zeroed(limit, sizeof *composite);
    for (size_t number = 2, found = 0; found < n; number++) {
        if (!composite[number]) {
            steps[found++] = number;
            for (size_t multiple = number * number; multiple < limit; multiple += number) {
                composite[multiple] = true;
            }
        }
    }
    free(composite);
    return steps;
}

/* The naturals need no list, and fit 32 bits. */
static uint64_t plain_sequence_survivor(const cell *self) {
    const uint32_t n = (uint32_t)self->n.word;
    uint32_t seat = 0;
    if (self->k == RONDO_NATURALS) {
        for (uint32_t size = 2; size <= n; size++) {
            seat = (seat + n - size + 1) % size;
        }
        return seat;
    }
    uint64_t *steps = sequence_steps(self);
    for (uint32_t size = 2; size <= n; size++) {
        seat = (uint32_t)((seat + steps[n - size]) % size);
    }
    free(steps);
    return seat;
}

static uint64_t plain_sequence_of_seat(const cell *self) {
    uint64_t *steps = sequence_steps(self);
    uint64_t turn = 0;
    for (uint64_t size = self->n.word, position = self->seat.word; position < size; size--) {
        position = (position + size - steps[turn++] % size) % size;
    }
    free(steps);
    return turn;
}

/* ---- The plain loops that play every turn ---- */

static uint64_t plain_order(const cell *self) {
    const uint32_t n = (uint32_t)self->n.word;
    uint32_t *tree = fenwick_new(n);
    uint64_t seats = 0;
    uint32_t k = (uint32_t)self->k;
    for (uint32_t size = n, rank = 0; size > 0; size--) {
        rank = (rank + k - 1) % size;
        const uint32_t seat = fenwick_take(tree, n, rank);
        seats = digest(seats, seat);
        k = self->rule == K_BY_SEAT ? (uint32_t)self->k_by_seat[seat] : k;
    }
    free(tree);
    return seats;
}

/* Goes round an array, and closes it up on each lap. That beats the tree for a small k. */
static uint64_t plain_laps(const cell *self, bool is_line) {
    uint32_t *people = zeroed(self->n.word, sizeof *people);
    for (uint32_t i = 0; i < self->n.word; i++) {
        people[i] = i;
    }
    uint64_t seats = 0;
    uint64_t count = 0;
    for (size_t length = self->n.word, kept; length > 0; length = kept) {
        kept = 0;
        count = is_line ? self->k - 1 : count;
        for (size_t i = 0; i < length; i++) {
            if (++count < self->k) {
                people[kept++] = people[i];
            } else {
                seats = digest(seats, people[i]);
                count = 0;
            }
        }
    }
    free(people);
    return seats;
}

static uint64_t plain_circle_order(const cell *self) {
    return self->k < 50 ? plain_laps(self, false) : plain_order(self);
}

static uint64_t plain_line_order(const cell *self) {
    return plain_laps(self, true);
}

/* Both counters have the step k. */
static uint64_t plain_opposite_order(const cell *self) {
    const uint32_t n = (uint32_t)self->n.word;
    uint32_t *tree = fenwick_new(n);
    uint64_t seats = 0;
    for (uint32_t size = n, forth = 0, back = n - 1; size > 0;) {
        const uint32_t places = (uint32_t)(self->k - 1) % size;
        const uint32_t first = (forth + places) % size;
        const uint32_t second = (back + size - places) % size;
        seats = digest(seats, fenwick_take(tree, n, first));
        if (second != first) {
            seats = digest(seats, fenwick_take(tree, n, second - (first < second)));
        }
        size -= second != first ? 2 : 1;
        if (size > 0) {
            forth = (first - (second < first)) % size;
            back = (second - (first < second) + size - 1) % size;
        }
    }
    free(tree);
    return seats;
}

/* Every size up to n, for a few steps from k on. */
static uint64_t plain_table(const cell *self) {
    uint64_t *cells = zeroed(self->n.word * TABLE_STEPS, sizeof *cells);
    for (uint32_t size = 2; size <= self->n.word; size++) {
        uint64_t *row = &cells[(size_t)(size - 1) * TABLE_STEPS];
        for (uint32_t i = 0; i < TABLE_STEPS; i++) {
            row[i] = (uint32_t)((row - TABLE_STEPS)[i] + self->k + i) % size;
        }
    }
    const uint64_t last = cells[self->n.word * TABLE_STEPS - 1];
    free(cells);
    return last;
}

/* k players count to n. 7 reverses and 11 skips, and the compiler knows both numbers. */
static uint64_t plain_counting(const cell *self, uint64_t *claps) {
    const int64_t players = (int64_t)self->k;
    int64_t seat = 0;
    int64_t direction = 1;
    for (uint64_t number = 1; number < self->n.word + (claps != NULL); number++) {
        bool clapped = number % 7 == 0;
        for (uint64_t rest = number; claps && rest > 0 && !clapped; rest /= 10) {
            clapped = rest % 10 == 7;
        }
        if (claps) {
            claps[seat] += clapped;
        }
        direction = number % 7 == 0 ? -direction : direction;
        seat += number % 11 == 0 ? 2 * direction : direction;
        seat += seat < 0 ? players : seat >= players ? -players : 0;
    }
    return claps ? claps[0] : (uint64_t)seat;
}

static uint64_t plain_speaker(const cell *self) {
    return plain_counting(self, NULL);
}

static uint64_t plain_claps(const cell *self) {
    uint64_t *claps = zeroed(self->k, sizeof *claps);
    const uint64_t first = plain_counting(self, claps);
    free(claps);
    return first;
}

/* ---- rondo ---- */

static void require(rondo_status status) {
    bench_require(status == RONDO_OK, "an answer from rondo");
}

static rondo_josephus puzzle_of(const cell *self) {
    return (rondo_josephus){.n = self->n,
                            .k = self->steps[0],
                            .k_cycle = self->steps,
                            .k_cycle_length = self->rule == K_CYCLE ? CYCLE : 0,
                            .reverse_every = self->reverse_every,
                            .k_sequence = self->rule == K_SEQUENCE ? (rondo_sequence)self->k
                                                                   : RONDO_NO_SEQUENCE,
                            .k_by_seat = self->k_by_seat,
                            .k_opposite = int_of(self->rule == K_OPPOSITE ? self->k : 0)};
}

static rondo_josephus_answer ask(const cell *self, rondo_josephus_question question,
                                 rondo_budget *budget) {
    const rondo_josephus puzzle = puzzle_of(self);
    rondo_josephus_answer answer;
    require(rondo_josephus_solve(&puzzle, &question, budget, &answer));
    return answer;
}

static uint64_t survivor(const cell *self, rondo_budget *budget) {
    return low_word(*ask(self, (rondo_josephus_question){.keep = 1}, budget).survivors);
}

static uint64_t survivors(const cell *self, rondo_budget *budget) {
    const rondo_int *seats = ask(self, (rondo_josephus_question){.keep = KEPT}, budget).survivors;
    uint64_t sum = 0;
    for (size_t i = 0; i < KEPT; i++) {
        sum += low_word(seats[i]);
    }
    return sum;
}

static uint64_t at_turn(const cell *self, rondo_budget *budget) {
    int_slot slot;
    const rondo_int turn = int_sub(self->n, int_of(LATE - 1), &slot);
    return low_word(*ask(self, (rondo_josephus_question){0, &turn, 1, NULL, 0}, budget).seats);
}

static uint64_t of_seat(const cell *self, rondo_budget *budget) {
    return low_word(
        *ask(self, (rondo_josephus_question){0, NULL, 0, &self->seat, 1}, budget).turns);
}

static uint64_t order(const cell *self, rondo_budget *budget) {
    const rondo_josephus puzzle = puzzle_of(self);
    const rondo_window all = {.count = self->n.word, .seats_only = true};
    rondo_josephus_cursor *cursor;
    require(rondo_josephus_open(&puzzle, all, budget, &cursor));
    uint64_t seats = 0;
    for (size_t count = 1; count > 0;) {
        const rondo_josephus_row *rows;
        require(rondo_josephus_next(cursor, &rows, &count));
        for (size_t i = 0; i < count; i++) {
            seats = digest(seats, rows[i].seat.word);
        }
    }
    return seats;
}

static uint64_t table(const cell *self, rondo_budget *budget) {
    rondo_int *sizes = zeroed(self->n.word, sizeof *sizes);
    rondo_int steps[TABLE_STEPS];
    for (size_t i = 0; i < self->n.word; i++) {
        sizes[i] = int_of(i + 1);
    }
    for (size_t i = 0; i < TABLE_STEPS; i++) {
        steps[i] = int_of(self->k + i);
    }
    const rondo_int *cells;
    require(rondo_josephus_table_solve(
        &(rondo_josephus_table){sizes, self->n.word, steps, TABLE_STEPS}, budget, &cells));
    free(sizes);
    return cells[self->n.word * TABLE_STEPS - 1].word;
}

static uint64_t line_survivor(const cell *self, rondo_budget *budget) {
    const rondo_line line = {self->n, int_of(self->k), .first_leaves = true,
                             .alternate = self->rule == ALTERNATE, .keep = 1};
    rondo_line_answer answer;
    require(rondo_line_solve(&line, 1, budget, &answer));
    return low_word(*answer.survivors);
}

static uint64_t line_order(const cell *self, rondo_budget *budget) {
    const rondo_line line = {self->n, int_of(self->k), .first_leaves = true};
    const rondo_window all = {.count = self->n.word, .seats_only = true};
    rondo_line_cursor *cursor;
    require(rondo_line_open(&line, all, budget, &cursor));
    uint64_t seats = 0;
    for (size_t count = 1; count > 0;) {
        const rondo_line_row *rows;
        require(rondo_line_next(cursor, &rows, &count));
        for (size_t i = 0; i < count; i++) {
            seats = digest(seats, rows[i].seat.word);
        }
    }
    return seats;
}

static const uint64_t SEVEN = 7, ELEVEN = 11;

static rondo_counting game_of(const cell *self) {
    return (rondo_counting){
        .n = int_of(self->k), .reverse = {&SEVEN, 1, 0}, .skip = {&ELEVEN, 1, 0}, .skip_seats = 1};
}

static uint64_t speaker(const cell *self, rondo_budget *budget) {
    const rondo_counting game = game_of(self);
    rondo_counting_answer answer;
    require(rondo_counting_solve(&game, self->n, budget, &answer));
    return answer.seat.word;
}

static uint64_t claps(const cell *self, rondo_budget *budget) {
    rondo_counting game = game_of(self);
    game.clap = (rondo_counting_rule){&SEVEN, 1, 1 << 7};
    const uint64_t *tally;
    require(rondo_claps_tally(&game, self->n, budget, &tally));
    return tally[0];
}

/* ---- The maps ---- */

/* The rows, as digit * 10^exponent. */
static const struct {
    unsigned digit, exponent;
} SIZES[] = {{1, 3},  {1, 5},  {1, 6},  {1, 7},  {1, 12},  {1, 18},
             {1, 19}, {2, 19}, {1, 20}, {1, 30}, {1, 100}, {1, 999}};

enum { COLUMNS = 6 };
static const uint64_t STEPS[COLUMNS] = {2, 3, 10, 1000, 100000, 1000000007};
static const uint64_t SMALL_STEPS[COLUMNS] = {2, 3, 5, 10, 30, 100};
static const uint64_t SEQUENCES[COLUMNS] = {RONDO_NATURALS, RONDO_SQUARES, RONDO_CUBES,
                                            RONDO_PRIMES};
static const uint64_t PLAYERS[COLUMNS] = {2, 10, 1337, 100000};

typedef struct {
    const char *title;
    uint64_t (*ours)(const cell *self, rondo_budget *budget);
    uint64_t (*plain)(const cell *self);
    const uint64_t *columns; /* up to the first 0 */
    rule rule;
    unsigned most_digits; /* of n, less one */
} map;

static const map MAPS[] = {
    {"survivor, one k", survivor, plain_survivor, STEPS, ONE_K, 999},
    {"four survivors, one k", survivors, plain_survivors, STEPS, ONE_K, 999},
    {"at_turn n - 999, one k", at_turn, plain_at_turn, STEPS, ONE_K, 999},
    {"of_seat, one k", of_seat, plain_of_seat, STEPS, ONE_K, 999},
    {"survivor, k_cycle=k,k+1,2", survivor, plain_survivor, STEPS, K_CYCLE, 30},
    {"of_seat, k_cycle=k,k+1,2", of_seat, plain_of_seat, STEPS, K_CYCLE, 30},
    {"survivor, reverse_every=5", survivor, plain_survivor, STEPS, REVERSE_OFTEN, 7},
    {"of_seat, reverse_every=5", of_seat, plain_of_seat, STEPS, REVERSE_OFTEN, 7},
    {"survivor, reverse_every=n/100", survivor, plain_survivor, STEPS, REVERSE_SELDOM, 30},
    {"of_seat, reverse_every=n/100", of_seat, plain_of_seat, STEPS, REVERSE_SELDOM, 30},
    {"survivor, k_sequence (naturals, squares, cubes, primes)", survivor, plain_sequence_survivor,
     SEQUENCES, K_SEQUENCE, 6},
    {"of_seat, k_sequence (naturals, squares, cubes, primes)", of_seat, plain_sequence_of_seat,
     SEQUENCES, K_SEQUENCE, 6},
    {"order, one k", order, plain_circle_order, STEPS, ONE_K, 6},
    {"order, k_by_seat with steps up to k", order, plain_order, STEPS, K_BY_SEAT, 6},
    {"order, k_opposite=k", order, plain_opposite_order, STEPS, K_OPPOSITE, 6},
    {"table of every size to n, for eight steps from k", table, plain_table, STEPS, ONE_K, 5},
    {"line: survivor", line_survivor, plain_line_survivor, STEPS, ONE_K, 999},
    {"line: survivor, alternate", line_survivor, plain_line_survivor, STEPS, ALTERNATE, 30},
    {"line: order", line_order, plain_line_order, SMALL_STEPS, ONE_K, 7},
    {"counting: who says n, among k players", speaker, plain_speaker, PLAYERS, ONE_K, 7},
    {"counting: claps to n, among k players", claps, plain_claps, PLAYERS, ONE_K, 7},
};

static bool is_too_long(const map *self, const cell *at, unsigned exponent) {
    if (self->columns != STEPS) {
        return self->ours == line_order && at->n.word * at->k > 300000000;
    }
    const uint64_t laps = word_min(at->n.word, at->k * exponent * 2);
    const uint64_t limbs = int_limbs(at->n);
    return laps * (4 + limbs) > 200000000 || (self->ours == line_survivor && at->k > 100000);
}

static cell cell_of(const map *self, rondo_int n, uint64_t k, rondo_budget *budget) {
    cell at = {self->rule, n, k, {int_of(k), int_of(k + 1), int_of(2)}, 1, .counted = k};
    int_slot slot;
    if (self->rule == K_CYCLE) {
        at.step_count = CYCLE;
        at.counted = 2 * k + 3;
    } else if (self->rule == REVERSE_OFTEN || self->rule == REVERSE_SELDOM) {
        at.reverse_every = self->rule == REVERSE_OFTEN ? int_of(5) : int_div(n, int_of(100), &slot);
        require(int_own(at.reverse_every, budget, &at.reverse_every));
    } else if (self->rule == K_BY_SEAT) {
        require(ALLOCATE(budget, at.k_by_seat, n.word));
        uint64_t seed = 1;
        for (size_t seat = 0; seat < n.word; seat++) {
            at.k_by_seat[seat] = (int64_t)(1 + random_below(&seed, k));
        }
    }
    if (self->ours == of_seat) {
        at.seat = *ask(&at, (rondo_josephus_question){.keep = 1}, budget).survivors;
    }
    return at;
}

/* The seconds of one call. Quick calls are repeated for a millisecond. */
static double time_side(const map *self, const cell *at, bool ours, uint64_t *answer) {
    for (size_t calls = 1;; calls *= 4) {
        const double start = bench_now();
        for (size_t call = 0; call < calls; call++) {
            rondo_budget *budget = ours ? rondo_budget_new(RONDO_DEFAULT_WORK, NULL) : NULL;
            *answer = ours ? self->ours(at, budget) : self->plain(at);
            rondo_budget_free(budget);
        }
        const double seconds = bench_now() - start;
        if (seconds > 1e-3) {
            return seconds / (double)calls;
        }
    }
}

typedef struct {
    double ratio, seconds;
    char where[64];
} result;

/* The best of up to three runs of each side, taken in turn. */
static result measure(const map *self, const cell *at) {
    double best[2] = {1e9, 1e9};
    for (int run = 0; run < 3 && (run == 0 || best[0] + best[1] < 0.2); run++) {
        uint64_t answers[2];
        for (int ours = 0; ours <= 1; ours++) {
            const double seconds = time_side(self, at, ours, &answers[ours]);
            best[ours] = seconds < best[ours] ? seconds : best[ours];
        }
        bench_require(answers[0] == answers[1], "the plain loop's answer");
    }
    return (result){.ratio = best[0] / best[1], .seconds = best[1]};
}

static void print_result(const char *label, const result *self) {
    if (self->seconds > 0) {
        printf("  %-18s %.2f at %s, in %.4f ms\n", label, self->ratio, self->where,
               self->seconds * 1e3);
    }
}

static rondo_int size_of_row(size_t row, rondo_budget *budget) {
    char digits[RONDO_MAX_DIGITS + 1] = {(char)('0' + SIZES[row].digit)};
    memset(digits + 1, '0', SIZES[row].exponent);
    rondo_int n = {0};
    require(rondo_int_parse(digits, budget, &n));
    return n;
}

static void draw(const map *self) {
    result worst = {.ratio = 1e18};
    result worst_slow = worst;
    result best = {0};
    result cliff = {0};
    double at_ten_to_19[COLUMNS] = {0};
    printf("\n%s\n%8s", self->title, "n \\ k");
    for (size_t column = 0; column < COLUMNS && self->columns[column]; column++) {
        printf("%11ju ", (uintmax_t)self->columns[column]);
    }
    for (size_t row = 0; row < COUNT_OF(SIZES) && SIZES[row].exponent <= self->most_digits; row++) {
        printf("\n   %ue%-3u", SIZES[row].digit, SIZES[row].exponent);
        for (size_t column = 0; column < COLUMNS && self->columns[column]; column++) {
            rondo_budget *budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
            const cell size = {.n = size_of_row(row, budget), .k = self->columns[column]};
            if (is_too_long(self, &size, SIZES[row].exponent)) {
                printf("%11s ", "-");
            } else {
                const cell at = cell_of(self, size.n, size.k, budget);
                result found = measure(self, &at);
                const bool is_slow = found.seconds > 0.01;
                snprintf(found.where, sizeof found.where, "n=%ue%u, k=%ju", SIZES[row].digit,
                         SIZES[row].exponent, (uintmax_t)at.k);
                printf("%11.2f%c", found.ratio, is_slow ? '*' : ' ');
                worst = found.ratio < worst.ratio ? found : worst;
                worst_slow = is_slow && found.ratio < worst_slow.ratio ? found : worst_slow;
                best = found.ratio > best.ratio ? found : best;
                if (SIZES[row].exponent == 19 && SIZES[row].digit == 1) {
                    at_ten_to_19[column] = found.seconds;
                } else if (SIZES[row].exponent == 19 && found.seconds > 1e-4) {
                    found.ratio = found.seconds / at_ten_to_19[column];
                    cliff = found.ratio > cliff.ratio ? found : cliff;
                }
            }
            rondo_budget_free(budget);
        }
        fflush(stdout);
    }
    printf("\n");
    print_result("worst", &worst);
    print_result("worst over 10 ms", &worst_slow);
    print_result("best", &best);
    print_result("time over 1e19's", &cliff);
}

int main(int argc, char **argv) {
    printf("The plain loop's time over rondo's. * marks where rondo takes over 10 ms.\n");
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        if (argc < 2 || strstr(MAPS[i].title, argv[1])) {
            draw(&MAPS[i]);
        }
    }
    return EXIT_SUCCESS;
}
