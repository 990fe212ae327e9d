/* Chooses the reply to a request that has been received. False closes the connection. */
#ifndef SERVER_HTTP_DISPATCH_H
#define SERVER_HTTP_DISPATCH_H

#include "server/http/exchange.h"

/* Replies, or leaves the request with a worker. */
bool dispatch(exchange *self);
/* Replies to a request that is back from a worker. */
bool dispatch_solved(exchange *self);

#endif
