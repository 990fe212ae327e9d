#include "core/clock/guesses.h"

enum { SEATS_PER_SCAN = 64 };

static bool is_undecided(const clock_board *board, uint32_t seat) {
    return clock_is_open(board, clock_arc_of(seat, 0)) &&
           clock_is_open(board, clock_arc_of(seat, 1));
}

/* Moves the seat to the front. In a full list, a new seat pushes out the oldest. */
static void note_conflict(clock_guesses *guesses, uint32_t seat) {
    uint32_t moving = seat;
    for (uint32_t i = 0; i < guesses->conflict_count; i++) {
        const uint32_t displaced = guesses->conflicts[i];
        guesses->conflicts[i] = moving;
        moving = displaced;
        if (moving == seat) {
            return;
        }
    }
    if (guesses->conflict_count < CLOCK_MAX_CONFLICTS) {
        guesses->conflicts[guesses->conflict_count++] = moving;
    }
}

/* Scans a few seats on each call, so only a search that often ends too soon pays for them all. */
rondo_status clock_guess_elsewhere(clock_guesses *guesses, const clock_board *board) {
    uint32_t visited = 0;
    for (; visited < SEATS_PER_SCAN && visited < board->n; visited++) {
        if (is_undecided(board, guesses->next_scanned)) {
            note_conflict(guesses, guesses->next_scanned);
            break;
        }
        guesses->next_scanned++;
        if (guesses->next_scanned == board->n) {
            guesses->next_scanned = 0;
        }
    }
    return clock_pay(board->meter, visited / CLOCK_SCANNED_PER_STEP);
}

static uint32_t choose_seat(clock_guesses *guesses, const clock_board *board, uint32_t tail) {
    for (uint32_t i = 0; i < guesses->conflict_count; i++) {
        if (is_undecided(board, guesses->conflicts[i])) {
            return guesses->conflicts[i];
        }
    }
    for (; guesses->oldest_link < board->trail_length; guesses->oldest_link++) {
        const uint32_t entered = clock_target(board, board->trail[guesses->oldest_link]);
        if (entered < CLOCK_NONE && is_undecided(board, board->seats[entered].tail)) {
            return board->seats[entered].tail;
        }
    }
    return tail;
}

static rondo_status propagate_guess(clock_guesses *guesses, clock_board *board, clock_arc arc,
                                    bool *stuck) {
    TRY(clock_board_propagate(board, stuck));
    if (*stuck) {
        note_conflict(guesses, clock_source(arc));
    }
    return clock_pay(board->meter,
                     CLOCK_GUESS_STEPS + guesses->conflict_count / CLOCK_CONFLICTS_PER_STEP);
}

void clock_guesses_reset(clock_guesses *guesses, const clock_board *board) {
    guesses->stack.count = 0;
    guesses->oldest_link = board->trail_length;
}

rondo_status clock_guess_next(clock_guesses *guesses, clock_board *board, uint32_t tail,
                              uint32_t side, bool *stuck) {
    assert(is_undecided(board, tail));
    const uint32_t scanned_from = guesses->oldest_link;
    const clock_arc arc = clock_arc_of(choose_seat(guesses, board, tail), side);
    TRY(clock_pay(board->meter, (guesses->oldest_link - scanned_from) / CLOCK_SCANNED_PER_STEP));
    const clock_guess guess = {arc, board->trail_length, guesses->oldest_link};
    TRY(PUSH(board->meter.budget, guesses->stack, guess));
    clock_board_link(board, arc);
    return propagate_guess(guesses, board, arc, stuck);
}

/* Dropping the arc does not link its twin, since the seat may be the end of the path. */
rondo_status clock_guess_backtrack(clock_guesses *guesses, clock_board *board, bool *stuck) {
    assert(guesses->stack.count > 0);
    const clock_guess guess = guesses->stack.items[--guesses->stack.count];
    guesses->oldest_link = guess.oldest_link;
    TRY(clock_board_undo(board, guess.trail_length));
    clock_board_drop(board, guess.arc);
    return propagate_guess(guesses, board, guess.arc, stuck);
}
