/* The listening socket. We accept clients ourselves, because libmicrohttpd would leave those past
 * its limit waiting without a reply, and would not spread the others evenly over the loops. */
#ifndef SERVER_RUNTIME_LISTENER_H
#define SERVER_RUNTIME_LISTENER_H

#include "server/config/options.h"

enum { LISTENER_BACKLOG = 4096 };

/* On -1, one line on stderr has said why. */
int listener_open(const options *settings);
/* Says on stderr where the server listens, with the port that it really took, and what to try. */
void listener_announce(int listener, const options *settings);
/* -1 when no client is waiting. */
int listener_accept(int listener);

#endif
