#include "core/line/line.h"

#include "core/line/prices.h"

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

static void play_next(line_pass *pass) {
    const rondo_line *line = &pass->rules->line;
    assert(pass->number < pass->most_passes);
    pass->number++;
    if (++pass->step == line->k_cycle_length) {
        pass->step = 0;
    }
    pass->before = pass->after;

    /* Multiples of k leave. With first_leaves, it is as if the count began at k. */
    const rondo_int k = line_pass_k(pass);
    int_slot slots[2];
    rondo_int last_count = pass->before;
    if (line->first_leaves) {
        last_count = int_add(int_sub(last_count, int_of(1), &slots[0]), k, &slots[0]);
    }
    if (line->alternate && int_mod(last_count, k, &slots[1]).word == 0) {
        pass->last_left[pass->number / 8] |= (uint8_t)(1 << pass->number % 8);
    }
    const rondo_int leavers = int_div(last_count, k, &slots[1]);
    pass->after = int_sub(pass->before, leavers, &pass->slots[pass->number % 2]);
    if (!line->finish_pass) {
        pass->after = int_max(pass->after, int_of(line->keep));
    }
}

static bool is_last(const line_pass *pass) {
    return pass->number == pass->rules->line.passes ||
           int_compare(pass->after, pass->rules->fewest) <= 0;
}

rondo_status line_pass_play_below(line_pass *pass, rondo_int length, rondo_budget *budget) {
    const uint64_t price = price_of_pass(pass->rules);
    while (int_compare(pass->after, length) >= 0 && !is_last(pass)) {
        TRY(budget_progress(budget, price));
        play_next(pass);
    }
    return RONDO_OK;
}

/* ---- Backward ---- */

/* What undoing a whole pass needs to know. */
typedef struct {
    rondo_int stayers;   /* between two leavers: k - 1 */
    uint64_t reciprocal; /* of that, times 2^64 and rounded down */
    bool first_leaves;
} pattern;

static inline pattern pattern_of(rondo_int k, bool first_leaves, int_slot *slot) {
    assert(k.word > 1);
    const rondo_int stayers = int_sub(k, int_of(1), slot);
    return (pattern){stayers, UINT64_MAX / stayers.word, first_leaves};
}

/* Where someone stood before the pass: place + floor(place / (k - 1)) + (1 with first_leaves). */
static inline rondo_int place_before(rondo_int place, pattern undone, int_slot *slot) {
    if (place.word < UINT64_MAX / 2) {
        /* Multiplying is much faster than dividing, and comes out at most 1 too low. */
        uint64_t passed = (uint64_t)((uint128)place.word * undone.reciprocal >> 64);
        passed += place.word - passed * undone.stayers.word >= undone.stayers.word;
        return int_of(place.word + passed + undone.first_leaves);
    }
    int_slot scratch;
    const rondo_int passed = int_div(place, undone.stayers, &scratch);
    return int_add(place, int_add(passed, int_of(undone.first_leaves), &scratch), slot);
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
    place =
        place_before(place, pattern_of(k, pass->rules->line.first_leaves, &slots[0]), &slots[1]);
    return int_compare(place, behind_all) < 0 ? int_add(place, int_of(0), slot) : behind_all;
}

/* Counts a place from the other end of the line. */
static inline rondo_int mirror(rondo_int place, rondo_int last, int_slot *slot) {
    return last.big ? int_sub(last, place, slot) : int_of(last.word - place.word);
}

rondo_status line_places_to_seats(const line_pass *pass, rondo_int *places, int_slot *slots,
                                  size_t count, rondo_budget *budget) {
    const rondo_line *line = &pass->rules->line;
    const uint64_t price = price_of_pass(pass->rules) + count * price_of_move(pass->rules);
    int_slot last_slot;
    int_slot step_slot;
    rondo_int last = int_sub(pass->before, int_of(1), &last_slot); /* the last place in the line */
    size_t step = pass->step;
    for (uint64_t number = pass->number; number-- > 1;) {
        TRY(budget_progress(budget, price));
        step = (step > 0 ? step : line->k_cycle_length) - 1;
        const pattern undone = pattern_of(line->k_cycle[step], line->first_leaves, &step_slot);
        for (size_t i = 0; i < count; i++) {
            int_slot *slot = slots ? &slots[i] : NULL;
            rondo_int place = places[i];
            if (line->alternate) {
                place = mirror(place, last, slot);
            }
            places[i] = place_before(place, undone, slot);
        }
        if (line->alternate) {
            /* The line ended with the last who stayed, or with one leaver after them. */
            const unsigned last_left = pass->last_left[number / 8] >> number % 8 & 1;
            last = place_before(last, undone, &last_slot);
            last = int_add(last, int_of(last_left), &last_slot);
        }
    }
    return RONDO_OK;
}
