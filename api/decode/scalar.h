/* Reads single values, and holds them to their parameter's range. */
#ifndef API_DECODE_SCALAR_H
#define API_DECODE_SCALAR_H

#include "api/decode/field.h"

rondo_status scalar_read(decoder *self, raw_value given, argument *target);
/* `entry` is its place in a list, from 1; or 0 when it stands alone. */
rondo_status scalar_read_integer(decoder *self, const parameter *rules, raw_value given,
                                 size_t entry, rondo_int *integer);
bool scalar_is_false(text written);

#endif
