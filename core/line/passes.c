#include "core/line/passes.h"

#include "core/base/compiler.h"
#include "core/line/prices.h"

/* ---- Dividing ---- */

/* Does nothing while the number stays the same, as it does with one k. */
static inline void set_divisor(line_divisor *self, rondo_int value) {
    assert(value.word > 0);
    if (value.word != self->value.word) {
        self->reciprocal = UINT64_MAX / value.word;
    }
    self->value = value;
}

/* Multiplying is much faster than dividing, and comes out at most 1 too low. */
static inline uint64_t quotient_of(uint64_t word, const line_divisor *by) {
    assert(word < UINT64_MAX);
    const uint64_t quotient = (uint64_t)((uint128)word * by->reciprocal >> 64);
    return quotient + (word - quotient * by->value.word >= by->value.word);
}

/* ---- Forward ---- */

rondo_status line_pass_init(line_pass *pass, const line_rules *rules, uint64_t most_passes,
                            rondo_budget *budget) {
    *pass = (line_pass){.rules = rules,
                        .step = rules->line.k_cycle_length - 1,
                        .before = rules->line.n,
                        .after = rules->line.n,
                        .most_passes = most_passes};
    return rules->line.alternate ? ALLOCATE(budget, pass->last_left, most_passes / 8 + 1)
                                 : RONDO_OK;
}

static bool is_last(const line_pass *pass) {
    return pass->number == pass->rules->line.passes ||
           int_compare(pass->after, pass->rules->fewest) <= 0;
}

/* Multiples of k leave. With first_leaves, it is as if the count began at k: one leaves, and the
 * others count from 1. Returns whether the last in line left. */
static inline bool shorten(line_pass *pass) {
    const rondo_line *line = &pass->rules->line;
    if (pass->before.word < UINT64_MAX) {
        const uint64_t last_count = pass->before.word - line->first_leaves;
        const uint64_t multiples = quotient_of(last_count, &pass->k);
        pass->after = int_of(last_count - multiples);
        return multiples * pass->k.value.word == last_count;
    }
    int_slot slots[2];
    const rondo_int last_count = int_sub(pass->before, int_of(line->first_leaves), &slots[0]);
    const rondo_int multiples = int_div(last_count, pass->k.value, &slots[1]);
    pass->after = int_sub(last_count, multiples, &pass->slots[pass->number % 2]);
    return line->alternate &&
           int_compare(int_mul(multiples, pass->k.value, &slots[1]), last_count) == 0;
}

rondo_status line_pass_play_below(line_pass *pass, rondo_int length, rondo_budget *budget) {
    const rondo_line *line = &pass->rules->line;
    const uint64_t prices[] = {price_of_pass(pass->rules, false), price_of_pass(pass->rules, true)};
    while (int_compare(pass->after, length) >= 0 && !is_last(pass)) {
        TRY(budget_progress(budget, prices[pass->after.big != NULL]));
        assert(pass->number < pass->most_passes);
        pass->number++;
        pass->step = pass->step + 1 < line->k_cycle_length ? pass->step + 1 : 0;
        set_divisor(&pass->k, line->k_cycle[pass->step]);
        pass->before = pass->after;
        if (shorten(pass) && line->alternate) {
            pass->last_left[pass->number / 8] |= (uint8_t)(1 << pass->number % 8);
        }
        if (pass->after.word < line->keep && !line->finish_pass) {
            pass->after = int_of(line->keep);
        }
    }
    return RONDO_OK;
}

/* ---- Backward ---- */

/* How many stay between two leavers: k - 1. To a line that fits a word, all larger k are alike. */
static inline rondo_int stayers_with(rondo_int k, bool wide, int_slot *slot) {
    return k.big && !wide ? k : int_sub(k, int_of(1), slot);
}

/* Where someone stood before the pass: place + floor(place / (k - 1)) + (1 with first_leaves).
 * With no slot, that is known to fit a word. */
ALWAYS_INLINE rondo_int place_before(rondo_int place, const line_divisor *stayers,
                                     bool first_leaves, int_slot *slot) {
    if (!slot || place.word < UINT64_MAX / 2) {
        return int_of(place.word + first_leaves + quotient_of(place.word, stayers));
    }
    int_slot scratch;
    const rondo_int passed = int_div(place, stayers->value, &scratch);
    return int_add(place, int_add(passed, int_of(first_leaves), &scratch), slot);
}

rondo_int line_leaver_place(const line_pass *pass, rondo_int earlier, int_slot *slot) {
    /* earlier * k + (0 with first_leaves, else k - 1) */
    const rondo_int k = line_pass_k(pass);
    const rondo_int place = int_mul(earlier, k, slot);
    if (pass->rules->line.first_leaves) {
        return place;
    }
    return int_sub(int_add(place, k, slot), int_of(1), slot);
}

rondo_int line_stayer_place(const line_pass *pass, uint64_t lower, int_slot *slot) {
    assert(!pass->after.big && lower < pass->after.word);
    rondo_int place = int_of(lower);
    if (line_pass_is_from_far_end(pass)) {
        place = int_of(pass->after.word - 1 - lower);
    }
    /* The last pass may stop partway. Those beyond that point stood behind all its leavers. */
    int_slot slots[2];
    const rondo_int behind_all = int_add(place, int_sub(pass->before, pass->after, slot), slot);
    const rondo_int k = line_pass_k(pass);
    if (k.word == 1) {
        return behind_all;
    }
    line_divisor stayers = {0};
    set_divisor(&stayers, stayers_with(k, pass->before.big, &slots[0]));
    place = place_before(place, &stayers, pass->rules->line.first_leaves, &slots[1]);
    return int_compare(place, behind_all) < 0 ? int_add(place, int_of(0), slot) : behind_all;
}

/* Goes back to the beginning of a pass from the beginning of the next, whose last place is `*last`.
 * With no slots, the line fits a word. */
ALWAYS_INLINE void undo_pass(const line_pass *pass, uint64_t number, line_divisor stayers,
                             rondo_int *last, int_slot *last_slot, rondo_int *places,
                             int_slot *slots, size_t count) {
    const bool alternate = pass->rules->line.alternate;
    const bool first_leaves = pass->rules->line.first_leaves;
    for (size_t i = 0; i < count; i++) {
        int_slot *slot = line_slot_at(slots, i);
        rondo_int place = places[i];
        if (alternate) {
            place = slots ? int_sub(*last, place, slot) : int_of(last->word - place.word);
        }
        places[i] = place_before(place, &stayers, first_leaves, slot);
    }
    if (alternate) {
        /* The line ended with the last who stayed, or with one leaver after them. */
        const unsigned last_left = pass->last_left[number / 8] >> number % 8 & 1;
        *last = place_before(*last, &stayers, first_leaves, slots ? last_slot : NULL);
        *last = int_add(*last, int_of(last_left), last_slot);
    }
}

rondo_status line_places_to_seats(const line_pass *pass, rondo_int *places, int_slot *slots,
                                  size_t count, rondo_budget *budget) {
    const line_rules *rules = pass->rules;
    const uint64_t prices[] = {price_of_pass(rules, false) + count * price_of_move(rules, false),
                               price_of_pass(rules, true) + count * price_of_move(rules, true)};
    int_slot last_slot;
    int_slot step_slot;
    rondo_int last = int_sub(pass->before, int_of(1), &last_slot);
    line_divisor stayers = {0};
    size_t step = pass->step;
    for (uint64_t number = pass->number; number-- > 1;) {
        const bool wide = number <= rules->wide_passes;
        TRY(budget_progress(budget, prices[wide]));
        step = (step > 0 ? step : rules->line.k_cycle_length) - 1;
        set_divisor(&stayers, stayers_with(rules->line.k_cycle[step], wide, &step_slot));
        if (wide) {
            undo_pass(pass, number, stayers, &last, &last_slot, places, slots, count);
        } else {
            undo_pass(pass, number, stayers, &last, &last_slot, places, NULL, count);
        }
    }
    return RONDO_OK;
}
