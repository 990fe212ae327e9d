/* The counting game's trace as one would draw it by hand: a column per seat, and a new line
 * whenever play turns round or passes the edge. */
#ifndef API_PUZZLES_COUNTING_SEAT_COLUMNS_H
#define API_PUZZLES_COUNTING_SEAT_COLUMNS_H

#include <rondo/counting.h>

#include "api/encode/rows.h"

/* An encoder of rondo_counting_row; or NULL if its lines would be too wide for a terminal. */
const row_encoder *seat_columns_encoder(const rondo_counting *game, const seating *seats,
                                        rondo_window window);

#endif
