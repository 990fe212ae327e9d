/* From a turn back to the full circle, which gives its seat. walk.h has the idea. */
#include "core/josephus/lookup.h"
#include "core/josephus/walk.h"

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

SPECIALISED void undo_swings(walk *self) {
    const bool out_of_reach = !is_below(&self->place, self->rules->reach);
    if (!is_at_rest(self) && !out_of_reach) {
        return;
    }
    set_difference(&self->leap, self->rules->n, self->size.value);
    set_difference(&self->leap, self->leap.value, int_of(1)); /* the caller has turned round */
    set_quotient(&self->leap, self->leap.value, int_of(2));
    const rondo_int each_way = whole_swings(self);
    set_sum(&self->place, self->place.value, out_of_reach ? each_way : int_of(0));
    set_sum(&self->size, self->size.value, each_way);
    set_sum(&self->size, self->size.value, each_way);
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
    for (bool new_swing = true; is_below(&self.size, rules->n); new_swing = !new_swing) {
        turn_round(&self);
        if (new_swing && swings_freely(&self)) {
            undo_swings(&self);
        }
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
