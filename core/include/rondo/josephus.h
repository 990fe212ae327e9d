/* The Josephus problem. Seat `start` counts one; whoever counts k leaves; the next seat counts one
 * again. The last seat left leaves on turn n. */
#ifndef RONDO_JOSEPHUS_H
#define RONDO_JOSEPHUS_H

#include <rondo/common.h>

typedef enum {
    RONDO_NO_SEQUENCE,
    RONDO_NATURALS, /* 1, 2, 3, ... */
    RONDO_SQUARES,  /* 1, 4, 9, ... */
    RONDO_CUBES,    /* 1, 8, 27, ... */
    RONDO_PRIMES    /* 2, 3, 5, ... */
} rondo_sequence;

/* The variants are played turn by turn, so they have a limit on n. */
#define RONDO_MAX_VARIANT_SEATS 1000000000 /* with k_by_seat or k_opposite */
#define RONDO_MAX_SEQUENCE_SEATS 1000000   /* with k_sequence */

/* Set at most one of k_cycle, k_sequence, k_by_seat, k_opposite, deal and across. Of these, only
 * the first two go with reverse_every, and only the first three with first_out. */
typedef struct {
    rondo_int n;              /* 1 or more */
    rondo_int k;              /* 1 or more; not read if another member gives every step */
    const rondo_int *k_cycle; /* steps used in turn and repeated, each 1 or more */
    size_t k_cycle_length;
    rondo_int start; /* below n */
    bool first_out;  /* `start` leaves at once as turn 1, and its neighbour counts one */
    rondo_direction direction;
    rondo_int reverse_every; /* turn round after every so many have left; 0 is never */

    /* `start` acts first, and then each actor's neighbour. Of m left, whoever sits m / 2 places on
     * from the actor leaves. */
    bool across;
    /* The steps, one for each count. */
    rondo_sequence k_sequence;
    /* n steps, none of them 0. Whoever leaves gives the next step: clockwise if it is positive,
     * counterclockwise if it is negative. Turn 1 is by k or first_out. */
    const int64_t *k_by_seat;
    /* The step of a second counter, which begins on the seat before `start` and goes the other way.
     * Both choose in the same circle. The first one's choice leaves, and on the next turn the
     * second's, unless it is the same. Each goes on from the next seat still taken past its own
     * choice. */
    rondo_int k_opposite;
    /* A pattern that repeats, such as "UDD", with at least one D. The seats are a pile of cards,
     * with `start` on top. For U the top card goes under the pile, and for D it is dealt. */
    const char *deal;
} rondo_josephus;

typedef struct {
    size_t keep;              /* how many survivors to find, 0 to n */
    const rondo_int *at_turn; /* turns, 1 to n, whose seats are wanted */
    size_t at_turn_count;
    const rondo_int *of_seat; /* seats whose turns are wanted */
    size_t of_seat_count;
} rondo_josephus_question;

typedef struct {
    const rondo_int *survivors; /* ascending */
    const rondo_int *seats;     /* one for each of at_turn */
    const rondo_int *turns;     /* one for each of of_seat */
} rondo_josephus_answer;

/* The work that rondo_josephus_solve takes; UINT64_MAX stands for that or more.
 * With less in its budget, it returns RONDO_OUT_OF_WORK at once, but for one case. Each seat of
 * `of_seat` is priced as if it were the last to leave, so they are first given a hundredth of a
 * second or so in which to leave early. With k_by_seat or k_opposite, setting up the circle for
 * that can take a tenth of a second more. */
RONDO_API uint64_t rondo_josephus_cost(const rondo_josephus *puzzle,
                                       const rondo_josephus_question *question);
RONDO_API rondo_status rondo_josephus_solve(const rondo_josephus *puzzle,
                                            const rondo_josephus_question *question,
                                            rondo_budget *budget, rondo_josephus_answer *answer);

/* ---- The trace ---- */

/* For a window with `counted`: the largest circle, and the most seats that its rows may list. */
#define RONDO_MAX_COUNTED_CIRCLE 1000000
#define RONDO_MAX_COUNTED_SEATS 10000000

/* `from` counted one, and the count went `direction` up to `k`, which fell on `seat`. In a deal,
 * `from` is the top card, and with `across` it is the actor. */
typedef struct {
    rondo_int seat, turn, from, k, remaining;
    rondo_direction direction;
    /* From 1. The two counters of k_opposite share a round, which has only the first one's row if
     * they choose the same seat. In other games it is the turn. */
    rondo_int round;
    /* With the window's `counted`: the seats in the order in which they count, each once. There are
     * k, or the whole circle if that is smaller. Whoever says i is counted[(i - 1) % length]. */
    const uint32_t *counted;
    size_t counted_length;
} rondo_josephus_row;

typedef struct rondo_josephus_cursor rondo_josephus_cursor;

/* The window ends at turn n or before. Opening takes all the work and memory that the rows need.
 * Past either limit of `counted`, it gives RONDO_TOO_LARGE.
 * The cursor reads the puzzle's lists and large integers for as long as it is used. */
RONDO_API uint64_t rondo_josephus_trace_cost(const rondo_josephus *puzzle, rondo_window window);
RONDO_API rondo_status rondo_josephus_open(const rondo_josephus *puzzle, rondo_window window,
                                           rondo_budget *budget, rondo_josephus_cursor **cursor);
/* Lends the next few rows until the next call; none at the end. Fails only with RONDO_STOPPED. */
RONDO_API rondo_status rondo_josephus_next(rondo_josephus_cursor *cursor,
                                           const rondo_josephus_row **rows, size_t *count);

#endif
