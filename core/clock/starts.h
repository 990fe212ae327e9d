/* Trying every start, by halving.
 *
 * Rule 3 of the board holds for all seats that cannot be the start. So rule out half the
 * candidates, settle, and go on into the other half: what a range of starts has in common is linked
 * once, and a range that gets stuck goes as a whole. In preorder the starts of a range lie close
 * together in the forest, and nearly all else is forced: t starts cost O(t log t) links, not t^2.
 */
#ifndef CORE_CLOCK_STARTS_H
#define CORE_CLOCK_STARTS_H

#include "core/clock/board.h"

enum { CLOCK_MAX_HALVINGS = 20 };
_Static_assert(RONDO_CLOCK_MAX_SEATS <= 1 << CLOCK_MAX_HALVINGS, "room to halve every seat");

typedef struct {
    clock_range kept, ruled_out;
    uint32_t trail_length; /* of the board that spared both */
} clock_half;

typedef struct {
    const uint32_t *seats; /* by rank */
    clock_half untried[CLOCK_MAX_HALVINGS + 1];
    size_t untried_count;
} clock_starts;

/* `candidates` must last. */
rondo_status clock_starts_open(clock_starts *starts, clock_board *board, rondo_seats candidates);
/* Settles the board for the next start that does not get it stuck. CLOCK_NONE after the last. */
rondo_status clock_starts_next(clock_starts *starts, clock_board *board, uint32_t *start);

#endif
