/* A trace for programs to read, in JSON or CSV. */
#ifndef API_ENCODE_RECORDS_H
#define API_ENCODE_RECORDS_H

#include "api/encode/rows.h"

extern const row_encoder JSON_TRACE, CSV_TRACE;

#endif
