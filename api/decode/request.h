/* Finds the fields of a request, in its query and in whatever kind of body it has. */
#ifndef API_DECODE_REQUEST_H
#define API_DECODE_REQUEST_H

#include "api/decode/field.h"

/* Every name and value that it gives is UTF-8, with no NUL. */
rondo_status request_decode(decoder *self, const api_request *request, field_list *fields);

#endif
