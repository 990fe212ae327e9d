/* The server's settings, read from flags and from the environment, and what their values mean. */
#ifndef SERVER_CONFIG_OPTIONS_H
#define SERVER_CONFIG_OPTIONS_H

#include <netdb.h>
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

/* ---- quantity.c reads numbers as an operator writes them: 8080, 5e9, 256M, 0.5s ---- */

typedef enum { QUANTITY_COUNT, QUANTITY_BYTES, QUANTITY_TICKS } quantity_kind;

/* False unless all of `written` is such a quantity, of at most 10^18. */
bool quantity_parse(const char *written, quantity_kind kind, uint64_t *value);

/* ---- origins.c reads --cors-origin, which is "*", "none", or a list of origins ---- */

/* False if a browser could never send one of the origins. */
bool origins_are_valid(const char *setting);
/* Whether replies differ from one origin to the next. */
bool origins_are_listed(const char *setting);
/* The value of Access-Control-Allow-Origin, or NULL for none. `origin` may be NULL. */
const char *origins_allow(const char *setting, const char *origin);

/* ---- address.c makes a TCP socket for --host and --port ---- */

/* Calls `use` with a new socket for each address of the host, IPv4 first, until it returns true.
 * Returns that socket, or prints "rondo: cannot <purpose> <host> ..." and returns -1. */
int address_open(const options *settings, bool (*use)(int socket, const struct addrinfo *address),
                 const char *purpose);

#endif
