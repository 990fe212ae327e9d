#include <string.h>

#include "core/base/integer.h"
#include "core/base/random.h"
#include "tests/core/models/counting_model.h"
#include "tests/core/models/counting_sample.h"
#include "tests/support/suite.h"
#include "tests/support/sweep.h"

enum { MAX_SEATS = 12 };

/* The clap rule is drawn as the reverse rule of a second game. */
static rondo_counting random_claps(uint64_t *seed, counting_sample samples[2]) {
    counting_random_game(seed, 40, &samples[0]);
    counting_random_game(seed, 40, &samples[1]);
    samples[0].game.clap = samples[1].game.reverse;
    return samples[0].game;
}

START_TEST(the_sample_of_ccf_csp_201912_1) {
    const rondo_counting game = {.n = int_of(4), .clap = {DIVISORS(7), .digits = 1 << 7}};
    rondo_budget *budget = fresh_budget();
    rondo_int target;
    const uint64_t *tally;
    ck_assert_int_eq(rondo_claps_target(&game, int_of(20), budget, &target), RONDO_OK);
    ck_assert_int_eq(rondo_claps_tally(&game, target, budget, &tally), RONDO_OK);
    ck_assert(tally[0] == 2 && tally[1] == 1 && tally[2] == 1 && tally[3] == 0);
}
END_TEST

START_TEST(tallies_and_targets_match_the_model) {
    uint64_t seed = 7;
    for (int i = 0; i < 1500; i++) {
        counting_sample samples[2];
        rondo_counting game = random_claps(&seed, samples);
        game.n = int_of(1 + random_below(&seed, MAX_SEATS));
        game.start = int_of(random_below(&seed, game.n.word));
        const uint64_t target = 1 + random_below(&seed, i % 4 ? 130 : 4000);

        uint64_t wanted[MAX_SEATS] = {0};
        uint64_t spoken = 0;
        uint64_t last_spoken = 0;
        counting_model model;
        counting_model_begin(&model, &game, int_of(1));
        for (uint64_t turn = 1; turn <= target; turn++, counting_model_say(&model)) {
            if (counting_model_holds(&model, &game.clap)) {
                wanted[mpz_get_ui(model.seat)]++;
            } else {
                spoken++;
                last_spoken = turn;
            }
        }
        counting_model_end(&model);

        rondo_budget *budget = fresh_budget();
        const uint64_t *tally;
        EXPECT(rondo_claps_tally(&game, int_of(target), budget, &tally) == RONDO_OK, "case %d", i);
        EXPECT(memcmp(tally, wanted, game.n.word * sizeof *tally) == 0, "case %d", i);
        EXPECT(rondo_budget_left(budget) ==
                   RONDO_DEFAULT_WORK - rondo_claps_cost(&game, int_of(target)),
               "cost of case %d", i);
        rondo_int found;
        EXPECT(spoken == 0 ||
                   (rondo_claps_target(&game, int_of(spoken), budget, &found) == RONDO_OK &&
                    found.word == last_spoken),
               "target of case %d", i);
    }
}
END_TEST

START_TEST(windows_anywhere_match_the_model) {
    uint64_t seed = 8;
    for (int i = 0; i < 300; i++) {
        counting_sample samples[2];
        rondo_counting game = random_claps(&seed, samples);
        game.skip.divisor_count = 0; /* keeps the jump to the window cheap */
        game.reverse.divisor_count = word_min(game.reverse.divisor_count, 1);
        const rondo_window window = {counting_random_number(&seed, 1 + random_below(&seed, 30)),
                                     .count = 300};
        rondo_counting_cursor *cursor;
        EXPECT(rondo_counting_open(&game, window, fresh_budget(), &cursor) == RONDO_OK, "case %d",
               i);

        const rondo_counting_row *rows;
        size_t count;
        EXPECT(rondo_counting_next(cursor, &rows, &count) == RONDO_OK && count > 0, "case %d", i);
        int_slot slot;
        mpz_t view;
        counting_model model;
        game.start = rows[0].seat;
        game.direction = rows[0].direction;
        counting_model_begin(&model, &game, int_add(window.offset, int_of(1), &slot));
        size_t seen = 0;
        while (count > 0) {
            for (const rondo_counting_row *row = rows; row < rows + count; row++, seen++) {
                EXPECT(mpz_cmp(model.turn, int_view(&row->turn, view)) == 0 &&
                           mpz_cmp(model.seat, int_view(&row->seat, view)) == 0 &&
                           row->direction == model.direction &&
                           row->reverses == counting_model_holds(&model, &game.reverse) &&
                           row->skips == counting_model_holds(&model, &game.skip) &&
                           row->claps == counting_model_holds(&model, &game.clap),
                       "case %d, row %zu", i, seen);
                counting_model_say(&model);
            }
            EXPECT(rondo_counting_next(cursor, &rows, &count) == RONDO_OK, "case %d", i);
        }
        counting_model_end(&model);
        EXPECT(seen == window.count, "case %d", i);
    }
}
END_TEST

START_TEST(a_target_out_of_reach_is_refused_after_little_work) {
    const struct {
        rondo_counting_rule rule;
        uint64_t spoken;
        rondo_status status;
    } cases[] = {
        {{DIVISORS(1)}, 1, RONDO_IMPOSSIBLE},
        {{.digits = 0x3fe}, 1, RONDO_IMPOSSIBLE},
        {{DIVISORS(7)}, UINT64_C(1) << 40, RONDO_OUT_OF_WORK},
        {{.digits = 0x1ff}, 30, RONDO_OUT_OF_WORK},             /* only 9, 99, 999... are spoken */
        {{DIVISORS(2), .digits = 0x2aa}, 1, RONDO_OUT_OF_WORK}, /* even, or ends in an odd digit */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const rondo_counting game = {.n = int_of(4), .clap = cases[i].rule};
        rondo_budget *budget = fresh_budget();
        rondo_int target;
        ck_assert_int_eq(rondo_claps_target(&game, int_of(cases[i].spoken), budget, &target),
                         cases[i].status);
        ck_assert_uint_gt(rondo_budget_left(budget), RONDO_DEFAULT_WORK - 100000);
    }
}
END_TEST

START_TEST(invalid_claps_are_refused) {
    const rondo_counting cases[] = {
        {.n = int_of(0)},
        {.n = int_of(4), .clap = {DIVISORS(0)}},
        {.n = int_of(4), .clap = {.digits = 1 << 10}},
    };
    const uint64_t *tally;
    rondo_int target;
    rondo_counting_cursor *cursor;
    rondo_budget *budget = fresh_budget();
    for (size_t i = 0; i <= COUNT_OF(cases); i++) {
        const rondo_counting *game = i < COUNT_OF(cases) ? &cases[i] : NULL;
        ck_assert_int_eq(rondo_claps_tally(game, int_of(9), budget, &tally), RONDO_INVALID);
        ck_assert_int_eq(rondo_claps_target(game, int_of(9), budget, &target), RONDO_INVALID);
        ck_assert_int_eq(rondo_counting_open(game, (rondo_window){0}, budget, &cursor),
                         RONDO_INVALID);
    }
    const rondo_counting crowd = {.n = int_of(RONDO_CLAPS_MAX_SEATS + 1)};
    ck_assert_int_eq(rondo_claps_tally(&crowd, int_of(9), budget, &tally), RONDO_INVALID);
}
END_TEST

static rondo_status find_and_tally(rondo_budget *budget, const void *game) {
    rondo_int target;
    const uint64_t *tally;
    TRY(rondo_claps_target(game, int_of(9000), budget, &target));
    return rondo_claps_tally(game, target, budget, &tally);
}

START_TEST(claps_survive_every_fault) {
    const rondo_counting game = {.n = int_of(4), .clap = {DIVISORS(7), .digits = 1 << 7}};
    sweep_allocations(find_and_tally, &game);
    sweep_polls(find_and_tally, &game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_sample_of_ccf_csp_201912_1);
    tcase_add_test(tests, tallies_and_targets_match_the_model);
    tcase_add_test(tests, windows_anywhere_match_the_model);
    tcase_add_test(tests, a_target_out_of_reach_is_refused_after_little_work);
    tcase_add_test(tests, invalid_claps_are_refused);
    tcase_add_test(tests, claps_survive_every_fault);
}
