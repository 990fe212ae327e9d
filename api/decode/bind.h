/* Matches fields to parameters, reads each value, and fills in the defaults. */
#ifndef API_DECODE_BIND_H
#define API_DECODE_BIND_H

#include "api/decode/field.h"
#include "api/parameter.h"

/* Each argument has its `parameter` set, and is otherwise zero. Afterwards only
 * KIND_STRING and KIND_OBJECTS still need the memory of the fields. */
rondo_status bind_fields(decoder *self, field_list fields, argument_list arguments);

#endif
