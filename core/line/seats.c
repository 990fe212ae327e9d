#include "core/line/seats.h"

#include "core/line/prices.h"

line_plan line_plan_seats(const line_rules *rules, uint64_t passes, uint64_t seats,
                          uint64_t batches, uint64_t picks) {
    line_plan best = {passes, false, price_of_going_back(rules, passes, seats, batches)};

    const uint64_t n = rules->line.n.word;
    if (n <= CIRCLE_MAX_SEATS) {
        const uint64_t picking = bit_circle_bytes(n) * PRICE_LINE_CIRCLE_BYTE +
                                 picks * PRICE_LINE_PICK +
                                 word_min(passes, picks) * PRICE_LINE_BATCH;
        const uint64_t cost = saturating_add(picking, price_of_passes(rules, passes));
        if (cost < best.cost) {
            best = (line_plan){passes, true, cost};
        }
    }
    best.cost = saturating_add(best.cost, saturating_mul(seats, price_of_row(rules)));
    return best;
}

rondo_status line_set_out(line_game *self, line_plan way) {
    const rondo_int n = self->rules.line.n;
    self->remaining = n;
    self->on_circle = way.on_circle;
    if (way.on_circle) {
        TRY(bit_circle_init(&self->circle, (uint32_t)n.word, 0, self->budget));
    }
    if (n.big) {
        TRY(ALLOCATE(self->budget, self->slots, LINE_BATCH));
    }
    return line_pass_init(&self->pass, &self->rules, way.passes, self->budget);
}

/* A step passes k * n / size seats. Until that is far, the finger is faster than the tree. */
static bool needs_tree(const line_game *self) {
    const uint64_t k = word_min(self->rules.largest_step.word, FINGER_REACH);
    return self->circle.size <= k * self->circle.n / FINGER_REACH;
}

static rondo_status give_seats(line_game *self, const circle_pick *picks, size_t count,
                               rondo_int *seats) {
    for (size_t i = 0; i < count; i++) {
        seats[i] = int_of(picks[i].seat);
    }
    return budget_progress(self->budget, count * PRICE_LINE_PICK);
}

static rondo_status pick_seats(line_game *self, circle_pick *picks, size_t count,
                               rondo_int *seats) {
    if (!self->circle.has_tree && needs_tree(self)) {
        TRY(bit_circle_grow_tree(&self->circle, self->budget));
    }
    bit_circle_pick(&self->circle, picks, count);
    return give_seats(self, picks, count, seats);
}

/* The seats of the next `count` leavers, who all belong to the current pass. */
static rondo_status find_leavers(line_game *self, size_t count, rondo_int *seats) {
    const line_pass *pass = &self->pass;
    const rondo_int k = line_pass_k(pass);
    int_slot slot;
    const rondo_int earlier = int_sub(pass->before, self->remaining, &slot);
    const rondo_int first = line_leaver_place(pass, earlier, &slot);
    if (!self->on_circle) {
        seats[0] = int_add(first, int_of(0), line_slot_at(self->slots, 0));
        for (size_t i = 1; i < count; i++) {
            seats[i] = int_add(seats[i - 1], k, line_slot_at(self->slots, i));
        }
        return line_places_to_seats(pass, seats, self->slots, count, self->budget);
    }
    /* The circle ranks from the near end, and no longer holds this pass's earlier leavers. */
    circle_pick picks[LINE_BATCH];
    const bool from_far_end = line_pass_is_from_far_end(pass);
    if (!from_far_end && !needs_tree(self)) {
        bit_circle_take_every(&self->circle, (uint32_t)(first.word - earlier.word),
                              (uint32_t)k.word, picks, count);
        return give_seats(self, picks, count, seats);
    }
    for (size_t i = 0; i < count; i++) {
        const uint64_t place = first.word + i * k.word;
        const uint64_t rank =
            from_far_end ? pass->before.word - 1 - place : place - earlier.word - i;
        picks[i] = (circle_pick){.rank = (uint32_t)rank, .leaves = 1};
    }
    return pick_seats(self, picks, count, seats);
}

rondo_status line_play_turns(line_game *self, uint64_t wanted, rondo_int seats[LINE_BATCH],
                             size_t *count) {
    TRY(line_pass_play_below(&self->pass, self->remaining, self->budget));
    if (int_compare(self->pass.after, self->remaining) >= 0) {
        *count = 0;
        return RONDO_OK;
    }
    int_slot slot;
    const rondo_int in_pass = int_sub(self->remaining, self->pass.after, &slot);
    *count = word_min(word_min(wanted, LINE_BATCH), in_pass.word);
    TRY(find_leavers(self, *count, seats));
    self->remaining = int_sub(self->remaining, int_of(*count), &self->remaining_slot);
    return RONDO_OK;
}

rondo_status line_skip_turns(line_game *self, rondo_int turns) {
    if (!self->on_circle) {
        self->remaining = int_sub(self->remaining, turns, &self->remaining_slot);
        return line_pass_play_below(&self->pass, self->remaining, self->budget);
    }
    rondo_int seats[LINE_BATCH];
    for (size_t count = 1; turns.word > 0 && count > 0; turns.word -= count) {
        TRY(line_play_turns(self, turns.word, seats, &count));
    }
    return RONDO_OK;
}

rondo_status line_find_survivors(line_game *self, uint64_t lower, size_t count, rondo_int *seats) {
    if (self->on_circle) {
        circle_pick picks[LINE_BATCH];
        for (size_t i = 0; i < count; i++) {
            picks[i] = (circle_pick){.rank = (uint32_t)(lower + i)};
        }
        return pick_seats(self, picks, count, seats);
    }
    for (size_t i = 0; i < count; i++) {
        seats[i] = line_stayer_place(&self->pass, lower + i, line_slot_at(self->slots, i));
    }
    TRY(line_places_to_seats(&self->pass, seats, self->slots, count, self->budget));
    for (size_t i = 0; i < count; i++) {
        TRY(int_own(seats[i], self->budget, &seats[i]));
    }
    return budget_progress(self->budget, count * price_of_row(&self->rules));
}
