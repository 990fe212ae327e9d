/* The listening socket. libmicrohttpd never sees it: past its own connection limit it would leave
 * clients waiting without a reply, and it would not spread them evenly over the loops. */
#ifndef SERVER_RUNTIME_LISTENER_H
#define SERVER_RUNTIME_LISTENER_H

#include "server/config/options.h"

enum { LISTENER_BACKLOG = 4096, LISTENER_URL_SIZE = 300 + OPTIONS_MAX_BASE_PATH };

/* On -1, one line on stderr has said why. */
int listener_open(const options *settings);
/* The service's URL, with the port that was really taken and the base path. */
void listener_url(int listener, const char *host, text base_path, char url[LISTENER_URL_SIZE]);
/* -1 when no client is waiting. */
int listener_accept(int listener);

#endif
