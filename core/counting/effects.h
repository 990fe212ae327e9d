/* The effects of the numbers in ascending order, found without dividing.
 *
 * `counting_multiples` jumps from one multiple of a divisor to the next. `counting_scanner` gives
 * the effects of every number, a batch at a time. */
#ifndef CORE_COUNTING_EFFECTS_H
#define CORE_COUNTING_EFFECTS_H

#include <string.h>

#include "core/counting/prices.h"
#include "core/counting/rules.h"

/* ---- From multiple to multiple ---- */

/* A stop is a multiple of any of the divisors. */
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

/* Moves on to the next stop, and returns the effects of the divisors that divide it. */
static inline unsigned multiples_jump(counting_multiples *self) {
    const uint64_t gap = self->gap;
    const size_t count = self->count;
    uint64_t next_gap = UINT64_MAX;
    unsigned effects = 0;
    for (size_t i = 0; i < count; i++) {
        /* All ones if this divisor divides the stop. A branch here would often be mispredicted. */
        const uint64_t divides = -(uint64_t)(self->waits[i] == gap);
        self->waits[i] += (self->divisors[i].value & divides) - gap;
        effects |= self->divisors[i].effects & (unsigned)divides;
        next_gap = word_min(next_gap, self->waits[i]);
    }
    self->gap = next_gap;
    return effects;
}

/* Moves on by one number. A caller uses either this or multiples_jump, never both. */
static inline unsigned multiples_step(counting_multiples *self) {
    if (++self->stepped < self->gap) {
        return 0;
    }
    self->stepped = 0;
    return multiples_jump(self);
}

/* The most stops that so many consecutive numbers can hold. UINT64_MAX stands for that or more. */
static inline uint64_t multiples_among(const counting_rules *rules, uint128 numbers) {
    uint128 stops = 0;
    for (size_t i = 0; i < rules->divisor_count; i++) {
        stops += numbers / rules->divisors[i].value + 1;
    }
    if (stops > numbers) {
        stops = numbers;
    }
    if (numbers >= COUNTING_TOO_MANY || stops > UINT64_MAX) {
        return UINT64_MAX;
    }
    return (uint64_t)stops;
}

/* The work of the jumps across so many numbers. */
static inline uint64_t multiples_cost(const counting_rules *rules, uint128 numbers) {
    return saturating_mul(multiples_among(rules, numbers), price_of_jump(rules->divisor_count));
}

/* ---- From number to number ---- */

typedef struct {
    const counting_rules *rules;
    uint64_t waits[MAX_DIVISORS]; /* how many numbers come before each divisor's next multiple */
    uint8_t digits[RONDO_INT_TEXT_SIZE];  /* of the current number, lowest first */
    uint8_t effects[RONDO_INT_TEXT_SIZE]; /* of each digit together with all higher ones */
} counting_scanner;

static inline void scanner_update_effects(counting_scanner *self, size_t highest_changed) {
    for (size_t place = highest_changed + 1; place-- > 0;) {
        self->effects[place] =
            self->effects[place + 1] | self->rules->digit_effects[self->digits[place]];
    }
}

/* The scanner is zeroed on entry, and reads the rules for as long as it is used. */
static inline void scanner_start(counting_scanner *self, const counting_rules *rules,
                                 rondo_int after) {
    self->rules = rules;
    for (size_t i = 0; i < rules->divisor_count; i++) {
        self->waits[i] =
            rules->divisors[i].value - 1 - int_mod_word(after, rules->divisors[i].value);
    }
    if (after.word > 0) {
        char text[RONDO_INT_TEXT_SIZE];
        const size_t length = rondo_int_format(after, text);
        for (size_t place = 0; place < length; place++) {
            self->digits[place] = (uint8_t)(text[length - 1 - place] - '0');
        }
        scanner_update_effects(self, length - 1);
    }
}

/* Numbers that differ only in their last digit are taken together. */
static inline void scanner_read_digits(counting_scanner *self, uint8_t *effects, size_t count) {
    for (size_t done = 0, run; done < count; done += run) {
        size_t place = 0;
        while (self->digits[place] == 9) {
            self->digits[place++] = 0;
        }
        self->digits[place]++;
        scanner_update_effects(self, place);
        const uint8_t higher = self->effects[1];
        const uint8_t *last = &self->rules->digit_effects[self->digits[0]];
        run = word_min(count - done, 10U - self->digits[0]);
        for (size_t i = 0; i < run; i++) {
            effects[done + i] = higher | last[i];
        }
        self->digits[0] += (uint8_t)(run - 1);
    }
}

/* Moves on by `count` numbers, and gives all the effects of each. */
static inline void scanner_read(counting_scanner *self, uint8_t *effects, size_t count) {
    memset(effects, 0, count);
    if (self->rules->by_digit) {
        scanner_read_digits(self, effects, count);
    }
    for (size_t i = 0; i < self->rules->divisor_count; i++) {
        const counting_divisor divisor = self->rules->divisors[i];
        uint64_t wait = self->waits[i];
        size_t done = 0;
        for (; wait < count - done; wait = divisor.value - 1) {
            done += wait + 1;
            effects[done - 1] |= (uint8_t)divisor.effects;
        }
        self->waits[i] = wait - (count - done);
    }
}

/* The work of marking multiples, for an average number. */
static inline uint64_t scanner_marks_cost(const counting_rules *rules) {
    enum { SAMPLE = 1 << 20 };
    uint64_t marks = 0;
    for (size_t i = 0; i < rules->divisor_count; i++) {
        marks += SAMPLE / rules->divisors[i].value;
    }
    return marks * PRICE_MARK / SAMPLE;
}

#endif
