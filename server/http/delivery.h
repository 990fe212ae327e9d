/* Hands a long answer to libmicrohttpd as fast as the client reads it, and no faster.
 *
 * A few cheap rows are written straight into libmicrohttpd's buffer. All others come from a worker,
 * a piece at a time, so that they hold up no event loop and a slow reader holds no worker. A stream
 * that fails lacks its last chunk and ends with a reset, so the client reports an error. */
#ifndef SERVER_HTTP_DELIVERY_H
#define SERVER_HTTP_DELIVERY_H

#include "server/http/computation.h"

typedef struct {
    computation *source;
    struct piece *piece; /* NULL unless the rows come from a worker */
    bool has_begun;      /* libmicrohttpd has asked for the body, so the headers are sent */
} delivery;

/* Gets the memory that the finished computation's body will need, while a refusal is possible. */
memory_verdict delivery_open(delivery *self, computation *source);
/* NULL when out of memory. */
struct MHD_Response *delivery_response(delivery *self);
void delivery_close(delivery *self);

#endif
