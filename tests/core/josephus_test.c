/* Published answers, and circles too large for the simulator. */
#include <string.h>

#include "core/base/integer.h"
#include "core/base/random.h"
#include "core/josephus/rules.h"
#include "tests/support/suite.h"

enum { ASKED = 6, TEXT_SIZE = 4 * RONDO_INT_TEXT_SIZE };

static uint64_t seed;

static uint64_t below(uint64_t bound) {
    return random_below(&seed, bound);
}

static bool same(rondo_int a, rondo_int b) {
    return int_compare(a, b) == 0;
}

static rondo_josephus_answer solve(josephus_method method, const rondo_josephus *puzzle,
                                   rondo_josephus_question question, rondo_budget *budget) {
    rondo_josephus_answer answer;
    const rondo_status status = josephus_solve_by(method, puzzle, &question, budget, &answer);
    EXPECT(status == RONDO_OK, "status %d", status);
    return answer;
}

/* ---- Published answers, whose seats are numbered from 1 ---- */

static const char *listed(const rondo_int *seats, size_t count) {
    static char text[TEXT_SIZE];
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        int_slot slot;
        text[length++] = ' ';
        length += rondo_int_format(int_add(seats[i], int_of(1), &slot), text + length);
    }
    return text + 1;
}

START_TEST(published_survivors) {
    const struct {
        const char *source, *n;
        uint64_t k, first_out;
        size_t keep;
        const char *survivors;
    } cases[] = {
        {"Rosetta Code", "41", 3, 0, 3, "16 31 35"},
        {"Rosetta Code", "23482", 3343, 0, 3, "1088 1336 13318"},
        {"Rosetta Code", "9876543210987654321", 12031, 0, 3,
         "1946357796579138993 3554846299321782414 6892710366467541052"},
        {"freeCodeCamp", "30", 3, 0, 1, "29"},
        {"freeCodeCamp", "17", 6, 0, 1, "2"},
        {"OEIS A006257", "41", 2, 0, 1, "19"},
        {"OEIS A032434", "13", 13, 0, 1, "8"},
        {"OEIS A081614", "13059835455001", 3, 0, 1, "1"},
        {"OEIS A152423", "33", 2, 1, 1, "2"},
        {"cp-algorithms", "3", 10, 0, 1, "2"},
        {"POJ 3517", "100", 9999, 98, 1, "93"},
        {"POJ 3517", "10000", 10000, 10000, 1, "2019"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const rondo_josephus puzzle = {.n = number(cases[i].n),
                                       .k = int_of(cases[i].k),
                                       .start = int_of(word_max(cases[i].first_out, 1) - 1),
                                       .first_out = cases[i].first_out};
        const rondo_josephus_question question = {.keep = cases[i].keep};
        const rondo_int *seats =
            solve(JOSEPHUS_CHEAPEST, &puzzle, question, fresh_budget()).survivors;
        const char *found = listed(seats, question.keep);
        EXPECT(strcmp(found, cases[i].survivors) == 0, "%s: %s", cases[i].source, found);
    }
}
END_TEST

START_TEST(published_orders) {
    const rondo_int steps[] = {int_of(11), int_of(5), int_of(12), int_of(5), int_of(2)};
    const struct {
        const char *source;
        rondo_josephus puzzle;
        size_t turns;
        const char *order;
    } cases[] = {
        {"OEIS A321298", {.n = int_of(13), .k = int_of(2)}, 13, "2 4 6 8 10 12 1 5 9 13 7 3 11"},
        {"UVa 305", {.n = int_of(6), .k = int_of(5)}, 6, "5 4 6 2 3 1"},
        {"UVa 151",
         {.n = int_of(17), .k = int_of(5), .first_out = true},
         17,
         "1 6 11 16 5 12 2 9 17 10 4 15 14 3 8 13 7"},
        {"Codeforces 792B",
         {.n = int_of(7), .k_cycle = steps, .k_cycle_length = 5},
         5,
         "4 2 5 6 1"},
        {"Baekjoon 20301",
         {.n = int_of(7), .k = int_of(3), .reverse_every = int_of(4)},
         7,
         "3 6 2 7 1 5 4"},
    };
    rondo_int turns[17];
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        turns[i] = int_of(i + 1);
    }
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const rondo_josephus_question question = {.at_turn = turns,
                                                  .at_turn_count = cases[i].turns};
        const rondo_int *seats =
            solve(JOSEPHUS_CHEAPEST, &cases[i].puzzle, question, fresh_budget()).seats;
        const char *found = listed(seats, cases[i].turns);
        EXPECT(strcmp(found, cases[i].order) == 0, "%s: %s", cases[i].source, found);
    }
}
END_TEST

/* ---- Large circles ---- */

static rondo_int power_of(unsigned base, unsigned exponent, int offset, int_slot *slot) {
    mpz_t value;
    mpz_init(value);
    mpz_ui_pow_ui(value, base, exponent);
    (offset < 0 ? mpz_sub_ui : mpz_add_ui)(value, value, (unsigned)(offset < 0 ? -offset : offset));
    const rondo_int result = int_store(value, slot);
    mpz_clear(value);
    return result;
}

/* Concrete Mathematics, section 1.3: with k = 2, seat 2 m of 2^e + m survives. */
START_TEST(every_second_has_a_closed_form) {
    const unsigned exponents[] = {31, 32, 61, 62, 63, 64, 65, 128, 3321};
    for (size_t i = 0; i < COUNT_OF(exponents); i++) {
        for (int m = -1; m <= 3; m++) {
            int_slot slots[2];
            const rondo_josephus puzzle = {.n = power_of(2, exponents[i], m, slots),
                                           .k = int_of(2)};
            const rondo_int wanted =
                m < 0 ? int_sub(puzzle.n, int_of(1), slots + 1) : int_of(2 * (uint64_t)m);
            const rondo_josephus_question question = {.keep = 1};
            EXPECT(same(*solve(JOSEPHUS_CHEAPEST, &puzzle, question, fresh_budget()).survivors,
                        wanted),
                   "2^%u + %d", exponents[i], m);
        }
    }
}
END_TEST

static rondo_josephus large_puzzle(rondo_int n, uint64_t largest_step) {
    static rondo_int steps[3];
    static int_slot slot;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        steps[i] = int_of(1 + below(below(2) ? largest_step : 4));
    }
    const size_t cycle = below(3) ? 0 : COUNT_OF(steps);
    const uint64_t reverse_every = cycle ? n.word / (1 + below(50)) : 1 + below(2ULL << below(62));
    return (rondo_josephus){.n = n,
                            .k = steps[0],
                            .k_cycle = steps,
                            .k_cycle_length = cycle,
                            .start = int_sub(n, int_of(1 + below(n.word)), &slot),
                            .first_out = below(2),
                            .direction = (rondo_direction)below(2),
                            .reverse_every = int_of(below(2) ? reverse_every : 0)};
}

/* Four ways to the same seats: a window, the turns, the seats' own turns, and the survivors. */
static void check_window(josephus_method method, const rondo_josephus *puzzle, rondo_int offset) {
    rondo_budget *budget = fresh_budget();
    rondo_josephus_cursor *cursor;
    EXPECT(!rondo_josephus_open(puzzle, (rondo_window){offset, .count = ASKED}, budget, &cursor),
           "open");
    const rondo_josephus_row *rows;
    for (size_t count = 1; count > 0;) {
        EXPECT(!rondo_josephus_next(cursor, &rows, &count), "next");
        for (const rondo_josephus_row *row = rows; row < rows + count; row++) {
            const size_t keep = row->remaining.word < ASKED ? row->remaining.word + 1 : 0;
            const rondo_josephus_question question = {keep, &row->turn, 1, &row->seat, 1};
            const rondo_josephus_answer answer = solve(method, puzzle, question, budget);
            EXPECT(same(*answer.seats, row->seat) && same(*answer.turns, row->turn), "a row");
            size_t found = 0;
            for (size_t i = 0; i < keep; i++) {
                found +=
                    same(answer.survivors[i], row->seat) + same(answer.survivors[i], row->from);
                EXPECT(i == 0 || int_compare(answer.survivors[i - 1], answer.survivors[i]) < 0,
                       "survivors ascend");
            }
            EXPECT(keep == 0 || found == 2, "who counts and who leaves are still seated");
        }
    }
}

/* The rows come from the tuned paths, and the answers from those and from the plain large walk. */
START_TEST(all_questions_agree_where_numbers_gain_a_word) {
    const unsigned exponents[] = {40, 62, 63, 64, 64, 64, 65, 128};
    seed = 5;
    for (size_t round = 0; round < 280; round++) {
        int_slot slots[2];
        const rondo_int n =
            power_of(2, exponents[round % COUNT_OF(exponents)], (int)below(7) - 3, slots);
        rondo_josephus puzzle = large_puzzle(n, 40);
        if (exponents[round % COUNT_OF(exponents)] > 65 && puzzle.k_cycle_length > 0) {
            puzzle.reverse_every = int_of(0); /* there would be too many reversals to walk */
        }
        const uint64_t from_end = ASKED + (below(2) ? 0 : below(n.word - ASKED));
        const rondo_int offset = int_sub(n, int_of(from_end), slots + 1);
        check_window(JOSEPHUS_LOOKUP_WIDE, &puzzle, offset);
        check_window(JOSEPHUS_LOOKUP, &puzzle, offset);
    }
}
END_TEST

/* A turn of every lap is asked about, so walks end at every point of a batch of laps. The steps lie
 * on both sides of where a batch loses a lap, and of where leaps stop. */
START_TEST(leaps_agree_with_the_large_walk_however_many_laps_they_take) {
    enum { LAPS = 130 };
    const uint64_t steps[] = {2,
                              3,
                              46340,
                              46341,
                              1664510,
                              1664511,
                              INT32_MAX,
                              INT32_MAX + 1U,
                              JOSEPHUS_LEAP_LIMIT - 1,
                              JOSEPHUS_LEAP_LIMIT};
    const unsigned exponents[] = {63, 64, 128, 192};
    seed = 7;
    for (size_t round = 0; round < 3 * COUNT_OF(steps) * COUNT_OF(exponents); round++) {
        int_slot slots[4];
        const uint64_t k = steps[round / 3 % COUNT_OF(steps)];
        const rondo_int cycle[] = {int_of(1), int_of(k / 2), int_of(k - k / 2)};
        const rondo_int n =
            power_of(2, exponents[round / 3 / COUNT_OF(steps)], (int)below(99) - 9, slots);
        const rondo_josephus puzzle = {
            .n = n,
            .k = int_of(k),
            .k_cycle = cycle,
            .k_cycle_length = round % 3 == 1 ? 3 : 0,
            .first_out = below(2),
            .reverse_every =
                round % 3 == 2 ? int_div(n, int_of(k / 50 + 2), slots + 1) : int_of(0)};
        rondo_int size = n;
        for (size_t lap = 0; lap < LAPS && size.word > 4; lap++) {
            size = int_sub(size, int_div(size, int_of(k), slots + 3), slots + 2);
            const rondo_int turn =
                int_add(int_sub(n, size, slots + 3), int_of(1 + below(3)), slots + 3);
            rondo_budget *budget = fresh_budget();
            const rondo_josephus_question for_seat = {.at_turn = &turn, .at_turn_count = 1};
            const rondo_int seat = *solve(JOSEPHUS_LOOKUP_WIDE, &puzzle, for_seat, budget).seats;
            const rondo_josephus_answer found = solve(
                JOSEPHUS_LOOKUP, &puzzle, (rondo_josephus_question){0, &turn, 1, &seat, 1}, budget);
            EXPECT(same(*found.seats, seat) && same(*found.turns, turn), "round %zu, lap %zu",
                   round, lap);
        }
    }
}
END_TEST

START_TEST(all_questions_agree_at_a_thousand_digits) {
    int_slot slots[4];
    const rondo_int n = power_of(10, RONDO_MAX_DIGITS, -1, slots);
    const rondo_int reversals[] = {int_of(0), int_of(5), power_of(7, 90, 0, slots + 1)};
    const rondo_josephus puzzle = {.n = n,
                                   .k = int_of(3),
                                   .start = power_of(3, 2000, 0, slots + 2),
                                   .first_out = true,
                                   .direction = RONDO_COUNTERCLOCKWISE,
                                   .reverse_every = reversals[_i]};
    check_window(JOSEPHUS_CHEAPEST, &puzzle, int_sub(n, int_of(ASKED), slots + 3));
}
END_TEST

/* Only the early turns can be afforded, and there the large path checks the tuned one. */
START_TEST(steps_as_large_as_the_circle_do_not_overflow) {
    seed = 6;
    for (size_t round = 0; round < 400; round++) {
        const uint64_t n = (UINT64_MAX >> below(4)) - below(3) * below(3000);
        rondo_josephus puzzle = large_puzzle(int_of(n), UINT64_MAX >> below(12));
        puzzle.k = below(4) ? puzzle.k : int_of(n - below(2000));
        puzzle.reverse_every = int_of(below(2) * below(100));
        rondo_int turns[ASKED];
        for (size_t i = 0; i < ASKED; i++) {
            turns[i] = int_of(1 + below(1500));
        }
        const rondo_josephus_question question = {.at_turn = turns, .at_turn_count = ASKED};
        rondo_budget *budget = fresh_budget();
        const rondo_int *tuned = solve(JOSEPHUS_LOOKUP, &puzzle, question, budget).seats;
        const rondo_int *wide = solve(JOSEPHUS_LOOKUP_WIDE, &puzzle, question, budget).seats;
        for (size_t i = 0; i < ASKED; i++) {
            EXPECT(same(tuned[i], wide[i]), "round %zu", round);
        }
    }
}
END_TEST

/* With a step of n - 1, the turns take seats n - 2, n - 3, n - 1, 1 and 4. */
START_TEST(a_step_of_a_thousand_digits_in_such_a_circle) {
    int_slot slots[3];
    const rondo_josephus puzzle = {.n = power_of(10, 999, 0, slots),
                                   .k = power_of(10, 999, -1, slots + 1)};
    const rondo_int turns[] = {int_of(1), int_of(2), int_of(3), int_of(4), int_of(5)};
    const rondo_josephus_question question = {.at_turn = turns, .at_turn_count = COUNT_OF(turns)};
    const rondo_int *seats = solve(JOSEPHUS_CHEAPEST, &puzzle, question, fresh_budget()).seats;
    ck_assert(same(seats[0], power_of(10, 999, -2, slots + 2)));
    ck_assert(same(seats[1], power_of(10, 999, -3, slots + 2)));
    ck_assert(same(seats[2], puzzle.k));
    ck_assert(same(seats[3], int_of(1)));
    ck_assert(same(seats[4], int_of(4)));
}
END_TEST

/* The two methods share no arithmetic, so each checks the other where the simulator is too slow. */
START_TEST(playing_and_lookups_agree_on_five_levels) {
    const uint64_t steps[] = {3, 200, 70001};
    const rondo_josephus puzzle = {
        .n = int_of(4200000), .k = int_of(steps[_i]), .start = int_of(99)};
    const rondo_int asked[] = {int_of(1), int_of(2500000), int_of(4194304), int_of(4199999)};
    const rondo_josephus_question question = {4, asked, 4, asked, 4};
    rondo_budget *budget = fresh_budget();
    const rondo_josephus_answer played = solve(JOSEPHUS_PLAY, &puzzle, question, budget);
    const rondo_josephus_answer found = solve(JOSEPHUS_LOOKUP, &puzzle, question, budget);
    for (size_t i = 0; i < COUNT_OF(asked); i++) {
        ck_assert_uint_eq(played.survivors[i].word, found.survivors[i].word);
        ck_assert_uint_eq(played.seats[i].word, found.seats[i].word);
        ck_assert_uint_eq(played.turns[i].word, found.turns[i].word);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, published_survivors);
    tcase_add_test(tests, published_orders);
    tcase_add_test(tests, every_second_has_a_closed_form);
    tcase_add_test(tests, all_questions_agree_where_numbers_gain_a_word);
    tcase_add_test(tests, leaps_agree_with_the_large_walk_however_many_laps_they_take);
    tcase_add_loop_test(tests, all_questions_agree_at_a_thousand_digits, 0, 3);
    tcase_add_test(tests, steps_as_large_as_the_circle_do_not_overflow);
    tcase_add_test(tests, a_step_of_a_thousand_digits_in_such_a_circle);
    tcase_add_loop_test(tests, playing_and_lookups_agree_on_five_levels, 0, 3);
}
