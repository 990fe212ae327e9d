/* From a seat forwards, to the turn on which it empties. walk.h has the idea. */
#include "core/josephus/lookup.h"
#include "core/josephus/walk.h"

SPECIALISED void play_turn(walk *self) {
    move_back(&self->place, self->rules->steps[self->step], self->size.value, &self->scratch);
    set_difference(&self->size, self->size.value, int_of(1));
    set_difference(&self->turns, self->turns.value, int_of(1));
    self->step = self->step + 1 < self->rules->step_count ? self->step + 1 : 0;
}

/* Whoever leaves lands on the last position, which the circle then loses. */
SPECIALISED bool is_seated(const walk *self) {
    return is_below(&self->place, self->size.value);
}

SPECIALISED rondo_status play_turns(walk *self) {
    while (self->turns.value.word > 0 && is_seated(self)) {
        if (can_jump(self, self->rules->counted)) {
            set_difference(&self->size, self->size.value, jump(self, self->rules->counted));
        } else {
            play_turn(self);
        }
        TRY(budget_progress(self->budget, self->turn_cost));
    }
    return RONDO_OK;
}

/* Goes on until the person, or if they are at rest the far side of the circle, comes in reach. */
SPECIALISED void play_swings(walk *self) {
    const bool at_rest = is_at_rest(self);
    variable *distance = &self->leap;
    if (at_rest) {
        set_quotient(distance, self->size.value, int_of(2));
    } else {
        set_difference(distance, self->size.value, self->place.value);
        distance->value =
            is_below(distance, self->place.value) ? distance->value : self->place.value;
    }
    if (is_below(distance, self->rules->reach)) {
        return;
    }
    set_difference(distance, distance->value, self->rules->reach);
    const rondo_int each_way = whole_swings(self);
    set_difference(&self->place, self->place.value, at_rest ? int_of(0) : each_way);
    set_difference(&self->size, self->size.value, each_way);
    set_difference(&self->size, self->size.value, each_way);
}

SPECIALISED rondo_status find_turn(walk self, rondo_int seat, int_slot *slot, rondo_int *turn) {
    const josephus_rules *rules = self.rules;
    self.size.value = rules->n;
    self.turns.value = josephus_reverses(rules) ? rules->reverse_every : rules->n;
    self.step = rules->first_step;
    self.place.value = rules->counterclockwise ? rules->origin : seat;
    move_back(&self.place, rules->counterclockwise ? seat : rules->origin, rules->n, &self.scratch);
    TRY(play_turns(&self));
    for (bool new_swing = true; is_seated(&self); new_swing = !new_swing) {
        turn_round(&self);
        if (new_swing && swings_freely(&self)) {
            play_swings(&self);
        }
        TRY(play_turns(&self));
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
