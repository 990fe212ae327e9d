/* Makes the log's line for one request. */
#ifndef SERVER_OBSERVE_LOG_ENTRY_H
#define SERVER_OBSERVE_LOG_ENTRY_H

#include "api/encode/escape.h"
#include "server/config/options.h"

/* Only `method` and `path` can hold bytes that need escaping. */
typedef struct {
    const char *id;
    const char *trace_id; /* empty when there is none */
    const char *route;
    text method;
    text path;
    unsigned status;
    const char *code; /* the problem's name, or NULL */
    uint64_t duration;
    uint64_t bytes;
    bool broken_off;
} log_entry;

enum {
    LOG_LONGEST_TEXT = 200, /* the client's text is cut at this many bytes */
    LOG_ENTRY_SIZE = 2 * LOG_LONGEST_TEXT * ESCAPED_BYTE_SIZE + 1024,
};

void log_entry_write(const log_entry *entry, log_format format, writer *out);

#endif
