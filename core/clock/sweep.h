/* Counts the paths, or finds one, in a single pass round a clock whose hops are short.
 *
 * The segments of the board are taken in the order of their tails, and each chooses to go left, to
 * go right, or to be the end of the path. A segment is in play from when a choice first concerns it
 * until it has chosen and no other can still choose it. With short hops only a few are in play at
 * once, and each of those is lent a slot.
 *
 * The choices so far join segments into pieces. All that matters for the choices to come is which
 * head and which tail belong to the same piece: that is a state. Choices that lead to the same
 * state are merged, so the time is linear in n however many paths there are. README.md has a
 * picture. */
#ifndef CORE_CLOCK_SWEEP_H
#define CORE_CLOCK_SWEEP_H

#include "core/base/integer.h"
#include "core/clock/board.h"

/* The states after some number of steps. */
typedef struct {
    STACK(uint64_t) words; /* only its room is used */
    size_t count;
    size_t limbs; /* the words that each state has for its tally */
} clock_layer;

typedef struct {
    rondo_budget *budget;
    bool counting; /* or else looking for a path */
    bool too_wide; /* it has given up, for too many segments in play or too many states */
    struct clock_step *steps; /* one for each segment */
    size_t step_count, steps_done;
    clock_layer layer, next;
    STACK(uint32_t) table;   /* of hashes: one more than the index of a state of `next`, or 0 */
    STACK(uint64_t) history; /* full tallies of choices; see sweep.c */
} clock_sweep;

/* For a board that has been propagated with all its starts possible, and is not stuck. */
rondo_status clock_sweep_open(clock_sweep *sweep, const clock_board *board, bool counting);
/* Goes on until it is finished or too wide, or for about so many units. */
rondo_status clock_sweep_run(clock_sweep *sweep, uint64_t units);

static inline bool clock_sweep_is_finished(const clock_sweep *sweep) {
    return !sweep->too_wide && (sweep->steps_done == sweep->step_count || sweep->layer.count == 0);
}

/* For a finished sweep that was counting: the number of paths, or else some number of more than
 * RONDO_MAX_DIGITS digits. */
rondo_int clock_sweep_count(const clock_sweep *sweep, int_slot *slot);
/* For one that was not: links a path on the board, which must be as it was when the sweep was
 * opened. `start` is CLOCK_NONE if there is no path. */
rondo_status clock_sweep_link_path(const clock_sweep *sweep, clock_board *board, uint32_t *start);

#endif
