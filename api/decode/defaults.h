/* Parameters that many calls share: a batch's defaults, or the fixed parameters of --each.
 *
 * They are read once, as if they were a request. What came of each is kept, be it a value, a
 * warning or a refusal, and is handed to every call that has no value of its own for it. */
#ifndef API_DECODE_DEFAULTS_H
#define API_DECODE_DEFAULTS_H

#include "api/decode/match.h"

typedef struct defaults defaults;

/* ---- Once ---- */

/* Matches the fields to the decoder's arguments. Both must last as long as the result. */
rondo_status defaults_match(decoder *reader, field_list fields, defaults **made);
/* Keeps what came of reading `target`: `status`, and the decoder's warnings. */
rondo_status defaults_keep(defaults *self, decoder *reader, argument *target, rondo_status status);

/* ---- For each call, once its own fields are matched ---- */

/* Gives each argument that the call leaves open its default. Those that need not be read again
 * are added to `*ready`, for defaults_copy. */
rondo_status defaults_fill(decoder *reader, argument_set *ready, argument_set *blank);
/* For a call that repeats the shared fields beside its own, as a line of --each does: the arguments
 * that need not be read again. */
argument_set defaults_repeated(const decoder *reader, argument_set blank);
rondo_status defaults_copy(decoder *reader, argument *target);

#endif
