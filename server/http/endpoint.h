/* Which path leads where. An endpoint is one of the api's routes, or one of the server's own. */
#ifndef SERVER_HTTP_ENDPOINT_H
#define SERVER_HTTP_ENDPOINT_H

#include "api/encode/writer.h"

/* The files of the web page and the OpenAPI file, which embed.cmake compiles into the program. */
typedef struct {
    const char *path;
    const char *content_type;
    text content;
    uint64_t hash;
} asset;

extern const asset assets[];
extern const size_t asset_count;

/* The api's route r has the number ENDPOINT_API + r. The order matters: the embedded files come
 * together, and so do the endpoints for monitoring. */
enum {
    ENDPOINT_NONE,
    ENDPOINT_REDIRECT, /* the base path without its slash */
    ENDPOINT_PAGE,
    ENDPOINT_WEB,
    ENDPOINT_OPENAPI,
    ENDPOINT_HEALTH,
    ENDPOINT_READY,
    ENDPOINT_METRICS,
    ENDPOINT_API,
};

typedef struct {
    size_t number;
    const asset *file; /* what to send, if it is an embedded file */
} endpoint;

size_t endpoint_count(void);
/* A fixed name, which is the `route` of the log and the metrics. */
const char *endpoint_name(size_t number);
endpoint endpoint_find(text path, text base_path);

static inline bool endpoint_is_api(endpoint self) {
    return self.number >= ENDPOINT_API;
}

/* The probes and the metrics, which answer without the base path, and under any load. */
static inline bool endpoint_is_monitoring(endpoint self) {
    return self.number >= ENDPOINT_HEALTH && self.number < ENDPOINT_API;
}

/* The methods that it takes, as the Allow header lists them. */
const char *endpoint_methods(endpoint self);
bool endpoint_takes(endpoint self, const char *method);
/* Writes a sentence that lists every path, for a 404. */
void endpoint_describe_all(text base_path, writer *out);

#endif
