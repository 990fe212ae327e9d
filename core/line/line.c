/* The trace and the survivors of a line. README.md gives the overview.
 *
 * The passes say which places leave. A place becomes a seat either by going back through the
 * earlier passes, or by a pick from a circle of bits that has followed every turn. The cheaper way
 * runs. */
#include "core/josephus/circle.h"
#include "core/line/passes.h"
#include "core/line/prices.h"

enum { BATCH = 128 };

struct rondo_line_cursor {
    rondo_budget *budget;
    line_rules rules;
    line_pass pass;
    rondo_int remaining; /* after the last turn that was played */
    int_slot remaining_slot;
    uint64_t rows_left;
    bool seats_only;
    bool on_circle;
    josephus_circle circle;
    rondo_line_row *rows;
    int_slot *slots; /* BATCH each for seats, turns and `remaining`; NULL if n fits a word */
};

/* ---- Cost ---- */

typedef struct {
    uint64_t passes; /* at most so many are played */
    bool on_circle;
    uint64_t cost;
} plan;

static uint64_t cost_of_passes(const line_rules *rules, uint64_t passes) {
    const uint64_t setup = PRICE_LINE + PRICE_LINE_STEP * rules->line.k_cycle_length;
    return saturating_add(setup, saturating_mul(passes, price_of_pass(rules)));
}

/* Plans to find `seats` seats, which take `batches` trips back, or `picks` picks from the circle.
 */
static plan plan_seats(const line_rules *rules, uint64_t passes, uint64_t seats, uint64_t batches,
                       uint64_t picks) {
    const uint64_t undoing_one = saturating_add(saturating_mul(seats, price_of_move(rules)),
                                                saturating_mul(batches, price_of_pass(rules)));
    plan best = {passes, false, saturating_mul(passes, undoing_one)};

    const uint64_t n = rules->line.n.word;
    if (n <= JOSEPHUS_CIRCLE_SEATS) {
        const uint64_t picking = josephus_circle_bytes(n) * PRICE_LINE_CIRCLE_BYTE +
                                 picks * PRICE_LINE_PICK +
                                 word_min(passes, picks) * PRICE_LINE_BATCH;
        const uint64_t cost = saturating_add(picking, cost_of_passes(rules, passes));
        if (cost < best.cost) {
            best = (plan){passes, true, cost};
        }
    }
    best.cost = saturating_add(best.cost, saturating_mul(seats, price_of_row(rules)));
    return best;
}

/* ---- Finding seats ---- */

static int_slot *slot_at(const rondo_line_cursor *self, size_t index) {
    return self->slots ? &self->slots[index] : NULL;
}

/* Goes to the beginning of the game. */
static rondo_status set_out(rondo_line_cursor *self, plan way) {
    const rondo_int n = self->rules.line.n;
    self->remaining = n;
    self->on_circle = way.on_circle;
    if (way.on_circle) {
        TRY(josephus_circle_init(&self->circle, (uint32_t)n.word, 0, self->budget));
        TRY(josephus_circle_grow_tree(&self->circle, self->budget));
    }
    if (n.big) {
        TRY(ALLOCATE(self->budget, self->slots, (size_t)3 * BATCH));
    }
    return line_pass_init(&self->pass, &self->rules, way.passes, self->budget);
}

static rondo_status pick_seats(rondo_line_cursor *self, josephus_pick *picks, size_t count,
                               rondo_int *seats) {
    josephus_circle_pick(&self->circle, picks, count);
    for (size_t i = 0; i < count; i++) {
        seats[i] = int_of(picks[i].seat);
    }
    return budget_progress(self->budget, count * PRICE_LINE_PICK);
}

/* The seats of the next `count` leavers, who all belong to the current pass. */
static rondo_status find_leavers(rondo_line_cursor *self, size_t count, rondo_int *seats) {
    const line_pass *pass = &self->pass;
    const rondo_int k = line_pass_k(pass);
    int_slot slot;
    const rondo_int earlier = int_sub(pass->before, self->remaining, &slot);
    const rondo_int first = line_leaver_place(pass, earlier, &slot);
    if (!self->on_circle) {
        seats[0] = int_add(first, int_of(0), slot_at(self, 0));
        for (size_t i = 1; i < count; i++) {
            seats[i] = int_add(seats[i - 1], k, slot_at(self, i));
        }
        return line_places_to_seats(pass, seats, self->slots, count, self->budget);
    }
    /* The circle ranks from the near end, and no longer holds this pass's earlier leavers. */
    josephus_pick picks[BATCH];
    const bool from_far_end = line_pass_is_from_far_end(pass);
    for (size_t i = 0; i < count; i++) {
        const uint64_t place = first.word + i * k.word;
        const uint64_t rank =
            from_far_end ? pass->before.word - 1 - place : place - earlier.word - i;
        picks[i] = (josephus_pick){.rank = (uint32_t)rank, .leaves = 1};
    }
    return pick_seats(self, picks, count, seats);
}

/* Plays up to `wanted` turns, as far as one batch and one pass go. There are none after the game.
 */
static rondo_status play_turns(rondo_line_cursor *self, uint64_t wanted, rondo_int seats[BATCH],
                               size_t *count) {
    TRY(line_pass_play_below(&self->pass, self->remaining, self->budget));
    if (int_compare(self->pass.after, self->remaining) >= 0) {
        *count = 0;
        return RONDO_OK;
    }
    int_slot slot;
    const rondo_int in_pass = int_sub(self->remaining, self->pass.after, &slot);
    *count = word_min(word_min(wanted, BATCH), in_pass.word);
    TRY(find_leavers(self, *count, seats));
    self->remaining = int_sub(self->remaining, int_of(*count), &self->remaining_slot);
    return RONDO_OK;
}

/* Plays so many turns from the beginning, or the whole game, without looking at their seats. */
static rondo_status skip_turns(rondo_line_cursor *self, rondo_int turns) {
    if (!self->on_circle) {
        self->remaining = int_sub(self->remaining, turns, &self->remaining_slot);
        return line_pass_play_below(&self->pass, self->remaining, self->budget);
    }
    rondo_int seats[BATCH];
    for (size_t count = 1; turns.word > 0 && count > 0; turns.word -= count) {
        TRY(play_turns(self, turns.word, seats, &count));
    }
    return RONDO_OK;
}

/* ---- The trace ---- */

static bool window_is_valid(const line_rules *rules, rondo_window window) {
    int_slot slot;
    return int_within_limit(window.offset) &&
           int_compare(int_add(window.offset, int_of(window.count), &slot), rules->line.n) <= 0;
}

static plan plan_window(const line_rules *rules, rondo_window window) {
    if (window.count == 0) {
        return (plan){.cost = cost_of_passes(rules, 0)};
    }
    int_slot slots[2];
    const rondo_int before = int_sub(rules->line.n, window.offset, &slots[0]);
    const rondo_int after = int_sub(before, int_of(window.count), &slots[1]);
    const uint64_t passes = line_most_passes(rules, rules->line.n, after);
    /* A batch ends where a pass does. */
    const uint64_t passes_within = word_min(line_most_passes(rules, before, after), window.count);
    const uint64_t batches = saturating_add(window.count / BATCH + 1, passes_within);
    plan way = plan_seats(rules, passes, window.count, batches,
                          saturating_add(window.offset.word, window.count));
    way.cost = saturating_add(way.cost, cost_of_passes(rules, passes));
    return way;
}

uint64_t rondo_line_trace_cost(const rondo_line *line, rondo_window window) {
    line_rules rules;
    if (!line_rules_init(&rules, line) || !window_is_valid(&rules, window)) {
        return 0;
    }
    return plan_window(&rules, window).cost;
}

rondo_status rondo_line_open(const rondo_line *line, rondo_window window, rondo_budget *budget,
                             rondo_line_cursor **cursor) {
    if (!budget || !cursor) {
        return RONDO_INVALID;
    }
    rondo_line_cursor *self;
    TRY(ALLOCATE(budget, self, 1));
    if (!line_rules_init(&self->rules, line) || !window_is_valid(&self->rules, window)) {
        return RONDO_INVALID;
    }
    const plan way = plan_window(&self->rules, window);
    TRY(budget_charge(budget, way.cost));
    self->budget = budget;
    self->rows_left = window.count;
    self->seats_only = window.seats_only;
    TRY(ALLOCATE(budget, self->rows, word_min(window.count, BATCH)));
    if (window.count > 0) {
        TRY(set_out(self, way));
        TRY(skip_turns(self, window.offset));
    }
    *cursor = self;
    return RONDO_OK;
}

/* Fills in the rows of the turns that were just played. */
static void fill_rows(rondo_line_cursor *self, const rondo_int *seats, size_t count) {
    for (size_t i = 0; i < count; i++) {
        rondo_line_row *row = &self->rows[i];
        row->seat = seats[i];
        if (!self->seats_only) {
            row->remaining =
                int_add(self->remaining, int_of(count - 1 - i), slot_at(self, BATCH + i));
            row->turn =
                int_sub(self->rules.line.n, row->remaining, slot_at(self, (size_t)2 * BATCH + i));
            row->pass = int_of(self->pass.number);
            row->k = line_pass_k(&self->pass);
        }
    }
}

rondo_status rondo_line_next(rondo_line_cursor *cursor, const rondo_line_row **rows,
                             size_t *count) {
    if (!cursor || !rows || !count) {
        return RONDO_INVALID;
    }
    *rows = cursor->rows;
    *count = 0;
    if (cursor->rows_left == 0) {
        return RONDO_OK;
    }
    rondo_int seats[BATCH];
    size_t played;
    TRY(play_turns(cursor, cursor->rows_left, seats, &played));
    TRY(budget_progress(cursor->budget, played * price_of_row(&cursor->rules)));
    fill_rows(cursor, seats, played);
    cursor->rows_left -= played;
    *count = played;
    return RONDO_OK;
}

/* ---- The survivors ---- */

/* Unless the end of a pass can end the game, it stops with exactly `fewest` left. */
static bool ends_at_fewest(const line_rules *rules) {
    return !rules->line.finish_pass && rules->line.passes == UINT64_MAX;
}

static bool is_listed(rondo_int survivors, size_t most) {
    return survivors.word > 0 && !survivors.big && survivors.word <= most;
}

/* Solving plays no pass if the number of survivors is known, and they are not to be listed. */
static bool needs_playing(const line_rules *rules, size_t most) {
    return !ends_at_fewest(rules) || is_listed(rules->fewest, most);
}

static uint64_t passes_to_solve(const line_rules *rules, size_t most) {
    return needs_playing(rules, most) ? line_most_passes(rules, rules->line.n, int_of(0)) : 0;
}

static plan plan_survivors(const line_rules *rules, uint64_t passes, uint64_t survivors) {
    return plan_seats(rules, passes, survivors, saturating_add(survivors, BATCH - 1) / BATCH,
                      rules->line.n.word);
}

static uint64_t cost_to_solve(const line_rules *rules, size_t most) {
    const uint64_t passes = passes_to_solve(rules, most);
    const uint64_t survivors = needs_playing(rules, most) ? word_min(rules->fewest.word, most) : 0;
    return saturating_add(cost_of_passes(rules, passes),
                          plan_survivors(rules, passes, survivors).cost);
}

uint64_t rondo_line_cost(const rondo_line *line, size_t most) {
    line_rules rules;
    return line_rules_init(&rules, line) ? cost_to_solve(&rules, most) : 0;
}

/* The seats of `count` survivors, after the `lower` lowest. The game is over. */
static rondo_status find_survivors(rondo_line_cursor *self, uint64_t lower, size_t count,
                                   rondo_int *seats) {
    if (self->on_circle) {
        josephus_pick picks[BATCH];
        for (size_t i = 0; i < count; i++) {
            picks[i] = (josephus_pick){.rank = (uint32_t)(lower + i)};
        }
        return pick_seats(self, picks, count, seats);
    }
    for (size_t i = 0; i < count; i++) {
        seats[i] = line_stayer_place(&self->pass, lower + i, slot_at(self, i));
    }
    TRY(line_places_to_seats(&self->pass, seats, self->slots, count, self->budget));
    for (size_t i = 0; i < count; i++) {
        TRY(int_own(&seats[i], self->budget));
    }
    return budget_progress(self->budget, count * price_of_row(&self->rules));
}

static rondo_status list_survivors(rondo_line_cursor *self, size_t count, const rondo_int **list) {
    const plan way = plan_survivors(&self->rules, self->pass.number, count);
    TRY(budget_charge(self->budget, way.cost));
    rondo_int *seats;
    TRY(ALLOCATE(self->budget, seats, count));
    const uint64_t mark = budget_mark(self->budget);
    if (way.on_circle) {
        TRY(set_out(self, way));
        TRY(skip_turns(self, self->rules.line.n));
    }
    for (size_t lower = 0; lower < count; lower += BATCH) {
        TRY(find_survivors(self, lower, word_min(count - lower, BATCH), seats + lower));
    }
    if (way.on_circle) {
        budget_rewind(self->budget, mark);
    }
    *list = seats;
    return RONDO_OK;
}

rondo_status rondo_line_solve(const rondo_line *line, size_t most, rondo_budget *budget,
                              rondo_line_answer *answer) {
    rondo_line_cursor self = {.budget = budget};
    const line_rules *rules = &self.rules;
    if (!line_rules_init(&self.rules, line) || !budget || !answer) {
        return RONDO_INVALID;
    }
    const uint64_t passes = passes_to_solve(rules, most);
    TRY(budget_afford(budget, cost_to_solve(rules, most)));
    TRY(budget_charge(budget, cost_of_passes(rules, passes)));

    const uint64_t before_scratch = budget_mark(budget);
    TRY(set_out(&self, (plan){.passes = passes}));
    const uint64_t after_scratch = budget_mark(budget);
    rondo_line_answer found = {.survivor_count = rules->fewest};
    if (passes > 0) {
        TRY(skip_turns(&self, line->n));
        found.survivor_count = self.pass.after;
    }
    found.stuck = int_compare(found.survivor_count, int_of(line->keep)) > 0 &&
                  int_compare(found.survivor_count, rules->fewest) == 0;
    TRY(int_own(&found.survivor_count, budget));
    if (is_listed(found.survivor_count, most)) {
        TRY(list_survivors(&self, found.survivor_count.word, &found.survivors));
    }
    budget_release_between(budget, before_scratch, after_scratch);
    *answer = found;
    return RONDO_OK;
}
