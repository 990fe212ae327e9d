/* Why a clock cannot be solved, with the evidence. */
#ifndef API_PUZZLES_CLOCK_REASON_H
#define API_PUZZLES_CLOCK_REASON_H

#include "api/puzzles/clock/state.h"

/* "seats 3, 5 and 8", or the first few and how many more. */
void clock_write_seats(writer *out, const seating *seats, rondo_seats list);
void clock_reason_write_json(const call *self, writer *out);
void clock_reason_write_sentence(const call *self, writer *out);

#endif
