#include "api/puzzles/clock/trace.h"

#include "api/base/prices.h"

typedef struct {
    rondo_int seat, turn, value, left, right;
    const char *hand;
} clock_row;

enum { ROWS_AT_ONCE = 32 };

typedef struct {
    const clock_state *solved;
    size_t done, end;
    bool hops_are_values; /* no value reaches n, so the shorter list will do for both */
    clock_row rows[ROWS_AT_ONCE];
} clock_cursor;

/* Which hand points to `seat` after `previous` is picked. */
static const char *hand_to(const rondo_clock *clock, uint32_t previous, uint32_t seat) {
    const rondo_clock_hands hands = rondo_clock_hands_after(clock, previous);
    if (hands.left == hands.right) {
        return "both";
    }
    return hands.left == seat ? "left" : "right";
}

static trace_extent extent(const call *self) {
    const clock_state *s = self->state;
    rondo_int largest = int_of(0);
    for (size_t i = 0; i < s->clock.n; i++) {
        largest = int_max(s->values[i], largest);
    }
    const bool unsolvable = s->searched && !s->answer.path;
    return (trace_extent){int_of(unsolvable ? 0 : s->clock.n), largest};
}

static uint64_t cost(const call *self, rondo_window window) {
    (void)self;
    return window.count * WORK_PER_REPLAYED_ROW;
}

static rondo_status open_trace(const call *self, rondo_window window, void **cursor) {
    TRY(budget_charge(self->budget, cost(self, window)));
    clock_cursor *opened;
    TRY(ALLOCATE(self->budget, opened, 1));
    opened->solved = self->state;
    opened->hops_are_values = extent(self).largest.word < opened->solved->clock.n;
    opened->done = window.offset.word;
    opened->end = window.offset.word + window.count;
    *cursor = opened;
    return RONDO_OK;
}

/* A path jumps about in memory, so many rows are made at once, and their cache misses overlap. */
static rondo_status next_rows(void *cursor, const void **rows, size_t *count) {
    clock_cursor *self = cursor;
    const rondo_clock *clock = &self->solved->clock;
    const uint32_t *path = self->solved->answer.path;
    *rows = self->rows;
    *count = word_min(self->end - self->done, ROWS_AT_ONCE);
    for (size_t i = 0; i < *count; i++) {
        const uint32_t seat = path[self->done + i];
        self->rows[i].seat = int_of(seat);
        self->rows[i].value =
            self->hops_are_values ? int_of(clock->values[seat]) : self->solved->values[seat];
    }
    for (clock_row *row = self->rows; row < self->rows + *count; row++) {
        const size_t index = self->done++;
        const rondo_clock_hands hands = rondo_clock_hands_after(clock, path[index]);
        row->turn = int_of(index + 1);
        row->left = int_of(hands.left);
        row->right = int_of(hands.right);
        row->hand = index > 0 ? hand_to(clock, path[index - 1], path[index]) : NULL;
    }
    return RONDO_OK;
}

const trace_source CLOCK_TRACE = {
    .layout = {sizeof(clock_row),
               {
                   COLUMN(clock_row, turn, COLUMN_TURN),
                   COLUMN(clock_row, seat, COLUMN_SEAT),
                   COLUMN(clock_row, value, COLUMN_NUMBER),
                   COLUMN(clock_row, hand, COLUMN_WORD),
                   COLUMN(clock_row, left, COLUMN_OTHER_SEAT),
                   COLUMN(clock_row, right, COLUMN_OTHER_SEAT),
               }},
    .extent = extent,
    .cost = cost,
    .open = open_trace,
    .next = next_rows,
    .replays_answer = true,
};
