/* A window of the trace: jump to its first row, then play on. A row takes no division. */
#include "core/counting/multiples.h"
#include "core/counting/plan.h"

enum { BATCH = 128, OPEN_COST = 400, ROW_COST = 7, WIDE_ROW_COST = 22, SAMPLE_ROWS = 1 << 20 };

/* A decimal counter, lowest digit first. */
typedef struct {
    uint8_t digits[RONDO_INT_TEXT_SIZE];
    uint8_t effects[RONDO_INT_TEXT_SIZE]; /* of each digit together with all higher ones */
} odometer;

struct rondo_counting_cursor {
    rondo_budget *budget;
    uint64_t rows_left, row_cost;
    rondo_int turn; /* the last number said */
    rondo_int seat; /* who says the next one */
    rondo_direction direction;
    rondo_int strides[2][2]; /* by direction and skip: the way to the next seat, clockwise */
    counting_rules rules;
    counting_multiples multiples;
    odometer odometer;
    counting_divisor divisors[MAX_DIVISORS];
    int_slot seat_slot;
    rondo_counting_row *rows;
    int_slot *slots; /* a turn and a seat for each row; NULL while all fit a word */
};

/* ---- Digits ---- */

static void odometer_set(odometer *self, const counting_rules *rules, rondo_int number) {
    char text[RONDO_INT_TEXT_SIZE];
    const size_t length = number.word > 0 ? rondo_int_format(number, text) : 0;
    for (size_t place = length; place-- > 0;) {
        self->digits[place] = (uint8_t)(text[length - 1 - place] - '0');
        self->effects[place] = self->effects[place + 1] | rules->digit_effects[self->digits[place]];
    }
}

/* Returns what the digit rules make of the next number. */
static unsigned odometer_step(odometer *self, const counting_rules *rules) {
    size_t place = 0;
    while (self->digits[place] == 9) {
        self->digits[place++] = 0;
    }
    self->digits[place]++;
    do {
        self->effects[place] = self->effects[place + 1] | rules->digit_effects[self->digits[place]];
    } while (place-- > 0);
    return self->effects[0];
}

/* ---- Cost ---- */

static bool is_valid(const rondo_counting *game, rondo_window window) {
    return counting_game_is_valid(game) && int_within_limit(window.offset);
}

static bool is_wide(const rondo_counting *game, rondo_window window) {
    return game->n.big || window.offset.big || window.count > UINT64_MAX - window.offset.word;
}

static uint64_t row_cost(const rondo_counting *game, const counting_rules *rules,
                         rondo_window window) {
    const uint64_t wide_cost = WIDE_ROW_COST + int_limbs(game->n) + int_limbs(window.offset) / 4;
    return (is_wide(game, window) ? wide_cost : ROW_COST) +
           multiples_cost(rules, SAMPLE_ROWS) / SAMPLE_ROWS;
}

/* Plans the jump, which an empty window does without, and returns the cost of the whole window. */
static uint64_t plan_window(counting_plan *plan, const rondo_counting *game, rondo_window window) {
    counting_plan_make(plan, game, window.count > 0 ? window.offset : int_of(0));
    counting_divisor divisors[MAX_DIVISORS];
    const counting_rules rules = counting_rules_of(game, divisors);
    const uint64_t rows = saturating_mul(window.count, row_cost(game, &rules, window));
    return saturating_add(plan->cost, saturating_add(OPEN_COST, rows));
}

uint64_t rondo_counting_trace_cost(const rondo_counting *game, rondo_window window) {
    counting_plan plan;
    return is_valid(game, window) ? plan_window(&plan, game, window) : 0;
}

/* ---- Opening ---- */

static rondo_status set_strides(rondo_counting_cursor *self, rondo_int n, bool skips) {
    const uint64_t passed = skips ? self->rules.skip_seats : 0;
    int_slot slots[2];
    rondo_int *forward = &self->strides[RONDO_CLOCKWISE][skips];
    rondo_int *backward = &self->strides[RONDO_COUNTERCLOCKWISE][skips];
    *forward = int_add(int_of(n.big ? passed : passed % n.word), int_of(1), &slots[0]);
    *backward = int_sub(n, *forward, &slots[1]);
    TRY(int_own(forward, self->budget));
    return int_own(backward, self->budget);
}

static rondo_status allocate_rows(rondo_counting_cursor *self, bool wide) {
    const size_t batch = word_min(self->rows_left, BATCH);
    self->rows = budget_alloc(self->budget, batch, sizeof *self->rows);
    if (self->rows && wide) {
        self->slots = budget_alloc(self->budget, 2 * batch, sizeof *self->slots);
    }
    return self->rows && (self->slots || !wide) ? RONDO_OK : RONDO_OUT_OF_MEMORY;
}

static rondo_status prepare(rondo_counting_cursor *self, const rondo_counting *game,
                            rondo_window window) {
    self->rows_left = window.count;
    self->turn = window.offset;
    self->rules = counting_rules_of(game, self->divisors);
    self->row_cost = row_cost(game, &self->rules, window);
    multiples_start(&self->multiples, &self->rules, window.offset);
    odometer_set(&self->odometer, &self->rules, window.offset);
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

    rondo_counting_cursor *self = budget_alloc(budget, 1, sizeof *self);
    if (!self) {
        return RONDO_OUT_OF_MEMORY;
    }
    self->budget = budget;
    self->seat = first.seat;
    self->direction = first.direction;
    TRY(prepare(self, game, window));
    *cursor = self;
    return RONDO_OK;
}

/* ---- Playing on ---- */

static void say_next(rondo_counting_cursor *self, size_t index) {
    rondo_counting_row *row = &self->rows[index];
    unsigned effects = multiples_step(&self->multiples);
    effects |= self->rules.by_digit ? odometer_step(&self->odometer, &self->rules) : 0;
    row->seat = self->seat;
    row->direction = self->direction;
    row->reverses = effects & REVERSES;
    row->skips = effects & SKIPS;
    self->direction ^= effects & REVERSES;

    /* The two strides add up to n, so one of these stays inside the circle. */
    const rondo_int ahead = self->strides[self->direction][row->skips];
    const rondo_int behind = self->strides[!self->direction][row->skips];
    if (self->slots) {
        int_slot *slots = &self->slots[2 * index];
        row->seat = int_add(self->seat, int_of(0), &slots[0]);
        row->turn = self->turn = int_add(self->turn, int_of(1), &slots[1]);
        self->seat = int_compare(self->seat, behind) >= 0
                         ? int_sub(self->seat, behind, &self->seat_slot)
                         : int_add(self->seat, ahead, &self->seat_slot);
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
    const size_t batch = word_min(cursor->rows_left, BATCH);
    *rows = cursor->rows;
    *count = 0;
    TRY(budget_progress(cursor->budget, batch * cursor->row_cost));
    for (size_t i = 0; i < batch; i++) {
        say_next(cursor, i);
    }
    cursor->rows_left -= batch;
    *count = batch;
    return RONDO_OK;
}
