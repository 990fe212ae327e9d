/* Hands a long answer to the library as fast as the client reads it, and no faster. */
#ifndef SERVER_HTTP_STREAM_H
#define SERVER_HTTP_STREAM_H

#include "server/http/exchange.h"

/* Gets the memory that the body will need, while a refusal is still possible. */
memory_verdict stream_prepare(exchange *self);
/* NULL when out of memory. */
struct MHD_Response *stream_response(exchange *self);
void stream_free(exchange *self);

#endif
