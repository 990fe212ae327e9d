/* The web page and the OpenAPI file, which embed.cmake compiles into the program. */
#ifndef SERVER_HTTP_ASSETS_H
#define SERVER_HTTP_ASSETS_H

#include <stdint.h>

#include "api/base/text.h"

typedef struct {
    const char *path;
    const char *content_type;
    text content;
    uint64_t hash;
} asset;

extern const asset assets[];
extern const size_t asset_count;

#endif
