/* The pieces of sentences, and the tables, of `format=text`. */
#ifndef API_ENCODE_PROSE_H
#define API_ENCODE_PROSE_H

#include "api/base/seating.h"
#include "api/encode/writer.h"

/* "31" */
void write_seat(writer *out, const seating *seats, rondo_int seat);
/* "31", or "31 (Ann)" */
void write_seat_and_name(writer *out, const seating *seats, rondo_int seat);
/* "1 seat", "2 seats" */
void write_count(writer *out, rondo_int count, const char *noun);
/* "41 seats, numbered from 1." and a line break */
void write_seating(writer *out, const seating *seats);
/* `offset` plus each word, with spaces between and a line break after. */
void write_words(writer *out, const uint32_t *words, size_t count, uint64_t offset);

extern const struct row_encoder TEXT_ORDER, TEXT_TRACE;

#endif
