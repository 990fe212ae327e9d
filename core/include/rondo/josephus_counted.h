/* A Josephus trace that also says who counted, so that a game can be drawn from its rows alone. */
#ifndef RONDO_JOSEPHUS_COUNTED_H
#define RONDO_JOSEPHUS_COUNTED_H

#include <rondo/josephus.h>

/* The largest circle, and the most seats that the rows of one window may list between them. */
#define RONDO_MAX_COUNTED_CIRCLE 1000000
#define RONDO_MAX_COUNTED_SEATS 10000000

/* A game as its players know it. Set at most one of `variant`, `first_k` and `across`; the last
 * two do not go with first_out. */
typedef struct {
    rondo_josephus puzzle;
    rondo_josephus_variant variant;
    /* If not 0, the step of turn 1 in place of its usual one. To deal a card, put the next under
     * the pile, and so on, set k to 2 and first_k to 1. */
    uint64_t first_k;
    /* `start` acts first, and then each actor's neighbour. Of m left, whoever sits m / 2 places on
     * from the actor leaves. No step is read, and it does not go with reverse_every. */
    bool across;
} rondo_josephus_game;

typedef struct {
    rondo_josephus_row count;
    /* From 1. The two counters of k_opposite share a round, and choose in the same circle. If they
     * choose the same seat, it has only the first one's row. In other games it is the turn. */
    rondo_int round;
    /* The seats in the order in which they count, each once: k of them, or the whole circle if
     * that is smaller. Whoever says i is counted[(i - 1) % counted_length]. */
    const uint32_t *counted;
    size_t counted_length;
} rondo_josephus_counted_row;

typedef struct rondo_josephus_counted_cursor rondo_josephus_counted_cursor;

/* These work like the trace of josephus.h, except that `seats_only` is not read. Past either limit
 * above, opening gives RONDO_TOO_LARGE. */
RONDO_API uint64_t rondo_josephus_counted_cost(const rondo_josephus_game *game,
                                               rondo_window window);
RONDO_API rondo_status rondo_josephus_counted_open(const rondo_josephus_game *game,
                                                   rondo_window window, rondo_budget *budget,
                                                   rondo_josephus_counted_cursor **cursor);
RONDO_API rondo_status rondo_josephus_counted_next(rondo_josephus_counted_cursor *cursor,
                                                   const rondo_josephus_counted_row **rows,
                                                   size_t *count);

#endif
