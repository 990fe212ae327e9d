/* A window of the trace: jump to its first row, then play on. No row needs a division. */
#include "core/counting/claps.h"
#include "core/counting/plan.h"

struct rondo_counting_cursor {
    rondo_budget *budget;
    uint64_t rows_left, row_cost;
    rondo_int turn; /* the last number said */
    rondo_int seat; /* who says the next one */
    rondo_direction direction;
    rondo_int strides[2][2]; /* [direction][skips]: how far clockwise the next speaker sits */
    counting_rules rules;
    counting_scanner scanner;
    counting_divisor divisors[MAX_DIVISORS];
    counting_claps *claps; /* NULL with no clap rule */
    int_slot seat_slot;
    rondo_counting_row *rows;
    int_slot *slots; /* a turn and a seat for each row; NULL while all fit a word */
};

/* ---- Cost ---- */

static bool is_valid(const rondo_counting *game, rondo_window window) {
    return counting_game_is_valid(game) && int_within_limit(window.offset);
}

/* Whether some seat or turn of the window may not fit a word. */
static bool is_wide(const rondo_counting *game, rondo_window window) {
    return game->n.big || window.offset.big || window.count > UINT64_MAX - window.offset.word;
}

static bool has_claps(const rondo_counting *game) {
    return game->clap.divisor_count > 0 || game->clap.digits != 0;
}

static uint64_t row_cost(const rondo_counting *game, const counting_rules *rules,
                         rondo_window window) {
    uint64_t price = PRICE_ROW;
    if (is_wide(game, window)) {
        price = price_of_wide_row(int_limbs(game->n), int_limbs(window.offset));
    }
    return price + scanner_marks_cost(rules) + (has_claps(game) ? counting_clap_price(game) : 0);
}

/* Plans the jump to the window, and returns the cost of the jump and the rows together. */
static uint64_t plan_window(counting_plan *plan, const rondo_counting *game, rondo_window window) {
    if (window.count == 0) {
        window.offset = int_of(0); /* an empty window needs no jump */
    }
    counting_plan_make(plan, game, window.offset);
    counting_divisor divisors[MAX_DIVISORS];
    const counting_rules rules = counting_rules_of(game, divisors);
    const uint64_t rows = saturating_mul(window.count, row_cost(game, &rules, window));
    return saturating_add(plan->cost, saturating_add(PRICE_TRACE, rows));
}

uint64_t rondo_counting_trace_cost(const rondo_counting *game, rondo_window window) {
    if (!is_valid(game, window)) {
        return 0;
    }
    counting_plan plan;
    return plan_window(&plan, game, window);
}

/* ---- Opening ---- */

static rondo_status set_strides(rondo_counting_cursor *self, rondo_int n, bool skips) {
    const uint64_t passed = skips ? self->rules.skip_seats : 0;
    int_slot slots[2];
    rondo_int *forward = &self->strides[RONDO_CLOCKWISE][skips];
    rondo_int *backward = &self->strides[RONDO_COUNTERCLOCKWISE][skips];
    /* forward = passed mod n + 1, and backward = n - forward */
    *forward = int_add(int_mod(int_of(passed), n, &slots[0]), int_of(1), &slots[0]);
    *backward = int_sub(n, *forward, &slots[1]);
    TRY(int_own(*forward, self->budget, forward));
    return int_own(*backward, self->budget, backward);
}

static rondo_status allocate_rows(rondo_counting_cursor *self, bool wide) {
    const size_t batch = word_min(self->rows_left, COUNTING_BATCH);
    TRY(ALLOCATE(self->budget, self->rows, batch));
    return wide ? ALLOCATE(self->budget, self->slots, 2 * batch) : RONDO_OK;
}

static rondo_status prepare(rondo_counting_cursor *self, const rondo_counting *game,
                            rondo_window window) {
    self->rows_left = window.count;
    self->turn = window.offset;
    self->rules = counting_rules_of(game, self->divisors);
    self->row_cost = row_cost(game, &self->rules, window);
    scanner_start(&self->scanner, &self->rules, window.offset);
    if (has_claps(game)) {
        TRY(ALLOCATE(self->budget, self->claps, 1));
        counting_claps_start(self->claps, game, window.offset);
    }
    TRY(set_strides(self, game->n, false));
    TRY(set_strides(self, game->n, true));
    return allocate_rows(self, is_wide(game, window));
}

rondo_status rondo_counting_open(const rondo_counting *game, rondo_window window,
                                 rondo_budget *budget, rondo_counting_cursor **cursor) {
    if (!is_valid(game, window) || !budget || !cursor) {
        return RONDO_INVALID;
    }
    counting_plan plan;
    rondo_counting_answer first;
    TRY(budget_charge(budget, plan_window(&plan, game, window)));
    TRY(counting_plan_follow(&plan, budget, &first));

    rondo_counting_cursor *self;
    TRY(ALLOCATE(budget, self, 1));
    self->budget = budget;
    self->seat = first.seat;
    self->direction = first.direction;
    TRY(prepare(self, game, window));
    *cursor = self;
    return RONDO_OK;
}

/* ---- Playing on ---- */

static void say_next(rondo_counting_cursor *self, size_t index, unsigned effects) {
    rondo_counting_row *row = &self->rows[index];
    row->seat = self->seat;
    row->direction = self->direction;
    row->reverses = effects & REVERSES;
    row->skips = effects & SKIPS;
    self->direction ^= effects & REVERSES;

    /* seat = (seat + ahead) mod n. As ahead + behind = n, that is seat - behind or seat + ahead. */
    const rondo_int ahead = self->strides[self->direction][row->skips];
    const rondo_int behind = self->strides[!self->direction][row->skips];
    if (self->slots) {
        int_slot *slots = &self->slots[2 * index];
        row->seat = int_add(self->seat, int_of(0), &slots[0]); /* a copy that the row can keep */
        row->turn = self->turn = int_add(self->turn, int_of(1), &slots[1]);
        if (int_compare(self->seat, behind) >= 0) {
            self->seat = int_sub(self->seat, behind, &self->seat_slot);
        } else {
            self->seat = int_add(self->seat, ahead, &self->seat_slot);
        }
    } else {
        row->turn.word = ++self->turn.word;
        self->seat.word += self->seat.word >= behind.word ? -behind.word : ahead.word;
    }
}

rondo_status rondo_counting_next(rondo_counting_cursor *cursor, const rondo_counting_row **rows,
                                 size_t *count) {
    if (!cursor || !rows || !count) {
        return RONDO_INVALID;
    }
    const size_t batch = word_min(cursor->rows_left, COUNTING_BATCH);
    *rows = cursor->rows;
    *count = 0;
    TRY(budget_progress(cursor->budget, batch * cursor->row_cost));
    uint8_t effects[COUNTING_BATCH];
    scanner_read(&cursor->scanner, effects, batch);
    for (size_t i = 0; i < batch; i++) {
        say_next(cursor, i, effects[i]);
    }
    if (cursor->claps) {
        scanner_read(&cursor->claps->scanner, effects, batch);
        for (size_t i = 0; i < batch; i++) {
            cursor->rows[i].claps = effects[i] != 0;
        }
    }
    cursor->rows_left -= batch;
    *count = batch;
    return RONDO_OK;
}
