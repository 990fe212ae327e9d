/* A trace as CSV. */
#ifndef API_ENCODE_CSV_H
#define API_ENCODE_CSV_H

#include "api/encode/rows.h"

extern const row_encoder CSV_TRACE;

#endif
