/* The ways that players write a clock, beyond a list of numbers. */
#ifndef API_PUZZLES_CLOCK_VALUES_H
#define API_PUZZLES_CLOCK_VALUES_H

#include "api/base/decoder.h"

enum { FEWEST_DEALT = 5, MOST_DEALT = 13 }; /* the seats of the clocks that the game deals */

/* The `respell` of values. */
rondo_status clock_respell_values(decoder *reader, const parameter *rules, text *written);

#endif
