#include "core/base/integer.h"
#include "core/base/random.h"
#include "tests/core/models/counting_model.h"
#include "tests/core/models/counting_sample.h"
#include "tests/support/suite.h"
#include "tests/support/sweep.h"

static const rondo_counting CLASSIC = {
    .n = {.word = 10}, .reverse = {DIVISORS(7)}, .skip = {DIVISORS(11)}, .skip_seats = 1};
static const rondo_counting SE7EN = {.n = {.word = 1337},
                                     .reverse = {DIVISORS(7), .digits = 1 << 7}};

/* ---- Checks ---- */

static bool equals(rondo_int value, mpz_srcptr wanted) {
    mpz_t view;
    return mpz_cmp(int_view(&value, view), wanted) == 0 &&
           (value.big != NULL) == (mpz_size(wanted) > 1);
}

/* Also checks that the cost told beforehand is what gets charged. */
static rondo_counting_answer solve(const rondo_counting *game, rondo_int target,
                                   rondo_budget *budget) {
    rondo_counting_answer answer;
    const uint64_t before = rondo_budget_left(budget);
    const rondo_status status = rondo_counting_solve(game, target, budget, &answer);
    EXPECT(status == RONDO_OK, "status %d", status);
    EXPECT(before - rondo_budget_left(budget) == rondo_counting_cost(game, target), "cost");
    return answer;
}

static void add_displacement(mpz_ptr sum, const rondo_counting_answer *answer) {
    mpz_t view;
    EXPECT(answer->distance.word > 0 || answer->net_direction == RONDO_CLOCKWISE, "sign of zero");
    (answer->net_direction == RONDO_CLOCKWISE ? mpz_add : mpz_sub)(
        sum, sum, int_view(&answer->distance, view));
}

/* The model began where `from` is the answer. */
static void expect_answer(const counting_model *model, const rondo_counting *game,
                          const rondo_counting_answer *from, rondo_budget *budget) {
    int_slot slot;
    const rondo_counting_answer answer = solve(game, int_store(model->turn, &slot), budget);
    mpz_t wanted;
    mpz_t found;
    mpz_init_set(wanted, model->displacement);
    mpz_init(found);
    add_displacement(wanted, from);
    add_displacement(found, &answer);
    EXPECT(mpz_cmp(found, wanted) == 0, "displacement");
    EXPECT(equals(answer.seat, model->seat) && answer.direction == model->direction, "seat");
    mpz_clears(wanted, found, NULL);
}

static void expect_row(const counting_model *model, const rondo_counting_row *row) {
    EXPECT(equals(row->turn, model->turn) && equals(row->seat, model->seat), "turn and seat");
    EXPECT(row->direction == model->direction, "direction");
    EXPECT(row->reverses == counting_model_holds(model, &model->game->reverse), "reverses");
    EXPECT(row->skips == counting_model_holds(model, &model->game->skip), "skips");
}

/* Plays the model through the window. */
static void expect_window(counting_model *model, const rondo_counting *game, rondo_window window,
                          rondo_budget *budget) {
    rondo_counting_cursor *cursor;
    const uint64_t left = rondo_budget_left(budget) - rondo_counting_trace_cost(game, window);
    EXPECT(rondo_counting_open(game, window, budget, &cursor) == RONDO_OK, "open");
    const uint64_t blocks = budget_mark(budget);
    uint64_t total = 0;
    for (size_t count = 1; count > 0; total += count) {
        const rondo_counting_row *rows;
        EXPECT(rondo_counting_next(cursor, &rows, &count) == RONDO_OK, "next");
        for (size_t i = 0; i < count; i++) {
            expect_row(model, &rows[i]);
            counting_model_say(model);
        }
    }
    EXPECT(total == window.count, "the number of rows");
    EXPECT(rondo_budget_left(budget) == left && budget_mark(budget) == blocks, "all paid at once");
}

/* The answers at both ends of a window have to differ by just what its rows do. */
static void expect_consistent_window(const rondo_counting *game, rondo_window window) {
    rondo_budget *budget = fresh_budget();
    int_slot slot;
    const rondo_int first = int_add(window.offset, int_of(1), &slot);
    const rondo_counting_answer from = solve(game, first, budget);
    rondo_counting resumed = *game;
    resumed.start = from.seat;
    resumed.direction = from.direction;
    counting_model model;
    counting_model_begin(&model, &resumed, first);
    expect_window(&model, game, window, budget);
    expect_answer(&model, game, &from, budget);
    counting_model_end(&model);
}

/* ---- Published cases ---- */

START_TEST(the_viking_code_school_assignment) {
    ck_assert_uint_eq(solve(&CLASSIC, int_of(100), fresh_budget()).seat.word, 0);
    ck_assert_uint_eq(solve(&CLASSIC, int_of(77), fresh_budget()).seat.word, 4);
    ck_assert_uint_eq(solve(&CLASSIC, int_of(78), fresh_budget()).seat.word, 2);
}
END_TEST

START_TEST(codechef_se7en) {
    ck_assert_uint_eq(solve(&SE7EN, int_of(10), fresh_budget()).seat.word, 3);
    ck_assert_uint_eq(solve(&SE7EN, int_of(100), fresh_budget()).seat.word, 1);
}
END_TEST

START_TEST(the_ping_pong_doctests_of_berkeley_cs61a) {
    const int cases[][2] = {{21, -2}, {30, 5}, {69, 0}, {71, 0}, {100, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const rondo_counting_answer answer =
            solve(&SE7EN, int_of((uint64_t)cases[i][0]), fresh_budget());
        const int64_t sign = answer.net_direction == RONDO_CLOCKWISE ? 1 : -1;
        ck_assert_int_eq(sign * (int64_t)answer.distance.word, cases[i][1]);
    }
}
END_TEST

/* ---- Against the model ---- */

START_TEST(answers_and_windows_match_the_model) {
    uint64_t seed = 1;
    for (int i = 0; i < 1500; i++) {
        counting_sample s;
        counting_random_game(&seed, i % 3 ? 30 : 3000, &s);
        rondo_budget *budget = fresh_budget();
        counting_model model;
        counting_model_begin(&model, &s.game, int_of(1));
        for (uint64_t said = 0; said < (i % 50 ? 1100 : 25000);) {
            const rondo_window window = {int_of(said), .count = random_below(&seed, 3 + said)};
            expect_answer(&model, &s.game, &(rondo_counting_answer){0}, budget);
            expect_window(&model, &s.game, window, budget);
            said += window.count;
        }
        counting_model_end(&model);
    }
}
END_TEST

/* ---- Beyond the model's reach ---- */

START_TEST(deep_windows_lead_from_one_answer_to_the_next) {
    uint64_t seed = 4;
    for (int i = 0; i < 600; i++) {
        counting_sample s;
        counting_random_game(&seed, i % 40 ? 12 : 4, &s);
        const size_t length = i % 40 ? 6 + random_below(&seed, 40) : RONDO_MAX_DIGITS - 1;
        const rondo_int offset = i % 4 == 1 ? int_of(UINT64_MAX - random_below(&seed, 300))
                                            : counting_random_number(&seed, length);
        expect_consistent_window(&s.game,
                                 (rondo_window){offset, .count = random_below(&seed, 300)});
    }
}
END_TEST

/* Each has an lcm that no table holds, or no word. */
static const rondo_counting AWKWARD[] = {
    {.reverse = {DIVISORS(UINT64_MAX - 58)}, .skip = {DIVISORS(UINT64_MAX - 82)}},
    {.reverse = {DIVISORS(UINT64_MAX, UINT64_MAX - 1)}, .skip = {DIVISORS(UINT64_MAX - 2)}},
    {.reverse = {DIVISORS(7, UINT64_C(1000000000000000003))}, .skip = {DIVISORS(11)}},
    {.reverse = {DIVISORS(1, UINT64_MAX)}, .skip = {DIVISORS(UINT64_MAX, UINT64_MAX - 1)}},
    {.reverse = {DIVISORS(7), .digits = 1 << 7}, .skip = {DIVISORS(UINT64_MAX), .digits = 1}},
};

START_TEST(large_divisors_are_cheap_and_still_take_effect) {
    for (size_t i = 0; i < COUNT_OF(AWKWARD); i++) {
        rondo_counting game = AWKWARD[i];
        game.n = int_of(1000003);
        game.skip_seats = UINT64_MAX;
        const char *offsets[] = {"18446744073709551500", "55340232221128654600",
                                 "20000000000000000000"};
        for (size_t j = 0; j < COUNT_OF(offsets); j++) {
            ck_assert_uint_lt(rondo_counting_cost(&game, number(offsets[j])), 200000);
            expect_consistent_window(&game, (rondo_window){number(offsets[j]), .count = 300});
        }
    }
}
END_TEST

static rondo_int largest_number(void) {
    return repeated_digit('9', RONDO_MAX_DIGITS);
}

START_TEST(the_longest_distance_is_exact) {
    const rondo_int target = largest_number();
    const rondo_counting_rule always[] = {{DIVISORS(1)}, {.digits = 1023}};
    mpz_t view;
    mpz_t wanted;
    mpz_init(wanted);
    mpz_sub_ui(wanted, int_view(&target, view), 1);
    mpz_mul_2exp(wanted, wanted, 64);
    for (size_t i = 0; i < COUNT_OF(always); i++) {
        const rondo_counting game = {.n = target, .skip = always[i], .skip_seats = UINT64_MAX};
        ck_assert(equals(solve(&game, target, fresh_budget()).distance, wanted));
    }
    mpz_clear(wanted);
}
END_TEST

/* ---- Limits and faults ---- */

START_TEST(the_longest_rule_lists_match_the_model) {
    uint64_t divisors[2][RONDO_COUNTING_MAX_DIVISORS];
    for (size_t i = 0; i < RONDO_COUNTING_MAX_DIVISORS; i++) {
        divisors[0][i] = 400 - 3 * i;
        divisors[1][i] = 150 + i;
    }
    const rondo_counting game = {.n = int_of(41),
                                 .reverse = {divisors[0], RONDO_COUNTING_MAX_DIVISORS, 0},
                                 .skip = {divisors[1], RONDO_COUNTING_MAX_DIVISORS, 0},
                                 .skip_seats = 3};
    expect_consistent_window(&game, (rondo_window){.count = 5000});
}
END_TEST

START_TEST(too_much_work_is_refused_before_any_is_done) {
    const rondo_counting hopeless = {.n = int_of(5),
                                     .reverse = {DIVISORS(1000000007), .digits = 1 << 7}};
    rondo_counting_answer answer;
    rondo_counting_cursor *cursor;
    rondo_budget *budget = fresh_budget();
    ck_assert_int_eq(rondo_counting_solve(&hopeless, largest_number(), budget, &answer),
                     RONDO_OUT_OF_WORK);
    ck_assert_int_eq(
        rondo_counting_open(&CLASSIC, (rondo_window){.count = UINT64_MAX}, budget, &cursor),
        RONDO_OUT_OF_WORK);
    ck_assert_uint_eq(rondo_budget_left(budget), RONDO_DEFAULT_WORK);
    ck_assert_uint_eq(budget->progress + budget_mark(budget), 0);
    ck_assert_uint_lt(
        rondo_counting_trace_cost(&hopeless, (rondo_window){.offset = largest_number()}), 200000);
}
END_TEST

static void expect_invalid(const rondo_counting *game, rondo_int target) {
    rondo_counting_answer answer;
    ck_assert_uint_eq(rondo_counting_cost(game, target), 0);
    ck_assert_int_eq(rondo_counting_solve(game, target, fresh_budget(), &answer), RONDO_INVALID);
    if (target.word > 0) {
        rondo_counting_cursor *cursor;
        const rondo_window window = {.offset = target, .count = 1};
        ck_assert_uint_eq(rondo_counting_trace_cost(game, window), 0);
        ck_assert_int_eq(rondo_counting_open(game, window, fresh_budget(), &cursor), RONDO_INVALID);
    }
}

START_TEST(invalid_arguments_are_refused) {
    int_slot slot;
    const rondo_int too_long = int_add(largest_number(), int_of(1), &slot);
    const uint64_t ones[] = {1};
    const rondo_counting games[] = {
        {.n = int_of(0)},
        {.n = too_long},
        {.n = int_of(3), .start = int_of(3)},
        {.n = int_of(3), .direction = (rondo_direction)2},
        {.n = int_of(3), .reverse = {DIVISORS(7, 0)}},
        {.n = int_of(3), .reverse = {.divisor_count = 1}},
        {.n = int_of(3), .skip = {ones, RONDO_COUNTING_MAX_DIVISORS + 1, 0}},
        {.n = int_of(3), .skip = {.digits = 1 << 10}},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        expect_invalid(&games[i], int_of(5));
    }
    expect_invalid(NULL, int_of(5));
    expect_invalid(&CLASSIC, int_of(0));
    expect_invalid(&CLASSIC, too_long);
}
END_TEST

typedef struct {
    rondo_counting game;
    const char *target;
} question;

static rondo_status solve_and_trace(rondo_budget *budget, const void *context) {
    const question *asked = context;
    rondo_counting game = asked->game;
    game.n = number("1000000000000000000000000000000");
    game.skip_seats = UINT64_MAX;
    const rondo_window window = {.offset = number(asked->target), .count = 600};
    rondo_counting_answer answer;
    rondo_counting_cursor *cursor;
    TRY(rondo_counting_solve(&game, window.offset, budget, &answer));
    TRY(rondo_counting_open(&game, window, budget, &cursor));
    const rondo_counting_row *rows;
    for (size_t count = 1; count > 0;) {
        TRY(rondo_counting_next(cursor, &rows, &count));
    }
    return RONDO_OK;
}

START_TEST(every_method_survives_every_fault) {
    const question questions[] = {
        {AWKWARD[0], "10000000000000000000000000000000000000000000000000"},
        {AWKWARD[1], "100000000000000000000000"},
        {AWKWARD[2], "100000000000000000000"},
        {AWKWARD[4], "1000000000000000000000"},
        {SE7EN, "1000000000000000000000000000000"},
    };
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        sweep_allocations(solve_and_trace, &questions[i]);
        sweep_polls(solve_and_trace, &questions[i]);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_viking_code_school_assignment);
    tcase_add_test(tests, codechef_se7en);
    tcase_add_test(tests, the_ping_pong_doctests_of_berkeley_cs61a);
    tcase_add_test(tests, answers_and_windows_match_the_model);
    tcase_add_test(tests, deep_windows_lead_from_one_answer_to_the_next);
    tcase_add_test(tests, large_divisors_are_cheap_and_still_take_effect);
    tcase_add_test(tests, the_longest_distance_is_exact);
    tcase_add_test(tests, the_longest_rule_lists_match_the_model);
    tcase_add_test(tests, too_much_work_is_refused_before_any_is_done);
    tcase_add_test(tests, invalid_arguments_are_refused);
    tcase_add_test(tests, every_method_survives_every_fault);
}
