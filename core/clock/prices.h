/* What the clock solver charges for its work.
 *
 * A unit is meant to take about a nanosecond. tests/bench/clock_bench.c measures that: for each
 * question and size it prints how long the default limit would last, which should be near 5 s.
 *
 * Most work is counted in steps. A step is one visit to a seat, and its price depends on the clock,
 * because a large clock with long hops outgrows the processor's caches. */
#ifndef CORE_CLOCK_PRICES_H
#define CORE_CLOCK_PRICES_H

#include <rondo/clock.h>

#include "core/base/budget.h"

/* In units. */
enum {
    CLOCK_CACHED_STEP_COST = 5,
    CLOCK_GRAPH_COST = 250, /* to open a graph of any size, mostly for allocation */
    CLOCK_BOARD_COST = 600, /* to open a board of any size */
    CLOCK_MOVE_COST = 10,   /* to check a played move */
    CLOCK_SCAN_COST = 2,    /* for each item of an array that is read in order */
    CLOCK_DEAL_COST = 8,    /* to shuffle a seat, and again to give it a value */
    CLOCK_LISTED_PATH_COST = 60,
    CLOCK_COMPARISON_COST = 10, /* to compare two paths, apart from the moves that they share */
    CLOCK_VALUES_COMPARED_PER_UNIT = 8,
    CLOCK_STATE_COST = 45, /* to try the three choices in a state of the sweep */
    CLOCK_LIMB_COST = 2,   /* and for each word of its tally */
};

/* In steps. Any other visit to a seat is one step. */
enum {
    CLOCK_PEEL_STEPS = 2,
    CLOCK_UNION_STEPS = 2,
    CLOCK_PLAN_STEPS = 3,
    CLOCK_LINK_STEPS = 3,
    CLOCK_ADVANCE_STEPS = 2,
    CLOCK_GUESS_STEPS = 2,
    CLOCK_CONFLICTS_PER_STEP = 4, /* in the list that each guess looks through */
    CLOCK_SCANNED_PER_STEP = 2,   /* seats looked at for a place to guess */
};

/* A step costs CLOCK_CACHED_STEP_COST + weight / CLOCK_WEIGHT_PER_UNIT, where each seat weighs 1,
 * or CLOCK_LONG_HOP_WEIGHT if its value is above CLOCK_LONG_HOP. */
enum { CLOCK_WEIGHT_PER_UNIT = 300000, CLOCK_LONG_HOP = 1000, CLOCK_LONG_HOP_WEIGHT = 3 };

/* How race.c shares out the work, in units. The head start is about 30 ms, and for a large clock
 * three times what it usually needs; changing it changes which path some clocks get. The surveys in
 * the benchmark hardly change with turns four times as long or as short. */
enum {
    CLOCK_HEAD_START = 30000000,
    CLOCK_HEAD_START_PER_SEAT = 500,
    CLOCK_TURN = 50000,
    CLOCK_TURN_PER_SEAT = 100,
    CLOCK_RESTART_FADE = 20000000, /* each time restarts have had this, the others' turns grow */
};

typedef struct {
    rondo_budget *budget;
    uint32_t step_cost;
} clock_meter;

static inline clock_meter clock_meter_for(const rondo_clock *clock, rondo_budget *budget) {
    size_t weight = 0;
    for (size_t seat = 0; seat < clock->n; seat++) {
        weight += clock->values[seat] > CLOCK_LONG_HOP ? CLOCK_LONG_HOP_WEIGHT : 1;
    }
    const uint32_t surcharge = (uint32_t)(weight / CLOCK_WEIGHT_PER_UNIT);
    return (clock_meter){budget, CLOCK_CACHED_STEP_COST + surcharge};
}

static inline rondo_status clock_pay(clock_meter meter, uint64_t steps) {
    return budget_spend(meter.budget, steps * meter.step_cost);
}

#endif
