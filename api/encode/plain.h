/* The values of `format=plain`. Each function first writes what separates its value from the one
 * before. */
#ifndef API_ENCODE_PLAIN_H
#define API_ENCODE_PLAIN_H

#include "api/base/seating.h"
#include "api/encode/writer.h"

void plain_integer(writer *out, rondo_int value);
/* The number of the seat; or, if the seats have names, its name on a line of its own. */
void plain_seat(writer *out, const seating *seats, rondo_int seat);
/* `offset` plus each word. */
void plain_words(writer *out, const uint32_t *words, size_t count, uint64_t offset);
/* Begins another line of the same answer, unless nothing has been written yet. */
void plain_break(writer *out);

extern const struct row_encoder PLAIN_ORDER;

#endif
