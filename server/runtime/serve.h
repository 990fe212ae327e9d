/* The life of the server: start, accept, drain, stop. http/service.h maps its threads. */
#ifndef SERVER_RUNTIME_SERVE_H
#define SERVER_RUNTIME_SERVE_H

#include "server/config/options.h"

/* Serves until a signal, then drains. On false, one line on stderr has said why it cannot start. */
bool serve(const options *settings);

#endif
