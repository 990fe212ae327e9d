/* What the threads of one running service share.
 *
 *     main thread      accepts connections, deals them out, and hears signals  runtime/serve.c
 *     one loop a core  does all HTTP, and answers the cheapest requests        runtime/loop.c
 *     workers          answer the other requests, and produce their rows       base/workers.c
 *     log writer       writes the log                                          observe/log_writer.c
 */
#ifndef SERVER_HTTP_SERVICE_H
#define SERVER_HTTP_SERVICE_H

#include "server/base/memory.h"
#include "server/base/workers.h"
#include "server/config/options.h"
#include "server/observe/log_writer.h"
#include "server/observe/metrics.h"

/* The steps of shutting down, in order. */
typedef enum {
    PHASE_SERVING,
    PHASE_UNREADY,    /* /readyz fails, and each reply closes its connection */
    PHASE_DRAINING,   /* the port is closed, and so are idle connections */
    PHASE_CANCELLING, /* time is up: work and uploads stop, and their clients get a 503 */
    PHASE_STOPPING,   /* every connection is closed */
} phase;

typedef struct {
    options options;
    _Atomic phase phase;
    uint64_t connection_limit;
    workers *workers;
    log_writer *log; /* NULL when the log is off */
    metrics *metrics;
    memory_pool memory;
    _Atomic uint64_t connections;
    _Atomic uint64_t refused_connections;
} service;

#endif
