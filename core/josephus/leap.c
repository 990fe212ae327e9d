/* Takes a walk through many laps at once. README.md has an example.
 *
 * Number the counts of the whole game backwards, so that the last is 0. A person's countdown is the
 * number of their next count. It stays the same until they count, and then falls by the size of the
 * circle at that moment, which follows from the countdown alone. With one k, a lap is
 *
 *     forwards    c -= c / k + 1          unless k divides c, and so they leave
 *     backwards   c += c / (k - 1) + 1
 *
 * So m laps forwards take a k^m + b to a (k - 1)^m + (m laps of b), and backwards the two powers
 * change places. While k^m fits a word, such a batch takes one division and one multiplication of
 * the large number. With a cycle of steps, `counted` and `spared` stand for k and k - 1. */
#include "core/josephus/leap.h"

#include "core/base/compiler.h"
#include "core/josephus/prices.h"

typedef struct {
    const josephus_rules *rules;
    size_t after_last;        /* the index of the step that would follow the last turn */
    uint64_t divisor, factor; /* `counted` and `spared`, or the other way round going back */
    reciprocal by_divisor;
} lap_rules;

/* The step of the turn before the one that uses `*index`, which moves to it. */
static uint64_t step_before(const josephus_rules *rules, size_t *index) {
    *index = (*index > 0 ? *index : rules->step_count) - 1;
    return rules->steps[*index].word;
}

/* How many counts are made in all the turns of a circle of `size`. */
static rondo_int counts_left(const lap_rules *self, rondo_int size, int_slot *slot) {
    const josephus_rules *rules = self->rules;
    size_t index = self->after_last;
    uint64_t counts = 0;
    for (size_t turns = int_mod_word(size, rules->step_count); turns > 0; turns--) {
        counts += step_before(rules, &index);
    }
    const rondo_int cycles = int_div(size, int_of(rules->step_count), slot);
    return int_add(int_mul(cycles, rules->counted, slot), int_of(counts), slot);
}

/* The size of the circle at the person's next count, or going back at their last one. Forwards,
 * `*spare` receives how many more count in that turn. */
ALWAYS_INLINE uint64_t size_at(const lap_rules *self, uint64_t countdown, bool forwards,
                               uint64_t *spare) {
    const uint64_t cycles =
        self->divisor > 1 ? word_divide(countdown, self->by_divisor) : countdown;
    *spare = countdown - cycles * self->divisor;
    if (self->rules->step_count == 1) {
        return cycles + 1;
    }
    size_t index = self->after_last;
    for (uint64_t size = cycles * self->rules->step_count + 1;; size++) {
        const uint64_t counts = step_before(self->rules, &index) - !forwards;
        if (*spare < counts) {
            return size;
        }
        *spare -= counts;
    }
}

/* ---- Batches. Here a slot holds a number of any size, with no zero limb above the first. ---- */

typedef struct {
    unsigned laps;
    uint64_t divisor, factor; /* those of one lap, to the power of `laps` */
} batch;

/* False if the person leaves during the batch. */
ALWAYS_INLINE bool take_batch(const lap_rules *self, batch powers, bool forwards,
                              const int_slot *from, int_slot *to) {
    mp_size_t size = from->size;
    uint64_t rest = mpn_divrem_1(to->limbs, 0, from->limbs, size, powers.divisor);
    to->limbs[size] = mpn_mul_1(to->limbs, to->limbs, size, powers.factor);
    for (unsigned lap = 0; lap < powers.laps; lap++) {
        uint64_t spare;
        const uint64_t seated = size_at(self, rest, forwards, &spare);
        if (forwards && spare == 0) {
            return false;
        }
        rest = forwards ? rest - seated : rest + seated;
    }
    mpn_add_1(to->limbs, to->limbs, size + 1, rest);
    while (size > 0 && to->limbs[size] == 0) {
        size--;
    }
    to->size = size + 1;
    return true;
}

static rondo_int value_in(const int_slot *slot) {
    return slot->size > 1 ? (rondo_int){UINT64_MAX, slot} : int_of(slot->limbs[0]);
}

ALWAYS_INLINE bool has_passed(rondo_int countdown, rondo_int end, bool forwards) {
    return (int_compare(countdown, end) < 0) == forwards;
}

/* Takes laps until the countdown passes `end`, or the next count is the person's last. A batch that
 * goes too far is dropped, and one of half as many laps is tried. */
ALWAYS_INLINE rondo_status take_laps(const lap_rules *self, bool forwards, rondo_int end,
                                     uint64_t progress_limit, rondo_budget *budget,
                                     rondo_int *countdown, int_slot slots[2]) {
    int_slot *now = &slots[0];
    int_slot *next = &slots[1];
    if (!countdown->big) {
        now->size = 1;
        now->limbs[0] = countdown->word;
    }
    for (unsigned laps = josephus_laps_per_batch(self->rules); laps > 0; laps /= 2) {
        batch powers = {laps, 1, 1};
        for (unsigned lap = 0; lap < laps; lap++) {
            powers.divisor *= self->divisor;
            powers.factor *= self->factor;
        }
        const uint64_t price = josephus_batch_price(self->rules, laps, value_in(now), end);
        while (!has_passed(value_in(now), end, forwards) &&
               take_batch(self, powers, forwards, now, next) &&
               (laps == 1 || !has_passed(value_in(next), end, forwards))) {
            int_slot *const old = now;
            now = next;
            next = old;
            TRY(budget_progress(budget, price));
            if (budget->progress > progress_limit) {
                return RONDO_OUT_OF_WORK;
            }
        }
    }
    *countdown = value_in(now);
    return RONDO_OK;
}

/* ---- Leaps ---- */

static lap_rules lap_rules_of(const josephus_rules *rules, uint64_t divisor, uint64_t factor) {
    assert(josephus_can_leap(rules) && divisor > 0);
    return (lap_rules){rules, josephus_step_index(rules, rules->n), divisor, factor,
                       reciprocal_of(word_max(divisor, 2))};
}

rondo_status josephus_leap_forwards(const josephus_rules *rules, josephus_leap *leap,
                                    uint64_t progress_limit, rondo_budget *budget) {
    const lap_rules self = lap_rules_of(rules, rules->counted.word, rules->spared.word);
    int_slot slots[3];
    /* countdown = counts left - 1 - position */
    rondo_int countdown = int_sub(counts_left(&self, leap->from, slots), leap->place, slots);
    countdown = int_sub(countdown, int_of(1), slots);
    const rondo_int end = counts_left(&self, leap->to, &slots[2]);
    TRY(take_laps(&self, true, end, progress_limit, budget, &countdown, slots));
    if (has_passed(countdown, end, true)) {
        leap->place = int_sub(int_sub(end, countdown, &slots[2]), int_of(1), &leap->slot);
        return RONDO_OK;
    }
    uint64_t spare;
    const uint64_t turns = size_at(&self, int_mod_word(countdown, self.divisor), true, &spare);
    const rondo_int cycles = int_div(countdown, rules->counted, &slots[2]);
    const rondo_int later_turns = int_mul(cycles, int_of(rules->step_count), &slots[2]);
    leap->place = leap->to = int_add(later_turns, int_of(turns - 1), &leap->slot);
    return RONDO_OK;
}

rondo_status josephus_leap_back(const josephus_rules *rules, josephus_leap *leap,
                                rondo_budget *budget) {
    const lap_rules self = lap_rules_of(rules, rules->spared.word, rules->counted.word);
    int_slot slots[3];
    /* countdown = counts left - size + gap */
    rondo_int countdown = int_sub(counts_left(&self, leap->from, slots), leap->from, slots);
    countdown = int_add(countdown, leap->place, slots);
    const rondo_int end = int_sub(counts_left(&self, leap->to, &slots[2]), leap->to, &slots[2]);
    TRY(take_laps(&self, false, end, UINT64_MAX, budget, &countdown, slots));
    leap->place = int_sub(countdown, end, &leap->slot);
    return RONDO_OK;
}
