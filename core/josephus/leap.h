/* Many laps at once, in a circle of any size. */
#ifndef CORE_JOSEPHUS_LEAP_H
#define CORE_JOSEPHUS_LEAP_H

#include "core/josephus/rules.h"

/* Takes a person from one size of the circle to another, with no reversal on the way. */
typedef struct {
    rondo_int from, to;
    rondo_int place; /* the position on the way forwards, the gap on the way back */
    int_slot slot;   /* for the results */
} josephus_leap;

/* If the person leaves on the way, `to` and `place` both become the size after that turn. */
rondo_status josephus_leap_forwards(const josephus_rules *rules, josephus_leap *leap,
                                    uint64_t progress_limit, rondo_budget *budget);
rondo_status josephus_leap_back(const josephus_rules *rules, josephus_leap *leap,
                                rondo_budget *budget);

#endif
