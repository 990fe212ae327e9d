/* The opening of a clock with unknown seats, against a trial of every opening with every fill. */
#include <string.h>

#include "core/base/random.h"
#include "tests/core/models/clock_model.h"
#include "tests/support/suite.h"

enum { MOST_SEATS = 16, MOST_UNKNOWN = 3 };

typedef struct {
    size_t n;
    uint32_t values[MOST_SEATS];
    uint32_t unknown[MOST_UNKNOWN];
    size_t unknown_count;
    uint32_t picks[MOST_SEATS];
    size_t played;
} game;

static bool has_seat(const uint32_t *seats, size_t count, uint32_t seat) {
    for (size_t i = 0; i < count; i++) {
        if (seats[i] == seat) {
            return true;
        }
    }
    return false;
}

static bool follows_hands(const rondo_clock *clock) {
    const uint32_t *picks = clock->played.seats;
    for (size_t i = 1; i < clock->played.count; i++) {
        if (picks[i] != clock_model_hand(clock, picks[i - 1], 0) &&
            picks[i] != clock_model_hand(clock, picks[i - 1], 1)) {
            return false;
        }
    }
    return true;
}

/* Tries every fill in order. Returns how many let the picks be finished, and lists those. */
static size_t list_suits(game self, const uint32_t *picks, size_t length, uint32_t *suits) {
    const rondo_clock clock = {self.n, self.values, {picks, length}};
    const size_t half = self.n / 2;
    size_t all = 1;
    for (size_t i = 0; i < self.unknown_count; i++) {
        all *= half;
    }
    size_t count = 0;
    for (size_t fill = 0; fill < all; fill++) {
        for (size_t i = self.unknown_count, rest = fill; i-- > 0; rest /= half) {
            self.values[self.unknown[i]] = (uint32_t)(1 + rest % half);
            suits[count * self.unknown_count + i] = self.values[self.unknown[i]];
        }
        count += follows_hands(&clock) && clock_model_search(&clock, NULL, NULL) > 0;
    }
    return count;
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes one level deeper for each pick */
static size_t most_suits(game *self, size_t length) {
    static uint32_t suits[2000];
    const uint32_t last = length > 0 ? self->picks[length - 1] : 0;
    if (length == self->n || (length > 0 && has_seat(self->unknown, self->unknown_count, last))) {
        return list_suits(*self, self->picks, length, suits);
    }
    size_t most = 0;
    for (uint32_t seat = 0; seat < self->n; seat++) {
        self->picks[length] = seat;
        const rondo_clock move = {self->n, self->values, {&self->picks[length - (length > 0)], 2}};
        if (length == 0 || (!has_seat(self->picks, length, seat) && follows_hands(&move))) {
            most = word_max(most, most_suits(self, length + 1));
        }
    }
    return most;
}

/* A dealt clock, with some seats hidden and perhaps some of its solution played. */
static game deal(size_t n, uint64_t *random) {
    game self = {.n = n};
    rondo_clock_deal dealt;
    ck_assert_int_eq(rondo_clock_generate(n, random_next(random), false, fresh_budget(), &dealt),
                     RONDO_OK);
    memcpy(self.values, dealt.values, n * sizeof *dealt.values);
    memcpy(self.picks, dealt.path, n * sizeof *dealt.path);
    self.played = random_below(random, 2) * random_below(random, n + 1);
    const size_t wanted = 1 + random_below(random, n > 10 ? 2 : word_min(n, MOST_UNKNOWN));
    for (uint32_t seat = 0; seat < n; seat++) {
        if (random_below(random, n - seat) < wanted - self.unknown_count) {
            self.unknown[self.unknown_count++] = seat;
        }
    }
    return self;
}

START_TEST(no_opening_suits_more_fills) {
    uint64_t random = 1;
    size_t with_losses = 0;
    for (size_t round = 0; round < 600; round++) {
        game self = deal(2 + round % (MOST_SEATS - 1), &random);
        const rondo_clock clock = {self.n, self.values, {self.picks, self.played}};
        const rondo_seats unknown = {self.unknown, self.unknown_count};
        rondo_budget *budget = fresh_budget();
        rondo_clock_fills fills;
        rondo_clock_opening found;
        EXPECT(rondo_clock_fill(&clock, unknown, budget, &fills) == RONDO_OK, "%zu", round);
        EXPECT(rondo_clock_find_opening(&clock, unknown, fills, budget, &found) == RONDO_OK, "%zu",
               round);

        uint32_t suits[2000];
        const size_t count = list_suits(self, found.path, found.length, suits);
        EXPECT(count > 0 && count == found.suits.count, "round %zu: %zu suits", round, count);
        EXPECT(memcmp(suits, found.suits.values, count * unknown.count * sizeof *suits) == 0,
               "round %zu: other suits", round);
        EXPECT(memcmp(found.path, self.picks, self.played * sizeof *suits) == 0, "%zu", round);
        EXPECT(list_suits(self, found.path, self.n, suits) > 0 &&
                   memcmp(suits, found.suits.values, unknown.count * sizeof *suits) == 0,
               "round %zu: the path is not for the first suit", round);
        for (size_t i = word_max(self.played, 1); i < self.n && i <= found.length; i++) {
            EXPECT(has_seat(self.unknown, unknown.count, found.path[i - 1]) == (i == found.length),
                   "round %zu: the opening does not end at its first unknown seat", round);
        }
        if (self.n <= RONDO_CLOCK_MAX_BEST_OPENING) {
            EXPECT(count == most_suits(&self, self.played), "round %zu: not the best", round);
        }
        with_losses += count < fills.count;
    }
    ck_assert_uint_gt(with_losses, 50);
}
END_TEST

START_TEST(fills_that_are_none_are_refused) {
    const uint32_t values[] = {2, 2, 2, 2};
    const rondo_clock clock = {4, values, {NULL, 0}};
    const rondo_seats unknown = {(const uint32_t[]){1}, 1};
    rondo_clock_opening found;
    const rondo_clock_fills wrong[] = {{NULL, 0}, {values, 0}, {values, 1}};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        ck_assert_int_eq(
            rondo_clock_find_opening(&clock, unknown, wrong[i], fresh_budget(), &found),
            RONDO_INVALID);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, no_opening_suits_more_fills);
    tcase_add_test(tests, fills_that_are_none_are_refused);
}
