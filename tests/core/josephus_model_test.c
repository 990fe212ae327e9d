/* Every method, with every combination of options, against the literal simulator. */
#include <string.h>

#include "core/base/integer.h"
#include "core/base/random.h"
#include "core/josephus/method.h"
#include "tests/core/models/josephus_model.h"
#include "tests/support/suite.h"

enum { MAX_SEATS = 20000, MAX_CYCLE = 5, MAX_ASKED = 9 };
enum { CYCLE = 1, START = 2, FIRST_OUT = 4, COUNTERCLOCKWISE = 8, REVERSE = 16, ALL_OPTIONS = 32 };

static uint64_t seed;
static rondo_josephus_row model[MAX_SEATS];
static size_t turn_of[MAX_SEATS];

static uint64_t below(uint64_t bound) {
    return random_below(&seed, bound);
}

static bool same(rondo_int a, rondo_int b) {
    return int_compare(a, b) == 0;
}

static rondo_int random_step(size_t n, int_slot *slot) {
    mp_limb_t limbs[51];
    mpz_t view;
    switch (below(8)) {
    case 0:
        return int_of(1 + below(n + 2));
    case 1:
        return int_of(1 + below(n * n));
    case 2:
        return int_of(1 + (random_next(&seed) >> (1 + below(63))));
    case 3:
        return int_add(int_of(UINT64_MAX - 2), int_of(below(6)), slot);
    case 4:
        for (size_t i = 0; i < COUNT_OF(limbs); i++) {
            limbs[i] = random_next(&seed);
        }
        return int_store(mpz_roinit_n(view, limbs, 1 + (mp_size_t)below(COUNT_OF(limbs))), slot);
    default:
        return int_of(1 + below(5));
    }
}

static rondo_josephus random_puzzle(size_t n, unsigned options) {
    static rondo_int steps[MAX_CYCLE];
    static int_slot slots[MAX_CYCLE];
    const bool small = below(3) == 0;
    for (size_t i = 0; i < MAX_CYCLE; i++) {
        steps[i] = small ? int_of(1 + below(3)) : random_step(n, &slots[i]);
    }
    return (rondo_josephus){
        .n = int_of(n),
        .k = options & CYCLE ? int_of(0) : steps[0],
        .k_cycle = options & CYCLE ? steps : NULL,
        .k_cycle_length = options & CYCLE ? 1 + below(MAX_CYCLE) : 0,
        .start = int_of(options & START ? below(n) : 0),
        .first_out = options & FIRST_OUT,
        .direction = options & COUNTERCLOCKWISE ? RONDO_COUNTERCLOCKWISE : RONDO_CLOCKWISE,
        .reverse_every = int_of(options & REVERSE ? 1 + below(below(2) ? 4 : n + 1) : 0)};
}

static void check_answer(josephus_method method, const rondo_josephus *puzzle, size_t most_kept) {
    const size_t n = puzzle->n.word;
    rondo_int turns[MAX_ASKED];
    rondo_int seats[MAX_ASKED];
    for (size_t i = 0; i < MAX_ASKED; i++) {
        turns[i] = int_of(1 + below(n));
        seats[i] = i ? int_of(below(n)) : model[n - 1].seat;
    }
    const rondo_josephus_question question = {below(word_min(n, most_kept) + 1), turns,
                                              below(MAX_ASKED + 1), seats, below(MAX_ASKED + 1)};
    rondo_josephus_answer answer;
    EXPECT(josephus_solve_by(method, puzzle, &question, fresh_budget(), &answer) == RONDO_OK,
           "n=%zu", n);
    for (size_t seat = 0, found = 0; seat < n; seat++) {
        EXPECT(turn_of[seat] <= n - question.keep || same(answer.survivors[found++], int_of(seat)),
               "n=%zu: seat %zu survives", n, seat);
    }
    for (size_t i = 0; i < question.at_turn_count; i++) {
        EXPECT(same(answer.seats[i], model[turns[i].word - 1].seat), "n=%zu: at_turn", n);
    }
    for (size_t i = 0; i < question.of_seat_count; i++) {
        EXPECT(same(answer.turns[i], int_of(turn_of[seats[i].word])), "n=%zu: of_seat", n);
    }
}

static bool same_details(const rondo_josephus_row *a, const rondo_josephus_row *b) {
    return same(a->turn, b->turn) && same(a->from, b->from) && same(a->k, b->k) &&
           same(a->remaining, b->remaining) && a->direction == b->direction &&
           same(a->round, b->round);
}

static void check_trace(josephus_method method, const rondo_josephus *puzzle, size_t most_rows) {
    const size_t n = puzzle->n.word;
    const size_t length = below(2) ? word_min(n, most_rows) : below(word_min(n, most_rows) + 1);
    size_t done = below(n - length + 1);
    const size_t end = done + length;
    const rondo_window window = {int_of(done), length, .seats_only = below(3) == 0};
    rondo_josephus_cursor *cursor;
    EXPECT(josephus_open_by(method, puzzle, window, fresh_budget(), &cursor) == RONDO_OK, "open");
    const rondo_josephus_row *rows;
    size_t count;
    do {
        EXPECT(rondo_josephus_next(cursor, &rows, &count) == RONDO_OK, "next");
        EXPECT(done + count <= end, "n=%zu: too many rows", n);
        for (size_t i = 0; i < count; i++, done++) {
            EXPECT(same(rows[i].seat, model[done].seat) &&
                       (window.seats_only || same_details(&rows[i], &model[done])),
                   "n=%zu: turn %zu", n, done + 1);
        }
    } while (count > 0);
    EXPECT(done == end, "n=%zu: too few rows", n);
}

static void check(josephus_method method, const rondo_josephus *puzzle, size_t most_listed) {
    josephus_model(puzzle, model);
    for (size_t turn = 1; turn <= puzzle->n.word; turn++) {
        turn_of[model[turn - 1].seat.word] = turn;
    }
    check_answer(method, puzzle, most_listed);
    check_trace(method, puzzle, most_listed);
}

static void check_every_combination(josephus_method method, size_t n, size_t most_listed) {
    for (unsigned options = 0; options < ALL_OPTIONS; options++) {
        const rondo_josephus puzzle = random_puzzle(n, options);
        check(method, &puzzle, most_listed);
    }
}

START_TEST(small_circles_match_the_model) {
    seed = 1;
    for (size_t round = 0; round < 200; round++) {
        check_every_combination((josephus_method)_i, 1 + round % (round < 130 ? 13 : 70), 70);
    }
}
END_TEST

START_TEST(circles_of_several_batches_match_the_model) {
    const size_t sizes[] = {255, 256, 257, 600, 1024, 1025};
    const bool is_slow = _i == JOSEPHUS_LOOKUP || _i == JOSEPHUS_LOOKUP_WIDE;
    seed = 2;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        check_every_combination((josephus_method)_i, sizes[i], is_slow && i != 2 ? 9 : sizes[i]);
    }
}
END_TEST

/* Large enough for three levels of the tree, and for every stage of the tuned lookups. */
START_TEST(large_circles_match_the_model) {
    const uint64_t steps[] = {1, 2, 3, 4, 5, 64, 65, 1009, 9001, 100003};
    seed = 3;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const size_t n = steps[i] > 2000 ? 7000 : 16384 + i % 3;
        rondo_josephus puzzle = random_puzzle(n, (unsigned)below(ALL_OPTIONS) & ~(unsigned)CYCLE);
        puzzle.k = int_of(steps[i]);
        puzzle.reverse_every = int_of(i % 4 == 3 ? 500 : 0);
        check((josephus_method)_i, &puzzle, _i >= JOSEPHUS_PLAY ? n : 9);
    }
}
END_TEST

static void check_every_turn_and_seat(josephus_method method, const rondo_josephus *puzzle,
                                      size_t round) {
    static rondo_int numbers[MAX_SEATS + 1];
    const size_t n = puzzle->n.word;
    for (size_t i = 0; i <= n; i++) {
        numbers[i] = int_of(i);
    }
    josephus_model(puzzle, model);
    const rondo_josephus_question question = {0, numbers + 1, n, numbers, n};
    rondo_josephus_answer answer;
    EXPECT(!josephus_solve_by(method, puzzle, &question, fresh_budget(), &answer), "round %zu",
           round);
    for (size_t done = 0; done < n; done++) {
        EXPECT(same(answer.seats[done], model[done].seat) &&
                   same(answer.turns[model[done].seat.word], model[done].turn),
               "round %zu, turn %zu", round, done + 1);
    }
}

/* The circles run from just within a count's reach to far beyond it. */
START_TEST(swings_match_the_model) {
    seed = 4;
    for (size_t round = 0; round < 1500; round++) {
        const size_t n = 1 + below(150);
        rondo_josephus puzzle = random_puzzle(n, (unsigned)below(ALL_OPTIONS) & ~(unsigned)CYCLE);
        puzzle.k = int_of(1 + below(7));
        puzzle.reverse_every = int_of(1 + below(round % 8 ? 7 : 40));
        check_every_turn_and_seat((josephus_method)_i, &puzzle, round);
    }
}
END_TEST

/* These games have enough laps between two reversals for a walk to leap. */
START_TEST(leaps_match_the_model) {
    seed = 7;
    for (size_t round = 0; round < 40; round++) {
        const size_t n = 1000 + below(1000);
        const rondo_int steps[] = {int_of(60 + below(90)), int_of(1), int_of(1 + below(200))};
        rondo_josephus puzzle = random_puzzle(n, (unsigned)below(ALL_OPTIONS));
        puzzle.k_cycle = steps;
        puzzle.k_cycle_length = 1 + round % 3;
        puzzle.reverse_every = int_of(round % 2 ? 0 : n / 2 + below(n / 2));
        check_every_turn_and_seat(JOSEPHUS_LOOKUP, &puzzle, round);
    }
}
END_TEST

static const int64_t *random_steps_by_seat(size_t n) {
    static int64_t steps[MAX_SEATS];
    const int64_t extremes[] = {INT64_MIN, INT64_MAX, UINT32_MAX, -(INT64_C(1) << 32)};
    const uint64_t bounds[] = {1, 3, n + 2, n * n, INT64_MAX};
    const uint64_t bound = bounds[below(COUNT_OF(bounds))];
    for (size_t seat = 0; seat < n; seat++) {
        steps[seat] = (int64_t)(1 + below(bound)) * (below(2) ? 1 : -1);
        if (below(50) == 0) {
            steps[seat] = extremes[below(COUNT_OF(extremes))];
        }
    }
    return steps;
}

/* Some patterns repeat a shorter one, and so have steps that are all equal. */
static const char *random_deal(void) {
    static char pattern[3 * MAX_CYCLE + 1];
    const size_t period = 1 + below(MAX_CYCLE);
    const size_t length = period * (1 + below(3));
    const size_t dealt = below(period);
    for (size_t i = 0; i < length; i++) {
        pattern[i] = (char)(i >= period ? pattern[i - period] : i == dealt ? 'D' : "UUD"[below(3)]);
    }
    pattern[length] = '\0';
    return pattern;
}

/* Each other rule that goes with these options. */
static void check_other_rules(josephus_method method, size_t n, unsigned options) {
    rondo_josephus puzzle = random_puzzle(n, options);
    if (!(options & (REVERSE | FIRST_OUT))) {
        int_slot slot;
        rondo_josephus others[] = {puzzle, puzzle, puzzle};
        others[0].k_opposite = random_step(n, &slot);
        others[1].deal = random_deal();
        others[2].across = true;
        for (size_t i = 0; i < COUNT_OF(others); i++) {
            check(method, &others[i], n);
        }
    }
    if (puzzle.first_out && below(2)) {
        puzzle.k = int_of(0);
    }
    if (!(options & REVERSE)) {
        rondo_josephus by_seat = puzzle;
        by_seat.k_by_seat = random_steps_by_seat(n);
        check(method, &by_seat, n);
    }
    puzzle.k_sequence = (rondo_sequence)(RONDO_NATURALS + below(RONDO_PRIMES));
    check(method, &puzzle, n);
}

START_TEST(other_rules_match_the_model) {
    const size_t sizes[] = {64, 65, 257, 1025};
    seed = 5;
    for (unsigned options = 0; options < ALL_OPTIONS; options++) {
        if (options & CYCLE) {
            continue;
        }
        for (size_t round = 0; round < 130; round++) {
            check_other_rules((josephus_method)_i, 1 + round % (round < 90 ? 9 : 41), options);
        }
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            check_other_rules((josephus_method)_i, sizes[i], options);
        }
    }
}
END_TEST

/* Large enough for three levels of the tree. */
START_TEST(large_other_rules_match_the_model) {
    seed = 6;
    const rondo_int n = int_of(16385);
    const rondo_josephus puzzles[] = {{n, .k = int_of(1009), .k_opposite = int_of(77)},
                                      {n, .k_sequence = RONDO_PRIMES},
                                      {n, .deal = "DUUDU"},
                                      {n, .across = true}};
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        check(JOSEPHUS_CHEAPEST, &puzzles[i], n.word);
    }
}
END_TEST

enum { LAST_TURNS = 12 };

static const rondo_josephus_row *first_rows(const rondo_josephus *puzzle, rondo_int offset,
                                            rondo_budget *budget, size_t *count) {
    rondo_josephus_cursor *cursor;
    const rondo_josephus_row *rows;
    EXPECT(!rondo_josephus_open(puzzle, (rondo_window){offset, .count = LAST_TURNS}, budget,
                                &cursor) &&
               !rondo_josephus_next(cursor, &rows, count) && *count > 0,
           "rows");
    return rows;
}

/* No model can seat a huge circle. But its first turns are known by heart, and its last few are a
 * small game among those who are left. */
START_TEST(across_and_deal_are_told_truly_in_a_huge_circle) {
    static const char *const SIZES[] = {"18446744073709551615", "18446744073709551616",
                                        "18446744073709551627", "36893488147419103233"};
    char digits[RONDO_MAX_DIGITS + 1] = {0};
    memset(digits, '7', RONDO_MAX_DIGITS);
    const rondo_int n = number((size_t)_i < COUNT_OF(SIZES) ? SIZES[_i] : digits);
    rondo_budget *budget = fresh_budget();
    int_slot slots[3];
    size_t count;

    const rondo_josephus deal = {n, .start = int_of(5), .deal = "DUUDU"};
    const rondo_josephus_row *rows = first_rows(&deal, int_of(0), budget, &count);
    const uint64_t cards[][3] = {{5, 1, 5}, {6, 3, 8}, {9, 2, 10}}; /* top, k and dealt */
    for (size_t i = 0; i < COUNT_OF(cards); i++) {
        EXPECT(same(rows[i].from, int_of(cards[i][0])) && same(rows[i].k, int_of(cards[i][1])) &&
                   same(rows[i].seat, int_of(cards[i][2])),
               "card %zu", i);
    }

    const rondo_josephus across = {n, .across = true};
    const rondo_int quarter = int_div(n, int_of(4), &slots[0]);
    rows = first_rows(&across, quarter, budget, &count);
    for (size_t i = 0; i < count; i++) {
        const rondo_int done = int_add(quarter, int_of(i), &slots[1]);
        const rondo_int half = int_div(int_sub(n, done, &slots[2]), int_of(2), &slots[2]);
        EXPECT(same(rows[i].from, done) && same(rows[i].k, int_add(half, int_of(1), &slots[2])),
               "the actors of the first lap sit side by side");
    }

    rondo_josephus_answer left;
    EXPECT(!rondo_josephus_solve(&across, &(rondo_josephus_question){.keep = LAST_TURNS}, budget,
                                 &left),
           "survivors");
    rows = first_rows(&across, int_sub(n, int_of(LAST_TURNS), &slots[0]), budget, &count);
    rondo_josephus small = {int_of(LAST_TURNS), .across = true};
    while (small.start.word + 1 < LAST_TURNS &&
           !same(left.survivors[small.start.word], rows[0].from)) {
        small.start.word++;
    }
    josephus_model(&small, model);
    for (size_t i = 0; i < count; i++) {
        EXPECT(same(rows[i].from, left.survivors[model[i].from.word]) &&
                   same(rows[i].k, model[i].k) &&
                   same(rows[i].seat, left.survivors[model[i].seat.word]),
               "row %zu of the last", i);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, other_rules_match_the_model, JOSEPHUS_LOOKUP, JOSEPHUS_METHODS);
    tcase_add_loop_test(tests, across_and_deal_are_told_truly_in_a_huge_circle, 0, 5);
    tcase_add_test(tests, leaps_match_the_model);
    tcase_add_test(tests, large_other_rules_match_the_model);
    tcase_add_loop_test(tests, swings_match_the_model, JOSEPHUS_LOOKUP, JOSEPHUS_LOOKUP_WIDE + 1);
    tcase_add_loop_test(tests, small_circles_match_the_model, 0, JOSEPHUS_METHODS);
    tcase_add_loop_test(tests, circles_of_several_batches_match_the_model, 0, JOSEPHUS_METHODS);
    tcase_add_loop_test(tests, large_circles_match_the_model, 0, JOSEPHUS_METHODS);
}
