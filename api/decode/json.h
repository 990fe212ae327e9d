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

#endif
