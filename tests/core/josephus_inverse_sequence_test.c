#include "core/base/integer.h"
#include "core/base/random.h"
#include "tests/core/models/josephus_inverse_model.h"
#include "tests/support/suite.h"

static bool begins_with_goal(const rondo_josephus_goal *goal, const rondo_int *order) {
    for (size_t i = 0; i < goal->seat_count; i++) {
        if (order[i].word != goal->seats[i].word) {
            return false;
        }
    }
    return true;
}

START_TEST(the_counting_out_rhyme_of_the_ninth_polish_olympiad) {
    const rondo_int seats[] = {int_of(0), int_of(2), int_of(3), int_of(1)};
    const rondo_josephus_goal goal = {.n = int_of(4), .seats = seats, .seat_count = 4};
    goal_expect_step(rondo_josephus_step_for_sequence, &goal, int_of(5));
}
END_TEST

START_TEST(sequences_match_a_whole_period_of_the_model) {
    uint64_t seed = 3;
    rondo_int seats[MAX_N] = {0};
    int possible = 0;
    for (int i = 0; i < 1000; i++) {
        rondo_josephus_goal goal = goal_random(&seed, 1 + random_below(&seed, SMALL_N), seats);
        goal.start = goal.first_out && i % 4 ? seats[0] : goal.start;
        possible +=
            goal_expect_step_or_none(rondo_josephus_step_for_sequence, &goal,
                                     goal_first_step(&goal, SMALL_PERIOD, begins_with_goal));
    }
    ck_assert(possible > 300 && possible < 900);
}
END_TEST

START_TEST(a_whole_order_gives_its_step_modulo_the_lcm) {
    uint64_t seed = 4;
    rondo_int order[MAX_N] = {0};
    mpz_t period;
    mpz_t wanted;
    mpz_init_set_ui(period, 1);
    mpz_init(wanted);
    for (uint64_t n = 2; n <= 150; n++) {
        rondo_josephus_goal goal = goal_random(&seed, n, order);
        goal.first_out = false;
        goal.seat_count = n;
        const rondo_int k = repeated_digit('8', 100);
        goal_play(&goal, k, order);

        mpz_t view;
        int_slot slot;
        const rondo_int min_k = goal.min_k.word ? goal.min_k : int_of(1);
        mpz_lcm_ui(period, period, n);
        mpz_set(wanted, int_view(&k, view));
        mpz_sub(wanted, wanted, int_view(&min_k, view));
        mpz_mod(wanted, wanted, period);
        mpz_add(wanted, wanted, int_view(&min_k, view));
        goal_expect_step(rondo_josephus_step_for_sequence, &goal, int_store(wanted, &slot));
    }
    mpz_clears(period, wanted, NULL);
}
END_TEST

/* Makes the goal's seats the first that leave with this step. They live in the fresh budget. */
static void take_sequence(rondo_josephus_goal *goal, rondo_int k, rondo_int *seats) {
    rondo_budget *budget = fresh_budget();
    const rondo_josephus puzzle = goal_puzzle(goal, k);
    rondo_josephus_cursor *cursor;
    ck_assert_int_eq(
        rondo_josephus_open(&puzzle, (rondo_window){.count = goal->seat_count}, budget, &cursor),
        RONDO_OK);
    goal->seats = seats;
    for (size_t count = 1; count > 0;) {
        const rondo_josephus_row *rows;
        EXPECT(rondo_josephus_next(cursor, &rows, &count) == RONDO_OK, "next");
        for (size_t i = 0; i < count; i++, seats++) {
            *seats = rows[i].seat;
            EXPECT(int_own(*seats, budget, seats) == RONDO_OK, "out of memory");
        }
    }
}

START_TEST(a_long_order_is_solved_although_its_lcm_passes_the_digit_limit) {
    enum { N = 100000 };
    static rondo_int seats[N];
    rondo_josephus_goal goal = {.n = int_of(N), .seat_count = N};
    take_sequence(&goal, int_of(3), seats);
    goal_expect_step(rondo_josephus_step_for_sequence, &goal, int_of(3));

    goal.min_k = int_of(4);
    goal_expect_status(rondo_josephus_step_for_sequence, &goal, RONDO_TOO_LARGE);

    const rondo_int last = seats[N - 1];
    seats[N - 1] = seats[N - 2];
    seats[N - 2] = last;
    goal_expect_status(rondo_josephus_step_for_sequence, &goal, RONDO_IMPOSSIBLE);
}
END_TEST

START_TEST(sequences_of_huge_circles_give_their_step_back) {
    const rondo_int sizes[] = {int_of(UINT64_MAX), number("18446744073709551620"),
                               repeated_digit('6', 90), repeated_digit('9', RONDO_MAX_DIGITS)};
    const rondo_int steps[] = {int_of(1), int_of(UINT64_MAX), repeated_digit('5', 200),
                               repeated_digit('9', RONDO_MAX_DIGITS)};
    rondo_int seats[70];
    for (size_t i = 0; i < 4 * COUNT_OF(sizes) * COUNT_OF(steps); i++) {
        rondo_josephus_goal goal = {.n = sizes[i / 4 % COUNT_OF(sizes)],
                                    .start = int_of(UINT64_MAX - 1),
                                    .first_out = i & 1,
                                    .direction = i & 2 ? RONDO_CLOCKWISE : RONDO_COUNTERCLOCKWISE,
                                    .seat_count = COUNT_OF(seats)};
        const rondo_int k = steps[i / 4 / COUNT_OF(sizes)];
        take_sequence(&goal, k, seats);
        goal_expect_step(rondo_josephus_step_for_sequence, &goal, k);
    }
}
END_TEST

START_TEST(merging_survives_every_fault) {
    rondo_int seats[MAX_N];
    goal_sweep(rondo_josephus_step_for_sequence, goal_first_half(100, seats));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_counting_out_rhyme_of_the_ninth_polish_olympiad);
    tcase_add_test(tests, sequences_match_a_whole_period_of_the_model);
    tcase_add_test(tests, a_whole_order_gives_its_step_modulo_the_lcm);
    tcase_add_test(tests, a_long_order_is_solved_although_its_lcm_passes_the_digit_limit);
    tcase_add_test(tests, sequences_of_huge_circles_give_their_step_back);
    tcase_add_test(tests, merging_survives_every_fault);
}
