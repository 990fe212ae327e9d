/* The command line and the environment. */
#ifndef SERVER_OPTIONS_H
#define SERVER_OPTIONS_H

#include <stdint.h>

#include "api/text.h"

typedef enum { COMMAND_SERVE, COMMAND_HEALTHCHECK, COMMAND_HELP, COMMAND_VERSION } command;
typedef enum { LOG_JSON, LOG_TEXT, LOG_OFF } log_format;

enum { OPTIONS_MAX_BASE_PATH = 200 };

/* Sizes are in bytes, and times in ticks. */
typedef struct {
    command command;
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
void options_print_help(void);

#endif
