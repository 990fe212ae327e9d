/* The trace as a cursor. Who leaves and who counted one come from playing or from lookups; the
 * rest of a row follows from its turn. */
#include <assert.h>

#include "core/base/direction.h"
#include "core/josephus/plan.h"
#include "core/josephus/play.h"
#include "core/josephus/ring.h"
#include "core/josephus/steps.h"
#include "core/josephus/walk.h"

typedef struct {
    int_slot seat, turn, from, k, remaining;
} row_slots;

struct rondo_josephus_cursor {
    rondo_josephus puzzle;
    josephus_rules rules;
    josephus_plan plan;
    josephus_play play;
    josephus_ring ring; /* for a window with `counted` */
    rondo_budget *budget;
    rondo_window window; /* the rows still to come */
    int_slot offset_slot;
    row_slots *slots; /* one for each row when n is large; else one that all share, for scratch */
    rondo_josephus_row *rows;
};

static row_slots *slots_of(const rondo_josephus_cursor *cursor, size_t row) {
    return &cursor->slots[cursor->rules.n.big ? row : 0];
}

/* ---- Who counted ---- */

static bool is_second_counter(const rondo_josephus *puzzle, const rondo_josephus_row *row) {
    return puzzle->k_opposite.word > 0 && row->direction != puzzle->direction;
}

static uint64_t counted_length(const rondo_josephus *puzzle, const rondo_josephus_row *row) {
    const uint64_t circle = row->remaining.word + (is_second_counter(puzzle, row) ? 2 : 1);
    return word_min(row->k.word, circle);
}

static rondo_status list_counted(rondo_josephus_cursor *cursor, rondo_josephus_row *row) {
    row->counted_length = counted_length(&cursor->puzzle, row);
    row->counted =
        josephus_ring_count(&cursor->ring, (uint32_t)row->from.word, row->direction,
                            row->counted_length, is_second_counter(&cursor->puzzle, row));
    josephus_ring_take_out(&cursor->ring, (uint32_t)row->seat.word);
    return budget_progress(cursor->budget,
                           PRICE_RING_TURN + row->counted_length * PRICE_COUNTED_SEAT);
}

/* No row may be refused once one has been lent. So a window that might list too many seats is first
 * surveyed: its counts are added up on a trace of their own. This gives the window of that trace,
 * which is empty if there is no need. */
static rondo_window survey_window(const josephus_rules *rules, rondo_window window) {
    const bool is_needed = window.counted && window.count * rules->n.word > RONDO_MAX_COUNTED_SEATS;
    return (rondo_window){window.offset, .count = is_needed ? window.count : 0};
}

/* ---- Opening ---- */

static rondo_status read_request(josephus_rules *rules, const rondo_josephus *puzzle,
                                 rondo_window window, josephus_method method) {
    int_slot slot;
    if (!josephus_rules_init(rules, puzzle, method) || (window.counted && window.seats_only) ||
        int_compare(int_add(window.offset, int_of(window.count), &slot), puzzle->n) > 0) {
        return RONDO_INVALID;
    }
    rules->finds_actors = puzzle->across && !window.seats_only;
    return window.counted && puzzle->n.word > RONDO_MAX_COUNTED_CIRCLE ? RONDO_TOO_LARGE : RONDO_OK;
}

static uint64_t cost_of(const josephus_rules *rules, rondo_window window) {
    const rondo_window surveyed = survey_window(rules, window);
    const uint64_t survey = surveyed.count > 0 ? josephus_plan_trace(rules, surveyed).cost : 0;
    return saturating_add(josephus_plan_trace(rules, window).cost, survey);
}

uint64_t rondo_josephus_trace_cost(const rondo_josephus *puzzle, rondo_window window) {
    josephus_rules rules;
    const bool is_valid = read_request(&rules, puzzle, window, JOSEPHUS_CHEAPEST) == RONDO_OK;
    return is_valid ? cost_of(&rules, window) : 0;
}

static rondo_status play_to_window(rondo_josephus_cursor *cursor) {
    const rondo_window window = cursor->window;
    TRY(josephus_play_init(&cursor->play, &cursor->rules, cursor->budget));
    if (window.counted) {
        TRY(josephus_ring_init(&cursor->ring, (uint32_t)cursor->rules.n.word, cursor->budget));
    }
    for (uint64_t done = 0; done < window.offset.word; done += JOSEPHUS_BATCH) {
        circle_pick picks[JOSEPHUS_BATCH];
        const size_t turns = word_min(window.offset.word - done, JOSEPHUS_BATCH);
        TRY(josephus_play_turns(&cursor->play, turns, picks));
        for (size_t i = 0; window.counted && i < turns; i++) {
            josephus_ring_take_out(&cursor->ring, picks[i].seat);
            TRY(budget_progress(cursor->budget, PRICE_RING_TURN));
        }
    }
    return RONDO_OK;
}

static rondo_status open_cursor(const josephus_rules *rules, const rondo_josephus *puzzle,
                                rondo_window window, rondo_budget *budget,
                                rondo_josephus_cursor **cursor) {
    const josephus_plan plan = josephus_plan_trace(rules, window);
    TRY(budget_charge(budget, plan.cost));
    const size_t rows = word_min(plan.rows_per_call, window.count);
    rondo_josephus_cursor *self;
    TRY(ALLOCATE(budget, self, 1));
    TRY(ALLOCATE(budget, self->rows, rows));
    TRY(ALLOCATE(budget, self->slots, puzzle->n.big ? rows : 1));
    self->budget = budget;
    self->puzzle = *puzzle;
    self->plan = plan;
    self->window = window;
    self->window.offset = int_add(window.offset, int_of(0), &self->offset_slot);
    /* Rules cannot be copied, so the cursor makes its own. */
    TRY(read_request(&self->rules, &self->puzzle, window, rules->method));
    if (window.count > 0) {
        TRY(josephus_make_steps(&self->rules, budget));
    }
    if (plan.plays) {
        TRY(play_to_window(self));
    }
    *cursor = self;
    return RONDO_OK;
}

static rondo_status survey(const josephus_rules *rules, const rondo_josephus *puzzle,
                           rondo_window window, rondo_budget *budget) {
    const uint64_t mark = budget_mark(budget);
    rondo_josephus_cursor *trace;
    TRY(open_cursor(rules, puzzle, window, budget, &trace));
    uint64_t seats = 0;
    for (size_t count = 1; count > 0 && seats <= RONDO_MAX_COUNTED_SEATS;) {
        const rondo_josephus_row *rows;
        TRY(rondo_josephus_next(trace, &rows, &count));
        for (size_t i = 0; i < count; i++) {
            seats += counted_length(puzzle, &rows[i]);
        }
    }
    budget_rewind(budget, mark);
    return seats > RONDO_MAX_COUNTED_SEATS ? RONDO_TOO_LARGE : RONDO_OK;
}

rondo_status josephus_open_by(josephus_method method, const rondo_josephus *puzzle,
                              rondo_window window, rondo_budget *budget,
                              rondo_josephus_cursor **cursor) {
    if (!budget || !cursor) {
        return RONDO_INVALID;
    }
    josephus_rules rules;
    TRY(read_request(&rules, puzzle, window, method));
    const rondo_window surveyed = survey_window(&rules, window);
    if (surveyed.count > 0) {
        TRY(budget_afford(budget, cost_of(&rules, window)));
        TRY(survey(&rules, puzzle, surveyed, budget));
    }
    return open_cursor(&rules, puzzle, window, budget, cursor);
}

rondo_status rondo_josephus_open(const rondo_josephus *puzzle, rondo_window window,
                                 rondo_budget *budget, rondo_josephus_cursor **cursor) {
    return josephus_open_by(JOSEPHUS_CHEAPEST, puzzle, window, budget, cursor);
}

/* ---- Rows ---- */

/* Which count of the turn after `done` falls on its `from`. That is the first, unless `from` is the
 * actor of `across`, who sits size / 2 places before whoever leaves. */
static rondo_int count_of_from(const josephus_rules *rules, rondo_int done, int_slot *slot) {
    if (!rules->finds_actors) {
        return int_of(1);
    }
    int_slot half_slot;
    const rondo_int size = int_sub(rules->n, done, slot);
    const rondo_int the_long_way = int_sub(size, int_div(size, int_of(2), &half_slot), slot);
    return int_add(josephus_step(rules, done), the_long_way, slot);
}

static rondo_status look_rows_up(rondo_josephus_cursor *cursor, size_t count) {
    josephus_lookup lookups[JOSEPHUS_LANES];
    size_t lanes = 0;
    for (size_t i = 0; i < count; i++) {
        rondo_josephus_row *row = &cursor->rows[i];
        row_slots *slots = slots_of(cursor, i);
        const rondo_int done = int_add(cursor->window.offset, int_of(i), &slots->turn);
        lookups[lanes++] = josephus_leaver(&cursor->rules, done, &row->seat, &slots->seat);
        if (!cursor->window.seats_only) {
            const rondo_int from = count_of_from(&cursor->rules, done, &slots->k);
            lookups[lanes++] = (josephus_lookup){done, from, &row->from, &slots->from};
        }
        if (lanes == JOSEPHUS_LANES || i == count - 1) {
            TRY(josephus_find_seats(&cursor->rules, lookups, lanes, cursor->budget));
            lanes = 0;
        }
    }
    return RONDO_OK;
}

/* Fills in what follows from the turn alone, and tells each count as the puzzle has it. */
static void describe_rows(rondo_josephus_cursor *cursor, size_t count) {
    const josephus_rules *rules = &cursor->rules;
    rondo_int done = cursor->window.offset;
    for (size_t i = 0; i < count; i++) {
        rondo_josephus_row *row = &cursor->rows[i];
        row_slots *slots = slots_of(cursor, i);
        row->turn = int_add(done, int_of(1), &slots->turn);
        row->remaining = int_sub(rules->n, row->turn, &slots->remaining);
        if (!rules->is_variant) {
            row->k = josephus_step(rules, done);
            row->direction = direction_of(josephus_goes_counterclockwise(rules, done));
        }
        if (rules->k_opposite.word == 0) {
            row->round = row->turn;
        }
        if (rules->finds_actors) {
            /* k = size / 2 + 1, where size = remaining + 1 */
            row->k = int_div(int_add(row->remaining, int_of(3), &slots->k), int_of(2), &slots->k);
        } else if (done.word == 0 && rules->first_k > 0) {
            row->from = cursor->puzzle.start;
            row->k = int_of(rules->first_k);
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
    if (cursor->window.counted && made > 0) {
        assert(made == 1);
        TRY(list_counted(cursor, cursor->rows));
    }
    cursor->window.offset = int_add(cursor->window.offset, int_of(made), &cursor->offset_slot);
    cursor->window.count -= made;
    *count = made;
    return RONDO_OK;
}
