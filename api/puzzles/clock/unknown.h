/* Seats whose values the player could not read. A fill is a value for each of them that makes the
 * clock solvable. */
#ifndef API_PUZZLES_CLOCK_UNKNOWN_H
#define API_PUZZLES_CLOCK_UNKNOWN_H

#include "api/puzzles/clock/state.h"

/* Merges the seats that `listed` has with those that have a ? in `values`. */
rondo_status clock_read_unknown(call *self, const argument *values, argument *listed);
bool clock_is_unknown(const clock_unknown *unknown, size_t seat);
/* Makes each played move from an unknown seat legal. At least one move must have been played. */
void clock_allow_unknown_moves(clock_state *s);
/* Finds the fills and the opening. The first fill that the opening suits goes into the clock, and
 * into the echo of `values`. */
rondo_status clock_fill_unknown(call *self, argument *values, const argument *listed);
/* Writes the members `fills` and `suits`. */
void clock_fills_write_json(const clock_unknown *unknown, writer *out);
void clock_fills_write_text(const call *self, writer *out);
/* With several fills, begins a line that says which one the lines below it are about. */
void clock_write_condition(const call *self, writer *out);

#endif
