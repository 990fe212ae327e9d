/* Asks the api, inside a budget whose hooks enforce the limits on memory and time. */
#ifndef SERVER_HTTP_SOLVE_H
#define SERVER_HTTP_SOLVE_H

#include "server/http/exchange.h"

typedef enum { SOLVE_FINISHED, SOLVE_DEFERRED } solve_progress;

/* Once finished, here or on a worker, the exchange has its `answer` or a `refusal`. */
solve_progress solve_begin(exchange *self);

/* A worker brackets its computing with these, which count it against --timeout. */
void solve_start_clock(exchange *self);
void solve_stop_clock(exchange *self);
bool solve_must_stop(const exchange *self);

#endif
