/* The groups of seats that hands join, whichever way they point: a union-find over the arcs.
 * A path cannot cross from one group to another. */
#ifndef CORE_CLOCK_GROUPS_H
#define CORE_CLOCK_GROUPS_H

#include "core/clock/graph.h"

/* Marks the smallest group of uncleared seats that is cut off from other seats still in play, if
 * there is one. */
rondo_status clock_mark_cut_off_group(const clock_graph *graph, bool *marked, bool *found);

#endif
