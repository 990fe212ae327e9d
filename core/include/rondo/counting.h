/* The counting game. Seat `start` says 1, the next seat says 2, and so on. After a number that
 * reverses, play goes the other way; after one that skips, `skip_seats` seats are passed over.
 * When a number does both, the direction turns first. */
#ifndef RONDO_COUNTING_H
#define RONDO_COUNTING_H

#include <rondo/common.h>

#define RONDO_COUNTING_MAX_DIVISORS 100

/* Holds for the multiples of any divisor, and for numbers that contain any of the digits. */
typedef struct {
    const uint64_t *divisors; /* each 1 or more */
    size_t divisor_count;     /* up to RONDO_COUNTING_MAX_DIVISORS */
    unsigned digits;          /* bit d stands for the decimal digit d */
} rondo_counting_rule;

typedef struct {
    rondo_int n;     /* 1 or more */
    rondo_int start; /* below n */
    rondo_direction direction;
    rondo_counting_rule reverse, skip;
    uint64_t skip_seats;
    rondo_counting_rule clap; /* such a number is clapped, not spoken, but takes its turn */
} rondo_counting;

typedef struct {
    rondo_int seat;                /* who says the target */
    rondo_direction direction;     /* the way play reached them */
    rondo_int distance;            /* net seats travelled from `start`, not reduced modulo n */
    rondo_direction net_direction; /* the way of that distance; clockwise when it is 0 */
} rondo_counting_answer;

/* The work that rondo_counting_solve takes; UINT64_MAX stands for that or more.
 * With less in its budget, it returns RONDO_OUT_OF_WORK at once. `target` is 1 or more.
 * Its tables take up to 256 MiB; rules that would need more cost more work instead. */
RONDO_API uint64_t rondo_counting_cost(const rondo_counting *game, rondo_int target);
RONDO_API rondo_status rondo_counting_solve(const rondo_counting *game, rondo_int target,
                                            rondo_budget *budget, rondo_counting_answer *answer);

/* ---- The trace ---- */

/* Play reached `seat` going `direction`, and it said or clapped the number `turn`. */
typedef struct {
    rondo_int seat, turn;
    rondo_direction direction;
    bool reverses, skips, claps;
} rondo_counting_row;

typedef struct rondo_counting_cursor rondo_counting_cursor;

/* Opening takes all the work and memory that the rows need.
 * The cursor reads the game's divisors and large integers for as long as it is used. */
RONDO_API uint64_t rondo_counting_trace_cost(const rondo_counting *game, rondo_window window);
RONDO_API rondo_status rondo_counting_open(const rondo_counting *game, rondo_window window,
                                           rondo_budget *budget, rondo_counting_cursor **cursor);
/* Lends the next few rows until the next call; none at the end. Fails only with RONDO_STOPPED. */
RONDO_API rondo_status rondo_counting_next(rondo_counting_cursor *cursor,
                                           const rondo_counting_row **rows, size_t *count);

/* ---- Claps ---- */

#define RONDO_CLAPS_MAX_SEATS 100000

/* Counts each seat's claps in the numbers 1 to `target`, for n up to RONDO_CLAPS_MAX_SEATS. This
 * plays the game through. With less than its cost in the budget, it gives up at once. */
RONDO_API uint64_t rondo_claps_cost(const rondo_counting *game, rondo_int target);
RONDO_API rondo_status rondo_claps_tally(const rondo_counting *game, rondo_int target,
                                         rondo_budget *budget, const uint64_t **tally);

/* Finds the number by which `spoken` numbers, 1 or more, have been spoken. It pays as it goes, and
 * gives up early if the budget could not also tally that far. RONDO_IMPOSSIBLE means that every
 * number is clapped. */
RONDO_API rondo_status rondo_claps_target(const rondo_counting *game, rondo_int spoken,
                                          rondo_budget *budget, rondo_int *target);

#endif
