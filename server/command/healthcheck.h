/* A tiny client, so that an image needs no curl for its HEALTHCHECK. */
#ifndef SERVER_COMMAND_HEALTHCHECK_H
#define SERVER_COMMAND_HEALTHCHECK_H

#include "server/config/options.h"

/* Whether /healthz gives a 200. On false, one line on stderr has said why not. */
bool healthcheck_passes(const options *settings);

#endif
