/* /batch: many questions to one route, under one budget. */
#ifndef API_BATCH_H
#define API_BATCH_H

#include "api/call/call.h"

enum { BATCH_PARAMETER_COUNT = 5 };
extern const parameter BATCH_PARAMETERS[BATCH_PARAMETER_COUNT];

/* routes.c: every route. The puzzles come first, and /batch is the last. */
extern const route *const ROUTES[];

/* Writes the body to `out`, and sets the reply's content type and warnings. */
rondo_status batch_answer(caller *from, field_list fields, writer *out, api_reply *reply);

#endif
