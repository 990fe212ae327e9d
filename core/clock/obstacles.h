/* The reasons for having no path that need no search, and their evidence. O(n). */
#ifndef CORE_CLOCK_OBSTACLES_H
#define CORE_CLOCK_OBSTACLES_H

#include "core/clock/forest.h"

/* Puts the simplest obstacle in `verdict`. If there is none, its reason is RONDO_CLOCK_EXHAUSTED,
 * which holds only once a search has failed, and the forest has been grown for that search. */
rondo_status clock_find_obstacle(const rondo_clock *clock, const clock_graph *graph,
                                 clock_forest *forest, rondo_clock_answer *verdict);

#endif
