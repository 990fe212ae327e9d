/* The request line and the headers that a client has sent. */
#ifndef SERVER_HTTP_REQUEST_H
#define SERVER_HTTP_REQUEST_H

#include <microhttpd.h>

#include "server/http/endpoint.h"

enum { REQUEST_ID_SIZE = 129, REQUEST_TRACE_ID_SIZE = 33, REQUEST_METHOD_SIZE = 16 };

typedef struct {
    char *target; /* owns `path` and `query` */
    text path;    /* decoded */
    text query;   /* as sent, with a NUL after it */
    endpoint endpoint;
    char method[REQUEST_METHOD_SIZE];
    char id[REQUEST_ID_SIZE];
    char trace_id[REQUEST_TRACE_ID_SIZE];

    /* These point into libmicrohttpd's copy of the headers, and are NULL when absent. */
    const char *content_type;
    const char *origin;
    const char *if_none_match;

    uint64_t declared_length; /* 0 when chunked */
    bool has_body;
    bool is_encoded; /* it has a Content-Encoding, such as gzip */
    bool expects_continue;
    bool is_preflight;
    bool is_ambiguous; /* a gateway could disagree with us on where the body ends */
} request;

/* False when out of memory. `random` makes an id, which the caller's own may then replace. */
bool request_read_target(request *self, const char *target, text base_path, uint64_t random);
void request_read_headers(request *self, struct MHD_Connection *handle, const char *method);
void request_free(request *self);

static inline bool request_is(const request *self, const char *method) {
    return strcmp(self->method, method) == 0;
}

#endif
