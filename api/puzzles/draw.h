/* What a request leaves to chance. */
#ifndef API_PUZZLES_DRAW_H
#define API_PUZZLES_DRAW_H

#include "api/call/route.h"

/* Draws the seed, unless it was given. */
rondo_status draw_seed(call *self, argument *seed);
/* Seats `names` at random. A seat that another argument gave by name moves with that person. */
rondo_status draw_seats(call *self, argument *names, argument *seed);
/* For an answer with a number for each seat, which `name` asks for. Plain has no place to say who
 * sits where after a shuffle, so the numbers would be read against the wrong people. */
rondo_status draw_check_by_seat(call *self, const char *name);

#endif
