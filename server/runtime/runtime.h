/* The life of the server: start, accept, drain, stop. http/service.h maps its threads. */
#ifndef SERVER_RUNTIME_RUNTIME_H
#define SERVER_RUNTIME_RUNTIME_H

#include "server/http/service.h"

/* Serves until a signal, then drains. On false, one line on stderr has said why it cannot start. */
bool serve(const options *settings);

/* ---- listener.c owns the listening socket ---- */

enum { LISTENER_BACKLOG = 4096, LISTENER_URL_SIZE = 300 + OPTIONS_MAX_BASE_PATH };

/* On -1, one line on stderr has said why. */
int listener_open(const options *settings);
/* With the port that was really taken, and the base path. */
void listener_url(int listener, const options *settings, char url[LISTENER_URL_SIZE]);
/* -1 when no client is waiting. */
int listener_accept(int listener);

/* ---- loop.c is a thread that does all the HTTP of its connections, and never blocks ---- */

typedef struct loop loop;

/* NULL on failure. */
loop *loop_start(service *shared);
/* Takes over a socket that the caller has counted in shared->connections. */
void loop_adopt(loop *self, int socket, bool surplus);
/* Makes it look at the phase. */
void loop_wake(loop *self);
/* Returns once PHASE_STOPPING has closed all its connections. */
void loop_join(loop *self);
void loop_free(loop *self);

#endif
