/* The counting game's table as one would draw it by hand: a column per seat, and a new line
 * whenever play turns round or passes the edge. The call's state must begin with a rondo_counting.
 */
#ifndef API_PUZZLES_COUNTING_TABLE_H
#define API_PUZZLES_COUNTING_TABLE_H

#include "api/call/route.h"

/* NULL when the table would be too wide for a terminal. */
const row_encoder *counting_table_encoder(const call *self, rondo_window window);

#endif
