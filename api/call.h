/* The steps of a call that are the same for every route, alone or in a batch. */
#ifndef API_CALL_H
#define API_CALL_H

#include "api/decode/field.h"
#include "api/route.h"

/* Binds and checks. The call needs nothing of `fields` afterwards. */
rondo_status call_prepare(const route *target, decoder *reader, field_list fields,
                          uint64_t *entropy, call **prepared);
/* The work of solving, as far as it can be known. */
uint64_t call_cost(const call *self);

/* The reply up to its trace. The JSON object is left open. */
void call_write_json(const call *self, writer *out);
void call_write_text(const call *self, writer *out);

#endif
