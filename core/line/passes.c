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

static inline bool last_has_left(const line_pass *pass, uint64_t number) {
    return pass->last_left[number / 8] >> number % 8 & 1;
}

/* ---- Stretches: with one k, many passes at a time are played in registers ---- */

enum { STRETCH = 256 }; /* the most passes between two polls of the budget */

static bool has_stretches(const line_rules *rules) {
    const rondo_int k = rules->largest_step;
    return rules->line.k_cycle_length == 1 && k.word > 1 && !k.big;
}

static inline uint128 wide_quotient(uint128 dividend, uint64_t divisor, reciprocal by) {
    if (divisor == 1) {
        return dividend; /* 1 has no reciprocal that fits a word */
    }
    return dividend <= INT64_MAX ? word_divide((uint64_t)dividend, by) : dividend / divisor;
}

/* Plays passes that leave more than `least`, and are not the last of the game. */
static void play_stretch(line_pass *pass, rondo_int least) {
    const rondo_line *line = &pass->rules->line;
    const uint64_t k = line->k_cycle[0].word;
    const reciprocal by_k = pass->by_k;
    uint64_t number = pass->number;
    uint64_t until = word_min(number + STRETCH, line->passes - 1);
    least = int_max(least, pass->rules->fewest);
    int_slot slots[2];
    rondo_int aside = int_of(0);
    uint128 length = int_wide(pass->after);
    uint128 too_few = int_wide(least);
    /* Of a longer line, only a remainder is played. README.md says why that will do. */
    if (int_bits(pass->after) >= 128) {
        uint64_t part = 1;
        uint64_t stayers = 1;
        const uint64_t most = until;
        for (until = number; until < most && saturating_mul(part, k) < UINT64_MAX; until++) {
            part *= k;
            stayers *= k - 1;
        }
        length = (uint128)part + int_mod_word(pass->after, part);
        aside = int_sub(int_div(pass->after, int_of(part), slots), int_of(1), slots);
        aside = int_mul(aside, int_of(stayers), slots);
        if (int_compare(aside, least) <= 0) {
            return;
        }
        too_few = 0;
    }
    while (number < until) {
        const uint128 last_count = length - line->first_leaves;
        const uint128 multiples = wide_quotient(last_count, k, by_k);
        if (last_count - multiples <= too_few) {
            break;
        }
        length = last_count - multiples;
        number++;
        if (line->alternate && multiples * k == last_count) {
            pass->last_left[number / 8] |= (uint8_t)(1 << number % 8);
        }
    }
    pass->number = number;
    pass->after = int_add(aside, int_of_wide(length, &slots[1]), &pass->slots[number % 2]);
}

/* As undo_pass for one place, through some passes before pass `number` but never the first. Returns
 * the pass that it reached. */
static uint64_t undo_stretch(const line_pass *pass, uint64_t number, uint128 *place,
                             uint128 *last) {
    const rondo_line *line = &pass->rules->line;
    const uint64_t stayers = line->k_cycle[0].word - 1;
    const reciprocal by_stayers = reciprocal_of(word_max(stayers, 2));
    const uint64_t until = number - word_min(number - 2, STRETCH);
    while (number > until && (*place | *last) >> 127 == 0) {
        number--;
        if (line->alternate) {
            *place = *last - *place;
            *last += wide_quotient(*last, stayers, by_stayers) + line->first_leaves +
                     last_has_left(pass, number);
        }
        *place += wide_quotient(*place, stayers, by_stayers) + line->first_leaves;
    }
    return number;
}

/* The same for a longer line that does not alternate: each (k - 1)^j places stand for k^j. */
static uint64_t undo_long_stretch(const rondo_line *line, uint64_t number, rondo_int *place,
                                  int_slot *slot) {
    const uint64_t k = line->k_cycle[0].word;
    uint64_t part = 1;
    uint64_t stayers = 1;
    uint64_t until = number;
    for (; until > 2 && saturating_mul(part, k) < INT64_MAX; until--) {
        part *= k;
        stayers *= k - 1;
    }
    uint64_t rest = int_mod_word(*place, stayers);
    for (; number > until; number--) {
        rest += rest / (k - 1) + line->first_leaves;
    }
    const rondo_int parts = int_div(*place, int_of(stayers), slot);
    *place = int_add(int_mul(parts, int_of(part), slot), int_of(rest), slot);
    return number;
}

/* ---- Forward ---- */

rondo_status line_pass_init(line_pass *pass, const line_rules *rules, uint64_t most_passes,
                            rondo_budget *budget) {
    *pass = (line_pass){.rules = rules,
                        .step = rules->line.k_cycle_length - 1,
                        .before = rules->line.n,
                        .after = rules->line.n,
                        .most_passes = most_passes};
    if (has_stretches(rules)) {
        pass->by_k = reciprocal_of(rules->largest_step.word);
    }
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
        const uint64_t played = pass->number;
        if (has_stretches(pass->rules)) {
            play_stretch(pass, length);
        }
        TRY(budget_progress(budget,
                            word_max(pass->number - played, 1) * prices[pass->after.big != NULL]));
        if (pass->number > played) {
            continue;
        }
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
        *last = place_before(*last, &stayers, first_leaves, slots ? last_slot : NULL);
        *last = int_add(*last, int_of(last_has_left(pass, number)), last_slot);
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
    for (uint64_t number = pass->number; number > 1;) {
        const uint64_t from = number;
        if (count == 1 && has_stretches(rules) && int_bits(int_max(*places, last)) < 128) {
            uint128 ends[] = {int_wide(*places), int_wide(last)};
            number = undo_stretch(pass, number, &ends[0], &ends[1]);
            *places = int_of_wide(ends[0], slots ? slots : &step_slot);
            last = int_of_wide(ends[1], &last_slot);
        } else if (count == 1 && has_stretches(rules) && !rules->line.alternate) {
            number = undo_long_stretch(&rules->line, number, places, slots);
        }
        const bool wide = --number <= rules->wide_passes;
        TRY(budget_progress(budget, (from - number) * prices[wide]));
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
