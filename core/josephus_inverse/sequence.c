/* The smallest step with which given seats leave first, in a given order.
 *
 * Each turn says how far its count went, and so fixes k modulo the size of its circle. The sizes
 * share factors, so these congruences may contradict each other. If they do not, the Chinese
 * remainder theorem merges them into k. Once the lcm passes the digit limit, only one small enough
 * step is left, and the remaining turns just check it.
 * Cost: O(s log s) operations on numbers the size of n, for s seats. */
#include "core/josephus_inverse/goal.h"
#include "core/josephus_inverse/prices.h"

enum { TEMPORARIES = 12 };

typedef struct {
    const inverse_task *task;
    size_t first, count; /* turns first to count - 1 depend on k; here turns are numbered from 0 */
    uint64_t limbs;      /* of n */
    mpz_t k, modulus;    /* the steps that fit so far are k plus the multiples of modulus */
    mpz_t size, wanted, shared, inverse;
} merger;

/* Sets `wanted` to a step, perhaps negative, that takes the right seat on this turn.
 *
 * A seat's place in the circle is its number, less the lower seats that have left. Then
 *
 *     clockwise:         wanted = place - last place + 1
 *     counterclockwise:  wanted = last place - place
 *
 * because whoever counts one has moved into the last leaver's place, or stands just before it. On
 * the first turn the last place is `start`, which itself counts one in both directions. */
static void find_wanted(merger *self, size_t turn) {
    const rondo_josephus_goal *goal = self->task->goal;
    const size_t *lower_before = self->task->lower_before;
    const bool clockwise = goal->direction == RONDO_CLOCKWISE;
    mpz_t view;
    mpz_t last_view;

    const rondo_int *last = turn == 0 ? &goal->start : &goal->seats[turn - 1];
    mpz_sub(self->wanted, int_view(&goal->seats[turn], view), int_view(last, last_view));
    mpz_sub_ui(self->wanted, self->wanted, lower_before[turn]);
    if (turn > 0) {
        mpz_add_ui(self->wanted, self->wanted, lower_before[turn - 1]);
    }
    if (!clockwise) {
        mpz_neg(self->wanted, self->wanted);
    }
    if (clockwise || turn == 0) {
        mpz_add_ui(self->wanted, self->wanted, 1);
    }
}

/* The turns whose sizes, n - turn, are multiples of `factor` must want the same k modulo it. */
static rondo_status check_factor(merger *self, size_t factor, rondo_budget *budget) {
    size_t turn = int_mod_word(self->task->goal->n, factor);
    if (turn < self->first) {
        turn += factor;
    }
    TRY(budget_spend(budget, PRICE_FACTOR + self->limbs));
    if (turn + factor >= self->count) {
        return RONDO_OK;
    }
    find_wanted(self, turn);
    const uint64_t residue = mpz_fdiv_ui(self->wanted, factor);
    for (turn += factor; turn < self->count; turn += factor) {
        TRY(budget_spend(budget, PRICE_FACTOR_TURN + self->limbs));
        find_wanted(self, turn);
        if (mpz_fdiv_ui(self->wanted, factor) != residue) {
            return RONDO_IMPOSSIBLE;
        }
    }
    return RONDO_OK;
}

/* The congruences have a solution if every two of them do. A common factor of two sizes divides
 * their difference, so only factors below the number of turns can matter. */
static rondo_status check_that_a_step_exists(merger *self, rondo_budget *budget) {
    for (size_t factor = 2; factor < self->count; factor++) {
        TRY(check_factor(self, factor, budget));
    }
    return RONDO_OK;
}

/* Adds to k the least multiple of the modulus that equals `wanted` modulo `size`. With
 * shared = gcd(modulus, size):
 *
 *     times = (wanted / shared) * (modulus / shared)^-1  mod (size / shared)
 *     k += times * modulus
 *     modulus *= size / shared */
static void merge(merger *self) {
    mpz_gcdext(self->shared, self->inverse, NULL, self->modulus, self->size);
    assert(mpz_divisible_p(self->wanted, self->shared));
    mpz_divexact(self->size, self->size, self->shared);
    mpz_divexact(self->wanted, self->wanted, self->shared);
    mpz_mul(self->wanted, self->wanted, self->inverse);
    mpz_mod(self->wanted, self->wanted, self->size);
    mpz_addmul(self->k, self->modulus, self->wanted);
    mpz_mul(self->modulus, self->modulus, self->size);
}

static rondo_status fit_turn(merger *self, size_t turn, rondo_budget *budget) {
    mpz_t view;
    TRY(budget_spend(budget, price_of_congruence(self->limbs, mpz_size(self->k))));
    find_wanted(self, turn);
    /* What k still lacks: (wanted - k) mod (n - turn). */
    mpz_sub_ui(self->size, int_view(&self->task->goal->n, view), turn);
    mpz_sub(self->wanted, self->wanted, self->k);
    mpz_mod(self->wanted, self->wanted, self->size);
    if (!int_mpz_within_limit(self->modulus)) {
        return mpz_sgn(self->wanted) == 0 ? RONDO_OK : RONDO_TOO_LARGE;
    }
    TRY(budget_spend(budget, price_of_merge(self->limbs, mpz_size(self->modulus))));
    merge(self);
    return int_mpz_within_limit(self->k) ? RONDO_OK : RONDO_TOO_LARGE;
}

static rondo_status find_step(merger *self, rondo_budget *budget, int_slot *slot, rondo_int *k) {
    TRY(check_that_a_step_exists(self, budget));
    mpz_t view;
    mpz_set(self->k, int_view(&self->task->min_k, view));
    mpz_set_ui(self->modulus, 1);
    for (size_t turn = self->first; turn < self->count; turn++) {
        TRY(fit_turn(self, turn, budget));
    }
    *k = int_store(self->k, slot);
    return RONDO_OK;
}

static rondo_status solve(const inverse_task *task, rondo_budget *budget, int_slot *slot,
                          rondo_int *k) {
    const rondo_josephus_goal *goal = task->goal;
    if (goal->first_out && int_compare(goal->seats[0], goal->start) != 0) {
        return RONDO_IMPOSSIBLE;
    }
    TRY(int_reserve(budget, TEMPORARIES));
    merger self = {.task = task,
                   .first = goal->first_out,
                   .count = goal->seat_count,
                   .limbs = int_limbs(goal->n)};
    mpz_inits(self.k, self.modulus, self.size, self.wanted, self.shared, self.inverse, NULL);
    const rondo_status status = find_step(&self, budget, slot, k);
    mpz_clears(self.k, self.modulus, self.size, self.wanted, self.shared, self.inverse, NULL);
    return status;
}

rondo_status rondo_josephus_step_for_sequence(const rondo_josephus_goal *goal, rondo_budget *budget,
                                              rondo_int *k) {
    return inverse_answer((inverse_task){.goal = goal}, solve, budget, k);
}
