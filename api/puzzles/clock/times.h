/* A seat by its place on the face, such as 4:30 or 10 o'clock. */
#ifndef API_PUZZLES_CLOCK_TIMES_H
#define API_PUZZLES_CLOCK_TIMES_H

#include "api/base/decoder.h"
#include "api/encode/writer.h"

/* Writes " at 4:30", or nothing if there are more seats than half hours. */
void clock_write_time(writer *out, size_t seat, size_t n);
/* The `respell` of a clock's seats. It turns each time into the number of its seat. */
rondo_status clock_respell_times(decoder *reader, const parameter *rules, text *written);

#endif
