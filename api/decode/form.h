/* Queries and forms: a=1&b=2, with percent escapes. */
#ifndef API_DECODE_FORM_H
#define API_DECODE_FORM_H

#include "api/decode/field.h"

/* Adds to `fields`. */
rondo_status form_decode(decoder *self, text source, field_source origin, field_list *fields);

#endif
