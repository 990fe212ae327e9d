#include "core/clock/board.h"

rondo_status clock_board_open(clock_board *board, const clock_graph *graph) {
    rondo_budget *budget = graph->meter.budget;
    *board = (clock_board){
        .meter = graph->meter,
        .n = graph->n,
        .links = graph->moves ? graph->moves - 1 : 0,
        .seats = budget_alloc(budget, graph->n, sizeof *board->seats),
        .due = budget_alloc(budget, graph->n, sizeof *board->due),
        .trail = budget_alloc(budget, graph->n, 2 * sizeof *board->trail),
    };
    if (!board->seats || !board->due || !board->trail) {
        return RONDO_OUT_OF_MEMORY;
    }
    for (uint32_t seat = 0; seat < board->n; seat++) {
        TRY(clock_pay(board->meter, 1));
        const uint32_t *target = &graph->targets[clock_arc_of(seat, 0)];
        board->seats[seat] = (clock_seat){.target = {target[0], target[1]},
                                          .ways_in = graph->ways_in[seat],
                                          .head = seat,
                                          .tail = seat,
                                          .rank = CLOCK_NONE,
                                          .entered = graph->cleared[seat]};
    }
    return RONDO_OK;
}

void clock_board_close(clock_board *board) {
    budget_release(board->meter.budget, board->trail);
    budget_release(board->meter.budget, board->due);
    budget_release(board->meter.budget, board->seats);
}

/* ---- The three rules ---- */

static inline void drop(clock_board *board, clock_arc arc) {
    uint32_t *target = &board->seats[arc / 2].target[arc % 2];
    clock_ways *ways = &board->seats[*target].ways_in;
    clock_remove_way(ways, arc);
    if (ways->count == 1 && clock_needs_entering(board, *target)) {
        board->due[board->due_count++] = *target;
    }
    *target |= CLOCK_NONE;
    board->trail[board->trail_length++] = arc;
}

void clock_board_drop(clock_board *board, clock_arc arc) {
    drop(board, arc);
}

void clock_board_link(clock_board *board, clock_arc arc) {
    const clock_seat *from = &board->seats[arc / 2];
    clock_seat *to = &board->seats[from->target[arc % 2]];
    const uint32_t head = from->head;
    const uint32_t tail = to->tail;
    board->trail[board->trail_length++] = arc;
    board->links++;
    to->entered = true;
    board->seats[head].tail = tail;
    board->seats[tail].head = head;
    if (from->target[clock_twin(arc) % 2] < CLOCK_NONE) {
        drop(board, clock_twin(arc));
    }
    const uint32_t *onward = board->seats[tail].target;
    if (onward[0] == head || onward[1] == head) {
        drop(board, clock_arc_of(tail, onward[1] == head));
    }
}

void clock_board_require(clock_board *board, uint32_t seat) {
    if (board->seats[seat].ways_in.count <= 1 && clock_needs_entering(board, seat)) {
        board->due[board->due_count++] = seat;
    }
}

CLOCK_PREFETCHER void prefetch_links(const clock_board *board, const uint32_t *due) {
    const clock_seat *seats = board->seats;
    __builtin_prefetch(&seats[due[3 * CLOCK_LOOKAHEAD]]);
    const clock_seat *to = &seats[due[2 * CLOCK_LOOKAHEAD]];
    __builtin_prefetch(&seats[to->ways_in.names / 2]);
    __builtin_prefetch(&seats[to->tail]);
    const clock_arc arc = seats[due[CLOCK_LOOKAHEAD]].ways_in.names;
    __builtin_prefetch(&seats[seats[arc / 2].head]);
    __builtin_prefetch(&seats[seats[arc / 2].target[clock_twin(arc) % 2] & ~CLOCK_NONE]);
}

enum { STRIDE = 12 }; /* links; a multiple of most short periods */

/* Where each link forces just one more, the queue shows nothing of what is coming. But on a
 * periodic clock such a run goes round in even strides, so the past does. */
CLOCK_PREFETCHER void prefetch_stride(const clock_board *board, const uint32_t *due) {
    const uint32_t ahead = (board->n + 2 * due[0] - due[-STRIDE]) % board->n;
    const uint32_t source = board->seats[due[0]].ways_in.names / 2;
    __builtin_prefetch(&board->seats[ahead]);
    __builtin_prefetch(&board->seats[(board->n + ahead + source - due[0]) % board->n]);
}

/* First come, first served: a contradiction is usually close to its cause. */
rondo_status clock_board_settle(clock_board *board, bool *stuck) {
    uint32_t done = 0;
    for (; done < board->due_count; done++) {
        const clock_ways ways = board->seats[board->due[done]].ways_in;
        if (ways.count == 0) {
            break;
        }
        if (done + 3 * CLOCK_LOOKAHEAD < board->due_count) {
            prefetch_links(board, &board->due[done]);
        } else if (done >= STRIDE && board->meter.step_cost > CLOCK_CACHED_STEP_COST) {
            prefetch_stride(board, &board->due[done]);
        }
        TRY(clock_pay(board->meter, 3));
        clock_board_link(board, ways.names);
    }
    *stuck = done < board->due_count;
    board->due_count = 0;
    return RONDO_OK;
}

/* ---- The way back ---- */

static void undo_newest(clock_board *board) {
    const clock_arc arc = board->trail[--board->trail_length];
    clock_seat *from = &board->seats[arc / 2];
    uint32_t *target = &from->target[arc % 2];
    if (*target >= CLOCK_NONE) {
        *target -= CLOCK_NONE;
        clock_add_way(&board->seats[*target].ways_in, arc);
        return;
    }
    clock_seat *to = &board->seats[*target];
    board->links--;
    to->entered = false;
    board->seats[from->head].tail = arc / 2;
    board->seats[to->tail].head = *target;
}

rondo_status clock_board_undo(clock_board *board, uint32_t length) {
    while (board->trail_length > length) {
        TRY(clock_pay(board->meter, 1));
        undo_newest(board);
    }
    return RONDO_OK;
}
