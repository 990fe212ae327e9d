/* People copy a clock as they see it:     2
 *                                       3   1
 * Read line by line, that would be        2      a different clock, and wrongly answered. */
#ifndef API_DECODE_DRAWING_H
#define API_DECODE_DRAWING_H

#include "api/decode/field.h"

/* Refuses lines of 1, 2, ..., 2 and perhaps 1 numbers, and offers their clockwise reading. */
rondo_status drawing_refuse(decoder *self, const char *name, text source);

#endif
