/* A cycle of two equal steps is the same game as one k, but is played pass by pass. */
#include <rondo/line.h>

#include "core/base/integer.h"
#include "core/base/random.h"
#include "tests/support/suite.h"

static rondo_line_answer solve(const rondo_line *line, rondo_budget *budget) {
    rondo_line_answer answer;
    EXPECT(rondo_line_solve(line, 1, budget, &answer) == RONDO_OK, "solve");
    return answer;
}

static rondo_int seat_after(const rondo_line *line, rondo_int offset, rondo_budget *budget) {
    rondo_line_cursor *cursor;
    const rondo_line_row *rows;
    size_t count;
    EXPECT(rondo_line_open(line, (rondo_window){offset, .count = 1}, budget, &cursor) == RONDO_OK,
           "open");
    EXPECT(rondo_line_next(cursor, &rows, &count) == RONDO_OK && count == 1, "next");
    return rows[0].seat;
}

static rondo_int any_size(uint64_t *seed) {
    const uint64_t shift = random_below(seed, 64);
    return int_of(random_next(seed) >> shift | 1);
}

START_TEST(stretches_agree_with_single_passes) {
    const uint64_t steps[] = {
        2, 3, 4, 10, 97, 1000, 65536, UINT32_MAX, UINT64_C(1) << 32, INT64_MAX / 8};
    uint64_t seed = 7;
    for (int i = 0; i < 2000; i++) {
        rondo_budget *budget = fresh_budget();
        int_slot slots[2];
        const uint64_t k = steps[random_below(&seed, COUNT_OF(steps))];
        rondo_int n = int_of((random_next(&seed) | UINT64_C(1) << 63) >> i % 3);
        for (uint64_t more = random_below(&seed, 4); more > 0; more--) {
            n = int_mul(n, any_size(&seed), &slots[0]);
        }
        rondo_line line = {n, int_of(k), .first_leaves = i & 1, .alternate = i & 2, .keep = 1};
        line.passes = k > 100 || i & 4 ? 1 + random_below(&seed, 900) : 0;
        rondo_line twice = line;
        twice.k_cycle = (rondo_int[]){line.k, line.k};
        twice.k_cycle_length = 2;

        const rondo_line_answer quick = solve(&line, budget);
        const rondo_line_answer slow = solve(&twice, budget);
        EXPECT(int_compare(quick.survivor_count, slow.survivor_count) == 0, "count of case %d", i);
        EXPECT(!slow.survivors || int_compare(*quick.survivors, *slow.survivors) == 0,
               "survivor of case %d", i);
        const rondo_int turns = int_sub(n, slow.survivor_count, &slots[1]);
        const rondo_int offset = int_sub(turns, int_min(turns, any_size(&seed)), &slots[1]);
        EXPECT(int_compare(seat_after(&line, offset, budget), seat_after(&twice, offset, budget)) ==
                   0,
               "turn of case %d", i);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, stretches_agree_with_single_passes);
}
