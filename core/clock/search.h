/* The one search behind every question: a cursor over the paths of a clock. See README.md. */
#ifndef CORE_CLOCK_SEARCH_H
#define CORE_CLOCK_SEARCH_H

#include "core/clock/forest.h"
#include "core/clock/starts.h"

/* ---- guesses.c ----
 *
 * Where to guess when nothing more is forced. Any choice gives the right answer. A good choice
 * keeps a wrong guess close to the contradiction that it causes, so that few guesses are made in
 * between. The first of these that has both arcs open is chosen:
 *
 *   1. A recent conflict: a seat at which a guess got stuck at once. If an older guess is to blame,
 *      this seat fails again after each backtrack, so the search soon gets back to that guess.
 *   2. The tail of the segment that holds the oldest link. This is breadth first, so that no
 *      part of the clock is put off for long.
 *   3. The tail of the start's segment, as in plain search. */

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

/* ---- search.c ---- */

typedef enum { CLOCK_PAUSED, CLOCK_FOUND, CLOCK_NO_MORE } clock_progress;

typedef struct {
    const rondo_clock *clock;
    rondo_budget *budget;
    rondo_clock_answer obstacle; /* the answer if there is no path */
    clock_board board;
    clock_forest forest;
    clock_starts starts;
    uint32_t start; /* the first seat of the path, or the last one played */
    clock_guesses guesses;
    clock_progress progress;
    bool must_backtrack; /* the board is stuck, or holds a path that has been reported */
    bool shuffled;       /* since a restart: `random` orders the starts and the arcs */
    uint64_t random;
} clock_search;

/* For a clock that has passed clock_check, and that lasts as long as the search. */
rondo_status clock_search_open(clock_search *search, const rondo_clock *clock,
                               rondo_budget *budget);
void clock_search_close(clock_search *search);

/* Goes on to a path not found before, but pauses after about so many units, and sets `progress`.
 * A path stands for all its rotations by multiples of starts.period. */
rondo_status clock_search_run(clock_search *search, uint64_t units);
/* Goes on to a path not found before, with no pause. */
rondo_status clock_search_next(clock_search *search, bool *found);
/* Begins again, in an order that depends on `seed`. For a search that has had to pause. */
rondo_status clock_search_restart(clock_search *search, uint64_t seed);
/* Skips all further paths from the present start. */
void clock_search_skip_start(clock_search *search);
/* A copy of the path just found, rotated clockwise by `rotation` seats. */
rondo_status clock_search_path(const clock_search *search, uint32_t rotation,
                               const uint32_t **copy);

/* ---- race.c ----
 *
 * Lets the methods take turns, since none can tell beforehand how long it will need.
 *
 * The search runs alone at first, which is enough for nearly every clock. After that it shares the
 * work with the sweep and with restarts, and the first to finish gives the answer. Turns are
 * measured in units of work, and restarts are seeded. So the answer is the same on every machine,
 * and under every limit that is high enough. */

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
