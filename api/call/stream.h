/* The order and the trace of a reply, encoded from cursors as the client reads. */
#ifndef API_CALL_STREAM_H
#define API_CALL_STREAM_H

#include "api/call/route.h"

static inline bool call_has_rows(const call *self) {
    return self->view.trace || self->view.order;
}

/* Holds the rows that the call asks for, if any, to the limits, and finds their work. */
rondo_status stream_cost(const call *asked, uint64_t *cost);
/* Takes over `head`, the reply so far, and does all that can fail. */
rondo_status stream_open(const call *asked, writer *head, api_reply *reply);
/* For a reply that is not streamed: adds all the rows to `out`, without the format's ending. */
rondo_status stream_write_rows(const call *asked, writer *out);

#endif
