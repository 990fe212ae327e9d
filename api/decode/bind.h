/* Matches fields to parameters, reads each value, and fills in the defaults. */
#ifndef API_DECODE_BIND_H
#define API_DECODE_BIND_H

#include "api/decode/field.h"

/* Each argument has its `parameter` set, and is otherwise zero. Afterwards only KIND_OBJECT and
 * KIND_OBJECTS still need the memory of the fields. */
rondo_status bind_fields(decoder *self, field_list fields, argument_list arguments);
/* Reads a batch's defaults. From then on, bind_fields uses each unless it is given that parameter,
 * or something in its place. The fields and the arguments must last as long. */
rondo_status bind_defaults(decoder *self, field_list fields, argument_list arguments);

#endif
