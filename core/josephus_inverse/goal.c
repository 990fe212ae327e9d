#include "core/josephus_inverse/goal.h"

#include "core/base/direction.h"
#include "core/josephus_inverse/prices.h"

typedef struct {
    const rondo_int *seats;
    size_t count;
    size_t *from, *to; /* the indexes of the seats, before and after a round of merging */
    size_t *lower_before;
    uint64_t compare_cost;
} sorter;

static bool is_valid(const rondo_josephus_goal *goal) {
    if (!goal || !goal->seats || goal->seat_count == 0 || int_compare(goal->start, goal->n) >= 0 ||
        !direction_is_valid(goal->direction)) {
        return false;
    }
    for (size_t i = 0; i < goal->seat_count; i++) {
        if (int_compare(goal->seats[i], goal->n) >= 0) {
            return false;
        }
    }
    return int_within_limit(goal->n) && int_within_limit(goal->min_k);
}

/* Merges two runs of `length`. A repeated seat is refused: its copies must meet in some merge. */
static rondo_status merge(const sorter *self, size_t begin, size_t length, rondo_budget *budget) {
    const size_t middle = word_min(begin + length, self->count);
    const size_t end = word_min(middle + length, self->count);
    for (size_t left = begin, right = middle, out = begin; out < end; out++) {
        bool takes_left = right == end;
        if (left < middle && right < end) {
            const int order =
                int_compare(self->seats[self->from[left]], self->seats[self->from[right]]);
            if (order == 0) {
                return RONDO_INVALID;
            }
            takes_left = order < 0;
        }
        if (takes_left) {
            self->to[out] = self->from[left++];
        } else {
            self->to[out] = self->from[right++];
            self->lower_before[self->to[out]] += left - begin;
        }
        TRY(budget_spend(budget, self->compare_cost));
    }
    return RONDO_OK;
}

/* A merge sort. Unlike qsort it can be stopped, and it counts `lower_before` on the way. */
static rondo_status sort_seats(inverse_task *task, rondo_budget *budget) {
    const rondo_josephus_goal *goal = task->goal;
    const size_t count = goal->seat_count;
    size_t *lists;
    TRY(ALLOCATE(budget, lists, 3 * count));
    sorter self = {goal->seats,
                   count,
                   lists,
                   lists + count,
                   lists + 2 * count,
                   price_of_comparison(int_limbs(goal->n))};
    for (size_t i = 0; i < count; i++) {
        self.from[i] = i;
    }
    for (size_t length = 1; length < count; length *= 2) {
        for (size_t begin = 0; begin < count; begin += 2 * length) {
            TRY(merge(&self, begin, length, budget));
        }
        size_t *merged = self.to;
        self.to = self.from;
        self.from = merged;
    }
    task->ascending = self.from;
    task->lower_before = self.lower_before;
    return RONDO_OK;
}

static rondo_status solve(inverse_task task, inverse_solver *solver, rondo_budget *budget,
                          int_slot *slot, rondo_int *result) {
    task.min_k = int_max(task.goal->min_k, int_of(1));
    TRY(budget_spend(budget, PRICE_GOAL));
    TRY(sort_seats(&task, budget));
    TRY(solver(&task, budget, slot, result));
    return int_within_limit(*result) ? RONDO_OK : RONDO_TOO_LARGE;
}

rondo_status inverse_answer(inverse_task task, inverse_solver *solver, rondo_budget *budget,
                            rondo_int *result) {
    if (!is_valid(task.goal) || !budget || !result) {
        return RONDO_INVALID;
    }
    int_slot slot;
    rondo_int found;
    const uint64_t mark = budget_mark(budget);
    const rondo_status status = solve(task, solver, budget, &slot, &found);
    budget_rewind(budget, mark);
    TRY(status);
    return int_own(found, budget, result);
}
