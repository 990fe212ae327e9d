#include "core/clock/starts.h"

rondo_status clock_starts_open(clock_starts *starts, clock_board *board, rondo_seats candidates) {
    board->starts = (clock_range){0, (uint32_t)candidates.count};
    starts->seats = candidates.seats;
    starts->untried[0] = (clock_half){.kept = board->starts};
    starts->untried_count = candidates.count > 0;
    for (uint32_t rank = 0; rank < candidates.count; rank++) {
        TRY(clock_pay(board->meter, 1));
        board->seats[candidates.seats[rank]].rank = rank;
    }
    for (uint32_t seat = 0; seat < board->n; seat++) {
        TRY(clock_pay(board->meter, 1));
        clock_board_require(board, seat);
    }
    return RONDO_OK;
}

static rondo_status narrow(const clock_starts *starts, clock_board *board, clock_half half,
                           bool *stuck) {
    TRY(clock_board_undo(board, half.trail_length));
    board->starts = half.kept;
    for (uint32_t rank = half.ruled_out.from; rank < half.ruled_out.to; rank++) {
        TRY(clock_pay(board->meter, 1));
        clock_board_require(board, starts->seats[rank]);
    }
    return clock_board_settle(board, stuck);
}

static void halve(clock_starts *starts, const clock_board *board) {
    const uint32_t middle = board->starts.from + clock_range_size(board->starts) / 2;
    const clock_range lower = {board->starts.from, middle};
    const clock_range upper = {middle, board->starts.to};
    starts->untried[starts->untried_count++] = (clock_half){upper, lower, board->trail_length};
    starts->untried[starts->untried_count++] = (clock_half){lower, upper, board->trail_length};
}

rondo_status clock_starts_next(clock_starts *starts, clock_board *board, uint32_t *start) {
    while (starts->untried_count > 0) {
        bool stuck = false;
        TRY(narrow(starts, board, starts->untried[--starts->untried_count], &stuck));
        if (!stuck && clock_range_size(board->starts) == 1) {
            *start = starts->seats[board->starts.from];
            return RONDO_OK;
        }
        if (!stuck) {
            halve(starts, board);
        }
    }
    *start = CLOCK_NONE;
    return RONDO_OK;
}
