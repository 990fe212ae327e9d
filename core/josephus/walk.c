/* Number the people who are left from 0, in the order in which they are about to count. A turn
 * takes k from everyone's position, modulo the size, and whoever lands last is the one who left:
 *
 *     k = 3, size 5      before  0 1 2 3 4
 *                        after   2 3 - 0 1
 *
 * Run forwards, this gives the turn of a seat. Run backwards to the full circle, it gives the seat
 * of a turn; there it is simpler to follow the gap, size - 1 - position. Turning round swaps the
 * position with the gap.
 *
 * Three shortcuts skip most turns. A jump takes all the cycles of steps before the next wrap round
 * the circle. After several jumps, a leap takes the rest of the way to the next reversal. With one
 * k and `reverse_every`, whole swings there and back are also taken at once. README.md shows each.
 *
 * A walk is on words wherever the size fits one, and on large integers for the rest of the way. */
#include "core/josephus/walk.h"

#include "core/josephus/leap.h"
#include "core/josephus/prices.h"
#include "core/josephus/variable.h"

typedef struct {
    const josephus_rules *rules;
    rondo_budget *budget;
    variable place; /* the position on the way forwards, the gap on the way back */
    variable size;
    variable turns;       /* before the next reversal, or the end */
    variable swing_place; /* the place at which the last swing began */
    variable skipped;     /* the turns that a shortcut takes */
    variable scratch;
    size_t step; /* the index for the turn that is about to be played at this size */
    uint64_t move_price;
} walk;

enum { WALK_SLOTS = 6 };

ALWAYS_INLINE walk begin_word_walk(const josephus_rules *rules, rondo_budget *budget) {
    return (walk){.rules = rules,
                  .budget = budget,
                  .swing_place.value = rules->n, /* no place equals it */
                  .move_price = josephus_move_price(rules, false)};
}

ALWAYS_INLINE walk begin_wide_walk(const josephus_rules *rules, rondo_budget *budget,
                                   int_slot slots[WALK_SLOTS]) {
    walk self = begin_word_walk(rules, budget);
    self.place.slot = &slots[0];
    self.size.slot = &slots[1];
    self.turns.slot = &slots[2];
    self.swing_place.slot = &slots[3];
    self.skipped.slot = &slots[4];
    self.scratch.slot = &slots[5];
    self.move_price = josephus_move_price(rules, true);
    return self;
}

/* place = size - 1 - place */
ALWAYS_INLINE void turn_round(walk *self) {
    assert(is_below(&self->place, self->size.value));
    set_difference(&self->place, self->size.value, self->place.value);
    set_difference(&self->place, self->place.value, int_of(1));
    self->turns.value = self->rules->reverse_every;
}

/* ---- Jumps. A cycle of steps that does not wrap round takes `per_cycle` from the place. ---- */

ALWAYS_INLINE bool can_jump(const walk *self, rondo_int per_cycle) {
    return !self->rules->is_variant && !is_below(&self->place, per_cycle) &&
           !is_below(&self->turns, int_of(self->rules->step_count + 1));
}

/* Returns the turns that it took. */
ALWAYS_INLINE rondo_int jump(walk *self, rondo_int per_cycle) {
    const rondo_int length = int_of(self->rules->step_count);
    variable *cycles = &self->skipped;

    /* cycles = min(turns / length, place / per_cycle) */
    self->scratch.value = self->turns.value;
    if (length.word > 1) {
        set_quotient(&self->scratch, self->turns.value, length);
    }
    if (per_cycle.word > 0) {
        set_quotient(cycles, self->place.value, per_cycle);
    }
    if (per_cycle.word == 0 || is_below(&self->scratch, cycles->value)) {
        set_copy(cycles, self->scratch.value);
    }
    assert(cycles->value.word > 0);

    /* place -= cycles * per_cycle */
    set_product(&self->scratch, cycles->value, per_cycle);
    set_difference(&self->place, self->place.value, self->scratch.value);

    /* turns -= cycles * length */
    if (length.word > 1) {
        set_product(&self->skipped, cycles->value, length);
    }
    set_difference(&self->turns, self->turns.value, self->skipped.value);
    return self->skipped.value;
}

/* Counts a jump that is about to be made, and says whether it is time to leap instead. On words, a
 * batch of one lap would be slower than a jump. */
ALWAYS_INLINE bool is_time_to_leap(const walk *self, uint64_t *spent) {
    *spent += self->move_price;
    return *spent > PRICE_LEAP && josephus_can_leap(self->rules) &&
           (self->size.slot || self->rules->counted.word <= INT32_MAX);
}

/* Moves to where a leap has ended. */
ALWAYS_INLINE void land(walk *self, const josephus_leap *leap) {
    int_slot slot;
    set_copy(&self->place, leap->place);
    set_copy(&self->size, leap->to);
    self->step = josephus_step_index(self->rules, int_sub(self->rules->n, leap->to, &slot));
}

/* ---- Swings ---- */

/* size >= 2 * reach, so a swing to one side never meets a swing to the other. */
ALWAYS_INLINE bool swings_freely(walk *self) {
    if (self->rules->reach.word == 0 || is_below(&self->size, self->rules->reach)) {
        return false;
    }
    set_difference(&self->scratch, self->size.value, self->rules->reach);
    return !is_below(&self->scratch, self->rules->reach);
}

/* Returns whether the person is at rest: in the same place as when the last swing began. */
ALWAYS_INLINE bool begin_swing(walk *self) {
    const bool moved = is_below(&self->place, self->swing_place.value) ||
                       is_below(&self->swing_place, self->place.value);
    set_copy(&self->swing_place, self->place.value);
    return !moved;
}

/* `skipped` holds the most turns that may be taken in each direction. This rounds it down to whole
 * swings: skipped -= skipped mod reverse_every. */
ALWAYS_INLINE rondo_int whole_swings(walk *self) {
    set_remainder(&self->scratch, self->skipped.value, self->rules->reverse_every);
    set_difference(&self->skipped, self->skipped.value, self->scratch.value);
    return self->skipped.value;
}

/* ---- Forwards, from a seat to the turn on which it empties ---- */

/* The step of the turn that is about to be played at this size. */
ALWAYS_INLINE rondo_int step_of(const walk *self) {
    const josephus_rules *rules = self->rules;
    return rules->is_variant ? josephus_step(rules, int_of(rules->n.word - self->size.value.word))
                             : rules->steps[self->step];
}

/* position = (position - k) mod size, and then the circle shrinks by one. */
ALWAYS_INLINE void play_turn(walk *self) {
    move_back(&self->place, step_of(self), self->size.value, &self->scratch);
    set_difference(&self->size, self->size.value, int_of(1));
    set_difference(&self->turns, self->turns.value, int_of(1));
    self->step = self->step + 1 < self->rules->step_count ? self->step + 1 : 0;
}

/* Whoever leaves lands on the last position, which the circle then loses. */
ALWAYS_INLINE bool is_seated(const walk *self) {
    return is_below(&self->place, self->size.value);
}

/* A walk on large integers stops as soon as words will do. */
ALWAYS_INLINE bool goes_on(const walk *self) {
    return is_seated(self) &&
           !(self->size.slot && josephus_fits_word(self->rules, self->size.value));
}

/* Below the mean step a turn takes more than a lap, so the leap stops there. */
ALWAYS_INLINE rondo_status leap_forwards(walk *self, uint64_t progress_limit) {
    set_difference(&self->skipped, self->size.value, self->rules->mean_step);
    set_copy(&self->skipped, int_min(self->skipped.value, self->turns.value));
    set_difference(&self->turns, self->turns.value, self->skipped.value);
    set_difference(&self->scratch, self->size.value, self->skipped.value);
    josephus_leap leap = {self->size.value, self->scratch.value, .place = self->place.value};
    TRY(josephus_leap_forwards(self->rules, &leap, progress_limit, self->budget));
    land(self, &leap);
    return RONDO_OK;
}

ALWAYS_INLINE rondo_status play_turns(walk *self, uint64_t progress_limit) {
    for (uint64_t on_jumps = 0; self->turns.value.word > 0 && goes_on(self);) {
        if (self->budget->progress > progress_limit) {
            return RONDO_OUT_OF_WORK;
        }
        if (!can_jump(self, self->rules->counted)) {
            play_turn(self);
        } else if (is_time_to_leap(self, &on_jumps)) {
            TRY(leap_forwards(self, progress_limit));
        } else {
            set_difference(&self->size, self->size.value, jump(self, self->rules->counted));
        }
        TRY(budget_progress(self->budget, self->move_price));
    }
    return RONDO_OK;
}

/* Skips swings until the person comes within reach. For a person at rest, it skips them until the
 * far side of the circle does. */
ALWAYS_INLINE void play_swings(walk *self) {
    const bool at_rest = begin_swing(self);
    variable *distance = &self->skipped;
    if (at_rest) {
        set_quotient(distance, self->size.value, int_of(2));
    } else {
        /* distance = min(position, size - position) */
        set_difference(distance, self->size.value, self->place.value);
        if (!is_below(distance, self->place.value)) {
            distance->value = self->place.value;
        }
    }
    if (is_below(distance, self->rules->reach)) {
        return;
    }
    /* each_way = distance - reach, in whole swings; size -= 2 * each_way */
    set_difference(distance, distance->value, self->rules->reach);
    const rondo_int each_way = whole_swings(self);
    set_difference(&self->size, self->size.value, each_way);
    set_difference(&self->size, self->size.value, each_way);
    if (!at_rest) {
        set_difference(&self->place, self->place.value, each_way);
    }
}

/* position = (seat - origin) mod n, or (origin - seat) mod n when counting counterclockwise. */
ALWAYS_INLINE void stand_at_seat(walk *self, rondo_int seat) {
    const josephus_rules *rules = self->rules;
    self->size.value = rules->n;
    self->turns.value = josephus_reverses(rules) ? rules->reverse_every : rules->n;
    self->step = rules->first_step;
    self->place.value = rules->counterclockwise ? rules->origin : seat;
    move_back(&self->place, rules->counterclockwise ? seat : rules->origin, rules->n,
              &self->scratch);
}

ALWAYS_INLINE rondo_status walk_forwards(walk *self, uint64_t progress_limit) {
    TRY(play_turns(self, progress_limit));
    for (bool new_swing = true; goes_on(self); new_swing = !new_swing) {
        turn_round(self);
        if (new_swing && swings_freely(self)) {
            play_swings(self);
        }
        TRY(play_turns(self, progress_limit));
    }
    return RONDO_OK;
}

rondo_status josephus_find_turn(const josephus_rules *rules, rondo_int seat,
                                uint64_t progress_limit, rondo_budget *budget, int_slot *slot,
                                rondo_int *turn) {
    walk self = begin_word_walk(rules, budget);
    if (rules->wide) {
        int_slot slots[WALK_SLOTS];
        walk wide = begin_wide_walk(rules, budget, slots);
        stand_at_seat(&wide, seat);
        TRY(walk_forwards(&wide, progress_limit));
        if (!is_seated(&wide)) {
            *turn = int_sub(rules->n, wide.size.value, slot);
            return RONDO_OK;
        }
        set_copy(&self.place, wide.place.value);
        set_copy(&self.size, wide.size.value);
        set_copy(&self.turns, wide.turns.value);
        self.step = wide.step;
    } else {
        stand_at_seat(&self, seat);
    }
    TRY(walk_forwards(&self, progress_limit));
    *turn = int_sub(rules->n, self.size.value, slot);
    return RONDO_OK;
}

/* ---- Backwards, from a turn to the full circle, which gives its seat ---- */

/* The circle grows by one, and then gap = (gap + 1 - k) mod size. */
ALWAYS_INLINE void undo_turn(walk *self) {
    if (self->step == 0) {
        self->step = self->rules->step_count;
    }
    self->step--;
    set_difference(&self->turns, self->turns.value, int_of(1));
    set_sum(&self->size, self->size.value, int_of(1));
    set_sum(&self->place, self->place.value, int_of(1));
    move_back(&self->place, step_of(self), self->size.value, &self->scratch);
}

ALWAYS_INLINE rondo_status leap_back(walk *self) {
    set_sum(&self->scratch, self->size.value, self->turns.value);
    josephus_leap leap = {self->size.value, self->scratch.value, .place = self->place.value};
    TRY(josephus_leap_back(self->rules, &leap, self->budget));
    land(self, &leap);
    return RONDO_OK;
}

/* Goes back to the last reversal, or to the size `end` if that is nearer. */
ALWAYS_INLINE rondo_status undo_turns(walk *self, rondo_int end) {
    const josephus_rules *rules = self->rules;
    if (!self->size.slot) {
        self->turns.value =
            int_of(word_min(self->turns.value.word, end.word - self->size.value.word));
        if (self->turns.value.word >= JOSEPHUS_STEADY_TURNS && josephus_is_steady(rules)) {
            josephus_lane lane = {self->place.value.word, self->size.value.word};
            TRY(josephus_grow(&lane, lane.size + self->turns.value.word, rules->counted.word,
                              self->budget));
            self->place.value = int_of(lane.gap);
            self->size.value = int_of(lane.size);
            return RONDO_OK;
        }
    }
    for (uint64_t on_jumps = 0; self->turns.value.word > 0;) {
        if (!can_jump(self, rules->spared)) {
            undo_turn(self);
        } else if (is_time_to_leap(self, &on_jumps)) {
            return leap_back(self);
        } else {
            set_sum(&self->size, self->size.value, jump(self, rules->spared));
        }
        TRY(budget_progress(self->budget, self->move_price));
    }
    return RONDO_OK;
}

/* Going back, a person who is out of reach or at rest stays so, and all swings can be skipped. */
ALWAYS_INLINE void undo_swings(walk *self, rondo_int end) {
    const bool out_of_reach = !is_below(&self->place, self->rules->reach);
    const bool at_rest = begin_swing(self);
    if (!at_rest && !out_of_reach) {
        return;
    }
    /* each_way = (end - size - 1) / 2, in whole swings. The 1 leaves the caller turns to undo. */
    set_difference(&self->skipped, end, self->size.value);
    set_difference(&self->skipped, self->skipped.value, int_of(1));
    set_quotient(&self->skipped, self->skipped.value, int_of(2));
    const rondo_int each_way = whole_swings(self);
    set_sum(&self->size, self->size.value, each_way);
    set_sum(&self->size, self->size.value, each_way);
    if (out_of_reach) {
        set_sum(&self->place, self->place.value, each_way);
    }
}

/* size = n - done; gap = -count mod size */
ALWAYS_INLINE void stand_at_count(walk *self, const josephus_lookup *lookup) {
    const josephus_rules *rules = self->rules;
    int_slot slot;
    set_copy(&self->size, int_sub(rules->n, lookup->done, &slot));
    self->place.value = int_of(0);
    move_back(&self->place, lookup->count, self->size.value, &self->scratch);
}

/* seat = (origin - (gap + 1)) mod n, or (origin + gap + 1) mod n when counting counterclockwise. */
ALWAYS_INLINE void give_seat(walk *self, const josephus_lookup *lookup) {
    const josephus_rules *rules = self->rules;
    variable seat = {rules->origin, self->place.slot ? lookup->slot : NULL};
    set_sum(&self->place, self->place.value, int_of(1));
    if (rules->counterclockwise) {
        set_difference(&self->place, rules->n, self->place.value);
    }
    move_back(&seat, self->place.value, rules->n, &self->scratch);
    *lookup->seat = seat.value;
}

ALWAYS_INLINE rondo_status walk_back(walk *self, const josephus_lookup *lookup, rondo_int end) {
    const josephus_rules *rules = self->rules;
    int_slot slot;
    stand_at_count(self, lookup);
    self->step = josephus_step_index(rules, lookup->done);
    set_copy(&self->turns, josephus_reverses(rules)
                               ? int_mod(lookup->done, rules->reverse_every, &slot)
                               : lookup->done);
    TRY(undo_turns(self, end));
    for (bool new_swing = true; is_below(&self->size, end); new_swing = !new_swing) {
        turn_round(self);
        if (new_swing && swings_freely(self)) {
            undo_swings(self, end);
        }
        TRY(undo_turns(self, end));
    }
    assert(int_compare(self->size.value, end) == 0);
    return RONDO_OK;
}

static rondo_status find_seat_widely(const josephus_rules *rules, const josephus_lookup *lookup,
                                     rondo_budget *budget) {
    int_slot slots[WALK_SLOTS];
    walk self = begin_wide_walk(rules, budget, slots);
    TRY(walk_back(&self, lookup, rules->n));
    give_seat(&self, lookup);
    return RONDO_OK;
}

/* A walk on words has come back to n, or else to the largest size that fits a word. From there it
 * is another lookup: who counts size - gap at that size. */
ALWAYS_INLINE rondo_status finish_word_walk(walk *self, const josephus_lookup *lookup) {
    if (!self->rules->wide) {
        give_seat(self, lookup);
        return RONDO_OK;
    }
    int_slot slot;
    josephus_lookup rest = *lookup;
    rest.done = int_sub(self->rules->n, int_of(UINT64_MAX), &slot);
    rest.count = int_of(UINT64_MAX - self->place.value.word);
    return find_seat_widely(self->rules, &rest, self->budget);
}

static rondo_status find_seats_together(const josephus_rules *rules, const josephus_lookup *lookups,
                                        rondo_budget *budget) {
    walk self = begin_word_walk(rules, budget);
    josephus_lane lanes[JOSEPHUS_LANES];
    for (size_t i = 0; i < JOSEPHUS_LANES; i++) {
        stand_at_count(&self, &lookups[i]);
        lanes[i] = (josephus_lane){self.place.value.word, self.size.value.word};
    }
    TRY(josephus_grow_together(lanes, rules->n.word, rules->counted.word, budget));
    for (size_t i = 0; i < JOSEPHUS_LANES; i++) {
        self.place.value = int_of(lanes[i].gap);
        TRY(finish_word_walk(&self, &lookups[i]));
    }
    return RONDO_OK;
}

static bool begins_on_words(const josephus_rules *rules, const josephus_lookup *lookup) {
    int_slot slot;
    return josephus_fits_word(rules, int_sub(rules->n, lookup->done, &slot));
}

rondo_status josephus_find_seats(const josephus_rules *rules, const josephus_lookup *lookups,
                                 size_t count, rondo_budget *budget) {
    assert(count <= JOSEPHUS_LANES);
    TRY(budget_progress(budget, count * PRICE_LOOKUP));
    bool together =
        count == JOSEPHUS_LANES && josephus_is_steady(rules) && !josephus_reverses(rules);
    for (size_t i = 0; together && i < count; i++) {
        together = begins_on_words(rules, &lookups[i]);
    }
    if (together) {
        return find_seats_together(rules, lookups, budget);
    }
    for (size_t i = 0; i < count; i++) {
        if (begins_on_words(rules, &lookups[i])) {
            walk self = begin_word_walk(rules, budget);
            TRY(walk_back(&self, &lookups[i], int_of(rules->n.word)));
            TRY(finish_word_walk(&self, &lookups[i]));
        } else {
            TRY(find_seat_widely(rules, &lookups[i], budget));
        }
    }
    return RONDO_OK;
}
