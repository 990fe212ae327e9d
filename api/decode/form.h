/* Queries and forms. Each function adds to `fields`. */
#ifndef API_DECODE_FORM_H
#define API_DECODE_FORM_H

#include "api/decode/field.h"

/* a=1&b=2, with percent escapes. */
rondo_status form_decode(decoder *self, text source, field_source origin, field_list *fields);
/* What `curl -F` and a browser's FormData send. The fields point into `body`. */
rondo_status form_decode_multipart(decoder *self, text body, field_list *fields);

#endif
