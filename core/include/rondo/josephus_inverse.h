/* The Josephus problem backwards: the smallest step, or the lowest start, that gives a wanted
 * outcome. */
#ifndef RONDO_JOSEPHUS_INVERSE_H
#define RONDO_JOSEPHUS_INVERSE_H

#include <rondo/josephus.h>

/* ---- The step ---- */

typedef struct {
    rondo_int n; /* n, start, first_out and direction are as in rondo_josephus */
    rondo_int start;
    bool first_out;
    rondo_direction direction;
    rondo_int min_k;        /* the smallest step to consider; 0 means 1 */
    const rondo_int *seats; /* at least one, and none twice */
    size_t seat_count;
} rondo_josephus_goal;

/* Both return RONDO_IMPOSSIBLE only with a proof that no step will do, and RONDO_TOO_LARGE when no
 * step within RONDO_MAX_DIGITS will. They pay as they go, so RONDO_OUT_OF_WORK proves nothing. */

/* The goal's seats are the last ones left, in any order. */
RONDO_API rondo_status rondo_josephus_step_to_save(const rondo_josephus_goal *goal,
                                                   rondo_budget *budget, rondo_int *k);
/* The goal's seats leave first, in this order, a `first_out` seat included. */
RONDO_API rondo_status rondo_josephus_step_for_sequence(const rondo_josephus_goal *goal,
                                                        rondo_budget *budget, rondo_int *k);

/* ---- The start ---- */

/* Both find the lowest `start` with which the puzzle has the outcome above, or return
 * RONDO_IMPOSSIBLE. The puzzle's own `start` is not read, and it has no k_by_seat. There is at
 * least one seat, and none twice. They take little more work than rondo_josephus_solve does to find
 * as many seats. */
RONDO_API rondo_status rondo_josephus_start_to_save(const rondo_josephus *puzzle,
                                                    const rondo_int *seats, size_t seat_count,
                                                    rondo_budget *budget, rondo_int *start);
RONDO_API rondo_status rondo_josephus_start_for_sequence(const rondo_josephus *puzzle,
                                                         const rondo_int *seats, size_t seat_count,
                                                         rondo_budget *budget, rondo_int *start);

#endif
