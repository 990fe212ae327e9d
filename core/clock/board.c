#include "core/clock/board.h"

/* ---- Setting out ---- */

static uint32_t step_cost(size_t n) {
    return n < 30000 ? 4 : 8;
}

static void add_way(clock_seat *target, clock_arc arc) {
    target->ways_in.count++;
    target->ways_in.names ^= arc;
}

static void add_arc(clock_board *board, clock_arc arc, uint32_t target) {
    if (target != arc / 2 && !board->seats[target].entered) {
        board->seats[arc / 2].target[arc % 2] = target;
        add_way(&board->seats[target], arc);
    }
}

static void add_arcs(clock_board *board, const rondo_clock *clock, uint32_t seat) {
    const rondo_clock_hands hands = clock_hands(clock, seat);
    add_arc(board, clock_arc_of(seat, 0), hands.left);
    if (hands.right != hands.left) {
        add_arc(board, clock_arc_of(seat, 1), hands.right);
    }
}

static rondo_status set_out(clock_board *board, const rondo_clock *clock) {
    for (uint32_t seat = 0; seat < board->n; seat++) {
        TRY(clock_pay(board, 1));
        board->seats[seat] = (clock_seat){
            .target = {CLOCK_NONE, CLOCK_NONE}, .head = seat, .tail = seat, .rank = CLOCK_NONE};
    }
    for (size_t move = 0; move < clock->played.count; move++) {
        TRY(clock_pay(board, 1));
        board->seats[clock->played.seats[move]].entered = true;
    }
    const uint32_t last = clock_last_played(clock);
    for (uint32_t seat = 0; seat < board->n; seat++) {
        TRY(clock_pay(board, 1));
        if (seat + CLOCK_LOOKAHEAD < board->n) {
            const rondo_clock_hands soon = clock_hands(clock, seat + CLOCK_LOOKAHEAD);
            __builtin_prefetch(&board->seats[soon.left]);
            __builtin_prefetch(&board->seats[soon.right]);
        }
        if (!board->seats[seat].entered || seat == last) {
            add_arcs(board, clock, seat);
        }
    }
    return RONDO_OK;
}

rondo_status clock_board_open(clock_board *board, const rondo_clock *clock, rondo_budget *budget) {
    *board = (clock_board){
        .budget = budget,
        .step_cost = step_cost(clock->n),
        .n = (uint32_t)clock->n,
        .links = clock->played.count ? (uint32_t)clock->played.count - 1 : 0,
        .seats = budget_alloc(budget, clock->n, sizeof *board->seats),
        .due = budget_alloc(budget, clock->n, sizeof *board->due),
        .trail = budget_alloc(budget, 2 * clock->n, sizeof *board->trail),
    };
    return board->seats && board->due && board->trail ? set_out(board, clock) : RONDO_OUT_OF_MEMORY;
}

/* ---- The three rules ---- */

inline void clock_board_drop(clock_board *board, clock_arc arc) {
    uint32_t *target = &board->seats[arc / 2].target[arc % 2];
    clock_seat *seat = &board->seats[*target];
    seat->ways_in.names ^= arc;
    if (--seat->ways_in.count == 1 && clock_needs_entering(board, *target)) {
        board->due[board->due_count++] = *target;
    }
    *target |= CLOCK_NONE;
    board->trail[board->trail_length++] = arc;
}

static inline void join(clock_board *board, uint32_t head, uint32_t tail) {
    board->seats[head].tail = tail;
    board->seats[tail].head = head;
}

void clock_board_link(clock_board *board, clock_arc arc) {
    const clock_seat *from = &board->seats[arc / 2];
    clock_seat *to = &board->seats[from->target[arc % 2]];
    const uint32_t head = from->head;
    const uint32_t tail = to->tail;
    board->trail[board->trail_length++] = arc;
    board->links++;
    to->entered = true;
    join(board, head, tail);
    if (from->target[clock_twin(arc) % 2] < CLOCK_NONE) {
        clock_board_drop(board, clock_twin(arc));
    }
    const uint32_t *onward = board->seats[tail].target;
    if (onward[0] == head || onward[1] == head) {
        clock_board_drop(board, clock_arc_of(tail, onward[1] == head));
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
        }
        TRY(clock_pay(board, 3));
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
        add_way(&board->seats[*target], arc);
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
        TRY(clock_pay(board, 1));
        undo_newest(board);
    }
    return RONDO_OK;
}
