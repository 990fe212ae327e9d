/* The steps of a call that are the same for every route, alone or in a batch. */
#ifndef API_CALL_CALL_H
#define API_CALL_CALL_H

#include "api/call/route.h"
#include "api/decode/field.h"

/* With no more than this in its budget, a call is solved without being priced first. */
enum { MOST_TRIAL_WORK = 200000 };

/* What all the calls of one request share. */
typedef struct {
    decoder reader;
    api_destination destination;
    integer_style integers; /* for a call that does not say */

    /* If the work runs out, these tell what was being done. */
    const char *cheaper; /* the advice that fits */
    bool searching;      /* the work could not be priced */
} caller;

/* Binds and checks. The call needs nothing of the fields afterwards. */
rondo_status call_prepare(caller *from, const route *target, field_list fields, call **prepared);
/* Reads the defaults for all of this caller's later calls, which must go to `target`. */
rondo_status call_set_defaults(caller *from, const route *target, field_list fields);
/* The work that is known to lie ahead, for the answer and for the rows. */
rondo_status call_price(caller *from, const call *self, uint64_t *price);
/* Measures the game, holds its price against the budget, and solves it. */
rondo_status call_solve(caller *from, call *self);
/* The reply up to its rows, without the format's ending. */
void call_write(const call *self, writer *out);

#endif
