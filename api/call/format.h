/* The ways to write a reply. Each is one row of a table. */
#ifndef API_CALL_FORMAT_H
#define API_CALL_FORMAT_H

#include "api/call/route.h"

typedef struct format {
    const char *content_type;
    void (*write_answer)(const call *self, writer *out);
    /* Optional: says which rows follow. */
    void (*write_window)(const call *self, uint64_t count, rondo_int total, writer *out);
    const row_encoder *order, *trace; /* NULL if it has no way to show them */
    const char *ending;
    bool is_data_only; /* data alone: either the answer or the rows, and no warnings */
} format;

typedef enum { FORMAT_JSON, FORMAT_TEXT, FORMAT_PLAIN, FORMAT_CSV, FORMAT_COUNT } format_id;

extern const format FORMATS[FORMAT_COUNT];

#endif
