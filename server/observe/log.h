/* The request log. */
#ifndef SERVER_OBSERVE_LOG_H
#define SERVER_OBSERVE_LOG_H

#include "api/encode/escape.h"
#include "server/config/options.h"

/* ---- log_entry.c makes the line for one request ---- */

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

/* ---- log_writer.c writes lines to stdout from a thread of its own ---- */

typedef struct log_writer log_writer;

/* NULL on failure. */
log_writer *log_writer_start(void);
/* Writes what is left, but waits only a moment for the reader. `self` may be NULL. */
void log_writer_stop(log_writer *self);

/* Never waits for the reader of the log. `line` ends in a newline, and has no other. */
void log_writer_add(log_writer *self, text line);
/* Lines lost, to a reader that was too far behind or to a failed write. `self` may be NULL. */
uint64_t log_writer_dropped(const log_writer *self);

#endif
