/* The trace with those who counted, against a circle in which every seat is looked at. */
#include <rondo/josephus.h>

#include "core/base/integer.h"
#include "core/base/random.h"
#include "tests/core/models/josephus_model.h"
#include "tests/support/suite.h"
#include "tests/support/sweep.h"

enum { MOST_SEATS = 600, LONGEST_CYCLE = 3 };
enum { ONE_K, CYCLE, SEQUENCE, BY_SEAT, OPPOSITE, DEAL, ACROSS, RULES };

static uint64_t seed;
static rondo_josephus_row model[MOST_SEATS];
static size_t last_round_of_seat[MOST_SEATS];

static uint64_t below(uint64_t bound) {
    return random_below(&seed, bound);
}

static bool same(rondo_int a, rondo_int b) {
    return int_compare(a, b) == 0;
}

static rondo_int random_step(size_t n) {
    static int_slot slot;
    if (below(10) == 0) {
        return int_add(int_of(UINT64_MAX), int_of(12345), &slot);
    }
    return int_of(1 + below(below(2) ? 4 : 3 * n));
}

static rondo_josephus random_game(int rule, size_t n) {
    static rondo_int cycle[LONGEST_CYCLE];
    static int64_t by_seat[MOST_SEATS];
    static const char *const DEALS[] = {"D", "UD", "DU", "UUDUDD", "DUUUUUUUUDU"};
    rondo_josephus game = {
        .n = int_of(n),
        .k = random_step(n),
        .start = int_of(below(n)),
        .first_out = rule <= BY_SEAT && below(2),
        .direction = (rondo_direction)below(2),
        .across = rule == ACROSS,
    };
    if (rule <= SEQUENCE && below(2)) {
        game.reverse_every = int_of(1 + below(4));
    }
    if (rule == CYCLE) {
        for (size_t i = 0; i < LONGEST_CYCLE; i++) {
            cycle[i] = random_step(n);
        }
        game.k_cycle = cycle;
        game.k_cycle_length = 1 + below(LONGEST_CYCLE);
    }
    if (rule == SEQUENCE) {
        game.k_sequence = (rondo_sequence)(RONDO_NATURALS + below(RONDO_PRIMES));
    } else if (rule == BY_SEAT) {
        for (size_t seat = 0; seat < n; seat++) {
            by_seat[seat] = (int64_t)(1 + below(2 * n)) * (below(2) ? 1 : -1);
        }
        game.k_by_seat = by_seat;
    } else if (rule == OPPOSITE) {
        game.k_opposite = random_step(n);
    } else if (rule == DEAL) {
        game.deal = DEALS[below(COUNT_OF(DEALS))];
    }
    return game;
}

/* The nearest seat that is still taken when a round begins. */
static size_t neighbour(size_t seat, rondo_direction direction, size_t n, size_t round) {
    do {
        seat = (seat + (direction == RONDO_CLOCKWISE ? 1 : n - 1)) % n;
    } while (last_round_of_seat[seat] < round);
    return seat;
}

static void play(const rondo_josephus *game) {
    josephus_model(game, model);
    for (size_t done = 0; done < game->n.word; done++) {
        last_round_of_seat[model[done].seat.word] = model[done].round.word;
    }
}

static void check_row(const rondo_josephus_row *row, size_t n, size_t done) {
    const rondo_josephus_row *wanted = &model[done];
    EXPECT(same(row->seat, wanted->seat) && same(row->turn, wanted->turn) &&
               same(row->from, wanted->from) && same(row->k, wanted->k) &&
               same(row->remaining, wanted->remaining) && row->direction == wanted->direction &&
               same(row->round, wanted->round),
           "n=%zu: turn %zu", n, done + 1);

    size_t said = 0;
    size_t seat = wanted->from.word;
    do {
        EXPECT(said < row->counted_length && row->counted[said] == seat,
               "n=%zu: who says %zu on turn %zu", n, said + 1, done + 1);
        seat = neighbour(seat, wanted->direction, n, wanted->round.word);
    } while (++said < wanted->k.word && seat != wanted->from.word);
    EXPECT(row->counted_length == said, "n=%zu: too many count on turn %zu", n, done + 1);
    EXPECT(row->counted[(int_mod_word(wanted->k, said) + said - 1) % said] == wanted->seat.word,
           "n=%zu: the count of turn %zu ends elsewhere", n, done + 1);
}

START_TEST(every_rule_matches_the_model) {
    seed = 1;
    for (size_t trial = 0; trial < 1000; trial++) {
        const size_t n = trial % 200 ? 1 + below(trial % 2 ? 7 : 40) : MOST_SEATS - below(2);
        const rondo_josephus game = random_game(_i, n);
        play(&game);
        size_t done = below(2) ? below(n + 1) : 0;
        const size_t end = below(2) ? n : done + below(n - done + 1);
        const rondo_window window = {int_of(done), end - done, .counted = true};
        rondo_budget *budget = fresh_budget();
        rondo_josephus_cursor *cursor;
        EXPECT(rondo_josephus_open(&game, window, budget, &cursor) == RONDO_OK, "open");
        for (size_t count = 1; count > 0;) {
            const rondo_josephus_row *rows;
            EXPECT(rondo_josephus_next(cursor, &rows, &count) == RONDO_OK, "next");
            EXPECT(done + count <= end, "n=%zu: too many rows", n);
            for (size_t i = 0; i < count; i++) {
                check_row(&rows[i], n, done++);
            }
        }
        EXPECT(done == end, "n=%zu: too few rows", n);
        EXPECT(RONDO_DEFAULT_WORK - rondo_budget_left(budget) ==
                   rondo_josephus_trace_cost(&game, window),
               "n=%zu: the cost was not what it took", n);
    }
}
END_TEST

static rondo_status open_rows(rondo_josephus game, uint64_t offset, uint64_t count) {
    rondo_josephus_cursor *cursor;
    const rondo_window window = {.offset = int_of(offset), .count = count, .counted = true};
    return rondo_josephus_open(&game, window, fresh_budget(), &cursor);
}

START_TEST(the_limits_are_exact) {
    rondo_josephus game = {.n = int_of(RONDO_MAX_COUNTED_CIRCLE), .k = int_of(1000)};
    ck_assert_int_eq(open_rows(game, 5, RONDO_MAX_COUNTED_SEATS / 1000), RONDO_OK);
    ck_assert_int_eq(open_rows(game, 5, RONDO_MAX_COUNTED_SEATS / 1000 + 1), RONDO_TOO_LARGE);
    game.n.word++;
    ck_assert_int_eq(open_rows(game, 0, 1), RONDO_TOO_LARGE);

    /* A count of many laps lists each seat once, and 1 + 2 + ... + 4471 is just within. */
    game = (rondo_josephus){.n = int_of(4472), .k = int_of(UINT64_MAX)};
    ck_assert_int_eq(open_rows(game, 1, 4471), RONDO_OK);
    ck_assert_int_eq(open_rows(game, 0, 4472), RONDO_TOO_LARGE);
}
END_TEST

START_TEST(bad_windows_are_refused) {
    const rondo_int five = int_of(5);
    const rondo_josephus game = {.n = five, .k = five};
    const rondo_window both = {.count = 1, .seats_only = true, .counted = true};
    rondo_josephus_cursor *cursor;
    ck_assert_int_eq(rondo_josephus_open(&game, both, fresh_budget(), &cursor), RONDO_INVALID);
    ck_assert_int_eq(open_rows(game, 3, 3), RONDO_INVALID);
    ck_assert_int_eq(open_rows(game, UINT64_MAX, 2), RONDO_INVALID);
}
END_TEST

static rondo_status read_late_rows(rondo_budget *budget, const void *game) {
    rondo_josephus_cursor *cursor;
    const rondo_window window = {.offset = int_of(2000), .count = 500, .counted = true};
    TRY(rondo_josephus_open(game, window, budget, &cursor));
    for (size_t count = 1; count > 0;) {
        const rondo_josephus_row *rows;
        TRY(rondo_josephus_next(cursor, &rows, &count));
    }
    return RONDO_OK;
}

START_TEST(it_keeps_to_its_budget) {
    const rondo_josephus game = {.n = int_of(30000), .k = int_of(30)};
    sweep_allocations(read_late_rows, &game);
    sweep_polls(read_late_rows, &game);

    const rondo_window window = {.offset = int_of(2000), .count = 500, .counted = true};
    const uint64_t too_little = rondo_josephus_trace_cost(&game, window) - 1;
    rondo_budget *budget = rondo_budget_new(too_little, NULL);
    ck_assert_int_eq(read_late_rows(budget, &game), RONDO_OUT_OF_WORK);
    ck_assert_uint_eq(budget->progress, 0);
    rondo_budget_free(budget);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_rule_matches_the_model, 0, RULES);
    tcase_add_test(tests, the_limits_are_exact);
    tcase_add_test(tests, bad_windows_are_refused);
    tcase_add_test(tests, it_keeps_to_its_budget);
}
