/* Lets the methods take turns, since none can tell beforehand how long it will need.
 *
 * The search runs alone at first, which is enough for nearly every clock. After that it shares the
 * work with the sweep and with restarts, and the first to finish gives the answer. Turns are
 * measured in units of work, and restarts are seeded. So the answer is the same on every machine,
 * and under every limit that is high enough. */
#ifndef CORE_CLOCK_RACE_H
#define CORE_CLOCK_RACE_H

#include "core/clock/search.h"

/* The units for which the search runs alone. */
static inline uint64_t clock_head_start(const rondo_clock *clock) {
    return CLOCK_HEAD_START + CLOCK_HEAD_START_PER_SEAT * clock->n;
}

/* For a clock that has passed clock_check. */
rondo_status clock_find_path(const rondo_clock *clock, rondo_budget *budget,
                             rondo_clock_answer *answer);
rondo_status clock_count_paths(const rondo_clock *clock, rondo_budget *budget, rondo_int *count);
/* For any clock. One with an illegal move in `played` has no path. */
rondo_status clock_has_path(const rondo_clock *clock, rondo_budget *budget, bool *found);

#endif
