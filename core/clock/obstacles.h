/* The reasons for having no path that need no search, and their evidence. O(n). */
#ifndef CORE_CLOCK_OBSTACLES_H
#define CORE_CLOCK_OBSTACLES_H

#include "core/clock/forest.h"

typedef struct {
    rondo_clock_reason reason; /* RONDO_CLOCK_EXHAUSTED if there is no obstacle: search must tell */
    bool *marked;              /* for each seat, whether it is one of the evidence's `seats` */
} clock_obstacle;

/* Finds the simplest obstacle on a new board. Where there is none, the forest has been grown. */
rondo_status clock_find_obstacle(const rondo_clock *clock, const clock_board *board,
                                 clock_forest *forest, clock_obstacle *obstacle);
/* Fills in the answer's reason and evidence. */
rondo_status clock_explain(const clock_obstacle *obstacle, const clock_board *board,
                           rondo_clock_answer *answer);

#endif
