/* Where to guess when nothing more is forced. Any choice gives the right answer. A good choice
 * keeps a wrong guess close to the contradiction that it causes, so that few guesses are made in
 * between. The first of these that has both arcs open is chosen:
 *
 *   1. A recent conflict: a seat at which a guess got stuck at once. If an older guess is to blame,
 *      this seat fails again after each backtrack, so the search soon gets back to that guess.
 *   2. The tail of the segment that holds the oldest link. This is breadth first, so that no
 *      part of the clock is put off for long.
 *   3. The tail of the start's segment, as in plain search. */
#ifndef CORE_CLOCK_GUESSES_H
#define CORE_CLOCK_GUESSES_H

#include "core/clock/board.h"

enum { CLOCK_MAX_CONFLICTS = 32 };

typedef struct {
    clock_arc arc;
    uint32_t trail_length, oldest_link; /* as they were when it was made */
} clock_guess;

typedef struct {
    STACK(clock_guess) stack;
    uint32_t oldest_link;  /* no link before this place in the trail leads to an undecided tail */
    uint32_t next_scanned; /* where clock_guess_elsewhere goes on looking */
    uint32_t conflict_count;
    uint32_t conflicts[CLOCK_MAX_CONFLICTS]; /* newest first */
} clock_guesses;

/* Forgets the guesses made for the previous start. */
void clock_guesses_reset(clock_guesses *guesses, const clock_board *board);
/* Chooses a seat, links its arc on `side`, and propagates. Both arcs of `tail` must be open. */
rondo_status clock_guess_next(clock_guesses *guesses, clock_board *board, uint32_t tail,
                              uint32_t side, bool *stuck);
/* Undoes the newest guess, drops its arc instead, and propagates. */
rondo_status clock_guess_backtrack(clock_guesses *guesses, clock_board *board, bool *stuck);
/* For a path that ended too soon. The cause is likely among seats that it never came near, so one
 * of those is noted as a conflict, and will be guessed first. */
rondo_status clock_guess_elsewhere(clock_guesses *guesses, const clock_board *board);

#endif
