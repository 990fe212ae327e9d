/* Clocks on which the search alone would give up, so that restarts or the sweep must answer. */
#include <string.h>

#include "core/base/random.h"
#include "core/clock/race.h"
#include "core/clock/sweep.h"
#include "tests/core/models/clock_checker.h"
#include "tests/core/models/clock_model.h"
#include "tests/support/suite.h"
#include "tests/support/sweep.h"

static uint32_t values[100000];

/* Each of these clocks lasts until the next is made. */

static rondo_clock periodic(const uint32_t *pattern, size_t period, size_t times) {
    clock_model_repeat(memcpy(values, pattern, period * sizeof *values), period * times, period);
    return (rondo_clock){.n = period * times, .values = values};
}

static rondo_clock digits_then_ones(const char *digits, size_t ones) {
    const size_t length = strlen(digits);
    for (size_t seat = 0; seat < length + ones; seat++) {
        values[seat] = seat < length ? (uint32_t)(digits[seat] - '0') : 1;
    }
    return (rondo_clock){.n = length + ones, .values = values};
}

static rondo_clock short_hops(size_t n, uint32_t reach, uint64_t seed) {
    clock_model_local(values, n, reach, &seed);
    return (rondo_clock){.n = n, .values = values};
}

/* The search does not answer within its head start, but the race soon does. */
static void expect_race_to_decide(rondo_clock clock, bool solvable) {
    rondo_budget *budget = fresh_budget();
    rondo_clock_answer answer;
    ck_assert_int_eq(rondo_clock_solve(&clock, budget, &answer), RONDO_OK);
    ck_assert((answer.path != NULL) == solvable);
    ck_assert_ptr_null(clock_answer_fault(&clock, &answer));
    const uint64_t work = RONDO_DEFAULT_WORK - rondo_budget_left(budget);
    ck_assert_uint_gt(work, clock_head_start(&clock));
    ck_assert_uint_lt(work, 3 * clock_head_start(&clock));

    /* The same path under the lowest limit that will do, and no verdict under a lower one. */
    for (uint64_t lacking = 0; lacking < 2; lacking++) {
        rondo_budget *tight = rondo_budget_new(work - lacking, NULL);
        rondo_clock_answer again;
        ck_assert_int_eq(rondo_clock_solve(&clock, tight, &again),
                         lacking ? RONDO_OUT_OF_WORK : RONDO_OK);
        if (solvable && !lacking) {
            ck_assert_mem_eq(again.path, answer.path, clock.n * sizeof *answer.path);
        }
        rondo_budget_free(tight);
    }
}

START_TEST(restarts_decide_periodic_clocks) {
    expect_race_to_decide(periodic((const uint32_t[]){139, 46, 35}, 3, 100), true);
    expect_race_to_decide(periodic((const uint32_t[]){59, 134, 71}, 3, 176), true);
    expect_race_to_decide(periodic((const uint32_t[]){155, 159, 276, 192, 70, 152}, 6, 106), false);
}
END_TEST

START_TEST(the_sweep_decides_clocks_with_short_hops) {
    expect_race_to_decide(digits_then_ones("3111311131122", 50000), false);
    expect_race_to_decide(
        digits_then_ones("6622655422116511121165111214412116511121165111214412116511121165111214412"
                         "1441211651112144121441211651112116511121165111214412116511121445213116441"
                         "32235162165111655526354452364526151365164213421645135245213413413",
                         0),
        false);
    uint64_t seed = 0;
    clock_model_local(values, 100000, 2 + (uint32_t)random_below(&seed, 5), &seed);
    expect_race_to_decide((rondo_clock){.n = 100000, .values = values}, true);
}
END_TEST

START_TEST(a_hint_names_the_starts_that_win) {
    rondo_clock clock = periodic((const uint32_t[]){139, 46, 35}, 3, 100);
    rondo_seats next;
    ck_assert_int_eq(rondo_clock_hint(&clock, fresh_budget(), &next), RONDO_OK);
    bool hinted[3] = {0};
    for (size_t i = 0; i < next.count; i++) {
        hinted[next.seats[i] % 3] = true;
    }
    ck_assert_uint_eq(next.count, 100 * (size_t)(hinted[0] + hinted[1] + hinted[2]));
    for (uint32_t start = 0; start < 3; start++) {
        rondo_clock_answer answer;
        clock.played = (rondo_seats){&start, 1};
        ck_assert_int_eq(rondo_clock_solve(&clock, fresh_budget(), &answer), RONDO_OK);
        ck_assert_ptr_null(clock_answer_fault(&clock, &answer));
        ck_assert(hinted[start] == (answer.path != NULL));
    }
}
END_TEST

/* ---- The sweep by itself ---- */

static rondo_status sweep_alone(const rondo_clock *clock, bool counting, rondo_budget *budget,
                                clock_search *search, clock_sweep *sweep) {
    TRY(clock_search_open(search, clock, budget));
    TRY(clock_sweep_open(sweep, &search->board, counting));
    return clock_sweep_run(sweep, UINT64_MAX);
}

static rondo_status count_by_sweep(rondo_budget *budget, const void *clock) {
    return sweep_alone(clock, true, budget, &(clock_search){0}, &(clock_sweep){0});
}

static rondo_status solve_by_sweep(rondo_budget *budget, const void *clock) {
    clock_search search;
    clock_sweep sweep;
    const uint32_t *path = NULL;
    TRY(sweep_alone(clock, false, budget, &search, &sweep));
    TRY(clock_sweep_link_path(&sweep, &search.board, &search.start));
    ck_assert_uint_ne(search.start, CLOCK_NONE);
    TRY(clock_search_path(&search, 0, &path));
    ck_assert_ptr_null(clock_path_fault(clock, path));
    return RONDO_OK;
}

START_TEST(the_sweep_agrees_with_the_search_beyond_plain_search) {
    for (uint32_t n = 60; n <= 300; n++) {
        const rondo_clock clock = short_hops(n, 2 + n % 7, n);
        rondo_budget *budget = fresh_budget();
        clock_search search;
        clock_sweep sweep;
        ck_assert_int_eq(sweep_alone(&clock, true, budget, &search, &sweep), RONDO_OK);
        uint64_t paths = 0;
        for (bool found = true; found; paths += found) {
            EXPECT(clock_search_next(&search, &found) == RONDO_OK, "%u seats", n);
        }
        ck_assert_uint_eq(clock_sweep_count(&sweep, &(int_slot){0}).word, paths);
        ck_assert_int_eq(solve_by_sweep(budget, &clock), RONDO_OK);
    }
}
END_TEST

START_TEST(the_sweep_reports_every_fault) {
    const rondo_clock clock = short_hops(600, 5, 1);
    sweep_allocations(count_by_sweep, &clock);
    sweep_allocations(solve_by_sweep, &clock);
    sweep_polls(count_by_sweep, &clock);
    sweep_polls(solve_by_sweep, &clock);
}
END_TEST

static bool countdown(void *context) {
    return --*(size_t *)context == 0;
}

/* A sweep of every poll would take thousands of head starts, so this stops soon after one. */
START_TEST(a_race_stops_when_told) {
    const rondo_clock clock = periodic((const uint32_t[]){183, 413, 232, 362, 2}, 5, 203);
    for (size_t later = 10; later <= 40; later += 10) {
        size_t polls = clock_head_start(&clock) / BUDGET_POLL_INTERVAL + later;
        rondo_budget *budget = rondo_budget_new(
            RONDO_DEFAULT_WORK, &(rondo_hooks){.stop = countdown, .context = &polls});
        ck_assert_int_eq(rondo_clock_solve(&clock, budget, &(rondo_clock_answer){0}),
                         RONDO_STOPPED);
        ck_assert_uint_eq(polls, 0);
        rondo_budget_free(budget);
    }
}
END_TEST

/* ---- Large counts ---- */

/* 1 1 3 2 4, m times, has 5m * 2^m paths. Plain search confirms that for as far as it can go. */
START_TEST(counts_are_exact_up_to_1000_digits) {
    const size_t repeats[] = {4, 5, 6, 7, 8, 20, 55, 56, 600, 3307, 3308, 4000};
    mpz_t wanted;
    mpz_t view;
    mpz_init(wanted);
    for (size_t i = 0; i < COUNT_OF(repeats); i++) {
        const size_t m = repeats[i];
        const rondo_clock clock = periodic((const uint32_t[]){1, 1, 3, 2, 4}, 5, m);
        mpz_set_ui(wanted, 5 * m);
        mpz_mul_2exp(wanted, wanted, m);
        ck_assert(m > 8 || mpz_cmp_ui(wanted, clock_model_count(&clock)) == 0);
        rondo_int count;
        const rondo_status status = rondo_clock_count(&clock, fresh_budget(), &count);
        ck_assert_int_eq(status, m <= 3307 ? RONDO_OK : RONDO_TOO_LARGE);
        ck_assert(status != RONDO_OK || mpz_cmp(int_view(&count, view), wanted) == 0);
    }
    mpz_clear(wanted);
}
END_TEST

/* In a mirror, the sweep goes the other way round and meets quite other states. */
START_TEST(large_counts_agree_in_a_mirror) {
    const rondo_clock clock = short_hops(5000, 4, 1);
    rondo_budget *budget = fresh_budget();
    rondo_int counts[2];
    ck_assert_int_eq(rondo_clock_count(&clock, budget, &counts[0]), RONDO_OK);
    for (size_t low = 0, high = clock.n - 1; low < high; low++, high--) {
        const uint32_t value = values[low];
        values[low] = values[high];
        values[high] = value;
    }
    ck_assert_int_eq(rondo_clock_count(&clock, budget, &counts[1]), RONDO_OK);
    ck_assert(counts[0].big && int_compare(counts[0], counts[1]) == 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, restarts_decide_periodic_clocks);
    tcase_add_test(tests, the_sweep_decides_clocks_with_short_hops);
    tcase_add_test(tests, a_hint_names_the_starts_that_win);
    tcase_add_test(tests, the_sweep_agrees_with_the_search_beyond_plain_search);
    tcase_add_test(tests, the_sweep_reports_every_fault);
    tcase_add_test(tests, a_race_stops_when_told);
    tcase_add_test(tests, counts_are_exact_up_to_1000_digits);
    tcase_add_test(tests, large_counts_agree_in_a_mirror);
}
