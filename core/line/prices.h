/* What each piece of the line solver's work costs, in units of about a nanosecond.
 *
 * tests/bench/line_bench.c runs each method on inputs where it dominates, and prints how long the
 * default work limit would last. That should be 5 to 10 s, by the machine. */
#ifndef CORE_LINE_PRICES_H
#define CORE_LINE_PRICES_H

#include "core/line/line.h"

enum {
    PRICE_LINE = 600,
    PRICE_LINE_STEP = 10,       /* an entry of k_cycle */
    PRICE_LINE_PICK = 16,       /* finding a seat on the circle of bits */
    PRICE_LINE_CIRCLE_BYTE = 4, /* more than its time, so that memory is not spent for little */
    PRICE_LINE_BATCH = 40,      /* beginning a batch of picks */
};

/* Moving one place back through one pass. */
static inline uint64_t price_of_move(const line_rules *rules) {
    if (!rules->line.n.big) {
        return 3;
    }
    return 15 + int_limbs(rules->line.n) * (3 + int_limbs(rules->largest_step)) / 2;
}

/* Playing one pass, or beginning to undo it. */
static inline uint64_t price_of_pass(const line_rules *rules) {
    return 20 + 2 * price_of_move(rules);
}

/* A row of the trace or a survivor, apart from finding its seat. */
static inline uint64_t price_of_row(const line_rules *rules) {
    return rules->line.n.big ? 40 + 2 * int_limbs(rules->line.n) : 12;
}

/* Reading the line, and playing so many passes. */
static inline uint64_t price_of_passes(const line_rules *rules, uint64_t passes) {
    const uint64_t setup = PRICE_LINE + PRICE_LINE_STEP * rules->line.k_cycle_length;
    return saturating_add(setup, saturating_mul(passes, price_of_pass(rules)));
}

#endif
