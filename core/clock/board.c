#include "core/clock/board.h"

rondo_status clock_board_open(clock_board *board, const clock_graph *graph) {
    rondo_budget *budget = graph->meter.budget;
    *board = (clock_board){
        .meter = graph->meter,
        .n = graph->n,
        .links = graph->moves ? graph->moves - 1 : 0,
    };
    TRY(ALLOCATE(budget, board->seats, graph->n));
    TRY(ALLOCATE(budget, board->queue, graph->n));
    TRY(ALLOCATE(budget, board->trail, (size_t)2 * graph->n));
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
    budget_release(board->meter.budget, board->queue);
    budget_release(board->meter.budget, board->seats);
}

/* ---- The three rules ---- */

static inline void drop(clock_board *board, clock_arc arc) {
    uint32_t *target = &board->seats[clock_source(arc)].target[clock_side(arc)];
    assert(*target < CLOCK_NONE && board->trail_length < 2 * board->n);
    clock_ways *ways = &board->seats[*target].ways_in;
    clock_remove_way(ways, arc);
    if (ways->count == 1 && clock_needs_entering(board, *target)) {
        board->queue[board->queue_length++] = *target;
    }
    *target |= CLOCK_NONE;
    board->trail[board->trail_length++] = arc;
}

void clock_board_drop(clock_board *board, clock_arc arc) {
    drop(board, arc);
}

void clock_board_link(clock_board *board, clock_arc arc) {
    const clock_seat *from = &board->seats[clock_source(arc)];
    clock_seat *to = &board->seats[from->target[clock_side(arc)]];
    const uint32_t head = from->head;
    const uint32_t tail = to->tail;
    assert(!to->entered && tail != clock_source(arc));
    assert(board->seats[head].tail == clock_source(arc));
    board->trail[board->trail_length++] = arc;
    board->links++;
    to->entered = true;
    board->seats[head].tail = tail;
    board->seats[tail].head = head;
    /* Rule 1. */
    if (from->target[clock_side(clock_twin(arc))] < CLOCK_NONE) {
        drop(board, clock_twin(arc));
    }
    /* Rule 2. */
    const uint32_t *onward = board->seats[tail].target;
    if (onward[0] == head || onward[1] == head) {
        drop(board, clock_arc_of(tail, onward[1] == head));
    }
}

void clock_board_require_entry(clock_board *board, uint32_t seat) {
    if (board->seats[seat].ways_in.count <= 1 && clock_needs_entering(board, seat)) {
        board->queue[board->queue_length++] = seat;
    }
}

ALWAYS_INLINE void prefetch_links(const clock_board *board, const uint32_t *queue) {
    const clock_seat *seats = board->seats;
    __builtin_prefetch(&seats[queue[3 * CLOCK_LOOKAHEAD]]);
    const clock_seat *to = &seats[queue[2 * CLOCK_LOOKAHEAD]];
    __builtin_prefetch(&seats[clock_source(to->ways_in.xor_of_arcs)]);
    __builtin_prefetch(&seats[to->tail]);
    const clock_arc arc = seats[queue[CLOCK_LOOKAHEAD]].ways_in.xor_of_arcs;
    __builtin_prefetch(&seats[seats[clock_source(arc)].head]);
    __builtin_prefetch(
        &seats[seats[clock_source(arc)].target[clock_side(clock_twin(arc))] & ~CLOCK_NONE]);
}

enum { STRIDE = 12 }; /* in links; most short periods divide it */

/* When each link forces just one more, the queue is too short to look ahead in. On a periodic clock
 * such a run moves at a steady pace, so predict: ahead = now + (now - STRIDE links ago), mod n. */
ALWAYS_INLINE void prefetch_stride(const clock_board *board, const uint32_t *queue) {
    const uint32_t ahead = (board->n + 2 * queue[0] - queue[-STRIDE]) % board->n;
    const uint32_t source = clock_source(board->seats[queue[0]].ways_in.xor_of_arcs);
    __builtin_prefetch(&board->seats[ahead]);
    __builtin_prefetch(&board->seats[(board->n + ahead + source - queue[0]) % board->n]);
}

/* Works breadth first, because a contradiction is usually close to its cause. */
rondo_status clock_board_propagate(clock_board *board, bool *stuck) {
    uint32_t done = 0;
    for (; done < board->queue_length; done++) {
        const clock_ways ways = board->seats[board->queue[done]].ways_in;
        if (ways.count == 0) {
            break;
        }
        if (done + 3 * CLOCK_LOOKAHEAD < board->queue_length) {
            prefetch_links(board, &board->queue[done]);
        } else if (done >= STRIDE && board->meter.step_cost > CLOCK_CACHED_STEP_COST) {
            prefetch_stride(board, &board->queue[done]);
        }
        TRY(clock_pay(board->meter, CLOCK_LINK_STEPS));
        clock_board_link(board, ways.xor_of_arcs);
    }
    *stuck = done < board->queue_length;
    board->queue_length = 0;
    return RONDO_OK;
}

/* ---- Undoing ---- */

static void undo_newest(clock_board *board) {
    const clock_arc arc = board->trail[--board->trail_length];
    clock_seat *from = &board->seats[clock_source(arc)];
    uint32_t *target = &from->target[clock_side(arc)];
    const bool was_dropped = *target >= CLOCK_NONE;
    if (was_dropped) {
        *target -= CLOCK_NONE;
        clock_add_way(&board->seats[*target].ways_in, arc);
        return;
    }
    clock_seat *to = &board->seats[*target];
    assert(to->entered);
    board->links--;
    to->entered = false;
    board->seats[from->head].tail = clock_source(arc);
    board->seats[to->tail].head = *target;
}

rondo_status clock_board_undo(clock_board *board, uint32_t length) {
    assert(length <= board->trail_length);
    while (board->trail_length > length) {
        TRY(clock_pay(board->meter, 1));
        undo_newest(board);
    }
    return RONDO_OK;
}
