/* The lowest start from which given steps reach a goal.
 *
 * Moving the start moves every leaver and survivor by as many seats. So play once from seat 0, and
 * look for a rotation that takes the result to the goal.
 * Cost: one Josephus question, and O(s log s) operations for s seats. */
#include "core/josephus_inverse/goal.h"
#include "core/josephus_inverse/prices.h"

/* (to - from) mod n */
static rondo_int distance(rondo_int from, rondo_int to, rondo_int n, int_slot *slot) {
    if (int_compare(to, from) < 0) {
        to = int_add(to, n, slot);
    }
    return int_sub(to, from, slot);
}

/* Asks the game that begins at seat 0, and pays for comparing its answer with the goal. */
static rondo_status play_from_zero(const inverse_task *task, rondo_josephus_question asked,
                                   rondo_budget *budget, rondo_josephus_answer *answer) {
    const rondo_josephus_goal *goal = task->goal;
    rondo_josephus puzzle = *task->puzzle;
    puzzle.start = int_of(0);
    TRY(rondo_josephus_solve(&puzzle, &asked, budget, answer));
    return budget_spend(budget, goal->seat_count * price_of_matching(int_limbs(goal->n)));
}

/* ---- A sequence ---- */

static rondo_status start_for_sequence(const inverse_task *task, rondo_budget *budget,
                                       int_slot *slot, rondo_int *start) {
    const rondo_josephus_goal *goal = task->goal;
    rondo_int *turns;
    TRY(ALLOCATE(budget, turns, goal->seat_count));
    for (size_t i = 0; i < goal->seat_count; i++) {
        turns[i] = int_of(i + 1);
    }
    const rondo_josephus_question asked = {.at_turn = turns, .at_turn_count = goal->seat_count};
    rondo_josephus_answer played;
    TRY(play_from_zero(task, asked, budget, &played));

    *start = distance(played.seats[0], goal->seats[0], goal->n, slot);
    for (size_t i = 1; i < goal->seat_count; i++) {
        int_slot scratch;
        if (int_compare(distance(played.seats[i], goal->seats[i], goal->n, &scratch), *start) !=
            0) {
            return RONDO_IMPOSSIBLE;
        }
    }
    return RONDO_OK;
}

/* ---- Saved seats ----
 *
 * A set of seats is a circular string of the distances from each to the next. Knuth, Morris and
 * Pratt's search finds the goal's string in the survivors' in linear time, however it repeats. */

typedef struct {
    rondo_int n;
    size_t count;
    const rondo_int *wanted; /* ascending */
    /* [i]: the longest proper prefix of wanted's first i distances that ends them */
    size_t *fallback;
} matcher;

static rondo_int distance_to_next(const matcher *self, const rondo_int *seats, size_t i,
                                  int_slot *slot) {
    assert(self->count > 0);
    return distance(seats[i % self->count], seats[(i + 1) % self->count], self->n, slot);
}

/* `matched` of the wanted distances end before seats[i]. Returns how many end after it. */
static size_t extend_match(const matcher *self, size_t matched, const rondo_int *seats, size_t i) {
    assert(matched < self->count);
    int_slot slots[2];
    const rondo_int next = distance_to_next(self, seats, i, &slots[0]);
    while (int_compare(distance_to_next(self, self->wanted, matched, &slots[1]), next) != 0) {
        if (matched == 0) {
            return 0;
        }
        matched = self->fallback[matched];
    }
    return matched + 1;
}

static rondo_status lowest_rotation(const matcher *self, const rondo_int *survivors, int_slot *slot,
                                    rondo_int *lowest) {
    for (size_t i = 1; i < self->count; i++) {
        self->fallback[i + 1] = extend_match(self, self->fallback[i], self->wanted, i);
    }
    bool found = false;
    for (size_t i = 0, matched = 0; i < 2 * self->count - 1; i++) {
        matched = extend_match(self, matched, survivors, i);
        if (matched == self->count) {
            /* The match began with the distance after this survivor. */
            const rondo_int first = survivors[i + 1 - matched];
            int_slot scratch;
            if (!found ||
                int_compare(distance(first, self->wanted[0], self->n, &scratch), *lowest) < 0) {
                *lowest = distance(first, self->wanted[0], self->n, slot);
            }
            found = true;
            matched = self->fallback[matched];
        }
    }
    return found ? RONDO_OK : RONDO_IMPOSSIBLE;
}

static rondo_status start_to_save(const inverse_task *task, rondo_budget *budget, int_slot *slot,
                                  rondo_int *start) {
    const size_t count = task->goal->seat_count;
    rondo_josephus_answer played;
    TRY(play_from_zero(task, (rondo_josephus_question){.keep = count}, budget, &played));
    rondo_int *wanted;
    size_t *fallback;
    TRY(ALLOCATE(budget, wanted, count));
    TRY(ALLOCATE(budget, fallback, count + 1));
    for (size_t i = 0; i < count; i++) {
        wanted[i] = inverse_seat_of_rank(task, i);
    }
    const matcher self = {task->goal->n, count, wanted, fallback};
    return lowest_rotation(&self, played.survivors, slot, start);
}

/* ---- The public functions ---- */

static rondo_status find_start(const rondo_josephus *puzzle, const rondo_int *seats,
                               size_t seat_count, inverse_solver *solver, rondo_budget *budget,
                               rondo_int *start) {
    /* Steps that belong to seats would not move with the start. */
    if (!puzzle || puzzle->k_by_seat) {
        return RONDO_INVALID;
    }
    const rondo_josephus_goal goal = {.n = puzzle->n, .seats = seats, .seat_count = seat_count};
    return inverse_answer((inverse_task){.goal = &goal, .puzzle = puzzle}, solver, budget, start);
}

rondo_status rondo_josephus_start_to_save(const rondo_josephus *puzzle, const rondo_int *seats,
                                          size_t seat_count, rondo_budget *budget,
                                          rondo_int *start) {
    return find_start(puzzle, seats, seat_count, start_to_save, budget, start);
}

rondo_status rondo_josephus_start_for_sequence(const rondo_josephus *puzzle, const rondo_int *seats,
                                               size_t seat_count, rondo_budget *budget,
                                               rondo_int *start) {
    return find_start(puzzle, seats, seat_count, start_for_sequence, budget, start);
}
