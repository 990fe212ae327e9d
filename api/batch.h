/* /batch: many questions to one route, under one budget. */
#ifndef API_BATCH_H
#define API_BATCH_H

#include "api/decode/field.h"
#include "api/parameter.h"

#define BATCH_PATH "/batch"
#define BATCH_EXAMPLE "{\"path\":\"/solve/josephus\",\"requests\":[{\"n\":41,\"k\":3}]}"

enum { BATCH_PARAMETER_COUNT = 2 };
extern const parameter BATCH_PARAMETERS[BATCH_PARAMETER_COUNT];

rondo_status batch_answer(decoder *reader, field_list fields, uint64_t *entropy, writer *out);

#endif
