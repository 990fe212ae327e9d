/* Writes the log's lines to stdout, from a thread of its own. */
#ifndef SERVER_OBSERVE_LOG_WRITER_H
#define SERVER_OBSERVE_LOG_WRITER_H

#include "api/base/text.h"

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
