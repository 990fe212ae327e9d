/* Matches fields to parameters, and reads the value of each. */
#ifndef API_DECODE_BIND_H
#define API_DECODE_BIND_H

#include "api/decode/field.h"

/* Each argument has its `parameter` set, and is otherwise zero. Afterwards only KIND_OBJECT and
 * KIND_OBJECTS still need the memory of the fields. */
rondo_status bind_fields(decoder *self, field_list fields, argument_list arguments);
/* Reads the defaults of many calls. From then on, bind_fields uses each unless it is given that
 * parameter, or something in its place. The fields and the arguments must last as long. */
rondo_status bind_defaults(decoder *self, field_list fields, argument_list arguments);

#endif
