/* Bad arguments, costs, memory and stopping. */
#include "core/base/integer.h"
#include "core/base/random.h"
#include "core/josephus/method.h"
#include "tests/support/suite.h"
#include "tests/support/sweep.h"

#define E18 UINT64_C(1000000000000000000)

static const rondo_josephus_question survivor = {.keep = 1};

static rondo_josephus plain(uint64_t n, uint64_t k) {
    return (rondo_josephus){.n = int_of(n), .k = int_of(k)};
}

/* ---- Bad arguments ---- */

static void expect_invalid_question(const rondo_josephus *puzzle,
                                    const rondo_josephus_question *question) {
    rondo_josephus_answer answer;
    ck_assert_uint_eq(rondo_josephus_cost(puzzle, question), 0);
    ck_assert_int_eq(rondo_josephus_solve(puzzle, question, fresh_budget(), &answer),
                     RONDO_INVALID);
}

static void expect_invalid_window(const rondo_josephus *puzzle, rondo_window window) {
    rondo_josephus_cursor *cursor;
    ck_assert_uint_eq(rondo_josephus_trace_cost(puzzle, window), 0);
    ck_assert_int_eq(rondo_josephus_open(puzzle, window, fresh_budget(), &cursor), RONDO_INVALID);
}

START_TEST(bad_puzzles_are_invalid) {
    const rondo_int steps[] = {int_of(0), int_of(2), int_of(0)};
    const rondo_int big = number("18446744073709551616");
    const rondo_josephus puzzles[] = {
        plain(0, 3),
        plain(5, 0),
        {.n = int_of(5), .k = int_of(1), .start = int_of(5)},
        {.n = big, .k = int_of(1), .start = big},
        {.n = int_of(5), .k = int_of(1), .direction = (rondo_direction)2},
        {.n = int_of(5), .k = int_of(1), .k_cycle_length = 1},
        {.n = int_of(5), .k_cycle = steps, .k_cycle_length = 2},
        {.n = int_of(5), .k_cycle = steps + 1, .k_cycle_length = 2},
    };
    for (size_t i = 0; i <= COUNT_OF(puzzles); i++) {
        const rondo_josephus *puzzle = i < COUNT_OF(puzzles) ? &puzzles[i] : NULL;
        expect_invalid_question(puzzle, &(rondo_josephus_question){0});
        expect_invalid_window(puzzle, (rondo_window){0});
    }
}
END_TEST

START_TEST(questions_outside_the_circle_are_invalid) {
    const rondo_josephus puzzle = plain(5, 2);
    const rondo_int values[] = {int_of(0), int_of(5), int_of(6), number("18446744073709551617")};
    const rondo_josephus_question questions[] = {
        {.keep = 6},
        {.at_turn = values, .at_turn_count = 1},
        {.at_turn = values + 1, .at_turn_count = 2},
        {.at_turn = values + 3, .at_turn_count = 1},
        {.at_turn_count = 1},
        {.of_seat = values, .of_seat_count = 2},
        {.of_seat_count = 1},
    };
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        expect_invalid_question(&puzzle, &questions[i]);
    }
    expect_invalid_question(&puzzle, NULL);
    expect_invalid_window(&puzzle, (rondo_window){.offset = int_of(6)});
    expect_invalid_window(&puzzle, (rondo_window){.offset = int_of(3), .count = 3});
    expect_invalid_window(&puzzle, (rondo_window){.offset = int_of(2), .count = UINT64_MAX});
}
END_TEST

START_TEST(rules_that_do_not_go_together_are_invalid) {
    const int64_t steps[] = {1, -2, 0};
    const rondo_int two = int_of(2);
    const rondo_josephus cases[] = {
        {int_of(3), two, .k_by_seat = steps},
        {two, .k_by_seat = steps},
        {two, .k_opposite = two},
        {two, two, .k_by_seat = steps, .k_opposite = two},
        {two, two, .k_by_seat = steps, .k_sequence = RONDO_CUBES},
        {two, .k_sequence = (rondo_sequence)(RONDO_PRIMES + 1)},
        {int_of(RONDO_MAX_SEQUENCE_SEATS + 1), .k_sequence = RONDO_CUBES},
        {int_of(RONDO_MAX_VARIANT_SEATS + 1), two, .k_opposite = two},
        {two, two, .k_cycle = &two, .k_cycle_length = 1, .k_opposite = two},
        {two, two, .first_out = true, .k_opposite = two},
        {two, two, .reverse_every = two, .k_opposite = two},
        {two, two, .reverse_every = two, .k_by_seat = steps},
        {two, .deal = ""},
        {two, .deal = "UU"},
        {two, .deal = "UDx"},
        {two, .deal = "UD", .across = true},
        {two, .deal = "UD", .first_out = true},
        {two, .deal = "UD", .k_cycle = &two, .k_cycle_length = 1},
        {two, .across = true, .first_out = true},
        {two, .across = true, .reverse_every = two},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const rondo_josephus *puzzle = &cases[i];
        const rondo_window window = {.count = 1};
        rondo_budget *budget = fresh_budget();
        rondo_josephus_answer answer;
        rondo_josephus_cursor *cursor;
        ck_assert_uint_eq(rondo_josephus_cost(puzzle, &survivor), 0);
        ck_assert_uint_eq(rondo_josephus_trace_cost(puzzle, window), 0);
        ck_assert_int_eq(rondo_josephus_solve(puzzle, &survivor, budget, &answer), RONDO_INVALID);
        ck_assert_int_eq(rondo_josephus_open(puzzle, window, budget, &cursor), RONDO_INVALID);
    }
}
END_TEST

/* ---- Costs ---- */

typedef struct {
    josephus_method method;
    rondo_josephus puzzle;
    rondo_josephus_question question;
    rondo_window window;
    uint64_t *longest_call; /* receives the most progress that one call for rows made */
} job;

static rondo_status answer(rondo_budget *budget, const void *context) {
    const job *self = context;
    rondo_josephus_answer result;
    return josephus_solve_by(self->method, &self->puzzle, &self->question, budget, &result);
}

static rondo_status trace(rondo_budget *budget, const void *context) {
    const job *self = context;
    rondo_josephus_cursor *cursor;
    TRY(josephus_open_by(self->method, &self->puzzle, self->window, budget, &cursor));
    const rondo_budget opened = *budget;
    for (size_t count = 1; count > 0;) {
        const rondo_josephus_row *rows;
        const uint64_t before = budget->progress;
        TRY(rondo_josephus_next(cursor, &rows, &count));
        if (self->longest_call) {
            *self->longest_call = word_max(*self->longest_call, budget->progress - before);
        }
    }
    EXPECT(budget->left == opened.left && budget->blocks_made == opened.blocks_made,
           "reading rows took work or memory");
    return RONDO_OK;
}

static void expect_cost(sweep_job *run, const job *work, uint64_t cost, size_t round) {
    rondo_budget *budget = fresh_budget();
    budget->left = cost - 1;
    EXPECT(run(budget, work) == RONDO_OUT_OF_WORK, "round %zu: not refused", round);
    EXPECT(budget->progress == 0 && budget->blocks_made == 0, "round %zu: refused late", round);
    budget->left = cost;
    EXPECT(run(budget, work) == RONDO_OK && budget->left == 0, "round %zu: charge", round);
    EXPECT(budget->progress <= 2 * cost, "round %zu: did %ju units and paid for %ju", round,
           (uintmax_t)budget->progress, (uintmax_t)cost);
}

static uint64_t up_to_bits(uint64_t *seed, unsigned bits) {
    return 1 + random_below(seed, UINT64_C(1) << random_below(seed, bits + 1));
}

START_TEST(the_cost_is_charged_first_and_covers_the_work) {
    enum { AFFORDABLE = 2000000 };
    uint64_t seed = 7;
    size_t checked = 0;
    for (size_t round = 0; round < 4000; round++) {
        const uint64_t n = up_to_bits(&seed, round % 2 ? 63 : 16);
        const rondo_int steps[] = {int_of(up_to_bits(&seed, round % 5 ? 12 : 63)), int_of(1),
                                   int_of(up_to_bits(&seed, 8))};
        const rondo_int asked = int_of(random_below(&seed, n));
        const uint64_t rows = word_min(up_to_bits(&seed, 10), n);
        int_slot slots[2];
        const uint64_t scale = round % 17 < 4 ? UINT64_C(1) << round % 64 : 1;
        const rondo_int added = int_mul(int_of(n), int_of(scale - 1), &slots[0]);
        const job work = {
            .puzzle = {.n = int_add(added, int_of(n), &slots[1]),
                       .k_cycle = steps,
                       .k_cycle_length = round % 7 < 4 ? 1 : 3,
                       .reverse_every = int_of(round % 3 ? 0 : up_to_bits(&seed, 20))},
            .question = {rows % 8, &asked, asked.word % 2, &asked, round % 11 < 4},
            .window = {int_of(round % 13 < 6 ? n - rows : random_below(&seed, n - rows)), rows,
                       .seats_only = asked.word % 3 == 0}};
        const uint64_t costs[] = {rondo_josephus_cost(&work.puzzle, &work.question),
                                  rondo_josephus_trace_cost(&work.puzzle, work.window)};
        for (size_t i = 0; i < COUNT_OF(costs); i++) {
            if (costs[i] < AFFORDABLE) {
                expect_cost(i ? trace : answer, &work, costs[i], round);
                checked++;
            }
        }
    }
    ck_assert_uint_gt(checked, 4000);
}
END_TEST

enum { OTHER_RULES = 5, VARIANT_SEATS = 3000 };

static rondo_josephus nth_rule(size_t index, uint64_t n, uint64_t k) {
    static int64_t steps[VARIANT_SEATS];
    for (size_t i = 0; i < VARIANT_SEATS; i++) {
        steps[i] = 2 * (int64_t)i - 1001;
    }
    const rondo_josephus rules[OTHER_RULES] = {{.k_sequence = RONDO_PRIMES},
                                               {.k_by_seat = steps},
                                               {.k_opposite = int_of(5)},
                                               {.deal = "UDDU"},
                                               {.across = true}};
    rondo_josephus puzzle = rules[index];
    puzzle.n = int_of(n);
    puzzle.k = int_of(k);
    return puzzle;
}

START_TEST(the_cost_of_each_other_rule_is_charged_first_and_covers_the_work) {
    uint64_t seed = 8;
    for (size_t round = 0; round < 150; round++) {
        const uint64_t n = up_to_bits(&seed, 11);
        const rondo_int asked = int_of(random_below(&seed, n));
        const job work = {
            .puzzle = nth_rule(round % OTHER_RULES, n, 3),
            .question = {round % 2, &asked, asked.word % 2, &asked, round % 7 == 0},
            .window = {asked, random_below(&seed, n - asked.word), .seats_only = round % 2 == 0}};
        expect_cost(answer, &work, rondo_josephus_cost(&work.puzzle, &work.question), round);
        expect_cost(trace, &work, rondo_josephus_trace_cost(&work.puzzle, work.window), round);
    }
}
END_TEST

/* The first lap takes every k-th seat, and the second begins on seat 0 again. */
START_TEST(seats_that_leave_early_are_answered_though_their_worst_case_is_too_dear) {
    const uint64_t k = 1000000000;
    const rondo_josephus puzzle = plain(E18, k);
    const rondo_int seats[] = {int_of(k - 1), int_of(7 * k - 1), int_of(k)};
    const rondo_int turn = int_of(2);
    const rondo_josephus_question question = {0, &turn, 1, seats, COUNT_OF(seats)};
    ck_assert_uint_gt(rondo_josephus_cost(&puzzle, &question), RONDO_DEFAULT_WORK);
    rondo_budget *budget = fresh_budget();
    rondo_josephus_answer result;
    ck_assert_int_eq(rondo_josephus_solve(&puzzle, &question, budget, &result), RONDO_OK);
    ck_assert_uint_eq(result.seats[0].word, 2 * k - 1);
    ck_assert_uint_eq(result.turns[0].word, 1);
    ck_assert_uint_eq(result.turns[1].word, 7);
    ck_assert_uint_eq(result.turns[2].word, k + 1);
    ck_assert_uint_lt(budget->charged, 1000);
}
END_TEST

START_TEST(a_seat_that_does_not_leave_early_is_refused_after_a_short_trial) {
    const rondo_int seat = int_of(0);
    const job work = {.puzzle = plain(E18, 1000000000),
                      .question = {.of_seat = &seat, .of_seat_count = 1}};
    rondo_budget *budget = fresh_budget();
    ck_assert_int_eq(answer(budget, &work), RONDO_OUT_OF_WORK);
    ck_assert_uint_lt(budget->progress, RONDO_DEFAULT_WORK / 100);
    ck_assert_uint_eq(budget->charged, rondo_josephus_cost(&work.puzzle, &work.question));

    /* A trial that was cut short must not claim that a larger budget would fail too. */
    budget = fresh_budget();
    budget->left = 50000;
    ck_assert_int_eq(answer(budget, &work), RONDO_OUT_OF_WORK);
    ck_assert_uint_lt(budget->charged, 51000);
}
END_TEST

/* The first counter takes seats 2 and 5, and the second n - 5 and n - 10. */
START_TEST(a_variant_that_must_be_played_gets_the_trial_too) {
    const uint64_t n = 20000000;
    const rondo_int seats[] = {int_of(2), int_of(n - 10), int_of(0)};
    job work = {.puzzle = {int_of(n), int_of(3), .k_opposite = int_of(5)},
                .question = {.of_seat = seats, .of_seat_count = 2}};
    const uint64_t cost = rondo_josephus_cost(&work.puzzle, &work.question);
    rondo_budget *budget = fresh_budget();
    budget->left = cost / 10;
    rondo_josephus_answer result;
    ck_assert_int_eq(rondo_josephus_solve(&work.puzzle, &work.question, budget, &result), RONDO_OK);
    ck_assert_uint_eq(result.turns[0].word, 1);
    ck_assert_uint_eq(result.turns[1].word, 4);
    ck_assert_uint_lt(budget->charged, cost / 100);
    ck_assert_uint_le(budget->progress, budget->charged);

    /* Seat 0 stays for the first lap, and the whole cost is refused. */
    work.question = (rondo_josephus_question){.of_seat = seats + 1, .of_seat_count = 2};
    budget = fresh_budget();
    budget->left = cost / 10;
    ck_assert_int_eq(answer(budget, &work), RONDO_OUT_OF_WORK);
    ck_assert_uint_lt(budget->progress, cost / 100);
    ck_assert_uint_eq(budget->charged, cost);

    /* A budget that cannot pay for the circle does not begin one. */
    budget = fresh_budget();
    budget->left = 50000;
    ck_assert_int_eq(answer(budget, &work), RONDO_OUT_OF_WORK);
    ck_assert_uint_eq(budget->progress, 0);
}
END_TEST

START_TEST(the_cost_does_not_jump_at_two_to_the_64) {
    const rondo_int steps[] = {int_of(10000000), int_of(5), int_of(77777)};
    const rondo_int seat = int_of(0);
    const rondo_josephus_question questions[] = {
        survivor, {.keep = 4}, {.of_seat = &seat, .of_seat_count = 1}};
    const rondo_josephus puzzles[] = {{.k = steps[0]},
                                      {.k_cycle = steps, .k_cycle_length = 3},
                                      {.k = steps[0], .reverse_every = int_of(E18)},
                                      {.k = steps[0], .reverse_every = int_of(5)}};
    /* The last pair is left out: a seat near the start swings while the circle is still large. */
    for (size_t i = 0; i + 1 < COUNT_OF(puzzles) * COUNT_OF(questions); i++) {
        const rondo_josephus_question *question = &questions[i % COUNT_OF(questions)];
        rondo_josephus puzzle = puzzles[i / COUNT_OF(questions)];
        puzzle.n = int_of(10 * E18);
        const uint64_t below = rondo_josephus_cost(&puzzle, question);
        puzzle.n = number("20000000000000000000");
        EXPECT(rondo_josephus_cost(&puzzle, question) <= 2 * below, "case %zu", i);
    }
}
END_TEST

START_TEST(hopeless_work_costs_more_than_any_budget) {
    const rondo_int big = number("1000000000000000000000000000000000000000000");
    const rondo_josephus puzzles[] = {plain(E18, E18 / 10),
                                      plain(UINT64_MAX, UINT64_MAX),
                                      {.n = big, .k = big},
                                      {.n = big, .k = int_of(E18), .reverse_every = int_of(1)}};
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        const rondo_window all = {.count = puzzles[i].n.word};
        ck_assert_uint_gt(rondo_josephus_cost(&puzzles[i], &survivor), E18 / 10);
        ck_assert_uint_eq(rondo_josephus_trace_cost(&puzzles[i], all), UINT64_MAX);
    }
}
END_TEST

START_TEST(options_that_change_nothing_cost_next_to_nothing) {
    const rondo_int steps[] = {int_of(100000), int_of(100000)};
    const rondo_josephus bare = plain(E18, 100000);
    const rondo_josephus dressed = {
        .n = bare.n, .k_cycle = steps, .k_cycle_length = 2, .reverse_every = bare.n};
    ck_assert_uint_le(rondo_josephus_cost(&dressed, &survivor),
                      rondo_josephus_cost(&bare, &survivor) + 100);
}
END_TEST

START_TEST(small_and_deep_requests_are_cheap) {
    const job tiny = {.puzzle = plain(41, 3), .question = survivor};
    rondo_budget *budget = fresh_budget();
    ck_assert_int_eq(answer(budget, &tiny), RONDO_OK);
    ck_assert_uint_lt(budget->charged, 1000);
    ck_assert_uint_eq(budget->blocks_made, 1);

    const rondo_josephus huge = plain(E18, 3);
    const rondo_window deep = {.offset = int_of(E18 - 100), .count = 100};
    ck_assert_uint_lt(rondo_josephus_trace_cost(&huge, deep), 100000);
}
END_TEST

START_TEST(costly_rows_come_a_few_at_a_time) {
    uint64_t longest = 0;
    const job work = {.puzzle = plain(E18, 3001),
                      .window = {.offset = int_of(E18 - 200), .count = 200},
                      .longest_call = &longest};
    rondo_budget *budget = fresh_budget();
    ck_assert_int_eq(trace(budget, &work), RONDO_OK);
    ck_assert_uint_lt(longest, 5000000);
    ck_assert_uint_gt(budget->progress, 5 * longest);
}
END_TEST

/* ---- Faults ---- */

static void sweep_job_both_ways(job work) {
    const rondo_int asked[] = {int_of(1), int_of(700), int_of(700), int_of(9), int_of(2999)};
    work.question = (rondo_josephus_question){5, asked, COUNT_OF(asked), asked, COUNT_OF(asked)};
    sweep_allocations(answer, &work);
    sweep_polls(answer, &work);
    sweep_allocations(trace, &work);
    sweep_polls(trace, &work);
}

START_TEST(every_method_survives_every_fault) {
    sweep_job_both_ways((job){.method = (josephus_method)_i,
                              .puzzle = plain(3000, 1009),
                              .window = {.offset = int_of(2990), .count = 5}});
}
END_TEST

START_TEST(every_other_rule_survives_every_fault) {
    const rondo_josephus puzzle = nth_rule((size_t)_i, VARIANT_SEATS, 1009);
    /* The lookups of a deal or of across would end before the first poll. */
    sweep_job_both_ways(
        (job){.method = puzzle.deal || puzzle.across ? JOSEPHUS_PLAY : JOSEPHUS_CHEAPEST,
              .puzzle = puzzle,
              .window = {.offset = int_of(2990), .count = 5}});
}
END_TEST

START_TEST(large_integers_survive_every_fault) {
    sweep_job_both_ways((job){.puzzle = {.n = number("100000000000000000000000"), .k = int_of(300)},
                              .window = {.offset = number("99999999999999999999990"), .count = 5}});
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, bad_puzzles_are_invalid);
    tcase_add_test(tests, questions_outside_the_circle_are_invalid);
    tcase_add_test(tests, rules_that_do_not_go_together_are_invalid);
    tcase_add_test(tests, the_cost_is_charged_first_and_covers_the_work);
    tcase_add_test(tests, the_cost_of_each_other_rule_is_charged_first_and_covers_the_work);
    tcase_add_test(tests, seats_that_leave_early_are_answered_though_their_worst_case_is_too_dear);
    tcase_add_test(tests, a_seat_that_does_not_leave_early_is_refused_after_a_short_trial);
    tcase_add_test(tests, a_variant_that_must_be_played_gets_the_trial_too);
    tcase_add_test(tests, the_cost_does_not_jump_at_two_to_the_64);
    tcase_add_test(tests, hopeless_work_costs_more_than_any_budget);
    tcase_add_test(tests, options_that_change_nothing_cost_next_to_nothing);
    tcase_add_test(tests, small_and_deep_requests_are_cheap);
    tcase_add_test(tests, costly_rows_come_a_few_at_a_time);
    tcase_add_loop_test(tests, every_method_survives_every_fault, 0, JOSEPHUS_METHODS);
    tcase_add_loop_test(tests, every_other_rule_survives_every_fault, 0, OTHER_RULES);
    tcase_add_test(tests, large_integers_survive_every_fault);
}
