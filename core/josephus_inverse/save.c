/* The smallest step that leaves given seats for last.
 *
 * About one step in C(n, s) saves s seats of n, and no shortcut to it is known. When a fair share
 * of the circle is to be saved, most steps fail within a few turns, and residues.c rules them out
 * by the class. For a few seats of a large circle, each step is tried in turn. */
#include "core/josephus_inverse/save.h"

#include <rondo/josephus.h>

/* With more seats for each saved one, a wrong step lasts too long for the residue search. */
enum { RESIDUES_MAX_RATIO = 64 };

enum { TRIAL_COST = 40 };

static bool is_saved(const inverse_question *question, rondo_int seat) {
    size_t low = 0;
    size_t high = question->goal->seat_count - 1;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (int_compare(question->goal->seats[question->ascending[middle]], seat) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return int_compare(question->goal->seats[question->ascending[low]], seat) == 0;
}

/* RONDO_IMPOSSIBLE unless the last `keep` seats left by this step are all saved ones. */
static rondo_status try_step(const inverse_question *question, rondo_int k, size_t keep,
                             rondo_budget *budget) {
    const rondo_josephus_goal *goal = question->goal;
    const rondo_josephus puzzle = {.n = goal->n,
                                   .k = k,
                                   .start = goal->start,
                                   .first_out = goal->first_out,
                                   .direction = goal->direction};
    rondo_josephus_answer answer;
    const uint64_t mark = budget_mark(budget);
    TRY(rondo_josephus_solve(&puzzle, &(rondo_josephus_question){.keep = keep}, budget, &answer));
    bool saved = true;
    for (size_t i = 0; i < keep && saved; i++) {
        TRY(budget_spend(budget, TRIAL_COST));
        saved = is_saved(question, answer.survivors[i]);
    }
    budget_rewind(budget, mark);
    return saved ? RONDO_OK : RONDO_IMPOSSIBLE;
}

rondo_status inverse_save_by_trial(const inverse_question *question, rondo_budget *budget,
                                   int_slot *slot, rondo_int *k) {
    const size_t count = question->goal->seat_count;
    for (*k = question->min_k; int_within_limit(*k); *k = int_add(*k, int_of(1), slot)) {
        /* The very last seat is the cheapest to find, and rules out nearly every step. */
        rondo_status status = try_step(question, *k, 1, budget);
        if (status == RONDO_OK && count > 1) {
            status = try_step(question, *k, count, budget);
        }
        if (status != RONDO_IMPOSSIBLE) {
            return status;
        }
    }
    return RONDO_TOO_LARGE;
}

static rondo_status solve(const inverse_question *question, rondo_budget *budget, int_slot *slot,
                          rondo_int *k) {
    const rondo_josephus_goal *goal = question->goal;
    const uint64_t leaving = goal->n.word - goal->seat_count;
    if (leaving > 0 && goal->first_out && is_saved(question, goal->start)) {
        return RONDO_IMPOSSIBLE;
    }
    if (leaving <= goal->first_out) {
        *k = question->min_k; /* no turn depends on the step */
        return RONDO_OK;
    }
    const bool dense =
        goal->n.word <= RESIDUES_MAX_SEATS && goal->n.word <= RESIDUES_MAX_RATIO * goal->seat_count;
    return (dense ? inverse_save_by_residues : inverse_save_by_trial)(question, budget, slot, k);
}

rondo_status rondo_josephus_step_to_save(const rondo_josephus_goal *goal, rondo_budget *budget,
                                         rondo_int *k) {
    return inverse_answer(goal, solve, budget, k);
}
