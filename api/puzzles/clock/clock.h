/* What the files of /solve/clock and /generate/clock share. */
#ifndef API_PUZZLES_CLOCK_CLOCK_H
#define API_PUZZLES_CLOCK_CLOCK_H

#include <rondo/clock.h>

#include "api/call/route.h"

/* Three unknown values in the largest clock allowed take 50^3 searches. */
enum { MAX_UNKNOWN_SEATS = 3 };

typedef struct {
    size_t count;
    uint32_t seats[MAX_UNKNOWN_SEATS];    /* ascending */
    rondo_int numbers[MAX_UNKNOWN_SEATS]; /* those seats numbered from `base`, for the echo */
    rondo_clock_fills fills;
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

/* clock_values.c: the `respell` of values. */
rondo_status clock_respell_values(struct decoder *reader, text *list);

/* clock_unknown.c */
rondo_status clock_read_unknown(call *self, const argument *values, argument *listed);
/* Makes each played move from an unknown seat legal. At least one move must have been played. */
void clock_allow_unknown_moves(clock_state *s);
/* Finds the fills, and puts the first in the clock and in the echo of `values`. */
rondo_status clock_fill_unknown(call *self, argument *values);
void clock_fills_write_json(const clock_unknown *unknown, writer *out);
void clock_fills_write_text(const call *self, writer *out);

/* clock_trace.c */
extern const trace_source CLOCK_TRACE;

/* clock_reason.c */
/* "seats 3, 5 and 8", or the first few and how many more. */
void clock_write_seats(writer *out, const seating *seats, rondo_seats list);
void clock_reason_write_json(const call *self, writer *out);
void clock_reason_write_sentence(const call *self, writer *out);

/* clock_text.c */
void clock_write_text(const call *self, writer *out);
/* Draws a small clock, from `given` if that is not NULL. */
void clock_draw(writer *out, const rondo_clock *clock, const rondo_int *given);

#endif
