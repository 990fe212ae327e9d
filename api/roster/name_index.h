/* Finds a seat by the name of who sits there, in any letter case. */
#ifndef API_ROSTER_NAME_INDEX_H
#define API_ROSTER_NAME_INDEX_H

#include "api/decode/field.h"

/* Whether the text is for a seat, the seats have names, and it is not numbers. */
bool may_be_name(const decoder *self, const parameter *rules, text written);
/* `*seat` is numbered as users do. A name that two people share is refused. */
rondo_status name_index_find(decoder *self, const parameter *rules, text name, bool *found,
                             rondo_int *seat);
/* The same, but a name that nobody has is refused too. */
rondo_status name_index_require(decoder *self, const parameter *rules, text name, rondo_int *seat);
void name_index_release(decoder *self);

#endif
