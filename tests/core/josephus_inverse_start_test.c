/* Finding the start, against playing the game from every seat. */
#include "core/base/integer.h"
#include "core/base/random.h"
#include "tests/core/models/josephus_inverse_model.h"
#include "tests/core/models/josephus_model.h"
#include "tests/support/suite.h"
#include "tests/support/sweep.h"

typedef rondo_status start_solver(const rondo_josephus *puzzle, const rondo_int *seats,
                                  size_t seat_count, rondo_budget *budget, rondo_int *start);

static bool meets(const rondo_josephus *puzzle, const rondo_int *seats, size_t count, bool saves) {
    rondo_josephus_row rows[MAX_N];
    josephus_model(puzzle, rows);
    size_t matches = 0;
    for (size_t turn = 0; turn < puzzle->n.word; turn++) {
        for (size_t i = 0; i < count; i++) {
            const bool in_place = saves ? turn >= puzzle->n.word - count : turn == i;
            matches += in_place && rows[turn].seat.word == seats[i].word;
        }
    }
    return matches == count;
}

static bool expect_lowest_start(rondo_josephus puzzle, const rondo_int *seats, size_t count,
                                bool saves) {
    start_solver *find = saves ? rondo_josephus_start_to_save : rondo_josephus_start_for_sequence;
    rondo_int start = {0};
    const rondo_status status = find(&puzzle, seats, count, fresh_budget(), &start);
    for (puzzle.start.word = 0; puzzle.start.word < puzzle.n.word; puzzle.start.word++) {
        if (meets(&puzzle, seats, count, saves)) {
            EXPECT(status == RONDO_OK && start.word == puzzle.start.word, "n=%lu: %lu, not %lu",
                   puzzle.n.word, start.word, puzzle.start.word);
            return true;
        }
    }
    EXPECT(status == RONDO_IMPOSSIBLE, "n=%lu: status %d", puzzle.n.word, status);
    return false;
}

START_TEST(the_cat_of_dudeneys_mice_begins_at_the_seventh) {
    const rondo_josephus puzzle = {.n = int_of(13), .k = int_of(13)};
    const rondo_int white = int_of(0);
    rondo_int start;
    ck_assert_int_eq(rondo_josephus_start_to_save(&puzzle, &white, 1, fresh_budget(), &start),
                     RONDO_OK);
    ck_assert_uint_eq(start.word, 6);
}
END_TEST

START_TEST(starts_match_the_model) {
    uint64_t seed = 6;
    rondo_int seats[MAX_N];
    rondo_josephus_row rows[MAX_N];
    int found = 0;
    for (int i = 0; i < 6000; i++) {
        const uint64_t n = 1 + random_below(&seed, 24);
        const rondo_josephus_goal goal = goal_random(&seed, n, seats);
        rondo_josephus puzzle = goal_puzzle(&goal, int_of(1 + random_below(&seed, i % 3 ? 4 : 60)));
        puzzle.reverse_every = int_of(i % 7 ? 0 : 2);
        const bool saves = i % 2;
        /* Random seats can seldom be reached, so most goals come from a game. */
        josephus_model(&puzzle, rows);
        for (size_t j = 0; j < goal.seat_count && i % 5; j++) {
            seats[j] = rows[saves ? n - 1 - j : j].seat;
        }
        found += expect_lowest_start(puzzle, seats, goal.seat_count, saves);
    }
    ck_assert(found > 4800 && found < 5800);
}
END_TEST

START_TEST(a_huge_circle_gives_its_start_back) {
    const rondo_josephus puzzle = {.n = repeated_digit('9', RONDO_MAX_DIGITS),
                                   .k = int_of(3),
                                   .start = repeated_digit('8', RONDO_MAX_DIGITS)};
    const rondo_int turns[] = {int_of(1), int_of(2), int_of(3)};
    const rondo_josephus_question question = {.keep = 3, .at_turn = turns, .at_turn_count = 3};
    rondo_budget *budget = fresh_budget();
    rondo_josephus_answer played;
    rondo_int starts[2];
    ck_assert_int_eq(rondo_josephus_solve(&puzzle, &question, budget, &played), RONDO_OK);
    ck_assert_int_eq(rondo_josephus_start_to_save(&puzzle, played.survivors, 3, budget, starts),
                     RONDO_OK);
    ck_assert_int_eq(
        rondo_josephus_start_for_sequence(&puzzle, played.seats, 3, budget, starts + 1), RONDO_OK);
    ck_assert_int_eq(int_compare(starts[0], puzzle.start), 0);
    ck_assert_int_eq(int_compare(starts[1], puzzle.start), 0);
}
END_TEST

START_TEST(bad_and_hopeless_questions_are_refused) {
    start_solver *const solvers[] = {rondo_josephus_start_to_save,
                                     rondo_josephus_start_for_sequence};
    const rondo_int seats[] = {int_of(1), int_of(1), int_of(5)};
    const rondo_josephus five = {.n = int_of(5), .k = int_of(2)};
    const rondo_josephus no_step = {.n = int_of(5)};
    rondo_budget *budget = fresh_budget();
    rondo_int start;
    for (size_t i = 0; i < COUNT_OF(solvers); i++) {
        ck_assert_int_eq(solvers[i](NULL, seats, 1, budget, &start), RONDO_INVALID);
        ck_assert_int_eq(solvers[i](&no_step, seats, 1, budget, &start), RONDO_INVALID);
        ck_assert_int_eq(solvers[i](&five, seats, 0, budget, &start), RONDO_INVALID);
        ck_assert_int_eq(solvers[i](&five, seats, 2, budget, &start), RONDO_INVALID);
        ck_assert_int_eq(solvers[i](&five, seats + 2, 1, budget, &start), RONDO_INVALID);
    }
    const rondo_josephus huge = {.n = int_of(UINT64_MAX), .k = int_of(UINT64_MAX / 3)};
    ck_assert_int_eq(solvers[0](&huge, seats, 1, budget, &start), RONDO_OUT_OF_WORK);
    ck_assert_uint_gt(rondo_budget_left(budget), RONDO_DEFAULT_WORK - 10000);
}
END_TEST

static rondo_status find_both_starts(rondo_budget *budget, const void *puzzle) {
    const rondo_int seat = int_of(0);
    rondo_int start;
    TRY(rondo_josephus_start_to_save(puzzle, &seat, 1, budget, &start));
    return rondo_josephus_start_for_sequence(puzzle, &seat, 1, budget, &start);
}

START_TEST(finding_a_start_survives_every_fault) {
    const rondo_josephus puzzle = {.n = repeated_digit('7', 60), .k = int_of(90)};
    sweep_allocations(find_both_starts, &puzzle);
    sweep_polls(find_both_starts, &puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_cat_of_dudeneys_mice_begins_at_the_seventh);
    tcase_add_test(tests, starts_match_the_model);
    tcase_add_test(tests, a_huge_circle_gives_its_start_back);
    tcase_add_test(tests, bad_and_hopeless_questions_are_refused);
    tcase_add_test(tests, finding_a_start_survives_every_fault);
}
