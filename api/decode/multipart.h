/* What `curl -F` and a browser's FormData send (RFC 7578). */
#ifndef API_DECODE_MULTIPART_H
#define API_DECODE_MULTIPART_H

#include "api/decode/field.h"

/* Adds to `fields`, which then point into `body`. */
rondo_status multipart_decode(decoder *self, text body, text content_type, field_list *fields);

#endif
