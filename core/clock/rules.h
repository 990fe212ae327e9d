/* The rules of the clock, and the few helpers that every file of this folder uses. */
#ifndef CORE_CLOCK_RULES_H
#define CORE_CLOCK_RULES_H

#include <assert.h>

#include "core/clock/prices.h"

/* No seat. It is a single bit above every seat, so `seat & ~CLOCK_NONE` is always a valid index. */
#define CLOCK_NONE (UINT32_C(1) << 31)

static inline uint32_t clock_last_played(const rondo_clock *clock) {
    return clock->played.count ? clock->played.seats[clock->played.count - 1] : CLOCK_NONE;
}

/* left = (seat - value) mod n, and right = (seat + value) mod n, without dividing if possible. */
static inline rondo_clock_hands clock_hands(const rondo_clock *clock, uint32_t seat) {
    assert(seat < clock->n);
    const uint32_t n = (uint32_t)clock->n;
    const uint32_t value = clock->values[seat];
    const uint32_t hop = value < n ? value : value % n;
    return (rondo_clock_hands){.left = seat >= hop ? seat - hop : seat + n - hop,
                               .right = seat + hop < n ? seat + hop : seat + hop - n};
}

/* RONDO_INVALID unless the clock is well formed, its played moves are legal, and there is a
 * `result` to fill. */
rondo_status clock_check(const rondo_clock *clock, rondo_budget *budget, const void *result);

/* Lists the seats below n that are marked, in ascending order. */
rondo_status clock_list_marked(const bool *marked, size_t n, rondo_budget *budget,
                               rondo_seats *list);

#endif
