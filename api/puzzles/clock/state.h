/* The puzzle and the answer of a call to /solve/clock. */
#ifndef API_PUZZLES_CLOCK_STATE_H
#define API_PUZZLES_CLOCK_STATE_H

#include <rondo/clock.h>

#include "api/call/route.h"

/* Three unknown values in the largest clock allowed take 50^3 searches. */
enum { MAX_UNKNOWN_SEATS = 3 };

typedef struct {
    size_t count;
    uint32_t seats[MAX_UNKNOWN_SEATS];    /* ascending */
    rondo_int numbers[MAX_UNKNOWN_SEATS]; /* those seats numbered from `base`, for the echo */
    rondo_clock_fills fills;
    rondo_clock_opening opening; /* all zero if there is no fill */
} clock_unknown;

typedef struct {
    rondo_clock clock;
    const rondo_int *values; /* as given */
    uint32_t *hops;          /* the values of `clock`: those given, modulo n */
    clock_unknown unknown;
    bool wants_solutions, wants_count, wants_hint, wants_repairs;

    bool searched;
    rondo_clock_answer answer;
    bool tried_restart; /* `played` led nowhere, so the clock was also solved from scratch */
    const uint32_t *restart_path;
    rondo_clock_solutions solutions;
    rondo_int count;
    rondo_seats next;
    const rondo_clock_repair *repairs;
    size_t repair_count;
} clock_state;

#endif
