/* A clock for a player at a terminal: the moves first, then the clock as it was understood. */
#ifndef API_PUZZLES_CLOCK_TEXT_H
#define API_PUZZLES_CLOCK_TEXT_H

#include "api/puzzles/clock/state.h"

void clock_write_text(const call *self, writer *out);
/* Draws a small clock, from `given` if that is not NULL. */
void clock_draw(writer *out, const rondo_clock *clock, const rondo_int *given);

#endif
