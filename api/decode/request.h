/* Finds the fields of a request, in its query and in whatever kind of body it has. */
#ifndef API_DECODE_REQUEST_H
#define API_DECODE_REQUEST_H

#include "api/decode/field.h"

/* Every name and value that it gives is UTF-8, with no NUL. */
rondo_status request_decode(decoder *self, const api_request *request, field_list *fields);

/* form.c: a query or a form, such as a=1&b=2, with percent escapes. It adds to `fields`. */
rondo_status form_decode(decoder *self, text source, field_source origin, field_list *fields);

/* multipart.c: it adds to `fields`, which then point into `body`. */
rondo_status multipart_decode(decoder *self, text body, text content_type, field_list *fields);

#endif
