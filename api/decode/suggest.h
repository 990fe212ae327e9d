#ifndef API_DECODE_SUGGEST_H
#define API_DECODE_SUGGEST_H

#include "api/parameter.h"

/* The parameter whose name takes the fewest edits to reach from `typed`, an excerpt. */
const char *suggest_name(text typed, argument_list arguments);

#endif
