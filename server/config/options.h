/* The server's settings, read from flags and from the environment. */
#ifndef SERVER_CONFIG_OPTIONS_H
#define SERVER_CONFIG_OPTIONS_H

#include <stdint.h>

#include "api/base/text.h"

typedef enum { ACTION_SERVE, ACTION_HEALTHCHECK, ACTION_HELP, ACTION_VERSION } action;
typedef enum { LOG_JSON, LOG_TEXT, LOG_OFF } log_format;

enum { OPTIONS_MAX_BASE_PATH = 200 };
#define DEFAULT_MAX_WORK "5e9"

/* Sizes are in bytes, and times in ticks. */
typedef struct {
    action action;
    const char *host;
    uint64_t port;
    text base_path; /* empty, or with a slash first and none last */
    const char *cors_origin;
    uint64_t workers;
    uint64_t max_memory;
    uint64_t max_body;
    uint64_t max_work;
    uint64_t timeout;
    uint64_t client_timeout;
    uint64_t drain_delay;
    uint64_t drain_timeout;
    log_format log;
} options;

/* On false, one line on stderr has said what is wrong. */
bool options_read(options *self, char **arguments);
/* Lists the flags on stdout, each with its description and default. */
void options_print_flags(void);

#endif
