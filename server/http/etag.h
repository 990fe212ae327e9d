/* Entity tags, and the If-None-Match header, which may be NULL. */
#ifndef SERVER_HTTP_ETAG_H
#define SERVER_HTTP_ETAG_H

#include <stdint.h>

#include "api/base/text.h"

typedef struct {
    char quoted[sizeof "\"0123456789abcdef\""];
} etag;

etag etag_of_hash(uint64_t hash);
/* Within a release the same request gives the same bytes, so even a stream has a tag beforehand. */
etag etag_of_request(const char *path, text query);

bool etag_is_listed(const etag *self, const char *if_none_match);
bool etag_is_any(const char *if_none_match);

#endif
