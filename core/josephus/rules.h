/* A puzzle, checked and put in the one form that the methods know.
 *
 * That form is a cycle of steps, and a lone k is a cycle of one. `first_out`, `deal` and `across`
 * are such cycles too, whose count begins just far enough from `start` to end on the right seat.
 * The variants are the rules that no cycle can describe: k_sequence, k_by_seat and k_opposite. */
#ifndef CORE_JOSEPHUS_RULES_H
#define CORE_JOSEPHUS_RULES_H

#include "core/base/integer.h"
#include "core/josephus/method.h"

/* It points into itself and into the puzzle, so it must not be copied. */
typedef struct {
    josephus_method method;
    rondo_int n;
    const rondo_int *steps; /* a deal may have none until josephus_make_steps has run */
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
    bool wide; /* walks need large integers, at least for the largest sizes */

    bool is_variant;
    rondo_sequence k_sequence;
    const int64_t *k_by_seat;
    rondo_int k_opposite;
    const uint32_t *primes; /* for that k_sequence, once josephus_make_steps has run */

    const char *deal;
    size_t deal_length;
    uint64_t first_k;  /* turn 1 counts so far from `start`; 0 if it uses its step as it is */
    bool finds_actors; /* a trace of `across` sets this, to have the actor as each row's `from` */
    int_slot counted_slot, spared_slot, mean_step_slot, reach_slot, origin_slot;
} josephus_rules;

/* False when the puzzle is invalid. */
bool josephus_rules_init(josephus_rules *rules, const rondo_josephus *puzzle,
                         josephus_method method);

/* These describe the turn that follows `done` turns. */
size_t josephus_step_index(const josephus_rules *rules, rondo_int done);
bool josephus_goes_counterclockwise(const josephus_rules *rules, rondo_int done);

/* The step of the turn that follows `done` turns, if that does not depend on who leaves. */
static inline rondo_int josephus_step(const josephus_rules *rules, rondo_int done) {
    const uint64_t i = done.word + 1 - rules->first_out; /* 0 for the turn of `first_out` */
    switch (rules->k_sequence) {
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
    return !rules->is_variant || rules->k_sequence != RONDO_NO_SEQUENCE;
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
