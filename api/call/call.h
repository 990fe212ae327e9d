/* The steps of a call that are the same for every route, alone or in a batch. */
#ifndef API_CALL_CALL_H
#define API_CALL_CALL_H

#include "api/call/route.h"
#include "api/decode/field.h"

/* What all the calls of one request share. */
typedef struct {
    decoder reader;
    uint64_t entropy;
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

static inline bool call_has_rows(const call *self) {
    return self->view.trace || self->view.order;
}

/* ---- view.c: the parameters that shape the reply. Every route takes them after its own ---- */

/* In the order of integer_style. */
extern const char *const INTEGER_STYLE_WORDS[];

#define PARAMETER_INTEGERS                                                                         \
    {                                                                                              \
        "integers", KIND_WORD,                                                                     \
            .fallback = "safe", .words = INTEGER_STYLE_WORDS, .topic = TOPIC_OUTPUT,               \
            .description = "In JSON, when integers are strings; safe means beyond 2^53 - 1."       \
    }

size_t view_parameter_count(const route *of);
const parameter *view_parameter(const route *of, size_t index);

/* Sets `self->view` from the arguments of those parameters. `integers` applies if none is given. */
rondo_status view_read(call *self, const argument *arguments, api_destination destination,
                       integer_style integers);

/* ---- stream.c: the order and the trace, encoded from cursors as the client reads ---- */

/* Holds the rows that the call asks for, if any, to the limits, and finds their work. */
rondo_status stream_cost(const call *asked, uint64_t *cost);
/* Takes over `head`, the reply so far, and does all that can fail. */
rondo_status stream_open(const call *asked, writer *head, api_reply *reply);
/* For a reply that is not streamed: adds all the rows to `out`, without the format's ending. */
rondo_status stream_write_rows(const call *asked, writer *out);

#endif
