/* An event loop: a thread that does all the HTTP of its connections, and never blocks. */
#ifndef SERVER_RUNTIME_LOOP_H
#define SERVER_RUNTIME_LOOP_H

#include "server/http/service.h"

typedef struct loop loop;

/* NULL on failure. */
loop *loop_start(service *shared);
/* Takes over a socket that the caller has counted in shared->connections. */
void loop_adopt(loop *self, int socket, bool surplus);
/* Wakes the loop, so that it acts on a change of shared->phase. */
void loop_wake(loop *self);
/* Waits for the thread, which ends once the phase is PHASE_STOPPING and it has no connections. */
void loop_join(loop *self);
void loop_free(loop *self);

#endif
