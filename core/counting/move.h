/* A move is what a run of numbers does to the token, as one signed integer: twice the seats that it
 * goes forward, plus one if it ends up facing the other way.
 *
 * Then "a, and after it b" is a + b when a is even, and a - b when a is odd. That is associative,
 * so a long run can be put together from the moves of its parts, and the empty run is 0. */
#ifndef CORE_COUNTING_MOVE_H
#define CORE_COUNTING_MOVE_H

#include "core/counting/rules.h"

/* The move of a single number. It turns first, so a reversing number goes backward. */
static inline int128 move_of(const counting_rules *rules, unsigned effects) {
    const int128 seats = 1 + (int128)(effects & SKIPS ? rules->skip_seats : 0);
    return effects & REVERSES ? 1 - 2 * seats : 2 * seats;
}

static inline void move_then(mpz_ptr move, mpz_srcptr next) {
    (mpz_odd_p(move) ? mpz_sub : mpz_add)(move, move, next);
}

static inline void move_then_small(mpz_ptr move, int128 next) {
    const uint128 magnitude = (uint128)(next < 0 ? -next : next);
    const mp_limb_t limbs[2] = {(mp_limb_t)magnitude, (mp_limb_t)(magnitude >> 64)};
    mpz_t view;
    move_then(move, mpz_roinit_n(view, limbs, next < 0 ? -2 : 2));
}

/* Makes it the move that undoes it. One that turns round undoes itself. */
static inline void move_invert(mpz_ptr move) {
    if (mpz_even_p(move)) {
        mpz_neg(move, move);
    }
}

static inline void move_repeat(mpz_ptr result, mpz_srcptr move, mpz_srcptr times) {
    if (mpz_odd_p(move)) {
        mpz_mul_ui(result, move, mpz_odd_p(times) ? 1 : 0);
    } else {
        mpz_mul(result, move, times);
    }
}

#endif
