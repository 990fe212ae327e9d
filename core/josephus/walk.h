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
 * k ln(n / size) wraps, and each of them and each reversal costs up to a cycle of single turns.
 *
 * With one k, a count that turns round every r turns swings to and fro over the same r k places
 * and draws the rest of the circle in: whoever is out of its reach comes r nearer with each swing,
 * there and back. Within its reach, a person soon leaves or comes to rest in the middle. Both kinds
 * of swing are taken in one jump too, which leaves O(k log r) of them. */
#ifndef CORE_JOSEPHUS_WALK_H
#define CORE_JOSEPHUS_WALK_H

#include "core/josephus/cost.h"
#include "core/josephus/variable.h"

typedef struct {
    const josephus_rules *rules;
    rondo_budget *budget;
    variable place; /* the position on the way forwards, the gap on the way back */
    variable size;
    variable turns;      /* before the next reversal, or the end */
    variable last_place; /* where the last swing began */
    variable leap, scratch;
    size_t step; /* the index for the turn that is about to be played at this size */
    uint64_t turn_cost;
} walk;

enum { WALK_SLOTS = 6 };

/* Without `slots`, the walk is on words. */
SPECIALISED walk begin_walk(const josephus_rules *rules, rondo_budget *budget, int_slot *slots) {
    return (walk){.rules = rules,
                  .budget = budget,
                  .place.slot = slots,
                  .size.slot = slots ? slots + 1 : NULL,
                  .turns.slot = slots ? slots + 2 : NULL,
                  .last_place = {rules->n, slots ? slots + 3 : NULL},
                  .leap.slot = slots ? slots + 4 : NULL,
                  .scratch.slot = slots ? slots + 5 : NULL,
                  .turn_cost = slots ? josephus_wide_turn_cost(rules) : COST_TURN};
}

SPECIALISED void turn_round(walk *self) {
    set_difference(&self->place, self->size.value, self->place.value);
    set_difference(&self->place, self->place.value, int_of(1));
    self->turns.value = self->rules->reverse_every;
}

/* ---- Whole cycles of steps ---- */

SPECIALISED bool can_jump(const walk *self, rondo_int per_cycle) {
    return !is_below(&self->turns, int_of(self->rules->step_count + 1)) &&
           !is_below(&self->place, per_cycle);
}

/* Takes as many cycles as the place and the turns allow, and returns their turns. */
SPECIALISED rondo_int jump(walk *self, rondo_int per_cycle) {
    const rondo_int length = int_of(self->rules->step_count);
    variable *cycles = &self->leap;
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
    set_product(&self->scratch, cycles->value, per_cycle);
    set_difference(&self->place, self->place.value, self->scratch.value);
    if (length.word > 1) {
        set_product(&self->leap, cycles->value, length);
    }
    set_difference(&self->turns, self->turns.value, self->leap.value);
    return self->leap.value;
}

/* ---- Whole swings ---- */

/* The circle is so large that its two ends are out of each other's reach. */
SPECIALISED bool swings_freely(walk *self) {
    if (self->rules->reach.word == 0 || is_below(&self->size, self->rules->reach)) {
        return false;
    }
    set_difference(&self->scratch, self->size.value, self->rules->reach);
    return !is_below(&self->scratch, self->rules->reach);
}

/* To be asked once in each swing. */
SPECIALISED bool is_at_rest(walk *self) {
    const bool moved = is_below(&self->place, self->last_place.value) ||
                       is_below(&self->last_place, self->place.value);
    set_copy(&self->last_place, self->place.value);
    return !moved;
}

/* Rounds the leap, which is how many leave going one way, down to whole swings. */
SPECIALISED rondo_int whole_swings(walk *self) {
    set_remainder(&self->scratch, self->leap.value, self->rules->reverse_every);
    set_difference(&self->leap, self->leap.value, self->scratch.value);
    return self->leap.value;
}

#endif
