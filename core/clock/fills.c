/* Finds values that make a clock solvable, by trying each in turn. A fill is for seats whose values
 * are unknown. A repair is a fill for one seat, whichever that may be. */
#include <string.h>

#include "core/base/word.h"
#include "core/clock/search.h"

/* A clock whose values can be changed. */
typedef struct {
    rondo_clock clock;
    uint32_t *values;
} trial;

static rondo_status open_trial(trial *self, const rondo_clock *clock, rondo_budget *budget) {
    self->clock = *clock;
    TRY(ALLOCATE(budget, self->values, clock->n));
    self->clock.values = memcpy(self->values, clock->values, clock->n * sizeof *self->values);
    return RONDO_OK;
}

/* ---- Fills ---- */

static bool are_ascending_seats(rondo_seats list, size_t n) {
    for (size_t i = 0; i < list.count; i++) {
        if (list.seats[i] >= n || (i > 0 && list.seats[i] <= list.seats[i - 1])) {
            return false;
        }
    }
    return true;
}

/* Counts up like an odometer whose wheels run from 1 to n/2. False after the last fill. */
static bool next_fill(trial *self, rondo_seats unknown) {
    for (size_t i = unknown.count; i-- > 0;) {
        if (++self->values[unknown.seats[i]] <= self->clock.n / 2) {
            return true;
        }
        self->values[unknown.seats[i]] = 1;
    }
    return false;
}

static rondo_status try_fills(trial *self, rondo_seats unknown, rondo_budget *budget,
                              rondo_clock_fills *fills) {
    STACK(uint32_t) found = {0};
    for (size_t i = 0; i < unknown.count; i++) {
        self->values[unknown.seats[i]] = 1;
    }
    for (bool more = self->clock.n >= 2; more; more = next_fill(self, unknown)) {
        bool wins = false;
        TRY(clock_has_path(&self->clock, budget, &wins));
        for (size_t i = 0; wins && i < unknown.count; i++) {
            TRY(PUSH(budget, found, self->values[unknown.seats[i]]));
        }
    }
    *fills = (rondo_clock_fills){found.items, found.count / unknown.count};
    return RONDO_OK;
}

rondo_status rondo_clock_fill(const rondo_clock *clock, rondo_seats unknown, rondo_budget *budget,
                              rondo_clock_fills *fills) {
    size_t legal = 0;
    TRY(rondo_clock_legal_moves(clock, budget, &legal)); /* for its check of the arguments */
    if (!fills || !unknown.seats || !unknown.count || !are_ascending_seats(unknown, clock->n)) {
        return RONDO_INVALID;
    }
    /* Refuses at once if the least cost is too much: (n/2)^unknown tries, each building a graph. */
    uint64_t least_cost = CLOCK_GRAPH_COST + CLOCK_CACHED_STEP_COST * clock->n;
    for (size_t i = 0; i < unknown.count; i++) {
        least_cost = saturating_mul(least_cost, clock->n / 2);
    }
    TRY(budget_afford(budget, least_cost));
    trial self;
    TRY(open_trial(&self, clock, budget));
    TRY(try_fills(&self, unknown, budget, fills));
    budget_release(budget, self.values);
    return RONDO_OK;
}

/* ---- Repairs ---- */

rondo_status rondo_clock_repairs(const rondo_clock *clock, rondo_budget *budget,
                                 const rondo_clock_repair **repairs, size_t *count) {
    bool solvable = false;
    trial self;
    TRY(clock_check(clock, budget, repairs ? count : NULL));
    TRY(clock_has_path(clock, budget, &solvable));
    TRY(open_trial(&self, clock, budget));
    STACK(rondo_clock_repair) found = {0};
    for (uint32_t seat = 0; seat < clock->n && !solvable; seat++) {
        rondo_clock_fills fills;
        TRY(try_fills(&self, (rondo_seats){&seat, 1}, budget, &fills));
        self.values[seat] = clock->values[seat];
        for (size_t i = 0; i < fills.count; i++) {
            TRY(PUSH(budget, found, (rondo_clock_repair){seat, fills.values[i]}));
        }
        budget_release(budget, fills.values);
    }
    budget_release(budget, self.values);
    *repairs = found.items;
    *count = found.count;
    return RONDO_OK;
}
