/* The trace of a line, as a cursor. */
#include "core/line/prices.h"
#include "core/line/seats.h"

struct rondo_line_cursor {
    line_game game;
    uint64_t rows_left;
    bool seats_only;
    rondo_line_row *rows;
    int_slot *slots; /* for `remaining` and `turn` in each row; NULL if n fits a word */
};

static bool window_is_valid(const line_rules *rules, rondo_window window) {
    int_slot slot;
    return int_within_limit(window.offset) &&
           int_compare(int_add(window.offset, int_of(window.count), &slot), rules->line.n) <= 0;
}

static line_plan plan_window(const line_rules *rules, rondo_window window) {
    if (window.count == 0) {
        return (line_plan){.cost = price_of_passes(rules, 0)};
    }
    int_slot slots[2];
    const rondo_int before = int_sub(rules->line.n, window.offset, &slots[0]);
    const rondo_int after = int_sub(before, int_of(window.count), &slots[1]);
    const uint64_t passes = line_most_passes(rules, rules->line.n, after);
    /* A batch ends where a pass does. */
    const uint64_t passes_within = word_min(line_most_passes(rules, before, after), window.count);
    const uint64_t batches = saturating_add(window.count / LINE_BATCH + 1, passes_within);
    line_plan way = line_plan_seats(rules, passes, window.count, batches,
                                    saturating_add(window.offset.word, window.count));
    way.cost = saturating_add(way.cost, price_of_passes(rules, passes));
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
    if (!line_rules_init(&self->game.rules, line) || !window_is_valid(&self->game.rules, window)) {
        return RONDO_INVALID;
    }
    const line_plan way = plan_window(&self->game.rules, window);
    TRY(budget_charge(budget, way.cost));
    self->game.budget = budget;
    self->rows_left = window.count;
    self->seats_only = window.seats_only;
    TRY(ALLOCATE(budget, self->rows, word_min(window.count, LINE_BATCH)));
    if (line->n.big) {
        TRY(ALLOCATE(budget, self->slots, 2 * word_min(window.count, LINE_BATCH)));
    }
    if (window.count > 0) {
        TRY(line_set_out(&self->game, way));
        TRY(line_skip_turns(&self->game, window.offset));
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
            row->remaining = int_add(self->game.remaining, int_of(count - 1 - i),
                                     line_slot_at(self->slots, 2 * i));
            row->turn = int_sub(self->game.rules.line.n, row->remaining,
                                line_slot_at(self->slots, 2 * i + 1));
            row->pass = int_of(self->game.pass.number);
            row->k = line_pass_k(&self->game.pass);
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
    rondo_int seats[LINE_BATCH];
    size_t played;
    TRY(line_play_turns(&cursor->game, cursor->rows_left, seats, &played));
    TRY(budget_progress(cursor->game.budget, played * price_of_row(&cursor->game.rules)));
    fill_rows(cursor, seats, played);
    cursor->rows_left -= played;
    *count = played;
    return RONDO_OK;
}
