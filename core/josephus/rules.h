/* A puzzle, checked and put in the one form that the methods know.
 *
 * A lone k is a cycle of one step. `first_out` is an ordinary turn that uses the cycle's last step
 * and begins just far enough back to end on that seat. A variant's later steps are not in `steps`.
 */
#ifndef CORE_JOSEPHUS_RULES_H
#define CORE_JOSEPHUS_RULES_H

#include "core/base/integer.h"
#include "core/josephus/method.h"

/* It points into itself and into the puzzle, so it must not be copied. */
typedef struct {
    josephus_method method;
    rondo_int n;
    const rondo_int *steps;
    size_t step_count;
    size_t first_step;       /* the index of the step that turn 1 uses */
    rondo_int counted;       /* the sum of the steps: how many count in one cycle */
    rondo_int spared;        /* how many of those stay */
    rondo_int mean_step;     /* rounded down */
    rondo_int reverse_every; /* below n, or 0 for never */
    rondo_int reach;         /* k * reverse_every; 0 with several steps, or if it would pass n */
    rondo_int origin;        /* the seat that counts one on turn 1 */
    bool counterclockwise;   /* on turn 1 */
    bool first_out;
    bool wide;       /* walks need large integers, at least for the largest sizes */
    bool is_variant; /* one of the members of `variant` is set */
    rondo_josephus_variant variant;
    const uint32_t *primes; /* for that k_sequence, once josephus_find_primes has run */
    int_slot counted_slot, spared_slot, mean_step_slot, reach_slot, origin_slot;
} josephus_rules;

/* False when the puzzle is invalid. `variant` may be NULL. */
bool josephus_rules_init(josephus_rules *rules, const rondo_josephus *puzzle,
                         const rondo_josephus_variant *variant, josephus_method method);

/* primes.c: gives the rules their primes, if they need any. */
rondo_status josephus_find_primes(josephus_rules *rules, rondo_budget *budget);
uint64_t josephus_primes_cost(const josephus_rules *rules);

/* These describe the turn that follows `done` turns. */
size_t josephus_step_index(const josephus_rules *rules, rondo_int done);
bool josephus_goes_counterclockwise(const josephus_rules *rules, rondo_int done);

/* The step of the turn that follows `done` turns, if that does not depend on who leaves. */
static inline rondo_int josephus_step(const josephus_rules *rules, rondo_int done) {
    const uint64_t i = done.word + 1 - rules->first_out; /* 0 for the turn of `first_out` */
    switch (rules->variant.k_sequence) {
    case RONDO_NO_SEQUENCE:
        return rules->steps[josephus_step_index(rules, done)];
    case RONDO_NATURALS:
        return int_of(word_max(i, 1));
    case RONDO_SQUARES:
        return int_of(word_max(i * i, 1));
    case RONDO_CUBES:
        return int_of(word_max(i * i * i, 1));
    default:
        return int_of(rules->primes[i]);
    }
}

/* (k - 1) mod size: how far whoever counts k stands from whoever counts one. */
static inline uint32_t josephus_places(rondo_int k, uint32_t size) {
    if (k.word <= size) {
        return (uint32_t)k.word - 1;
    }
    const uint32_t remainder = (uint32_t)int_mod_word(k, size);
    return (remainder > 0 ? remainder : size) - 1;
}

static inline bool josephus_reverses(const josephus_rules *rules) {
    return rules->reverse_every.word != 0;
}

/* There are none where the steps depend on who leaves. */
static inline bool josephus_has_lookups(const josephus_rules *rules) {
    return !rules->is_variant || rules->variant.k_sequence != RONDO_NO_SEQUENCE;
}

/* Whether a walk is on words when the circle has this size. */
static inline bool josephus_fits_word(const josephus_rules *rules, rondo_int size) {
    return !size.big && rules->method != JOSEPHUS_LOOKUP_WIDE;
}

/* Whether steady.c applies to a walk on words: there is one k, and it fits a word. */
static inline bool josephus_is_steady(const josephus_rules *rules) {
    return rules->step_count == 1 && !rules->counted.big && !rules->is_variant;
}

/* The largest power of `counted` that leap.c can use. Twice that must suit word_divide. */
#define JOSEPHUS_LEAP_LIMIT (UINT64_C(1) << 62)

static inline bool josephus_can_leap(const josephus_rules *rules) {
    return rules->spared.word > 0 && rules->counted.word < JOSEPHUS_LEAP_LIMIT &&
           rules->method != JOSEPHUS_LOOKUP_WIDE;
}

static inline unsigned josephus_laps_per_batch(const josephus_rules *rules) {
    unsigned laps = 0;
    for (uint64_t power = rules->counted.word; power < JOSEPHUS_LEAP_LIMIT; laps++) {
        power = saturating_mul(power, rules->counted.word);
    }
    return laps;
}

#endif
