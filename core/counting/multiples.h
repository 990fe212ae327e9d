/* Goes through the multiples of the rules' divisors in ascending order, without dividing. */
#ifndef CORE_COUNTING_MULTIPLES_H
#define CORE_COUNTING_MULTIPLES_H

#include "core/counting/rules.h"

typedef struct {
    const counting_divisor *divisors;
    size_t count;
    uint64_t gap;                 /* from the last stop to the next */
    uint64_t stepped;             /* how much of the gap multiples_step has crossed */
    uint64_t waits[MAX_DIVISORS]; /* from the last stop to each divisor's next multiple */
} counting_multiples;

static inline void multiples_start(counting_multiples *self, const counting_rules *rules,
                                   rondo_int after) {
    self->divisors = rules->divisors;
    self->count = rules->divisor_count;
    self->gap = UINT64_MAX;
    self->stepped = 0;
    for (size_t i = 0; i < self->count; i++) {
        self->waits[i] = self->divisors[i].value - int_mod_word(after, self->divisors[i].value);
        self->gap = word_min(self->gap, self->waits[i]);
    }
}

/* Moves on by `gap` numbers, and returns what the divisors make of the number reached. */
static inline unsigned multiples_jump(counting_multiples *self) {
    const uint64_t gap = self->gap;
    const size_t count = self->count;
    uint64_t next_gap = UINT64_MAX;
    unsigned effects = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t hit = -(uint64_t)(self->waits[i] == gap); /* a branch would mispredict */
        self->waits[i] += (self->divisors[i].value & hit) - gap;
        effects |= self->divisors[i].effects & (unsigned)hit;
        next_gap = word_min(next_gap, self->waits[i]);
    }
    self->gap = next_gap;
    return effects;
}

/* The same for one number. Not to be mixed with multiples_jump. */
static inline unsigned multiples_step(counting_multiples *self) {
    if (++self->stepped < self->gap) {
        return 0;
    }
    self->stepped = 0;
    return multiples_jump(self);
}

static inline uint64_t multiples_jump_cost(const counting_rules *rules) {
    return 3 + rules->divisor_count * 5 / 4;
}

/* A bound on the stops in any run of so many numbers. */
static inline uint64_t multiples_among(const counting_rules *rules, uint128 numbers) {
    uint128 stops = 0;
    for (size_t i = 0; i < rules->divisor_count; i++) {
        stops += numbers / rules->divisors[i].value + 1;
    }
    stops = stops < numbers ? stops : numbers;
    return numbers >= COUNTING_FAR || stops > UINT64_MAX ? UINT64_MAX : (uint64_t)stops;
}

static inline uint64_t multiples_cost(const counting_rules *rules, uint128 numbers) {
    return saturating_mul(multiples_among(rules, numbers), multiples_jump_cost(rules));
}

#endif
