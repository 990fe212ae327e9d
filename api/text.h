/* A run of bytes that someone else owns. It may hold NULs, and need not end in one. */
#ifndef API_TEXT_H
#define API_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t length;
} text;

static inline text text_of(const char *string) {
    return (text){string, strlen(string)};
}

static inline bool text_equals(text a, text b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.bytes, b.bytes, a.length) == 0);
}

#endif
