/* The smallest step that leaves given seats for last.
 *
 * There are C(n, s) ways to choose s seats of n, so about one step in C(n, s) saves a given choice.
 * No formula for it is known. This file chooses among three searches, and holds the simplest. */
#include "core/josephus_inverse/goal.h"
#include "core/josephus_inverse/prices.h"

/* With more seats than this for each saved one, a wrong step takes too many turns to show itself,
 * and trial beats the forward search. */
enum { FORWARD_MAX_RATIO = 64 };

static bool is_saved(const inverse_task *task, rondo_int seat) {
    size_t low = 0;
    size_t high = task->goal->seat_count - 1;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (int_compare(inverse_seat_of_rank(task, middle), seat) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return int_compare(inverse_seat_of_rank(task, low), seat) == 0;
}

/* RONDO_IMPOSSIBLE unless the last `keep` seats left by this step are all saved ones. */
static rondo_status try_step(const inverse_task *task, rondo_int k, size_t keep,
                             rondo_budget *budget) {
    const rondo_josephus_goal *goal = task->goal;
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
        TRY(budget_spend(budget, PRICE_SURVIVOR_CHECK));
        saved = is_saved(task, answer.survivors[i]);
    }
    budget_rewind(budget, mark);
    return saved ? RONDO_OK : RONDO_IMPOSSIBLE;
}

rondo_status inverse_save_by_trial(const inverse_task *task, rondo_budget *budget, int_slot *slot,
                                   rondo_int *k) {
    const size_t count = task->goal->seat_count;
    for (*k = task->min_k; int_within_limit(*k); *k = int_add(*k, int_of(1), slot)) {
        /* The very last seat is the cheapest to find, and rules out nearly every step. */
        rondo_status status = try_step(task, *k, 1, budget);
        if (status == RONDO_OK && count > 1) {
            status = try_step(task, *k, count, budget);
        }
        if (status != RONDO_IMPOSSIBLE) {
            return status;
        }
    }
    return RONDO_TOO_LARGE;
}

/* How many runs of neighbours the saved seats form when the first count begins. n fits a word. */
static uint64_t count_runs(const inverse_task *task) {
    const rondo_josephus_goal *goal = task->goal;
    const uint64_t n = goal->n.word;
    uint64_t runs = 0;
    for (size_t i = 0; i < goal->seat_count; i++) {
        uint64_t neighbour = (inverse_seat_of_rank(task, i).word + 1) % n;
        if (goal->first_out && neighbour == goal->start.word) {
            neighbour = (neighbour + 1) % n;
        }
        runs += neighbour != inverse_seat_of_rank(task, (i + 1) % goal->seat_count).word;
    }
    return runs;
}

/* The limits are where the methods take about the same time; README.md has the measurements. */
static inverse_solver *choose_search(const inverse_task *task) {
    const uint64_t n = task->goal->n.word;
    const uint64_t saved = task->goal->seat_count;
    if (n > RESIDUES_MAX_SEATS) {
        return inverse_save_by_trial;
    }
    /* Going backward rules out the steps that split a run, and a lone seat cannot be split. */
    const uint64_t runs = count_runs(task);
    if (saved > 1 && runs * runs <= word_min(saved, n - saved)) {
        return inverse_save_backward;
    }
    if (n <= FORWARD_MAX_RATIO * saved) {
        return inverse_save_forward;
    }
    return inverse_save_by_trial;
}

static rondo_status solve(const inverse_task *task, rondo_budget *budget, int_slot *slot,
                          rondo_int *k) {
    const rondo_josephus_goal *goal = task->goal;
    const uint64_t leaving = goal->n.word - goal->seat_count;
    if (leaving > 0 && goal->first_out && is_saved(task, goal->start)) {
        return RONDO_IMPOSSIBLE;
    }
    if (leaving <= goal->first_out) {
        *k = task->min_k; /* no turn depends on the step */
        return RONDO_OK;
    }
    return choose_search(task)(task, budget, slot, k);
}

rondo_status rondo_josephus_step_to_save(const rondo_josephus_goal *goal, rondo_budget *budget,
                                         rondo_int *k) {
    return inverse_answer((inverse_task){.goal = goal}, solve, budget, k);
}
