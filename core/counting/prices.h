/* What each piece of the counting solver's work costs, in units of about a nanosecond.
 *
 * tests/bench/counting_bench.c runs each method on inputs where it dominates, and prints how long
 * the default work limit would last. That should be 5 to 10 s, by the machine. */
#ifndef CORE_COUNTING_PRICES_H
#define CORE_COUNTING_PRICES_H

#include <stdint.h>

enum {
    PRICE_PLAN = 300,
    PRICE_PLAN_LIMB = 12,        /* for each limb of n and of the target, after the first */
    PRICE_PLAN_DIVISOR_PAIR = 8, /* merging the rules and comparing the methods are quadratic */

    PRICE_WALK = 100,
    PRICE_WALK_STOP = 2, /* on top of the jump that reaches it */

    PRICE_TABLE = 150,
    PRICE_TABLE_LEVEL = 90,
    PRICE_TABLE_LIMB = 3,   /* the first write to fresh memory */
    PRICE_TABLE_NUMBER = 2, /* a cell of the lowest level */
    PRICE_LOOK_UP = 40,
    PRICE_LOOK_UP_LEVEL = 14,

    PRICE_PATCH = 120,
    PRICE_PATCH_DIVISOR = 4,

    PRICE_TRACE = 400,
    PRICE_ROW = 7,
    PRICE_MARK = 1,  /* marking a number as the multiple of a divisor */
    PRICE_CLAP = 2,  /* whether one more number is clapped */
    PRICE_TALLY = 1, /* who says it, with no row */
};

/* A jump from one multiple to the next. */
static inline uint64_t price_of_jump(uint64_t divisors) {
    return 3 + divisors * 5 / 4;
}

/* A round of Euclid's algorithm, on a count of so many limbs. */
static inline uint64_t price_of_euclid_round(uint64_t limbs) {
    return 60 + limbs * limbs / 2;
}

/* Joining ten cells of a table. Cells of one limb need no call to GMP. */
static inline uint64_t price_of_join(uint64_t limbs) {
    return limbs == 1 ? 18 : 35 + 2 * limbs;
}

/* A row of the trace whose seat or turn does not fit a word. */
static inline uint64_t price_of_wide_row(uint64_t seat_limbs, uint64_t turn_limbs) {
    return 22 + seat_limbs + turn_limbs / 4;
}

#endif
