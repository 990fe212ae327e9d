/* What each piece of the line solver's work costs, in units of about a nanosecond.
 *
 * tests/bench/line_bench.c runs each method on inputs where it dominates, and prints how long the
 * default work limit would last. That should be 5 to 10 s, by the machine. */
#ifndef CORE_LINE_PRICES_H
#define CORE_LINE_PRICES_H

#include "core/line/rules.h"

enum {
    PRICE_LINE = 600,
    PRICE_LINE_STEP = 10,       /* an entry of k_cycle */
    PRICE_LINE_PICK = 16,       /* finding a seat on the circle of bits */
    PRICE_LINE_CIRCLE_BYTE = 4, /* more than its time, so that memory is not spent for little */
    PRICE_LINE_BATCH = 40,      /* beginning a batch of picks */
};

/* Moving one place back through one pass, on large integers or on words. */
static inline uint64_t price_of_move(const line_rules *rules, bool wide) {
    return wide ? 15 + int_limbs(rules->line.n) * (3 + int_limbs(rules->largest_step)) / 2 : 3;
}

/* Playing one pass, or beginning to undo it. */
static inline uint64_t price_of_pass(const line_rules *rules, bool wide) {
    return wide ? 20 + 2 * price_of_move(rules, true) : 6;
}

/* Takes `seats` places, in so many batches, back through the first `passes` passes. */
static inline uint64_t price_of_going_back(const line_rules *rules, uint64_t passes, uint64_t seats,
                                           uint64_t batches) {
    const uint64_t wide_passes = word_min(passes, rules->wide_passes);
    uint64_t price = 0;
    for (int wide = 0; wide <= 1; wide++) {
        const uint64_t each = saturating_add(saturating_mul(seats, price_of_move(rules, wide)),
                                             saturating_mul(batches, price_of_pass(rules, wide)));
        price =
            saturating_add(price, saturating_mul(wide ? wide_passes : passes - wide_passes, each));
    }
    return price;
}

/* A row of the trace or a survivor, apart from finding its seat. */
static inline uint64_t price_of_row(const line_rules *rules) {
    return rules->line.n.big ? 40 + 2 * int_limbs(rules->line.n) : 12;
}

/* Reading the line, and playing so many passes. */
static inline uint64_t price_of_passes(const line_rules *rules, uint64_t passes) {
    const uint64_t setup = PRICE_LINE + PRICE_LINE_STEP * rules->line.k_cycle_length;
    return saturating_add(setup, price_of_going_back(rules, passes, 0, 1));
}

#endif
