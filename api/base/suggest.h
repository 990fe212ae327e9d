/* The name that a mistyped one was meant to be. */
#ifndef API_BASE_SUGGEST_H
#define API_BASE_SUGGEST_H

#include "api/base/text.h"

typedef struct {
    text typed;
    const char *nearest; /* NULL while no name is near */
    size_t edits;
} suggestion;

/* Takes the lower-case name as the nearest, if it is near and nearer than those before it. */
void suggestion_consider(suggestion *self, const char *lower);

#endif
