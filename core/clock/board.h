/* A partly solved clock: the links made so far, the links that they force, and how to undo them.
 *
 * An arc is linked (the path takes it), dropped (it does not) or still open. Linked arcs form
 * segments of the path, in no particular order, under three rules:
 *
 *   1. A seat is left once: linking an arc drops its twin.
 *   2. A path has no loop: an arc from a segment's tail to its own head is dropped.
 *   3. Every seat but the start is entered: if it has one way in left, that arc is linked.
 *      If it has none, the board is stuck.
 *
 *        head        tail   head   tail           head                      tail
 *         [3] - [0] - [5] -> [2] - [4]    gives    [3] - [0] - [5] - [2] - [4]
 *
 * The two ends of a segment know each other, so a link, a drop and the undoing of either are O(1).
 * The end of the path needs no rule: it is the one seat that is never left. */
#ifndef CORE_CLOCK_BOARD_H
#define CORE_CLOCK_BOARD_H

#include "core/clock/graph.h"

typedef struct {
    uint32_t target[2]; /* of each arc, with CLOCK_NONE added once it is dropped */
    clock_ways ways_in; /* those not dropped */
    uint32_t head;      /* of its segment; kept up to date only while this seat is the tail */
    uint32_t tail;      /* of its segment; kept up to date only while this seat is the head */
    uint32_t rank;      /* among the possible starts, or CLOCK_NONE */
    bool entered;
} clock_seat;

typedef struct {
    clock_meter meter;
    uint32_t n;
    uint32_t links; /* n - 1 make a path */
    clock_seat *seats;
    clock_range starts; /* the ranks of the seats that may still be the start */
    uint32_t *queue;    /* seats to which rule 3 has yet to be applied */
    uint32_t queue_length;
    clock_arc *trail; /* the arcs linked or dropped, oldest first */
    uint32_t trail_length;
} clock_board;

static inline uint32_t clock_target(const clock_board *board, clock_arc arc) {
    return board->seats[clock_source(arc)].target[clock_side(arc)];
}

static inline bool clock_needs_entering(const clock_board *board, uint32_t seat) {
    const clock_seat *self = &board->seats[seat];
    return !self->entered && (self->rank < board->starts.from || self->rank >= board->starts.to);
}

/* For a board that is down to one start. An arc into the start does not count as open. */
static inline bool clock_is_open(const clock_board *board, clock_arc arc) {
    const uint32_t target = clock_target(board, arc);
    return target < CLOCK_NONE && clock_needs_entering(board, target);
}

/* The played moves count as links, and their seats as entered. */
rondo_status clock_board_open(clock_board *board, const clock_graph *graph);
void clock_board_close(clock_board *board);

/* Each takes an open arc, and leaves rule 3 to clock_board_propagate. */
void clock_board_link(clock_board *board, clock_arc arc);
void clock_board_drop(clock_board *board, clock_arc arc);
/* Queues a seat for rule 3, once it can no longer be the start. */
void clock_board_require_entry(clock_board *board, uint32_t seat);
/* Applies rule 3 until it has nothing to add, or the board is stuck. */
rondo_status clock_board_propagate(clock_board *board, bool *stuck);
/* Undoes all but the first `length` entries of the trail. */
rondo_status clock_board_undo(clock_board *board, uint32_t length);

#endif
