/* What each step of the solver costs, in work units of about a nanosecond.
 *
 * The prices are fitted with `scripts/bench josephus`. Its calibration lines each run one method
 * alone, and print how long the default limit would last at that rate. Five seconds is a perfect
 * fit. */
#ifndef CORE_JOSEPHUS_PRICES_H
#define CORE_JOSEPHUS_PRICES_H

#include "core/base/bit_circle.h"
#include "core/josephus/rules.h"

/* Any method. */
enum {
    PRICE_CALL = 100,      /* to check a puzzle and choose a method */
    PRICE_ENTRY = 10,      /* an entry of a list, given or returned */
    PRICE_LETTER = 2,      /* a letter of a deal */
    PRICE_ESTIMATE = 40,   /* to work out the cost of one turn that is asked about */
    PRICE_SEAT_ROW = 3,    /* a row of a trace that has only its seat */
    PRICE_WHOLE_ROW = 20,  /* a row with every column */
    PRICE_LARGE_STEP = 15, /* more for a step that does not fit a word, and 1 for each limb */
};

static inline uint64_t josephus_row_price(rondo_window window) {
    return window.seats_only ? PRICE_SEAT_ROW : PRICE_WHOLE_ROW;
}

/* Lookups. */
enum {
    PRICE_LOOKUP = 20,        /* to begin and end a walk */
    PRICE_WORD_MOVE = 5,      /* a turn or a jump of a walk on words */
    PRICE_WIDE_MOVE = 50,     /* such a move on large integers, before their size is counted */
    PRICE_SEQUENCE_TURN = 10, /* a turn of a walk with k_sequence */
    PRICE_RUN_TURN = 1,       /* steady.c: a turn at a size below k, with no division */
    PRICE_DIVIDED_TURN = 3,   /* steady.c: a turn at a size below k, with a division */
    PRICE_WRAP = 2,           /* steady.c: a wrap of one walk alone */
    PRICE_SHARED_WRAP = 1,    /* steady.c: a wrap of one walk among several */
    PRICE_DIVIDED_WRAP = 5,   /* steady.c: a wrap with a division */
    PRICE_LEAP = 200,     /* leap.c: to set out. A walk leaps once its jumps have cost so much */
    PRICE_LAP = 3,        /* leap.c: a lap with one k */
    PRICE_LAP_STEP = 3,   /* leap.c: more for each further step of a cycle */
    PRICE_BATCH = 14,     /* leap.c: a batch of laps */
    PRICE_BATCH_LIMB = 4, /* leap.c: more for each limb of the countdown */
};

/* Long division takes a pass over the divisor for each limb of the quotient. */
static inline uint64_t division_price(size_t dividend_limbs, size_t divisor_limbs) {
    if (dividend_limbs < divisor_limbs) {
        return 0;
    }
    return (dividend_limbs - divisor_limbs + 1) * (divisor_limbs + 2) / 2;
}

/* A turn or a jump of a walk, whose sizes are large integers or words. */
static inline uint64_t josephus_move_price(const josephus_rules *rules, bool wide) {
    const size_t n = int_limbs(rules->n);
    const size_t k = int_limbs(rules->counted);
    if (!wide && k == 1) {
        return rules->is_variant ? PRICE_SEQUENCE_TURN : PRICE_WORD_MOVE;
    }
    const uint64_t sums = n + 3 * word_min(n, k);
    return PRICE_WIDE_MOVE + sums + word_max(division_price(n, k), division_price(k, n));
}

/* A batch in a leap between two numbers. It is never dearer than the moves that it replaces: for
 * each lap, a jump and half a cycle of turns. */
static inline uint64_t josephus_batch_price(const josephus_rules *rules, unsigned laps,
                                            rondo_int from, rondo_int to) {
    const uint64_t lap = PRICE_LAP + (rules->step_count - 1) * PRICE_LAP_STEP;
    const size_t mean_limbs = (int_limbs(from) + int_limbs(to) + 1) / 2;
    const uint64_t moves = laps * (rules->step_count + 3) / 2;
    return word_min(PRICE_BATCH + mean_limbs * PRICE_BATCH_LIMB + laps * lap,
                    moves * josephus_move_price(rules, rules->wide));
}

/* Playing. */
enum {
    PRICE_CIRCLE_BYTE = 4,  /* never charged: the work that playing must save to justify a byte */
    PRICE_PICK = 6,         /* to work out a rank, and find it in a word */
    PRICE_LEVEL = 4,        /* more for each level of the tree */
    PRICE_SHARED_MISS = 15, /* more in a tree that outgrows the caches */
    PRICE_WATCH = 18,       /* to see whether a turn that was played was asked about */
};

/* Variants. */
enum {
    LONE_PICK_FACTOR = 3,    /* a pick is so many times dearer when no others overlap with it */
    PRICE_LONE_MISS = 60,    /* more for each level that long steps find missing from the caches */
    PRICE_STEP_OF_SEAT = 30, /* to fetch a step of k_by_seat from memory */
    PRICE_COPIED_STEP = 4,   /* to check one, and copy it */
    PRICE_SIEVED_NUMBER = 2, /* for each number up to the limit of the sieve for primes */
};

/* The ring of seats for `counted`, fitted with `scripts/bench josephus_counted`. */
enum {
    PRICE_RING_SEAT = 4,    /* to link a seat to its neighbours */
    PRICE_RING_TURN = 60,   /* to take one out, which misses the caches when steps are long */
    PRICE_COUNTED_SEAT = 6, /* to pass one in a count */
};

/* Tables. */
enum {
    PRICE_BAND_SIZE = 10,  /* to take a band from one size to the next */
    PRICE_SMALL_SIZE = 80, /* more for that, at a size below the number of lanes */
    PRICE_COMPARISON = 10, /* in sorting the rows */
};

/* To work out a rank and find its seat. */
typedef struct {
    uint64_t by_finger, by_tree;
    uint64_t tree_size; /* with so many left or fewer, the tree is the cheaper */
} josephus_pick_prices;

enum { CACHED_LEVELS = 5 }; /* a deeper tree outgrows the caches */

static inline uint64_t descent_price(const josephus_rules *rules, unsigned levels) {
    const rondo_int k = int_max(rules->counted, rules->k_opposite);
    uint64_t price = PRICE_PICK + (uint64_t)levels * PRICE_LEVEL;
    if (levels > CACHED_LEVELS) {
        price += PRICE_SHARED_MISS;
    }
    if (rules->is_variant) {
        price *= LONE_PICK_FACTOR;
        if (levels >= CACHED_LEVELS && k.word > FINGER_REACH) {
            price += (uint64_t)(levels + 1 - CACHED_LEVELS) * PRICE_LONE_MISS;
        }
    }
    if (rules->k_by_seat) {
        price += PRICE_STEP_OF_SEAT;
    } else if (k.big) {
        price += PRICE_LARGE_STEP + int_limbs(k);
    }
    return price;
}

/* `levels` is the depth of the circle's tree. */
static inline josephus_pick_prices josephus_pick_prices_of(const josephus_rules *rules,
                                                           unsigned levels) {
    const uint64_t n = rules->n.word;
    const uint64_t step = word_min(rules->mean_step.word, FINGER_REACH);
    josephus_pick_prices prices = {.by_tree = descent_price(rules, levels)};
    prices.by_finger = word_min(2 + 2 * word_bits(step), prices.by_tree);
    if (josephus_reverses(rules) || rules->is_variant || rules->finds_actors) {
        /* The finger would cross the same seats again and again. */
        prices.tree_size = n;
    } else {
        /* With `size` left, a step passes step * n / size seats. */
        prices.tree_size = step * n / FINGER_REACH;
    }
    return prices;
}

#endif
