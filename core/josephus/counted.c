/* The trace with those who counted. The usual trace says where each count begins and who leaves,
 * whatever the rule. This follows it on a ring of linked seats, and walks each count that is shown.
 * A turn before the window only takes a seat out of the ring, however long its step. */
#include <assert.h>

#include <rondo/josephus_counted.h>

#include "core/base/integer.h"
#include "core/josephus/prices.h"

/* A seat's neighbour in each rondo_direction. */
typedef uint32_t neighbours[2];

struct rondo_josephus_counted_cursor {
    rondo_josephus_game game;
    rondo_budget *budget;
    rondo_josephus_cursor *trace;
    const rondo_josephus_row *lent; /* by `trace`, and not yet followed */
    size_t lent_count;

    neighbours *ring;
    uint32_t chosen[2]; /* in this round. They stay in the ring until the next one begins. */
    size_t chosen_count;
    uint32_t actor; /* of `across` */
    uint32_t *counted;
    rondo_josephus_counted_row row;
};

/* ---- The game, and the puzzle that has the same order ---- */

static rondo_status check_game(const rondo_josephus_game *game, rondo_window window) {
    const rondo_josephus *puzzle = &game->puzzle;
    const rondo_josephus_variant *variant = &game->variant;
    const bool has_other_rule = puzzle->first_out || variant->k_sequence != RONDO_NO_SEQUENCE ||
                                variant->k_by_seat || variant->k_opposite.word > 0;
    if (has_other_rule + (game->first_k > 0) + game->across > 1 ||
        (game->across && puzzle->reverse_every.word > 0) ||
        (puzzle->k_cycle_length > 0 && !puzzle->k_cycle)) {
        return RONDO_INVALID;
    }
    if (puzzle->n.word > RONDO_MAX_COUNTED_CIRCLE) {
        return RONDO_TOO_LARGE;
    }
    const bool fits = saturating_add(window.offset.word, window.count) <= puzzle->n.word;
    return fits && puzzle->start.word < puzzle->n.word ? RONDO_OK : RONDO_INVALID;
}

static rondo_josephus puzzle_of(const rondo_josephus_game *game) {
    /* The place across the circle moves on by steps of 1 and 2 in turn. */
    static const rondo_int ACROSS_STEPS[] = {{.word = 1}, {.word = 2}, {.word = 1}};
    rondo_josephus puzzle = game->puzzle;
    const uint64_t n = puzzle.n.word;
    uint64_t places = 0; /* from the game's start to the puzzle's */
    if (game->across) {
        puzzle.k_cycle = &ACROSS_STEPS[n % 2];
        puzzle.k_cycle_length = 2;
        puzzle.first_out = true;
        places = n / 2;
    } else if (game->first_k > 0) {
        const rondo_int usual = puzzle.k_cycle_length > 0 ? puzzle.k_cycle[0] : puzzle.k;
        places = (game->first_k % n + n - int_mod_word(usual, n)) % n;
    }
    const bool clockwise = puzzle.direction == RONDO_CLOCKWISE;
    puzzle.start = int_of((puzzle.start.word + (clockwise ? places : n - places)) % n);
    return puzzle;
}

/* The next three say what a row of the puzzle's trace means in the game. */

static bool is_second_counter(const rondo_josephus_game *game, const rondo_josephus_row *row) {
    return game->variant.k_opposite.word > 0 && row->direction != game->puzzle.direction;
}

static rondo_int step_of(const rondo_josephus_game *game, const rondo_josephus_row *row) {
    if (game->across) {
        return int_of((row->remaining.word + 1) / 2 + 1);
    }
    return game->first_k > 0 && row->turn.word == 1 ? int_of(game->first_k) : row->k;
}

static uint64_t length_of(const rondo_josephus_game *game, const rondo_josephus_row *row) {
    const uint64_t circle = row->remaining.word + (is_second_counter(game, row) ? 2 : 1);
    return word_min(step_of(game, row).word, circle);
}

/* ---- The ring ---- */

static void begin_round(rondo_josephus_counted_cursor *self) {
    for (size_t i = 0; i < self->chosen_count; i++) {
        const uint32_t after = self->ring[self->chosen[i]][RONDO_CLOCKWISE];
        const uint32_t before = self->ring[self->chosen[i]][RONDO_COUNTERCLOCKWISE];
        self->ring[before][RONDO_CLOCKWISE] = after;
        self->ring[after][RONDO_COUNTERCLOCKWISE] = before;
    }
    self->chosen_count = 0;
    self->row.round.word++;
}

/* Follows one turn, and gives its row of the puzzle's trace; NULL after the last. */
static rondo_status follow_turn(rondo_josephus_counted_cursor *self,
                                const rondo_josephus_row **turn) {
    if (self->lent_count == 0) {
        TRY(rondo_josephus_next(self->trace, &self->lent, &self->lent_count));
    }
    if (self->lent_count == 0) {
        *turn = NULL;
        return RONDO_OK;
    }
    const rondo_josephus_row *row = *turn = self->lent++;
    self->lent_count--;
    if (!is_second_counter(&self->game, row)) {
        begin_round(self);
    }
    assert(self->chosen_count < COUNT_OF(self->chosen));
    self->chosen[self->chosen_count++] = (uint32_t)row->seat.word;
    if (self->game.across && row->turn.word > 1) {
        self->actor = self->ring[self->actor][row->direction];
    }
    return budget_progress(self->budget, PRICE_RING_TURN);
}

rondo_status rondo_josephus_counted_next(rondo_josephus_counted_cursor *cursor,
                                         const rondo_josephus_counted_row **rows, size_t *count) {
    if (!cursor || !rows || !count) {
        return RONDO_INVALID;
    }
    rondo_josephus_counted_row *row = &cursor->row;
    const rondo_josephus_row *turn;
    *rows = row;
    *count = 0;
    TRY(follow_turn(cursor, &turn));
    if (!turn) {
        return RONDO_OK;
    }
    row->count = *turn;
    row->count.k = step_of(&cursor->game, turn);
    if (cursor->game.across || turn->turn.word == 1) {
        row->count.from = int_of(cursor->actor);
    }
    row->counted = cursor->counted;
    row->counted_length = length_of(&cursor->game, turn);
    uint32_t seat = (uint32_t)row->count.from.word;
    for (size_t i = 0; i < row->counted_length; i++) {
        cursor->counted[i] = seat;
        seat = cursor->ring[seat][turn->direction];
    }
    TRY(budget_progress(cursor->budget, row->counted_length * PRICE_COUNTED_SEAT));
    *count = 1;
    return RONDO_OK;
}

/* ---- Opening ---- */

static rondo_window up_to_end_of(rondo_window window) {
    return (rondo_window){.count = window.offset.word + window.count};
}

/* The steps may depend on who leaves, so each count is priced as a whole lap. */
static uint64_t ring_cost(uint64_t n, rondo_window window) {
    const uint64_t most = word_min(window.count * n, RONDO_MAX_COUNTED_SEATS);
    return n * PRICE_RING_SEAT + up_to_end_of(window).count * PRICE_RING_TURN +
           most * PRICE_COUNTED_SEAT;
}

uint64_t rondo_josephus_counted_cost(const rondo_josephus_game *game, rondo_window window) {
    if (!game || check_game(game, window) != RONDO_OK) {
        return 0;
    }
    const rondo_josephus puzzle = puzzle_of(game);
    window.seats_only = false;
    return rondo_josephus_variant_trace_cost(&puzzle, &game->variant, window) +
           rondo_josephus_variant_trace_cost(&puzzle, &game->variant, up_to_end_of(window)) +
           ring_cost(puzzle.n.word, window);
}

/* Adds up the window's counts on a trace of its own, as no row may be refused once one is lent. */
static rondo_status check_seats(const rondo_josephus_game *game, const rondo_josephus *puzzle,
                                rondo_window window, rondo_budget *budget) {
    const uint64_t mark = budget_mark(budget);
    rondo_josephus_cursor *trace;
    TRY(rondo_josephus_variant_open(puzzle, &game->variant, window, budget, &trace));
    uint64_t seats = 0;
    for (size_t count = 1; count > 0 && seats <= RONDO_MAX_COUNTED_SEATS;) {
        const rondo_josephus_row *rows;
        TRY(rondo_josephus_next(trace, &rows, &count));
        for (size_t i = 0; i < count; i++) {
            seats += length_of(game, &rows[i]);
        }
    }
    budget_rewind(budget, mark);
    return seats > RONDO_MAX_COUNTED_SEATS ? RONDO_TOO_LARGE : RONDO_OK;
}

static rondo_status seat_everyone(rondo_josephus_counted_cursor *self) {
    const uint32_t n = (uint32_t)self->game.puzzle.n.word;
    TRY(ALLOCATE(self->budget, self->ring, n));
    TRY(ALLOCATE(self->budget, self->counted, n));
    for (uint32_t seat = 0, before = n - 1; seat < n; before = seat++) {
        self->ring[before][RONDO_CLOCKWISE] = seat;
        self->ring[seat][RONDO_COUNTERCLOCKWISE] = before;
    }
    self->actor = (uint32_t)self->game.puzzle.start.word;
    return budget_progress(self->budget, (uint64_t)n * PRICE_RING_SEAT);
}

rondo_status rondo_josephus_counted_open(const rondo_josephus_game *game, rondo_window window,
                                         rondo_budget *budget,
                                         rondo_josephus_counted_cursor **cursor) {
    if (!game || !budget || !cursor) {
        return RONDO_INVALID;
    }
    TRY(check_game(game, window));
    TRY(budget_afford(budget, rondo_josephus_counted_cost(game, window)));
    const rondo_josephus puzzle = puzzle_of(game);
    window.seats_only = false;
    TRY(check_seats(game, &puzzle, window, budget));
    TRY(budget_charge(budget, ring_cost(puzzle.n.word, window)));

    rondo_josephus_counted_cursor *self;
    TRY(ALLOCATE(budget, self, 1));
    self->game = *game;
    self->budget = budget;
    TRY(seat_everyone(self));
    TRY(rondo_josephus_variant_open(&puzzle, &game->variant, up_to_end_of(window), budget,
                                    &self->trace));
    for (uint64_t done = 0; done < window.offset.word; done++) {
        const rondo_josephus_row *turn;
        TRY(follow_turn(self, &turn));
    }
    *cursor = self;
    return RONDO_OK;
}
