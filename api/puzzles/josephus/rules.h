/* The parameters of /solve/josephus that say who sits where, and how they are counted out. */
#ifndef API_PUZZLES_JOSEPHUS_RULES_H
#define API_PUZZLES_JOSEPHUS_RULES_H

#include <rondo/josephus.h>

#include "api/puzzles/circle.h"

/* The rows of the route's parameter table. */
enum {
    K = PEOPLE_PARAMETER_COUNT,
    SKIP,
    RHYME,
    K_CYCLE,
    K_SEQUENCE,
    DEAL,
    ACROSS,
    K_BY_SEAT,
    K_OPPOSITE,
    BASE,
    START,
    FIRST_OUT,
    DIRECTION,
    REVERSE_EVERY,
    KEEP,
    AT_TURN,
    OF_SEAT
};

/* Also sets `self->seats`, and rewrites the echo of `skip` and `deal`. */
rondo_status josephus_read_rules(call *self, rondo_josephus *puzzle);
/* No turn has a longer step. */
rondo_int josephus_longest_step(const call *self);

#endif
