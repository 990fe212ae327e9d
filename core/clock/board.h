/* A clock part solved: the links made so far, the links that these force, and a way back.
 *
 * Each seat has two arcs, one for each hand. An arc is open, linked (the path takes it) or dropped
 * (it does not). Linked arcs form segments of the path, in no particular order, under three rules:
 *
 *   1. A seat is left once: linking an arc drops its twin.
 *   2. A path has no loop: an arc from a segment's tail to its own head is dropped.
 *   3. Every seat but the start is entered: its last way in is linked, and with none we are stuck.
 *
 * No rule needs a list of the arcs into a seat. Their number and the XOR of their names will do,
 * as the XOR of one name is that name. So a link, a drop and the undoing of either are O(1). */
#ifndef CORE_CLOCK_BOARD_H
#define CORE_CLOCK_BOARD_H

#include "core/clock/rules.h"

/* Twice its seat, plus one for the right hand. */
typedef uint32_t clock_arc;

typedef struct {
    uint32_t count;
    clock_arc names; /* XORed together */
} clock_ways;

typedef struct {
    uint32_t target[2]; /* of each arc, with CLOCK_NONE added once it is dropped */
    clock_ways ways_in;
    uint32_t head; /* of its segment; kept up to date only while this seat is the tail */
    uint32_t tail; /* likewise, while this seat is the head */
    uint32_t rank; /* among the possible starts, or CLOCK_NONE */
    bool entered;
} clock_seat;

typedef struct {
    uint32_t from, to; /* `to` is the first one outside */
} clock_range;

static inline uint32_t clock_range_size(clock_range range) {
    return range.to - range.from;
}

typedef struct {
    rondo_budget *budget;
    uint32_t step_cost; /* the work of visiting a seat, which grows as the clock outgrows caches */
    uint32_t n, links;
    clock_seat *seats;
    clock_range starts; /* the ranks that rule 3 spares */
    uint32_t *due;      /* seats that rule 3 has yet to deal with */
    uint32_t due_count;
    clock_arc *trail; /* the arcs linked or dropped, oldest first */
    uint32_t trail_length;
} clock_board;

static inline clock_arc clock_arc_of(uint32_t seat, uint32_t hand) {
    return 2 * seat + hand;
}

static inline clock_arc clock_twin(clock_arc arc) {
    return arc ^ 1;
}

static inline bool clock_needs_entering(const clock_board *board, uint32_t seat) {
    const clock_seat *self = &board->seats[seat];
    return !self->entered && (self->rank < board->starts.from || self->rank >= board->starts.to);
}

/* For a board with one start, into which no arc is open. */
static inline bool clock_is_open(const clock_board *board, clock_arc arc) {
    const uint32_t target = board->seats[arc / 2].target[arc % 2];
    return target < CLOCK_NONE && clock_needs_entering(board, target);
}

/* If that entry of the trail is a link, the tail of the segment that it made; else CLOCK_NONE. */
static inline uint32_t clock_board_tail_after(const clock_board *board, uint32_t entry) {
    const clock_arc arc = board->trail[entry];
    const uint32_t target = board->seats[arc / 2].target[arc % 2];
    return target < CLOCK_NONE ? board->seats[target].tail : CLOCK_NONE;
}

/* A large clock is far larger than the caches, and its arcs lead anywhere. So loops over a queue
 * ask for memory this many turns early, once for each pointer that they will follow. */
enum { CLOCK_LOOKAHEAD = 8 };
/* Unless it is inlined early, GCC takes a function that only prefetches for dead code. */
#define CLOCK_PREFETCHER static inline __attribute__((always_inline))

/* Pays for visiting so many seats. */
static inline rondo_status clock_pay(const clock_board *board, uint64_t steps) {
    return budget_spend(board->budget, steps * board->step_cost);
}

/* The played seats count as entered, and of them only the last has arcs. */
rondo_status clock_board_open(clock_board *board, const rondo_clock *clock, rondo_budget *budget);

/* Each takes an open arc. */
void clock_board_link(clock_board *board, clock_arc arc);
void clock_board_drop(clock_board *board, clock_arc arc);
/* To be called for a seat that rule 3 has just ceased to spare. */
void clock_board_require(clock_board *board, uint32_t seat);
/* Applies rule 3 until it has nothing to add, or the board is stuck. */
rondo_status clock_board_settle(clock_board *board, bool *stuck);

/* Takes back all but the first `length` entries of the trail. */
rondo_status clock_board_undo(clock_board *board, uint32_t length);

#endif
