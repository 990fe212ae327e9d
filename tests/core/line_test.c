#include "core/base/random.h"
#include "core/line/seats.h"
#include "tests/core/models/line_model.h"
#include "tests/support/suite.h"
#include "tests/support/sweep.h"

static line_model game;

static rondo_line_answer solve(const rondo_line *line, size_t most) {
    rondo_line_answer answer;
    const rondo_status status = rondo_line_solve(line, most, fresh_budget(), &answer);
    EXPECT(status == RONDO_OK, "status %d", status);
    return answer;
}

static bool same(rondo_int a, rondo_int b) {
    return int_compare(a, b) == 0;
}

/* ---- Published cases ---- */

START_TEST(the_elimination_game_of_leetcode_390) {
    const uint64_t cases[][2] = {{9, 6}, {1000000000, 534765398}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const rondo_line line = {.n = int_of(cases[i][0]),
                                 .k = int_of(2),
                                 .first_leaves = true,
                                 .alternate = true,
                                 .keep = 1};
        ck_assert_uint_eq(solve(&line, 1).survivors[0].word + 1, cases[i][1]);
    }
}
END_TEST

START_TEST(the_sieve_of_flavius_matches_oeis_a000960) {
    const uint64_t terms[] = {1,  3,  7,   13,  19,  27,  39,  49, 63,
                              79, 91, 109, 133, 147, 181, 207, 223};
    rondo_int steps[222];
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        steps[i] = int_of(2 + i);
    }
    const rondo_line line = {
        .n = int_of(223), .k_cycle = steps, .k_cycle_length = 222, .passes = 222};
    const rondo_line_answer answer = solve(&line, 100);
    ck_assert_uint_eq(answer.survivor_count.word, COUNT_OF(terms));
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        ck_assert_uint_eq(answer.survivors[i].word + 1, terms[i]);
    }
}
END_TEST

/* ---- Against the model ---- */

static rondo_line play_random_line(uint64_t *seed, int index, rondo_int steps[6]) {
    const uint64_t sizes[] = {2, 12, 12, 70, 70, 400, 400, LINE_MODEL_SEATS};
    const rondo_line line = line_random(seed, 1 + random_below(seed, sizes[index % 8]), steps);
    line_model_play(&line, &game);
    return line;
}

START_TEST(survivors_match_the_model) {
    uint64_t seed = 1;
    rondo_int steps[6];
    for (int i = 0; i < 4000; i++) {
        const rondo_line line = play_random_line(&seed, i, steps);
        const size_t most = i % 5 ? LINE_MODEL_SEATS : random_below(&seed, 3);
        rondo_budget *budget = fresh_budget();
        rondo_line_answer answer;
        EXPECT(rondo_line_solve(&line, most, budget, &answer) == RONDO_OK, "case %d", i);
        EXPECT(answer.survivor_count.word == game.survivor_count, "count of case %d", i);
        EXPECT(answer.stuck == game.stuck, "stuck in case %d", i);
        const bool listed = game.survivor_count > 0 && game.survivor_count <= most;
        EXPECT(listed == (answer.survivors != NULL), "list of case %d", i);
        for (size_t j = 0; listed && j < game.survivor_count; j++) {
            EXPECT(answer.survivors[j].word == game.survivors[j], "case %d, survivor %zu", i, j);
        }
        const uint64_t spent = RONDO_DEFAULT_WORK - rondo_budget_left(budget);
        EXPECT(line.passes > 0 || spent <= rondo_line_cost(&line, most), "cost of case %d", i);

        line_rules rules;
        EXPECT(line_rules_init(&rules, &line), "case %d", i);
        EXPECT(game.passes <= line_most_passes(&rules, line.n, int_of(0)), "passes of case %d", i);
    }
}
END_TEST

static void expect_window(const rondo_line *line, rondo_window window) {
    rondo_budget *budget = fresh_budget();
    rondo_line_cursor *cursor;
    EXPECT(rondo_line_open(line, window, budget, &cursor) == RONDO_OK, "open");
    size_t turn = window.offset.word;
    for (size_t count = 1; count > 0;) {
        const rondo_line_row *rows;
        EXPECT(rondo_line_next(cursor, &rows, &count) == RONDO_OK, "next");
        for (size_t i = 0; i < count; i++, turn++) {
            const rondo_line_row *wanted = &game.rows[turn];
            EXPECT(turn < game.turns && same(rows[i].seat, wanted->seat), "seat of row %zu", turn);
            EXPECT(window.seats_only ||
                       (same(rows[i].turn, wanted->turn) && same(rows[i].pass, wanted->pass) &&
                        same(rows[i].k, wanted->k) && same(rows[i].remaining, wanted->remaining)),
                   "row %zu", turn);
        }
    }
    const size_t end = word_min(window.offset.word + window.count, game.turns);
    EXPECT(turn == word_max(end, window.offset.word), "the window ends at %zu", turn);
    EXPECT(rondo_budget_left(budget) == RONDO_DEFAULT_WORK - rondo_line_trace_cost(line, window),
           "cost");
}

/* Whole traces mostly use the circle of bits, and short windows mostly go back through passes. */
START_TEST(windows_match_the_model) {
    uint64_t seed = 2;
    rondo_int steps[6];
    for (int i = 0; i < 3000; i++) {
        const rondo_line line = play_random_line(&seed, i, steps);
        const uint64_t n = line.n.word;
        expect_window(&line, (rondo_window){.count = n, .seats_only = i % 3 == 0});
        for (int j = 0; j < 4; j++) {
            const uint64_t offset = random_below(&seed, (j % 2 ? n : game.turns) + 1);
            const uint64_t count = random_below(&seed, word_min(n - offset, j < 2 ? 3 : n) + 1);
            expect_window(&line, (rondo_window){int_of(offset), .count = count});
        }
    }
}
END_TEST

/* ---- Past a word ---- */

/* Follows one seat forward, which the solver never does. Returns the turn on which it leaves, or 0
 * if it is still there when a pass leaves `keep` or fewer. */
static rondo_int turn_of(const rondo_line *line, rondo_int seat, int_slot *slot) {
    mpz_t view;
    mpz_t length;
    mpz_t place;
    mpz_t k;
    mpz_t count;
    mpz_init_set(length, int_view(&line->n, view));
    mpz_init_set(place, int_view(&seat, view));
    mpz_inits(k, count, NULL);
    rondo_int turn = int_of(0);
    for (size_t pass = 0; mpz_cmp_ui(length, line->keep) > 0; pass++) {
        if (pass > 0 && line->alternate) {
            mpz_sub(place, length, place);
            mpz_sub_ui(place, place, 1);
        }
        mpz_set(k, int_view(&line->k_cycle[pass % line->k_cycle_length], view));
        mpz_add_ui(count, place, line->first_leaves ? 0 : 1);
        const bool leaves = mpz_divisible_p(count, k);
        mpz_fdiv_q(count, count, k);
        mpz_add_ui(count, count, line->first_leaves); /* the leavers up to this place */
        if (leaves) {
            mpz_add(count, count, int_view(&line->n, view));
            mpz_sub(count, count, length);
            turn = int_store(count, slot);
            break;
        }
        mpz_sub(place, place, count);
        (line->first_leaves ? mpz_cdiv_q : mpz_fdiv_q)(count, length, k);
        mpz_sub(length, length, count);
    }
    mpz_clears(length, place, k, count, NULL);
    return turn;
}

START_TEST(huge_lines_agree_with_following_a_seat_forward) {
    const rondo_int sizes[] = {int_of(UINT64_MAX / 2 + 1),
                               int_of(UINT64_MAX),
                               number("18446744073709551616"),
                               number("18446744073709551700"),
                               number("340282366920938463463374607431768211456"),
                               repeated_digit('7', 45),
                               repeated_digit('9', RONDO_MAX_DIGITS)};
    const rondo_int steps[] = {int_of(2), int_of(7), int_of(UINT64_MAX), repeated_digit('3', 30),
                               repeated_digit('9', RONDO_MAX_DIGITS)};
    for (size_t i = 0; i < 8 * COUNT_OF(sizes); i++) {
        const rondo_line line = {.n = sizes[i / 8],
                                 .k_cycle = steps,
                                 .k_cycle_length = i & 4 ? COUNT_OF(steps) : 1,
                                 .first_leaves = i & 1,
                                 .alternate = i & 2,
                                 .finish_pass = true,
                                 .keep = 5};
        int_slot slots[2];
        const rondo_line_answer answer = solve(&line, 5);
        EXPECT(answer.survivor_count.word >= 2, "case %zu", i);
        for (size_t j = 0; j < answer.survivor_count.word; j++) {
            EXPECT(turn_of(&line, answer.survivors[j], slots).word == 0, "case %zu", i);
            EXPECT(j == 0 || int_compare(answer.survivors[j - 1], answer.survivors[j]) < 0,
                   "order");
        }
        /* Windows at the beginning, across the end of the first pass, and near the end. */
        const rondo_int offsets[] = {
            int_of(0), int_sub(int_div(line.n, int_of(2), &slots[0]), int_of(2), &slots[0]),
            int_sub(line.n, int_of(40), &slots[1])};
        for (size_t j = 0; j < COUNT_OF(offsets); j++) {
            rondo_line_cursor *cursor;
            const rondo_window window = {offsets[j], .count = 5};
            EXPECT(rondo_line_open(&line, window, fresh_budget(), &cursor) == RONDO_OK, "open");
            for (size_t seen = 0, count; seen < window.count; seen += count) {
                const rondo_line_row *rows;
                EXPECT(rondo_line_next(cursor, &rows, &count) == RONDO_OK && count > 0, "next");
                for (size_t r = 0; r < count; r++) {
                    int_slot slot;
                    EXPECT(same(rows[r].turn, int_add(offsets[j], int_of(seen + r + 1), &slot)) &&
                               same(rows[r].turn, turn_of(&line, rows[r].seat, &slot)),
                           "case %zu, window %zu", i, j);
                }
            }
        }
    }
}
END_TEST

/* ---- Limits and faults ---- */

START_TEST(too_many_survivors_are_counted_but_not_listed) {
    const rondo_int n = repeated_digit('8', 50);
    const rondo_line_answer halved = solve(&(rondo_line){n, int_of(2), .passes = 1}, 1000);
    ck_assert(same(halved.survivor_count, repeated_digit('4', 50)) && !halved.survivors);
    const rondo_line_answer stuck = solve(&(rondo_line){.n = n, .k = int_of(UINT64_MAX)}, 1000);
    ck_assert(same(stuck.survivor_count, int_of(UINT64_MAX - 1)) && stuck.stuck);
}
END_TEST

START_TEST(a_hopeless_line_is_refused_before_any_work) {
    const rondo_line line = {int_of(UINT64_MAX), int_of(1000000000), .first_leaves = true,
                             .keep = 1};
    rondo_budget *budget = fresh_budget();
    rondo_line_answer answer;
    rondo_line_cursor *cursor;
    const rondo_window late = {int_of(UINT64_MAX - 9), .count = 1};
    ck_assert_int_eq(rondo_line_solve(&line, 1, budget, &answer), RONDO_OUT_OF_WORK);
    ck_assert_int_eq(rondo_line_open(&line, late, budget, &cursor), RONDO_OUT_OF_WORK);
    ck_assert_uint_eq(rondo_budget_left(budget), RONDO_DEFAULT_WORK);
    ck_assert_uint_lt(rondo_line_trace_cost(&line, (rondo_window){.count = 10}), 10000);
}
END_TEST

START_TEST(the_cost_does_not_jump_at_two_to_the_64) {
    rondo_line line = {number("10000000000000000000"), int_of(100000), .first_leaves = true,
                       .keep = 1};
    const uint64_t below = rondo_line_cost(&line, 1);
    line.n = number("20000000000000000000");
    ck_assert_uint_le(rondo_line_cost(&line, 1), 2 * below);
}
END_TEST

START_TEST(invalid_lines_are_refused) {
    int_slot slot;
    const rondo_int too_long = int_add(repeated_digit('9', RONDO_MAX_DIGITS), int_of(1), &slot);
    const rondo_int steps[] = {int_of(2), int_of(0)};
    const rondo_line lines[] = {
        {.n = int_of(0), .k = int_of(2)},
        {.n = int_of(5)},
        {.n = too_long, .k = int_of(2)},
        {.n = int_of(5), .k = too_long},
        {.n = int_of(5), .k_cycle = steps, .k_cycle_length = 2},
        {.n = int_of(5), .k_cycle_length = 1},
    };
    rondo_line_answer answer;
    rondo_line_cursor *cursor;
    for (size_t i = 0; i <= COUNT_OF(lines); i++) {
        const rondo_line *line = i < COUNT_OF(lines) ? &lines[i] : NULL;
        ck_assert_int_eq(rondo_line_solve(line, 1, fresh_budget(), &answer), RONDO_INVALID);
        ck_assert_int_eq(rondo_line_open(line, (rondo_window){0}, fresh_budget(), &cursor),
                         RONDO_INVALID);
    }
    const rondo_line five = {.n = int_of(5), .k = int_of(2)};
    const rondo_window past_n = {int_of(3), .count = 3};
    ck_assert_int_eq(rondo_line_open(&five, past_n, fresh_budget(), &cursor), RONDO_INVALID);
}
END_TEST

static rondo_status solve_and_trace(rondo_budget *budget, const void *context) {
    const rondo_line *line = context;
    rondo_line_answer answer;
    rondo_line_cursor *cursor;
    TRY(rondo_line_solve(line, 1000, budget, &answer));
    TRY(rondo_line_open(line, (rondo_window){int_of(2000), .count = 900}, budget, &cursor));
    const rondo_line_row *rows;
    for (size_t count = 1; count > 0;) {
        TRY(rondo_line_next(cursor, &rows, &count));
    }
    return RONDO_OK;
}

START_TEST(both_ways_to_find_seats_survive_every_fault) {
    const rondo_line lines[] = {
        {int_of(3000), int_of(300), .alternate = true},
        {repeated_digit('5', 40), int_of(3), .alternate = true, .keep = 3},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        sweep_allocations(solve_and_trace, &lines[i]);
        sweep_polls(solve_and_trace, &lines[i]);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_elimination_game_of_leetcode_390);
    tcase_add_test(tests, the_sieve_of_flavius_matches_oeis_a000960);
    tcase_add_test(tests, survivors_match_the_model);
    tcase_add_test(tests, windows_match_the_model);
    tcase_add_test(tests, huge_lines_agree_with_following_a_seat_forward);
    tcase_add_test(tests, too_many_survivors_are_counted_but_not_listed);
    tcase_add_test(tests, a_hopeless_line_is_refused_before_any_work);
    tcase_add_test(tests, the_cost_does_not_jump_at_two_to_the_64);
    tcase_add_test(tests, invalid_lines_are_refused);
    tcase_add_test(tests, both_ways_to_find_seats_survive_every_fault);
}
