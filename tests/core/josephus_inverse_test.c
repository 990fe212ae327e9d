/* Saving seats, and the limits that both inverse questions share. */
#include "core/base/random.h"
#include "core/josephus_inverse/goal.h"
#include "tests/core/models/josephus_inverse_model.h"
#include "tests/support/suite.h"

static rondo_status save_forward(const rondo_josephus_goal *goal, rondo_budget *budget,
                                 rondo_int *k) {
    return inverse_answer((inverse_task){.goal = goal}, inverse_save_forward, budget, k);
}

static rondo_status save_backward(const rondo_josephus_goal *goal, rondo_budget *budget,
                                  rondo_int *k) {
    return inverse_answer((inverse_task){.goal = goal}, inverse_save_backward, budget, k);
}

static rondo_status save_by_trial(const rondo_josephus_goal *goal, rondo_budget *budget,
                                  rondo_int *k) {
    return inverse_answer((inverse_task){.goal = goal}, inverse_save_by_trial, budget, k);
}

static bool ends_with_goal(const rondo_josephus_goal *goal, const rondo_int *order) {
    size_t matches = 0;
    for (size_t i = goal->n.word - goal->seat_count; i < goal->n.word; i++) {
        for (size_t j = 0; j < goal->seat_count; j++) {
            matches += order[i].word == goal->seats[j].word;
        }
    }
    return matches == goal->seat_count;
}

/* ---- Published cases ---- */

START_TEST(saving_one_of_nine_matches_oeis_a321781) {
    const uint64_t steps[] = {2, 42, 35, 11};
    for (uint64_t i = 0; i < COUNT_OF(steps); i++) {
        const rondo_int seat = int_of(2 + i);
        const rondo_josephus_goal goal = {
            .n = int_of(9), .min_k = int_of(2), .seats = &seat, .seat_count = 1};
        goal_expect_step(rondo_josephus_step_to_save, &goal, int_of(steps[i]));
    }
}
END_TEST

START_TEST(saving_the_first_half_matches_oeis_a343780) {
    const uint64_t cases[][2] = {
        {3, 5},         {6, 441},          {9, 1740},           {12, 1358657},
        {14, 13482720}, {20, 11605393800}, {27, 14227357636801}};
    rondo_int seats[MAX_N];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const rondo_josephus_goal goal = goal_first_half(cases[i][0], seats);
        goal_expect_step(rondo_josephus_step_to_save, &goal, int_of(cases[i][1]));
    }
}
END_TEST

START_TEST(the_last_term_of_oeis_a343780_is_past_a_word) {
    rondo_int seats[MAX_N];
    const rondo_josephus_goal goal = goal_first_half(40, seats);
    const rondo_int k = number("18884276628872054400");
    goal_expect_step(rondo_josephus_step_to_save, &goal, k);
    rondo_int order[MAX_N];
    goal_play(&goal, k, order);
    ck_assert(ends_with_goal(&goal, order));
}
END_TEST

START_TEST(the_power_crisis_of_uva_151) {
    const rondo_int seat = int_of(12);
    const rondo_josephus_goal goal = {
        .n = int_of(17), .first_out = true, .seats = &seat, .seat_count = 1};
    goal_expect_step(rondo_josephus_step_to_save, &goal, int_of(7));
}
END_TEST

/* ---- Against the model ---- */

START_TEST(saving_matches_a_whole_period_of_the_model) {
    uint64_t seed = 1;
    rondo_int seats[MAX_N] = {0};
    for (int i = 0; i < 700; i++) {
        const rondo_josephus_goal goal =
            goal_random(&seed, 1 + random_below(&seed, SMALL_N), seats);
        goal_expect_step_or_none(rondo_josephus_step_to_save, &goal,
                                 goal_first_step(&goal, SMALL_PERIOD, ends_with_goal));
    }
}
END_TEST

START_TEST(just_the_sets_that_no_step_saves_are_impossible) {
    enum { N = 12, PERIOD = 27720 };
    static uint64_t smallest[1 << N];
    rondo_int seats[MAX_N] = {0};
    rondo_josephus_goal goal = {.n = int_of(N), .seats = seats};
    for (uint64_t k = PERIOD; k > 0; k--) {
        goal_play(&goal, int_of(k), seats);
        for (unsigned set = 0, turn = N; turn-- > 0;) {
            set |= 1U << seats[turn].word;
            smallest[set] = k;
        }
    }
    size_t impossible = 0;
    for (unsigned set = 1; set < 1 << N; set++) {
        goal.seat_count = 0;
        for (unsigned seat = 0; seat < N; seat++) {
            seats[goal.seat_count] = int_of(seat);
            goal.seat_count += set >> seat & 1;
        }
        impossible +=
            !goal_expect_step_or_none(rondo_josephus_step_to_save, &goal, int_of(smallest[set]));
        if (goal.seat_count < N) {
            goal_expect_step_or_none(save_forward, &goal, int_of(smallest[set]));
            goal_expect_step_or_none(save_backward, &goal, int_of(smallest[set]));
        }
    }
    ck_assert_uint_gt(impossible, 0);
}
END_TEST

START_TEST(all_ways_to_save_match_the_model_on_larger_circles) {
    uint64_t seed = 2;
    rondo_int order[MAX_N] = {0};
    for (int i = 0; i < 120; i++) {
        const uint64_t n = i % 2 ? 62 + random_below(&seed, 6) : 3 + random_below(&seed, 200);
        rondo_josephus_goal goal = goal_random(&seed, n, order);
        int_slot slot;
        goal_play(&goal, int_add(goal.min_k, int_of(1 + random_below(&seed, 90)), &slot), order);
        goal.seat_count = 1 + random_below(&seed, i % 3 ? n - 2 : word_min(n - 2, 2));
        goal.seats = order + n - goal.seat_count;
        const rondo_int wanted = goal_first_step(&goal, 91, ends_with_goal);
        goal_expect_step(save_forward, &goal, wanted);
        goal_expect_step(save_backward, &goal, wanted);
        goal_expect_step(save_by_trial, &goal, wanted);
        goal_expect_step(rondo_josephus_step_to_save, &goal, wanted);
    }
}
END_TEST

/* Saves one to three runs of seats, wherever they lie. A `first_out` seat may cut through one. */
static void choose_runs(uint64_t *seed, rondo_josephus_goal *goal, rondo_int seats[MAX_N]) {
    const uint64_t n = goal->n.word;
    bool saved[MAX_N] = {0};
    for (uint64_t runs = 1 + random_below(seed, 3); runs > 0; runs--) {
        const uint64_t first = random_below(seed, n);
        for (uint64_t length = 2 + random_below(seed, n / 4); length > 0; length--) {
            saved[(first + length) % n] = true;
        }
    }
    saved[goal->start.word] &= !goal->first_out;
    goal->seat_count = 0;
    for (uint64_t seat = 0; seat < n; seat++) {
        seats[goal->seat_count] = int_of(seat);
        goal->seat_count += saved[seat];
    }
}

START_TEST(runs_get_the_same_step_both_ways_and_the_model_confirms_it) {
    uint64_t seed = 5;
    rondo_int seats[MAX_N] = {0};
    rondo_int order[MAX_N];
    int found = 0;
    for (int i = 0; i < 300; i++) {
        rondo_josephus_goal goal = goal_random(&seed, 14 + random_below(&seed, 10), seats);
        choose_runs(&seed, &goal, seats);
        rondo_int k = int_of(0);
        const rondo_status status = save_forward(&goal, fresh_budget(), &k);
        EXPECT(status == RONDO_OK || status == RONDO_IMPOSSIBLE, "status %d", status);
        if (status == RONDO_OK) {
            goal_play(&goal, k, order);
            EXPECT(ends_with_goal(&goal, order), "case %d", i);
            found++;
        }
        int_slot slot;
        k = int_add(k, int_of(0), &slot); /* the next fresh budget frees the original */
        goal_expect_step_or_none(save_backward, &goal, k);
        goal_expect_step_or_none(rondo_josephus_step_to_save, &goal, k);
    }
    ck_assert_int_gt(found, 250);
}
END_TEST

/* The smallest step that makes these seats leave first, over all their orders. */
static rondo_int smallest_over_orders(uint64_t n, const uint64_t *seats, size_t count,
                                      rondo_budget *budget) {
    rondo_int smallest = repeated_digit('9', 100);
    rondo_int order[MAX_N];
    const rondo_josephus_goal goal = {.n = int_of(n), .seats = order, .seat_count = count};
    for (size_t code = 0, unread = 0; unread == 0; code++) {
        unread = code;
        for (size_t i = 0; i < count; unread /= ++i) {
            order[i] = i > 0 ? order[unread % (i + 1)] : int_of(0);
            order[unread % (i + 1)] = int_of(seats[i]);
        }
        rondo_int k;
        if (rondo_josephus_step_for_sequence(&goal, budget, &k) == RONDO_OK &&
            int_compare(k, smallest) < 0) {
            smallest = k;
        }
    }
    return smallest;
}

START_TEST(saving_all_but_a_few_can_take_a_step_beyond_a_word) {
    enum { N = 6000, DOOMED = 6 };
    static rondo_int saved[N];
    const uint64_t doomed[DOOMED + 1] = {77, 1242, 2001, 3345, 4000, 5998, N};
    rondo_josephus_goal goal = {.n = int_of(N), .seats = saved};
    for (uint64_t seat = 0; seat < N; seat++) {
        if (seat != doomed[seat - goal.seat_count]) {
            saved[goal.seat_count++] = int_of(seat);
        }
    }
    const rondo_int wanted = smallest_over_orders(N, doomed, DOOMED, fresh_budget());
    ck_assert_ptr_nonnull(wanted.big);
    goal_expect_step(rondo_josephus_step_to_save, &goal, wanted);
    goal_expect_step(save_backward, &goal, wanted);
}
END_TEST

START_TEST(a_huge_circle_is_saved_by_a_small_step) {
    rondo_josephus_goal goal = {
        .n = repeated_digit('3', 80), .start = repeated_digit('2', 70), .seat_count = 3};
    const rondo_josephus puzzle = goal_puzzle(&goal, int_of(6));
    rondo_josephus_answer answer;
    ck_assert_int_eq(rondo_josephus_solve(&puzzle, &(rondo_josephus_question){.keep = 3},
                                          fresh_budget(), &answer),
                     RONDO_OK);
    goal.seats = answer.survivors;
    goal_expect_step(rondo_josephus_step_to_save, &goal, int_of(6));
}
END_TEST

START_TEST(giving_up_is_not_a_proof) {
    rondo_int seats[MAX_N];
    rondo_josephus_goal goal = goal_first_half(30, seats);
    for (int huge = 0; huge < 2; huge++, goal.n = int_of(UINT64_MAX)) {
        rondo_int k;
        rondo_budget *budget = rondo_budget_new(1000000, NULL);
        ck_assert_int_eq(rondo_josephus_step_to_save(&goal, budget, &k), RONDO_OUT_OF_WORK);
        rondo_budget_free(budget);
    }
}
END_TEST

/* ---- Limits and faults ---- */

START_TEST(a_step_past_the_digit_limit_is_too_large) {
    const rondo_int seats[] = {int_of(0), int_of(1)};
    const rondo_int odd = repeated_digit('9', RONDO_MAX_DIGITS);
    rondo_josephus_goal goal = {.n = int_of(2), .min_k = odd, .seats = seats, .seat_count = 1};
    goal_expect_step(rondo_josephus_step_for_sequence, &goal, odd);
    goal_expect_status(save_forward, &goal, RONDO_TOO_LARGE);
    goal_expect_status(save_backward, &goal, RONDO_TOO_LARGE);
    goal_expect_status(save_by_trial, &goal, RONDO_TOO_LARGE);
    goal.seats = seats + 1;
    goal_expect_status(rondo_josephus_step_for_sequence, &goal, RONDO_TOO_LARGE);
    goal_expect_step(rondo_josephus_step_to_save, &goal, odd);
}
END_TEST

START_TEST(invalid_goals_are_refused) {
    int_slot slot;
    const rondo_int too_long = int_add(repeated_digit('9', RONDO_MAX_DIGITS), int_of(1), &slot);
    const rondo_int seats[] = {int_of(4), int_of(0), int_of(2), int_of(1), int_of(4)};
    const rondo_josephus_goal goals[] = {
        {.n = int_of(0), .seats = seats, .seat_count = 1},
        {.n = int_of(4), .seats = seats, .seat_count = 1},
        {.n = int_of(5), .seats = seats, .seat_count = 0},
        {.n = int_of(5), .seats = seats, .seat_count = 5},
        {.n = int_of(5), .seat_count = 1},
        {.n = int_of(5), .seats = seats, .seat_count = 1, .start = int_of(5)},
        {.n = int_of(5), .seats = seats, .seat_count = 1, .direction = (rondo_direction)2},
        {.n = int_of(5), .seats = seats, .seat_count = 1, .min_k = too_long},
        {.n = too_long, .seats = seats, .seat_count = 1},
    };
    for (size_t i = 0; i <= COUNT_OF(goals); i++) {
        const rondo_josephus_goal *goal = i < COUNT_OF(goals) ? &goals[i] : NULL;
        goal_expect_status(rondo_josephus_step_to_save, goal, RONDO_INVALID);
        goal_expect_status(rondo_josephus_step_for_sequence, goal, RONDO_INVALID);
    }
}
END_TEST

START_TEST(all_ways_to_save_survive_every_fault) {
    rondo_int seats[MAX_N];
    goal_sweep(save_forward, goal_first_half(10, seats));
    goal_sweep(save_backward, goal_first_half(14, seats));
    goal_sweep(save_by_trial, goal_first_half(6, seats));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, saving_one_of_nine_matches_oeis_a321781);
    tcase_add_test(tests, saving_the_first_half_matches_oeis_a343780);
    tcase_add_test(tests, the_last_term_of_oeis_a343780_is_past_a_word);
    tcase_add_test(tests, the_power_crisis_of_uva_151);
    tcase_add_test(tests, saving_matches_a_whole_period_of_the_model);
    tcase_add_test(tests, just_the_sets_that_no_step_saves_are_impossible);
    tcase_add_test(tests, all_ways_to_save_match_the_model_on_larger_circles);
    tcase_add_test(tests, runs_get_the_same_step_both_ways_and_the_model_confirms_it);
    tcase_add_test(tests, saving_all_but_a_few_can_take_a_step_beyond_a_word);
    tcase_add_test(tests, a_huge_circle_is_saved_by_a_small_step);
    tcase_add_test(tests, giving_up_is_not_a_proof);
    tcase_add_test(tests, a_step_past_the_digit_limit_is_too_large);
    tcase_add_test(tests, invalid_goals_are_refused);
    tcase_add_test(tests, all_ways_to_save_survive_every_fault);
}
