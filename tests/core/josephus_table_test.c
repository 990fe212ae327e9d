/* Tables against single questions, which the model tests hold to a literal simulation. */
#include "core/base/integer.h"
#include "core/base/random.h"
#include "core/josephus/method.h"
#include "tests/support/suite.h"
#include "tests/support/sweep.h"

enum { MAX_ROWS = 40, MAX_COLUMNS = 200 };

static uint64_t seed;

static uint64_t below(uint64_t bound) {
    return random_below(&seed, bound);
}

/* Runs of consecutive numbers, each of which begins a little above one of `starts`. */
static size_t random_list(rondo_int *list, size_t most, const rondo_int *starts, size_t start_count,
                          uint64_t spread, int_slot *slots) {
    const size_t count = 1 + below(most);
    const uint64_t mean_run = 1 + below(below(2) ? 3 : most);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || below(mean_run) == 0) {
            list[i] = int_add(starts[below(start_count)], int_of(below(spread)), &slots[i]);
        } else {
            list[i] = int_add(list[i - 1], int_of(1), &slots[i]);
        }
    }
    return count;
}

static void check(josephus_method method, const rondo_josephus_table *table) {
    rondo_budget *budget = fresh_budget();
    const rondo_int *survivors;
    EXPECT(josephus_table_by(method, table, budget, &survivors) == RONDO_OK, "a table");
    if (method == JOSEPHUS_CHEAPEST) {
        const uint64_t cost = rondo_josephus_table_cost(table);
        EXPECT(budget->charged == cost && budget->progress <= 2 * cost, "paid %ju for %ju units",
               (uintmax_t)cost, (uintmax_t)budget->progress);
    }
    for (size_t row = 0; row < table->n_count; row++) {
        for (size_t column = 0; column < table->k_count; column++) {
            const rondo_josephus puzzle = {.n = table->n[row], .k = table->k[column]};
            const rondo_josephus_question question = {.keep = 1};
            rondo_josephus_answer answer;
            EXPECT(rondo_josephus_solve(&puzzle, &question, budget, &answer) == RONDO_OK, "a cell");
            EXPECT(int_compare(*survivors++, answer.survivors[0]) == 0, "n=%ju, k=%ju",
                   (uintmax_t)puzzle.n.word, (uintmax_t)puzzle.k.word);
        }
    }
}

static rondo_int n[MAX_ROWS], k[MAX_COLUMNS];
static int_slot n_slots[MAX_ROWS], k_slots[MAX_COLUMNS];

/* The steps cross the limits of a lane and of a word. */
START_TEST(small_circles_match_single_questions) {
    const rondo_int n_starts[] = {int_of(1), int_of(1), int_of(50), int_of(1010)};
    const rondo_int k_starts[] = {int_of(1),
                                  int_of(1),
                                  int_of(1000),
                                  int_of(INT32_MAX - 70),
                                  int_of(UINT32_MAX - 20),
                                  int_of(UINT64_MAX - 20),
                                  number("1000000000000000000000000000000")};
    seed = 1;
    for (size_t round = 0; round < 60; round++) {
        const size_t kinds = round % 6 == 0 ? COUNT_OF(n_starts) : COUNT_OF(n_starts) - 1;
        const size_t rows = random_list(n, 12, n_starts, kinds, 20, n_slots);
        const size_t columns =
            random_list(k, MAX_COLUMNS, k_starts, COUNT_OF(k_starts), 9, k_slots);
        check((josephus_method)_i, &(rondo_josephus_table){n, rows, k, columns});
    }
}
END_TEST

START_TEST(sparse_and_huge_circles_match_single_questions) {
    const rondo_int n_starts[] = {int_of(1), int_of(100000), int_of(INT32_MAX - 20),
                                  int_of(UINT64_MAX - 20), repeated_digit('7', 60)};
    const rondo_int k_start = int_of(1);
    seed = 2;
    for (size_t round = 0; round < 60; round++) {
        const size_t rows = random_list(n, MAX_ROWS, n_starts, 1 + round % 5, 90, n_slots);
        const size_t columns = random_list(k, 6, &k_start, 1, round % 2 ? 3 : 30, k_slots);
        check(JOSEPHUS_CHEAPEST, &(rondo_josephus_table){n, rows, k, columns});
    }
}
END_TEST

static rondo_status solve(rondo_budget *budget, const void *table) {
    const rondo_int *survivors;
    return rondo_josephus_table_solve(table, budget, &survivors);
}

START_TEST(bad_tables_are_invalid) {
    const rondo_int values[] = {int_of(3), int_of(0)};
    const rondo_josephus_table tables[] = {{values, 2, values, 1}, {values, 1, values, 2},
                                           {values, 0, values, 1}, {values, 1, values, 0},
                                           {NULL, 1, values, 1},   {values, 1, NULL, 1}};
    for (size_t i = 0; i <= COUNT_OF(tables); i++) {
        const rondo_josephus_table *table = i < COUNT_OF(tables) ? &tables[i] : NULL;
        ck_assert_uint_eq(rondo_josephus_table_cost(table), 0);
        ck_assert_int_eq(solve(fresh_budget(), table), RONDO_INVALID);
    }
}
END_TEST

START_TEST(a_dear_table_is_refused_before_any_work) {
    const rondo_int values[] = {int_of(3), int_of(UINT64_C(1) << 60)};
    rondo_budget *budget = fresh_budget();
    ck_assert_int_eq(solve(budget, &(rondo_josephus_table){values, 2, values, 2}),
                     RONDO_OUT_OF_WORK);
    ck_assert_uint_eq(budget->progress + budget->blocks_made, 0);
}
END_TEST

START_TEST(bands_and_columns_survive_every_fault) {
    const rondo_int sizes[] = {int_of(5000), int_of(7), number("100000000000000000000000")};
    for (size_t i = 0; i < 70; i++) {
        k[i] = int_of(i + 2);
    }
    const rondo_josephus_table tables[] = {{sizes, 2, k, 70}, {sizes, 3, k + 67, 3}};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        sweep_allocations(solve, &tables[i]);
        sweep_polls(solve, &tables[i]);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, small_circles_match_single_questions, 0, JOSEPHUS_METHODS);
    tcase_add_test(tests, sparse_and_huge_circles_match_single_questions);
    tcase_add_test(tests, bad_tables_are_invalid);
    tcase_add_test(tests, a_dear_table_is_refused_before_any_work);
    tcase_add_test(tests, bands_and_columns_survive_every_fault);
}
