/* The list of people, from a JSON array, a repeated key or a roster. */
#ifndef API_DECODE_NAMES_H
#define API_DECODE_NAMES_H

#include "api/decode/field.h"

/* A JSON array or a repeated key is taken as it stands. One text is a roster: see roster.h. */
rondo_status names_read(decoder *self, const field *first, argument *target);

/* Once `without` has been read too, takes its people out of `names`. */
rondo_status names_settle(decoder *self, argument *names);

#endif
