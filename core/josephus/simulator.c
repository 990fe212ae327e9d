#include "core/josephus/simulator.h"

#include <assert.h>

#include "core/base/direction.h"

/* ---- One counter ----
 *
 * With k_by_seat the direction cannot be predicted, so these use it as a number, 0 or 1. */

/* (rank + places) mod size, or (rank - places) mod size when counting counterclockwise. */
static uint32_t rank_after(const josephus_counter *counter, uint32_t places, uint32_t size) {
    assert(counter->rank < size && places < size);
    const uint32_t rank = counter->rank + places + counter->counterclockwise * (size - 2 * places);
    return rank < size ? rank : rank - size;
}

/* The rank on which the count ends. */
static uint32_t choose(const josephus_counter *counter, uint32_t size) {
    return rank_after(counter, josephus_places(counter->k, size), size);
}

/* Plays the turn of the first or only counter, and returns the rank that left. */
static uint32_t play_first_choice(josephus_simulator *self, bool with_from,
                                  rondo_josephus_row *row) {
    const josephus_counter *counter = &self->counter;
    row->k = counter->k;
    row->direction = direction_of(counter->counterclockwise);
    if (with_from) {
        row->from = int_of(bit_circle_pick_one(self->circle, counter->rank, false));
    }
    const uint32_t rank = choose(counter, self->circle->size);
    row->seat = int_of(bit_circle_pick_one(self->circle, rank, true));
    return rank;
}

/* Moves the counter to the next seat still taken past an empty one. Of the `size` people who are
 * left, `below` have lower seats than the empty one. So its neighbours have the ranks below - 1 and
 * below, modulo the size. */
static void go_on(josephus_counter *counter, uint32_t below, uint32_t size) {
    counter->rank = below - counter->counterclockwise;
    if (counter->rank >= size) {
        counter->rank = counter->counterclockwise ? size - 1 : 0;
    }
}

/* ---- k_sequence and k_by_seat ---- */

/* Each turn waits for a step to come from memory, and a list of half the size misses the caches
 * less often. A step that is too long for it is 0 there. */
static rondo_status copy_short_steps(josephus_simulator *self, rondo_budget *budget) {
    int32_t *steps;
    TRY(ALLOCATE(budget, steps, self->circle->n));
    for (uint32_t seat = 0; seat < self->circle->n; seat++) {
        const int64_t step = self->rules->k_by_seat[seat];
        if (step >= INT32_MIN && step <= INT32_MAX) {
            steps[seat] = (int32_t)step;
        }
    }
    self->circle->steps = steps;
    return RONDO_OK;
}

static void take_step_of_seat(josephus_simulator *self, uint64_t seat) {
    int64_t step = self->circle->steps[seat];
    if (step == 0) {
        step = self->rules->k_by_seat[seat];
    }
    self->counter.counterclockwise = step < 0;
    self->counter.k = int_of(step < 0 ? -(uint64_t)step : (uint64_t)step);
}

static void play_one_counter(josephus_simulator *self, bool with_from, rondo_josephus_row *row) {
    const josephus_rules *rules = self->rules;
    const bit_circle *circle = self->circle;
    const uint32_t rank = play_first_choice(self, with_from, row);
    if (rules->k_by_seat) {
        take_step_of_seat(self, row->seat.word);
    } else if (circle->size > 0) {
        const rondo_int done = int_of(circle->n - circle->size);
        self->counter.counterclockwise = josephus_goes_counterclockwise(rules, done);
        self->counter.k = josephus_step(rules, done);
    }
    go_on(&self->counter, rank, circle->size);
}

/* ---- k_opposite ---- */

/* How many of those who had ranks below `rank` are left when `gone` has left. */
static uint32_t without(uint32_t rank, uint32_t gone) {
    return rank - (gone < rank);
}

static void play_second_choice(josephus_simulator *self, bool with_from, rondo_josephus_row *row) {
    const josephus_counter *counter = &self->opposite;
    row->k = counter->k;
    row->direction = direction_of(counter->counterclockwise);
    if (counter->rank == self->first_rank) {
        row->from = int_of(self->first_seat);
    } else if (with_from) {
        const uint32_t from = without(counter->rank, self->first_rank);
        row->from = int_of(bit_circle_pick_one(self->circle, from, false));
    }
    const uint32_t rank = without(self->second_rank, self->first_rank);
    row->seat = int_of(bit_circle_pick_one(self->circle, rank, true));
}

static void play_two_counters(josephus_simulator *self, bool with_from, rondo_josephus_row *row) {
    if (self->is_waiting) {
        play_second_choice(self, with_from, row);
        self->is_waiting = false;
    } else {
        self->round++;
        self->second_rank = choose(&self->opposite, self->circle->size);
        self->first_rank = play_first_choice(self, with_from, row);
        self->first_seat = (uint32_t)row->seat.word;
        self->is_waiting = self->second_rank != self->first_rank;
    }
    row->round = int_of(self->round);
    if (!self->is_waiting) {
        go_on(&self->counter, without(self->first_rank, self->second_rank), self->circle->size);
        go_on(&self->opposite, without(self->second_rank, self->first_rank), self->circle->size);
    }
}

/* ---- The game ---- */

rondo_status josephus_simulator_init(josephus_simulator *self, const josephus_rules *rules,
                                     bit_circle *circle, rondo_budget *budget) {
    assert(circle->has_tree && circle->size == circle->n);
    const uint32_t start = (uint32_t)rules->origin.word;
    *self = (josephus_simulator){
        .rules = rules,
        .circle = circle,
        .counter = {start, josephus_step(rules, int_of(0)), rules->counterclockwise},
        .opposite = {start, rules->k_opposite, !rules->counterclockwise}};
    self->opposite.rank = rank_after(&self->opposite, 1 % circle->n, circle->n);
    return rules->k_by_seat ? copy_short_steps(self, budget) : RONDO_OK;
}

void josephus_simulate_turn(josephus_simulator *self, bool with_from, rondo_josephus_row *row) {
    if (self->rules->k_opposite.word > 0) {
        play_two_counters(self, with_from, row);
    } else {
        play_one_counter(self, with_from, row);
    }
}
