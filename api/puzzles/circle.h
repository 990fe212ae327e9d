/* What the puzzles share: how many sit round the circle, who they are, and how seats are numbered.
 */
#ifndef API_PUZZLES_CIRCLE_H
#define API_PUZZLES_CIRCLE_H

#include "api/limits.h"
#include "api/route.h"

#define PARAMETER_N                                                                                \
    { "n", KIND_INTEGER, .min = 1 }
#define PARAMETER_NAMES                                                                            \
    { "names", KIND_NAMES, .fewest = 1, .most = MAX_LIST }
#define PARAMETER_BASE                                                                             \
    { "base", KIND_INTEGER, .fallback = "1", .max = 1 }
#define PARAMETER_DIRECTION                                                                        \
    { "direction", KIND_WORD, .fallback = "clockwise", .words = DIRECTION_WORDS }

/* Sets `self->seats`, and fills in `n` from the names. */
rondo_status circle_read(call *self, argument *n, const argument *names, const argument *base);

/* The seat of an argument as the core numbers it. One that was not given becomes the first seat. */
rondo_status circle_read_seat(call *self, argument *given, rondo_int *seat);
/* The same for a list, which may be `all` or absent. Sets the count of `all`. */
rondo_status circle_read_seats(call *self, argument *given, const rondo_int **seats);

#endif
