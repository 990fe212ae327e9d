/* The trace as a cursor. Who leaves and who counted one come from playing or from lookups; the
 * rest of a row follows from its turn. */
#include <assert.h>

#include "core/base/direction.h"
#include "core/josephus/play.h"
#include "core/josephus/prices.h"
#include "core/josephus/walk.h"

typedef struct {
    int_slot seat, turn, from, remaining;
} row_slots;

struct rondo_josephus_cursor {
    rondo_josephus puzzle;
    josephus_rules rules;
    josephus_plan plan;
    josephus_play play;
    rondo_budget *budget;
    rondo_window window; /* the rows still to come */
    int_slot offset_slot;
    row_slots *slots; /* one for each row when n is large; else one that all share, for scratch */
    rondo_josephus_row *rows;
};

static row_slots *slots_of(const rondo_josephus_cursor *cursor, size_t row) {
    return &cursor->slots[cursor->rules.n.big ? row : 0];
}

/* ---- Opening ---- */

static bool is_valid(rondo_window window, rondo_int n) {
    int_slot slot;
    return int_compare(int_add(window.offset, int_of(window.count), &slot), n) <= 0;
}

uint64_t rondo_josephus_variant_trace_cost(const rondo_josephus *puzzle,
                                           const rondo_josephus_variant *variant,
                                           rondo_window window) {
    josephus_rules rules;
    if (!josephus_rules_init(&rules, puzzle, variant, JOSEPHUS_CHEAPEST) ||
        !is_valid(window, rules.n)) {
        return 0;
    }
    return josephus_plan_trace(&rules, window).cost;
}

uint64_t rondo_josephus_trace_cost(const rondo_josephus *puzzle, rondo_window window) {
    return rondo_josephus_variant_trace_cost(puzzle, NULL, window);
}

static rondo_status play_to_window(rondo_josephus_cursor *cursor) {
    circle_pick picks[JOSEPHUS_BATCH];
    TRY(josephus_play_init(&cursor->play, &cursor->rules, cursor->budget));
    for (uint64_t done = 0; done < cursor->window.offset.word; done += JOSEPHUS_BATCH) {
        const size_t turns = word_min(cursor->window.offset.word - done, JOSEPHUS_BATCH);
        TRY(josephus_play_turns(&cursor->play, turns, picks));
    }
    return RONDO_OK;
}

rondo_status josephus_open_by(josephus_method method, const rondo_josephus *puzzle,
                              const rondo_josephus_variant *variant, rondo_window window,
                              rondo_budget *budget, rondo_josephus_cursor **cursor) {
    josephus_rules rules;
    if (!budget || !cursor || !josephus_rules_init(&rules, puzzle, variant, method) ||
        !is_valid(window, rules.n)) {
        return RONDO_INVALID;
    }
    const josephus_plan plan = josephus_plan_trace(&rules, window);
    TRY(budget_charge(budget, plan.cost));
    const size_t rows = word_min(plan.rows_per_call, window.count);
    rondo_josephus_cursor *self;
    TRY(ALLOCATE(budget, self, 1));
    TRY(ALLOCATE(budget, self->rows, rows));
    TRY(ALLOCATE(budget, self->slots, rules.n.big ? rows : 1));
    self->budget = budget;
    self->puzzle = *puzzle;
    self->plan = plan;
    self->window = window;
    self->window.offset = int_add(window.offset, int_of(0), &self->offset_slot);
    /* Rules cannot be copied, so the cursor makes its own. */
    josephus_rules_init(&self->rules, &self->puzzle, variant, method);
    if (plan.plays) {
        TRY(josephus_find_primes(&self->rules, budget));
        TRY(play_to_window(self));
    }
    *cursor = self;
    return RONDO_OK;
}

rondo_status rondo_josephus_variant_open(const rondo_josephus *puzzle,
                                         const rondo_josephus_variant *variant, rondo_window window,
                                         rondo_budget *budget, rondo_josephus_cursor **cursor) {
    return josephus_open_by(JOSEPHUS_CHEAPEST, puzzle, variant, window, budget, cursor);
}

rondo_status rondo_josephus_open(const rondo_josephus *puzzle, rondo_window window,
                                 rondo_budget *budget, rondo_josephus_cursor **cursor) {
    return rondo_josephus_variant_open(puzzle, NULL, window, budget, cursor);
}

/* ---- Rows ---- */

static rondo_status look_rows_up(rondo_josephus_cursor *cursor, size_t count) {
    josephus_lookup lookups[JOSEPHUS_LANES];
    size_t lanes = 0;
    for (size_t i = 0; i < count; i++) {
        rondo_josephus_row *row = &cursor->rows[i];
        row_slots *slots = slots_of(cursor, i);
        const rondo_int done = int_add(cursor->window.offset, int_of(i), &slots->turn);
        lookups[lanes++] = josephus_leaver(&cursor->rules, done, &row->seat, &slots->seat);
        if (!cursor->window.seats_only) {
            lookups[lanes++] = (josephus_lookup){done, int_of(1), &row->from, &slots->from};
        }
        if (lanes == JOSEPHUS_LANES || i == count - 1) {
            TRY(josephus_find_seats(&cursor->rules, lookups, lanes, cursor->budget));
            lanes = 0;
        }
    }
    return RONDO_OK;
}

/* Fills in what follows from the turn alone. */
static void describe_rows(rondo_josephus_cursor *cursor, size_t count) {
    const josephus_rules *rules = &cursor->rules;
    rondo_int done = cursor->window.offset;
    for (size_t i = 0; i < count; i++) {
        rondo_josephus_row *row = &cursor->rows[i];
        row->turn = int_add(done, int_of(1), &slots_of(cursor, i)->turn);
        row->remaining = int_sub(rules->n, row->turn, &slots_of(cursor, i)->remaining);
        if (!rules->is_variant) {
            row->k = josephus_step(rules, done);
            row->direction = direction_of(josephus_goes_counterclockwise(rules, done));
        }
        if (done.word == 0 && rules->first_out) {
            row->from = row->seat;
            row->k = int_of(1);
        }
        done = row->turn;
    }
}

rondo_status rondo_josephus_next(rondo_josephus_cursor *cursor, const rondo_josephus_row **rows,
                                 size_t *count) {
    if (!cursor || !rows || !count) {
        return RONDO_INVALID;
    }
    const size_t made = word_min(cursor->window.count, cursor->plan.rows_per_call);
    *rows = cursor->rows;
    *count = 0;
    assert(made <= JOSEPHUS_BATCH);
    TRY(budget_progress(cursor->budget, made * josephus_row_price(cursor->window)));
    if (cursor->plan.plays) {
        TRY(josephus_play_rows(&cursor->play, made, !cursor->window.seats_only, cursor->rows));
    } else {
        TRY(look_rows_up(cursor, made));
    }
    if (!cursor->window.seats_only) {
        describe_rows(cursor, made);
    }
    cursor->window.offset = int_add(cursor->window.offset, int_of(made), &cursor->offset_slot);
    cursor->window.count -= made;
    *count = made;
    return RONDO_OK;
}
