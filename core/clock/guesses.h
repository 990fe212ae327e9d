/* Where to guess when nothing more is forced. Any choice is exact; a good one keeps a wrong guess
 * close to the contradiction that it causes, so that few other guesses are tried in between.
 *
 *   1. A suspect: a seat at which a guess lately failed at once. If an older guess is to blame,
 *      it fails again each time the search backs up, and the search soon gets there.
 *   2. Else the oldest loose end: the undecided tail of the earliest link. That is breadth first,
 *      and leaves no corner of the clock behind.
 *   3. Else the tail of the start's segment, as plain search would. */
#ifndef CORE_CLOCK_GUESSES_H
#define CORE_CLOCK_GUESSES_H

#include "core/clock/board.h"

enum { CLOCK_MAX_SUSPECTS = 32 };

typedef struct {
    clock_arc arc;
    uint32_t trail_length, loose_end; /* as they were when it was made */
} clock_guess;

typedef struct {
    clock_guess *stack;
    size_t depth, capacity;
    uint32_t loose_end; /* no earlier entry of the trail has one */
    uint32_t patrol;    /* the next seat for clock_suspect_bystander */
    uint32_t suspect_count;
    uint32_t suspects[CLOCK_MAX_SUSPECTS]; /* newest first */
} clock_guesses;

/* Forgets the guesses of the last start. */
void clock_guesses_reset(clock_guesses *guesses, const clock_board *board);
/* Links an arc of some undecided seat, of which `tail` is one, and settles. */
rondo_status clock_guess_anew(clock_guesses *guesses, clock_board *board, uint32_t tail,
                              bool *stuck);
/* Takes back the newest guess, drops its arc instead, and settles. */
rondo_status clock_guess_otherwise(clock_guesses *guesses, clock_board *board, bool *stuck);
/* For a path that ends too soon: the fault lies with seats that it never came near. */
rondo_status clock_suspect_bystander(clock_guesses *guesses, const clock_board *board);

#endif
