/* Follows one person through the turns, with no memory of the others.
 *
 * Number the people who are left from 0, in the order in which they are about to count. A turn
 * takes k from everyone's position, modulo the size, and whoever lands last is the one who left:
 *
 *     k = 3, size 5      before  0 1 2 3 4
 *                        after   2 3 - 0 1
 *
 * Run forwards, this gives the turn of a seat. Run backwards to the full circle, it gives the seat
 * of a turn; there it is simpler to follow the gap, size - 1 - position. Turning round swaps the
 * position with the gap.
 *
 * Whole cycles of steps that do not wrap round are taken in one jump. There are about
 * k ln(n / size) wraps, and each of them and each reversal costs up to a cycle of single turns. */
#include "core/josephus/lookup.h"

#include "core/josephus/cost.h"
#include "core/josephus/variable.h"

typedef struct {
    const josephus_rules *rules;
    rondo_budget *budget;
    variable place; /* the position on the way forwards, the gap on the way back */
    variable size;
    variable turns; /* before the next reversal, or the end */
    variable cycles, scratch;
    size_t step; /* the index for the turn that is about to be played at this size */
    uint64_t turn_cost;
} walk;

enum { WALK_SLOTS = 5 };

/* Without `slots`, the walk is on words. */
SPECIALISED walk begin_walk(const josephus_rules *rules, rondo_budget *budget, int_slot *slots) {
    return (walk){.rules = rules,
                  .budget = budget,
                  .place.slot = slots,
                  .size.slot = slots ? slots + 1 : NULL,
                  .turns.slot = slots ? slots + 2 : NULL,
                  .cycles.slot = slots ? slots + 3 : NULL,
                  .scratch.slot = slots ? slots + 4 : NULL,
                  .turn_cost = slots ? josephus_wide_turn_cost(rules) : COST_TURN};
}

SPECIALISED void mirror(walk *self) {
    set_difference(&self->place, self->size.value, self->place.value);
    set_difference(&self->place, self->place.value, int_of(1));
}

SPECIALISED bool can_jump(const walk *self, rondo_int per_cycle) {
    return !is_below(&self->turns, int_of(self->rules->step_count + 1)) &&
           !is_below(&self->place, per_cycle);
}

/* Takes as many whole cycles as the place and the turns allow, and returns their turns. */
SPECIALISED rondo_int jump(walk *self, rondo_int per_cycle) {
    const rondo_int length = int_of(self->rules->step_count);
    self->cycles.value = self->turns.value;
    if (length.word > 1) {
        set_quotient(&self->cycles, self->turns.value, length);
    }
    if (per_cycle.word > 0) {
        set_quotient(&self->scratch, self->place.value, per_cycle);
        if (is_below(&self->scratch, self->cycles.value)) {
            set_sum(&self->cycles, self->scratch.value, int_of(0));
        }
        set_product(&self->scratch, self->cycles.value, per_cycle);
        set_difference(&self->place, self->place.value, self->scratch.value);
    }
    set_product(&self->cycles, self->cycles.value, length);
    set_difference(&self->turns, self->turns.value, self->cycles.value);
    return self->cycles.value;
}

/* ---- Backwards ---- */

SPECIALISED void undo_turn(walk *self) {
    self->step = (self->step ? self->step : self->rules->step_count) - 1;
    set_difference(&self->turns, self->turns.value, int_of(1));
    set_sum(&self->size, self->size.value, int_of(1));
    set_sum(&self->place, self->place.value, int_of(1));
    move_back(&self->place, self->rules->steps[self->step], self->size.value, &self->scratch);
}

SPECIALISED rondo_status undo_turns(walk *self) {
    const josephus_rules *rules = self->rules;
    if (self->turns.value.word >= JOSEPHUS_STEADY_TURNS && josephus_is_steady(rules)) {
        josephus_lane lane = {self->place.value.word, self->size.value.word};
        TRY(josephus_grow(&lane, lane.size + self->turns.value.word, rules->counted.word,
                          self->budget));
        self->place.value = int_of(lane.gap);
        self->size.value = int_of(lane.size);
        return RONDO_OK;
    }
    while (self->turns.value.word > 0) {
        if (can_jump(self, rules->spared)) {
            set_sum(&self->size, self->size.value, jump(self, rules->spared));
        } else {
            undo_turn(self);
        }
        TRY(budget_progress(self->budget, self->turn_cost));
    }
    return RONDO_OK;
}

SPECIALISED void stand_at(walk *self, const josephus_lookup *lookup) {
    set_difference(&self->size, self->rules->n, lookup->done);
    self->place.value = int_of(0);
    move_back(&self->place, lookup->count, self->size.value, &self->scratch);
}

/* Names the seat that has the walk's gap in the full circle. */
SPECIALISED void answer(walk *self, const josephus_lookup *lookup) {
    const josephus_rules *rules = self->rules;
    variable seat = {rules->origin, self->place.slot ? lookup->slot : NULL};
    set_sum(&self->place, self->place.value, int_of(1));
    if (rules->counterclockwise) {
        set_difference(&self->place, rules->n, self->place.value);
    }
    move_back(&seat, self->place.value, rules->n, &self->scratch);
    *lookup->seat = seat.value;
}

SPECIALISED rondo_status find_seat(walk self, const josephus_lookup *lookup) {
    const josephus_rules *rules = self.rules;
    stand_at(&self, lookup);
    self.step = josephus_step_index(rules, lookup->done);
    self.turns.value = lookup->done;
    if (josephus_reverses(rules)) {
        set_remainder(&self.turns, lookup->done, rules->reverse_every);
    }
    TRY(undo_turns(&self));
    while (is_below(&self.size, rules->n)) {
        mirror(&self);
        self.turns.value = rules->reverse_every;
        TRY(undo_turns(&self));
    }
    answer(&self, lookup);
    return RONDO_OK;
}

static rondo_status find_together(const josephus_rules *rules, const josephus_lookup *lookups,
                                  rondo_budget *budget) {
    walk self = begin_walk(rules, budget, NULL);
    josephus_lane lanes[JOSEPHUS_LANES];
    for (size_t i = 0; i < JOSEPHUS_LANES; i++) {
        stand_at(&self, &lookups[i]);
        lanes[i] = (josephus_lane){self.place.value.word, self.size.value.word};
    }
    TRY(josephus_grow_together(lanes, rules->n.word, rules->counted.word, budget));
    for (size_t i = 0; i < JOSEPHUS_LANES; i++) {
        self.place.value = int_of(lanes[i].gap);
        answer(&self, &lookups[i]);
    }
    return RONDO_OK;
}

rondo_status josephus_find_seats(const josephus_rules *rules, const josephus_lookup *lookups,
                                 size_t count, rondo_budget *budget) {
    TRY(budget_progress(budget, count * COST_LOOKUP));
    if (count == JOSEPHUS_LANES && josephus_is_steady(rules) && !josephus_reverses(rules)) {
        return find_together(rules, lookups, budget);
    }
    int_slot slots[WALK_SLOTS];
    for (size_t i = 0; i < count; i++) {
        TRY(rules->wide ? find_seat(begin_walk(rules, budget, slots), &lookups[i])
                        : find_seat(begin_walk(rules, budget, NULL), &lookups[i]));
    }
    return RONDO_OK;
}

/* ---- Forwards ---- */

SPECIALISED void play_turn(walk *self) {
    move_back(&self->place, self->rules->steps[self->step], self->size.value, &self->scratch);
    set_difference(&self->size, self->size.value, int_of(1));
    set_difference(&self->turns, self->turns.value, int_of(1));
    self->step = self->step + 1 < self->rules->step_count ? self->step + 1 : 0;
}

SPECIALISED rondo_status find_turn(walk self, rondo_int seat, int_slot *slot, rondo_int *turn) {
    const josephus_rules *rules = self.rules;
    const rondo_int between_reversals = josephus_reverses(rules) ? rules->reverse_every : rules->n;
    self.size.value = rules->n;
    self.turns.value = between_reversals;
    self.step = rules->first_step;
    self.place.value = rules->counterclockwise ? rules->origin : seat;
    move_back(&self.place, rules->counterclockwise ? seat : rules->origin, rules->n, &self.scratch);
    while (is_below(&self.place, self.size.value)) {
        if (self.turns.value.word == 0) {
            mirror(&self);
            self.turns.value = between_reversals;
        }
        if (can_jump(&self, rules->counted)) {
            set_difference(&self.size, self.size.value, jump(&self, rules->counted));
        } else {
            play_turn(&self);
        }
        TRY(budget_progress(self.budget, self.turn_cost));
    }
    *turn = int_sub(rules->n, self.size.value, slot);
    return RONDO_OK;
}

rondo_status josephus_find_turn(const josephus_rules *rules, rondo_int seat, rondo_budget *budget,
                                int_slot *slot, rondo_int *turn) {
    int_slot slots[WALK_SLOTS];
    return rules->wide ? find_turn(begin_walk(rules, budget, slots), seat, slot, turn)
                       : find_turn(begin_walk(rules, budget, NULL), seat, slot, turn);
}
