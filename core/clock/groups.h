/* The groups of seats that hands join, whichever way they point: a union-find over the open arcs.
 * A path cannot cross from one group to another. */
#ifndef CORE_CLOCK_GROUPS_H
#define CORE_CLOCK_GROUPS_H

#include "core/clock/board.h"

/* Marks the smallest group of uncleared seats that is cut off from other seats still in play, if
 * there is one. For a board on which nothing is linked yet. */
rondo_status clock_mark_cut_off_group(const clock_board *board, bool *marked, bool *found);

#endif
