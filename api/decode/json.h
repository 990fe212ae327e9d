/* JSON through cJSON, with exact numbers and with all memory in the budget. */
#ifndef API_DECODE_JSON_H
#define API_DECODE_JSON_H

#include "api/decode/field.h"

/* `source` is UTF-8. The numbers of the tree point into it. */
rondo_status json_decode(decoder *self, text source, raw_value *root);

raw_value json_value(const struct cJSON *node);
/* The entries of an array or object, one after another; NULL after the last. */
const struct cJSON *json_first(raw_value container);
const struct cJSON *json_next(const struct cJSON *node);
size_t json_count(raw_value container);
/* About as many bytes as the value takes to write. */
size_t json_length(raw_value value);
/* Looks for `key` in any letter case. */
bool json_member(raw_value object, const char *key, raw_value *member);

/* Adds the members of an object to `fields`. */
rondo_status json_fields(decoder *self, raw_value object, field_list *fields);

/* ---- json_check.c: a strict reading that builds nothing, done before cJSON sees a byte ---- */

typedef struct {
    size_t values;
    size_t strings; /* keys included */
    size_t string_bytes;
} json_size;

/* `source` is UTF-8. */
rondo_status json_check(decoder *self, text source, json_size *size);

/* In checked JSON: takes from `*rest` all up to the end of the next number, and returns that
 * number; an empty text if there is none. */
text json_next_number(text *rest);

/* The well-known slip that `rest` begins with, such as a comment; or NULL. */
const char *json_slip(text rest);

#endif
