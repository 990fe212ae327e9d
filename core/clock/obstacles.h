/* The reasons for having no path that need no search, and their evidence. O(n). */
#ifndef CORE_CLOCK_OBSTACLES_H
#define CORE_CLOCK_OBSTACLES_H

#include "core/clock/forest.h"

/* Puts the simplest reason in `obstacle`. If there is none, it builds the forest for the search,
 * and gives RONDO_CLOCK_EXHAUSTED: the reason to report if that search finds no path. */
rondo_status clock_find_obstacle(const rondo_clock *clock, const clock_graph *graph,
                                 clock_forest *forest, rondo_clock_answer *obstacle);

#endif
