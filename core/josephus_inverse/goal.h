/* What the inverse solvers share: a goal that has been checked and sorted. */
#ifndef CORE_JOSEPHUS_INVERSE_GOAL_H
#define CORE_JOSEPHUS_INVERSE_GOAL_H

#include <assert.h>

#include <rondo/josephus.h>
#include <rondo/josephus_inverse.h>

#include "core/base/integer.h"
#include "core/base/word.h"

typedef struct {
    const rondo_josephus_goal *goal;
    const rondo_josephus *puzzle; /* only when the start is sought */

    /* inverse_answer fills these in. */
    rondo_int min_k;            /* 1 or more */
    const size_t *ascending;    /* the indexes of the goal's seats, in order of seat */
    const size_t *lower_before; /* for each of those, how many lower seats are listed before it */
} inverse_task;

/* A large result may live in `slot`. The caller releases what the solver allocates. */
typedef rondo_status inverse_solver(const inverse_task *task, rondo_budget *budget, int_slot *slot,
                                    rondo_int *result);

/* Checks the goal, runs the solver, and releases all memory but the result's. */
rondo_status inverse_answer(inverse_task task, inverse_solver *solver, rondo_budget *budget,
                            rondo_int *result);

/* The goal's seat that has `rank` lower ones. */
static inline rondo_int inverse_seat_of_rank(const inverse_task *task, size_t rank) {
    assert(rank < task->goal->seat_count);
    return task->goal->seats[task->ascending[rank]];
}

/* ---- The ways to save seats ----
 *
 * Each takes a goal in which some turn depends on the step, and no `first_out` seat is saved. */

enum { RESIDUES_MAX_SEATS = 1 << 18 };

/* Two searches over the residues of k, for n up to RESIDUES_MAX_SEATS. */
inverse_solver inverse_save_forward, inverse_save_backward;
/* For any n, but it never proves that there is no step. */
inverse_solver inverse_save_by_trial;

#endif
