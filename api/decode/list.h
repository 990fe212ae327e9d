/* Reads a list: a JSON array, a single value, a string of entries, or a repeated key. */
#ifndef API_DECODE_LIST_H
#define API_DECODE_LIST_H

#include "api/decode/field.h"

/* Reads the chain of fields that begins with `first`. */
rondo_status list_read(decoder *self, field *first, argument *target);

#endif
