#include <string.h>

#include "core/josephus_inverse/save.h"
#include "core/random.h"
#include "tests/core/models/josephus_model.h"
#include "tests/support/suite.h"
#include "tests/support/sweep.h"

enum { MAX_N = 300, SMALL_N = 10, SMALL_PERIOD = 2520 /* the lcm of 1 to SMALL_N */ };

typedef rondo_status inverse(const rondo_josephus_goal *goal, rondo_budget *budget, rondo_int *k);

static rondo_status save_by_residues(const rondo_josephus_goal *goal, rondo_budget *budget,
                                     rondo_int *k) {
    return inverse_answer(goal, inverse_save_by_residues, budget, k);
}

static rondo_status save_by_trial(const rondo_josephus_goal *goal, rondo_budget *budget,
                                  rondo_int *k) {
    return inverse_answer(goal, inverse_save_by_trial, budget, k);
}

static void expect_step(inverse *find, const rondo_josephus_goal *goal, rondo_int wanted) {
    rondo_int k = {0};
    rondo_budget *budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    const rondo_status status = find(goal, budget, &k);
    EXPECT(status == RONDO_OK && int_compare(k, wanted) == 0, "n=%lu: status %d, k=%lu, not %lu",
           goal->n.word, status, k.word, wanted.word);
    rondo_budget_free(budget);
}

static void expect_status(inverse *find, const rondo_josephus_goal *goal, rondo_status wanted) {
    rondo_int k;
    const rondo_status status = find(goal, fresh_budget(), &k);
    EXPECT(status == wanted, "status %d, not %d", status, wanted);
}

static rondo_int repeated(char digit, size_t length) {
    char digits[RONDO_MAX_DIGITS + 1] = {0};
    return number(memset(digits, digit, length));
}

/* ---- Trying each step on the model ---- */

static rondo_josephus puzzle_of(const rondo_josephus_goal *goal, rondo_int k) {
    return (rondo_josephus){.n = goal->n,
                            .k = k,
                            .start = goal->start,
                            .first_out = goal->first_out,
                            .direction = goal->direction};
}

static void play(const rondo_josephus_goal *goal, rondo_int k, rondo_int order[MAX_N]) {
    static rondo_josephus_row rows[MAX_N];
    const rondo_josephus puzzle = puzzle_of(goal, k);
    josephus_model(&puzzle, rows);
    for (size_t i = 0; i < goal->n.word; i++) {
        order[i] = rows[i].seat;
    }
}

static bool begins_with_goal(const rondo_josephus_goal *goal, const rondo_int *order) {
    for (size_t i = 0; i < goal->seat_count; i++) {
        if (order[i].word != goal->seats[i].word) {
            return false;
        }
    }
    return true;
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

/* The first of so many steps that meets the goal, or 0. */
static rondo_int first_step(const rondo_josephus_goal *goal, uint64_t tries,
                            bool meets(const rondo_josephus_goal *, const rondo_int *)) {
    static int_slot slot;
    rondo_int order[MAX_N] = {0};
    for (uint64_t i = 0; i < tries; i++) {
        const rondo_int k = int_add(goal->min_k.word ? goal->min_k : int_of(1), int_of(i), &slot);
        play(goal, k, order);
        if (meets(goal, order)) {
            return k;
        }
    }
    return int_of(0);
}

/* Its seats are a random choice in a random order. */
static rondo_josephus_goal random_goal(uint64_t *seed, uint64_t n, rondo_int seats[MAX_N]) {
    const rondo_int lowest[] = {int_of(0), int_of(1), int_of(random_below(seed, 5000)),
                                int_of(UINT64_MAX - random_below(seed, 9)), repeated('7', 60)};
    for (size_t i = 0; i < n; i++) {
        const size_t other = random_below(seed, i + 1);
        seats[i] = seats[other];
        seats[other] = int_of(i);
    }
    rondo_josephus_goal goal = {.n = int_of(n), .seats = seats};
    goal.start = int_of(random_below(seed, n));
    goal.first_out = random_below(seed, 3) == 0;
    goal.direction = random_below(seed, 2) ? RONDO_CLOCKWISE : RONDO_COUNTERCLOCKWISE;
    goal.min_k = lowest[random_below(seed, COUNT_OF(lowest))];
    goal.seat_count = 1 + random_below(seed, n);
    return goal;
}

/* Returns whether there is a step. */
static bool expect_model(inverse *find, const rondo_josephus_goal *goal, rondo_int wanted) {
    if (wanted.word) {
        expect_step(find, goal, wanted);
    } else {
        expect_status(find, goal, RONDO_IMPOSSIBLE);
    }
    return wanted.word;
}

/* ---- Published cases ---- */

START_TEST(saving_one_of_nine_matches_oeis_a321781) {
    const uint64_t steps[] = {2, 42, 35, 11};
    for (uint64_t i = 0; i < COUNT_OF(steps); i++) {
        const rondo_int seat = int_of(2 + i);
        const rondo_josephus_goal goal = {
            .n = int_of(9), .min_k = int_of(2), .seats = &seat, .seat_count = 1};
        expect_step(rondo_josephus_step_to_save, &goal, int_of(steps[i]));
    }
}
END_TEST

static rondo_josephus_goal first_half(size_t half, rondo_int seats[MAX_N]) {
    for (size_t i = 0; i < half; i++) {
        seats[i] = int_of(i);
    }
    return (rondo_josephus_goal){.n = int_of(2 * half), .seats = seats, .seat_count = half};
}

START_TEST(saving_the_first_half_matches_oeis_a343780) {
    const uint64_t cases[][2] = {{3, 5},        {6, 441},       {9, 1740},
                                 {12, 1358657}, {14, 13482720}, {20, 11605393800}};
    rondo_int seats[MAX_N];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const rondo_josephus_goal goal = first_half(cases[i][0], seats);
        expect_step(rondo_josephus_step_to_save, &goal, int_of(cases[i][1]));
    }
}
END_TEST

START_TEST(the_power_crisis_of_uva_151) {
    const rondo_int seat = int_of(12);
    const rondo_josephus_goal goal = {
        .n = int_of(17), .first_out = true, .seats = &seat, .seat_count = 1};
    expect_step(rondo_josephus_step_to_save, &goal, int_of(7));
}
END_TEST

START_TEST(the_counting_out_rhyme_of_the_ninth_polish_olympiad) {
    const rondo_int seats[] = {int_of(0), int_of(2), int_of(3), int_of(1)};
    const rondo_josephus_goal goal = {.n = int_of(4), .seats = seats, .seat_count = 4};
    expect_step(rondo_josephus_step_for_sequence, &goal, int_of(5));
}
END_TEST

/* ---- Saving ---- */

START_TEST(saving_matches_a_whole_period_of_the_model) {
    uint64_t seed = 1;
    rondo_int seats[MAX_N] = {0};
    for (int i = 0; i < 700; i++) {
        const rondo_josephus_goal goal =
            random_goal(&seed, 1 + random_below(&seed, SMALL_N), seats);
        expect_model(rondo_josephus_step_to_save, &goal,
                     first_step(&goal, SMALL_PERIOD, ends_with_goal));
    }
}
END_TEST

START_TEST(just_the_sets_that_no_step_saves_are_impossible) {
    enum { N = 12, PERIOD = 27720 };
    static uint64_t smallest[1 << N];
    rondo_int seats[MAX_N] = {0};
    rondo_josephus_goal goal = {.n = int_of(N), .seats = seats};
    for (uint64_t k = PERIOD; k > 0; k--) {
        play(&goal, int_of(k), seats);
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
        impossible += !expect_model(rondo_josephus_step_to_save, &goal, int_of(smallest[set]));
    }
    ck_assert_uint_gt(impossible, 0);
}
END_TEST

START_TEST(both_ways_to_save_match_the_model_on_larger_circles) {
    uint64_t seed = 2;
    rondo_int order[MAX_N] = {0};
    for (int i = 0; i < 120; i++) {
        const uint64_t n = i % 2 ? 62 + random_below(&seed, 6) : 3 + random_below(&seed, 200);
        rondo_josephus_goal goal = random_goal(&seed, n, order);
        int_slot slot;
        play(&goal, int_add(goal.min_k, int_of(1 + random_below(&seed, 90)), &slot), order);
        goal.seat_count = 1 + random_below(&seed, i % 3 ? n - 2 : word_min(n - 2, 2));
        goal.seats = order + n - goal.seat_count;
        const rondo_int wanted = first_step(&goal, 91, ends_with_goal);
        expect_step(save_by_residues, &goal, wanted);
        expect_step(save_by_trial, &goal, wanted);
        expect_step(rondo_josephus_step_to_save, &goal, wanted);
    }
}
END_TEST

/* The smallest step that makes these seats leave first, over all their orders. */
static rondo_int smallest_over_orders(uint64_t n, const uint64_t *seats, size_t count,
                                      rondo_budget *budget) {
    rondo_int smallest = repeated('9', 100);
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
    expect_step(rondo_josephus_step_to_save, &goal, wanted);
}
END_TEST

START_TEST(a_huge_circle_is_saved_by_a_small_step) {
    rondo_josephus_goal goal = {
        .n = repeated('3', 80), .start = repeated('2', 70), .seat_count = 3};
    const rondo_josephus puzzle = puzzle_of(&goal, int_of(6));
    rondo_josephus_answer answer;
    ck_assert_int_eq(rondo_josephus_solve(&puzzle, &(rondo_josephus_question){.keep = 3},
                                          fresh_budget(), &answer),
                     RONDO_OK);
    goal.seats = answer.survivors;
    expect_step(rondo_josephus_step_to_save, &goal, int_of(6));
}
END_TEST

START_TEST(giving_up_is_not_a_proof) {
    rondo_int seats[MAX_N];
    rondo_josephus_goal goal = first_half(20, seats);
    for (int huge = 0; huge < 2; huge++, goal.n = int_of(UINT64_MAX)) {
        rondo_int k;
        rondo_budget *budget = rondo_budget_new(1000000, NULL);
        ck_assert_int_eq(rondo_josephus_step_to_save(&goal, budget, &k), RONDO_OUT_OF_WORK);
        rondo_budget_free(budget);
    }
}
END_TEST

/* ---- Sequences ---- */

START_TEST(sequences_match_a_whole_period_of_the_model) {
    uint64_t seed = 3;
    rondo_int seats[MAX_N] = {0};
    int possible = 0;
    for (int i = 0; i < 1000; i++) {
        rondo_josephus_goal goal = random_goal(&seed, 1 + random_below(&seed, SMALL_N), seats);
        goal.start = goal.first_out && i % 4 ? seats[0] : goal.start;
        possible += expect_model(rondo_josephus_step_for_sequence, &goal,
                                 first_step(&goal, SMALL_PERIOD, begins_with_goal));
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
        rondo_josephus_goal goal = random_goal(&seed, n, order);
        goal.first_out = false;
        goal.seat_count = n;
        const rondo_int k = repeated('8', 100);
        play(&goal, k, order);

        mpz_t view;
        int_slot slot;
        const rondo_int min_k = goal.min_k.word ? goal.min_k : int_of(1);
        mpz_lcm_ui(period, period, n);
        mpz_set(wanted, int_view(&k, view));
        mpz_sub(wanted, wanted, int_view(&min_k, view));
        mpz_mod(wanted, wanted, period);
        mpz_add(wanted, wanted, int_view(&min_k, view));
        expect_step(rondo_josephus_step_for_sequence, &goal, int_store(wanted, &slot));
    }
    mpz_clears(period, wanted, NULL);
}
END_TEST

/* Makes the goal's seats the first that leave with this step. They live in the fresh budget. */
static void take_sequence(rondo_josephus_goal *goal, rondo_int k, rondo_int *seats) {
    rondo_budget *budget = fresh_budget();
    const rondo_josephus puzzle = puzzle_of(goal, k);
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
            EXPECT(int_own(seats, budget) == RONDO_OK, "out of memory");
        }
    }
}

START_TEST(a_long_order_is_solved_although_its_lcm_passes_the_digit_limit) {
    enum { N = 100000 };
    static rondo_int seats[N];
    rondo_josephus_goal goal = {.n = int_of(N), .seat_count = N};
    take_sequence(&goal, int_of(3), seats);
    expect_step(rondo_josephus_step_for_sequence, &goal, int_of(3));

    goal.min_k = int_of(4);
    expect_status(rondo_josephus_step_for_sequence, &goal, RONDO_TOO_LARGE);

    const rondo_int last = seats[N - 1];
    seats[N - 1] = seats[N - 2];
    seats[N - 2] = last;
    expect_status(rondo_josephus_step_for_sequence, &goal, RONDO_IMPOSSIBLE);
}
END_TEST

START_TEST(sequences_of_huge_circles_give_their_step_back) {
    const rondo_int sizes[] = {int_of(UINT64_MAX), number("18446744073709551620"),
                               repeated('6', 90), repeated('9', RONDO_MAX_DIGITS)};
    const rondo_int steps[] = {int_of(1), int_of(UINT64_MAX), repeated('5', 200),
                               repeated('9', RONDO_MAX_DIGITS)};
    rondo_int seats[70];
    for (size_t i = 0; i < 4 * COUNT_OF(sizes) * COUNT_OF(steps); i++) {
        rondo_josephus_goal goal = {.n = sizes[i / 4 % COUNT_OF(sizes)],
                                    .start = int_of(UINT64_MAX - 1),
                                    .first_out = i & 1,
                                    .direction = i & 2 ? RONDO_CLOCKWISE : RONDO_COUNTERCLOCKWISE,
                                    .seat_count = COUNT_OF(seats)};
        const rondo_int k = steps[i / 4 / COUNT_OF(sizes)];
        take_sequence(&goal, k, seats);
        expect_step(rondo_josephus_step_for_sequence, &goal, k);
    }
}
END_TEST

/* ---- Limits and faults ---- */

START_TEST(a_step_past_the_digit_limit_is_too_large) {
    const rondo_int seats[] = {int_of(0), int_of(1)};
    const rondo_int odd = repeated('9', RONDO_MAX_DIGITS);
    rondo_josephus_goal goal = {.n = int_of(2), .min_k = odd, .seats = seats, .seat_count = 1};
    expect_step(rondo_josephus_step_for_sequence, &goal, odd);
    expect_status(save_by_residues, &goal, RONDO_TOO_LARGE);
    expect_status(save_by_trial, &goal, RONDO_TOO_LARGE);
    goal.seats = seats + 1;
    expect_status(rondo_josephus_step_for_sequence, &goal, RONDO_TOO_LARGE);
    expect_step(rondo_josephus_step_to_save, &goal, odd);
}
END_TEST

START_TEST(invalid_goals_are_refused) {
    int_slot slot;
    const rondo_int too_long = int_add(repeated('9', RONDO_MAX_DIGITS), int_of(1), &slot);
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
        expect_status(rondo_josephus_step_to_save, goal, RONDO_INVALID);
        expect_status(rondo_josephus_step_for_sequence, goal, RONDO_INVALID);
    }
}
END_TEST

typedef struct {
    inverse *find;
    rondo_josephus_goal goal;
} question;

static rondo_status answer(rondo_budget *budget, const void *context) {
    const question *asked = context;
    rondo_int k;
    return asked->find(&asked->goal, budget, &k);
}

START_TEST(every_method_survives_every_fault) {
    rondo_int seats[MAX_N];
    question questions[] = {{save_by_residues, first_half(10, seats)},
                            {save_by_trial, first_half(4, seats)},
                            {rondo_josephus_step_for_sequence, first_half(100, seats)}};
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        questions[i].goal.min_k = repeated('1', 30);
        sweep_allocations(answer, &questions[i]);
        sweep_polls(answer, &questions[i]);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, saving_one_of_nine_matches_oeis_a321781);
    tcase_add_test(tests, saving_the_first_half_matches_oeis_a343780);
    tcase_add_test(tests, the_power_crisis_of_uva_151);
    tcase_add_test(tests, the_counting_out_rhyme_of_the_ninth_polish_olympiad);
    tcase_add_test(tests, saving_matches_a_whole_period_of_the_model);
    tcase_add_test(tests, just_the_sets_that_no_step_saves_are_impossible);
    tcase_add_test(tests, both_ways_to_save_match_the_model_on_larger_circles);
    tcase_add_test(tests, saving_all_but_a_few_can_take_a_step_beyond_a_word);
    tcase_add_test(tests, a_huge_circle_is_saved_by_a_small_step);
    tcase_add_test(tests, giving_up_is_not_a_proof);
    tcase_add_test(tests, sequences_match_a_whole_period_of_the_model);
    tcase_add_test(tests, a_whole_order_gives_its_step_modulo_the_lcm);
    tcase_add_test(tests, a_long_order_is_solved_although_its_lcm_passes_the_digit_limit);
    tcase_add_test(tests, sequences_of_huge_circles_give_their_step_back);
    tcase_add_test(tests, a_step_past_the_digit_limit_is_too_large);
    tcase_add_test(tests, invalid_goals_are_refused);
    tcase_add_test(tests, every_method_survives_every_fault);
}
