/* This layer's limits on a request, each with its reason. Those on digits, a clock's seats and rule
 * lists are the core's, and those on work, memory, time and the body are the operator's. */
#ifndef API_BASE_LIMITS_H
#define API_BASE_LIMITS_H

#include <stdint.h>

enum {
    /* The largest clock and a list beside it. A JSON value costs 64 bytes however short it is. */
    MAX_VALUES = 1100000,
    /* A batch needs 4, and cJSON recurses. */
    MAX_NESTING = 8,
    /* Lists are held in memory, and each entry comes back in the reply. */
    MAX_LIST = 100000,
    /* A name is repeated in every row that mentions its seat. */
    MAX_NAME_BYTES = 256,
    /* `repairs` solves n * n / 2 clocks, and `unique` counts the solutions of about a hundred. */
    MAX_SEARCHED_SEATS = 100,
    /* Listed solutions are held in memory to be sorted. */
    MAX_SOLUTIONS = 100000,
    MAX_SOLUTION_SEATS = 10000000,
    /* A reply that a client can still save. The rest is reached through `offset`. */
    MAX_ROWS = 10000000,
};

#define MAX_REPLY_BYTES (UINT64_C(2) << 30)

#endif
