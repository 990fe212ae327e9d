/* A strict reading of JSON that builds nothing, done before cJSON sees a byte. */
#ifndef API_DECODE_JSON_CHECK_H
#define API_DECODE_JSON_CHECK_H

#include "api/decode/field.h"

typedef struct {
    size_t values;
    size_t strings; /* keys included */
    size_t string_bytes;
} json_size;

/* `source` is UTF-8. */
rondo_status json_check(decoder *self, text source, json_size *size);

/* In checked JSON: takes from `*rest` all up to the end of the next number or null, and returns
 * that; an empty text if there is none. */
text json_next_number_or_null(text *rest);

/* The well-known slip that `rest` begins with, such as a comment; or NULL. */
const char *json_slip(text rest);

#endif
