/* The core numbers seats from 0. Users number them from `base`, and may name them. */
#ifndef API_BASE_SEATING_H
#define API_BASE_SEATING_H

#include "api/base/text.h"
#include "core/base/integer.h"

typedef struct {
    rondo_int n;
    uint64_t base;
    const text *names; /* n of them, or NULL */
} seating;

static inline rondo_int seat_number(const seating *seats, rondo_int seat, int_slot *slot) {
    if (seat.word < UINT64_MAX) {
        return int_of(seat.word + seats->base);
    }
    return int_add(seat, int_of(seats->base), slot);
}

/* In the order of rondo_direction. */
static const char *const DIRECTION_WORDS[] = {"clockwise", "counterclockwise", NULL};

static inline const char *direction_word(rondo_direction direction) {
    return DIRECTION_WORDS[direction];
}

#endif
