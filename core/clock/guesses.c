#include "core/clock/guesses.h"

#include "core/clock/arrays.h"

enum { PATROL_LENGTH = 64 };

static bool is_undecided(const clock_board *board, uint32_t seat) {
    return clock_is_open(board, clock_arc_of(seat, 0)) &&
           clock_is_open(board, clock_arc_of(seat, 1));
}

/* Moves the seat to the front. In a full list, a new seat pushes out the oldest. */
static void suspect(clock_guesses *guesses, uint32_t seat) {
    uint32_t moving = seat;
    for (uint32_t i = 0; i < guesses->suspect_count; i++) {
        const uint32_t displaced = guesses->suspects[i];
        guesses->suspects[i] = moving;
        moving = displaced;
        if (moving == seat) {
            return;
        }
    }
    if (guesses->suspect_count < CLOCK_MAX_SUSPECTS) {
        guesses->suspects[guesses->suspect_count++] = moving;
    }
}

/* A few seats at a time: only a search that keeps ending too soon pays for a whole round. */
rondo_status clock_suspect_bystander(clock_guesses *guesses, const clock_board *board) {
    uint32_t visited = 0;
    for (; visited < PATROL_LENGTH && visited < board->n; visited++) {
        if (is_undecided(board, guesses->patrol)) {
            suspect(guesses, guesses->patrol);
            break;
        }
        guesses->patrol = guesses->patrol + 1 < board->n ? guesses->patrol + 1 : 0;
    }
    return clock_pay(board->meter, visited / 2);
}

static uint32_t choose_seat(clock_guesses *guesses, const clock_board *board, uint32_t tail) {
    for (uint32_t i = 0; i < guesses->suspect_count; i++) {
        if (is_undecided(board, guesses->suspects[i])) {
            return guesses->suspects[i];
        }
    }
    for (; guesses->loose_end < board->trail_length; guesses->loose_end++) {
        const uint32_t entered = clock_target(board, board->trail[guesses->loose_end]);
        if (entered < CLOCK_NONE && is_undecided(board, board->seats[entered].tail)) {
            return board->seats[entered].tail;
        }
    }
    return tail;
}

static rondo_status push(clock_guesses *guesses, clock_guess guess, rondo_budget *budget) {
    guesses->stack =
        clock_make_room(budget, guesses->stack, guesses->depth, &guesses->capacity, sizeof guess);
    if (!guesses->stack) {
        return RONDO_OUT_OF_MEMORY;
    }
    guesses->stack[guesses->depth++] = guess;
    return RONDO_OK;
}

static rondo_status settle_guess(clock_guesses *guesses, clock_board *board, clock_arc arc,
                                 bool *stuck) {
    TRY(clock_board_settle(board, stuck));
    if (*stuck) {
        suspect(guesses, arc / 2);
    }
    return clock_pay(board->meter, 2 + guesses->suspect_count / 4);
}

void clock_guesses_reset(clock_guesses *guesses, const clock_board *board) {
    guesses->depth = 0;
    guesses->loose_end = board->trail_length;
}

rondo_status clock_guess_anew(clock_guesses *guesses, clock_board *board, uint32_t tail,
                              bool *stuck) {
    const uint32_t scanned_from = guesses->loose_end;
    const clock_arc arc = clock_arc_of(choose_seat(guesses, board, tail), 0);
    TRY(clock_pay(board->meter, (guesses->loose_end - scanned_from) / 2));
    TRY(push(guesses, (clock_guess){arc, board->trail_length, guesses->loose_end},
             board->meter.budget));
    clock_board_link(board, arc);
    return settle_guess(guesses, board, arc, stuck);
}

/* Not the same as linking its twin: the seat may yet be the last of the path. */
rondo_status clock_guess_otherwise(clock_guesses *guesses, clock_board *board, bool *stuck) {
    const clock_guess guess = guesses->stack[--guesses->depth];
    guesses->loose_end = guess.loose_end;
    TRY(clock_board_undo(board, guess.trail_length));
    clock_board_drop(board, guess.arc);
    return settle_guess(guesses, board, guess.arc, stuck);
}
