/* The one search behind every question: a cursor over the paths of a clock. See README.md. */
#ifndef CORE_CLOCK_SEARCH_H
#define CORE_CLOCK_SEARCH_H

#include "core/clock/forest.h"
#include "core/clock/guesses.h"
#include "core/clock/starts.h"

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

#endif
