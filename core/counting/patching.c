/* Small divisors and digits beside large divisors, whose lcm no table could hold.
 *
 * Table the game without the large divisors, and patch it at each of their multiples. If B is the
 * tabled move up to a multiple, the patch is: B, the true move of the multiple, its tabled move
 * undone, B undone. The patches in order, and then the tabled move of the whole run, are the true
 * move. Cost: a small table, and a look-up for each multiple of a large divisor. */
#include "core/counting/blocks.h"
#include "core/counting/method.h"
#include "core/counting/move.h"
#include "core/counting/multiples.h"

enum { PATCH_COST = 120 };

typedef struct {
    counting_rules tabled, patched;
    uint64_t period; /* without digit rules, the table covers one period; else 0 */
    counting_blocks blocks;
    mpz_t lap; /* the move of one period */
    mpz_t before, rest;
} patcher;

static void divide_rules(patcher *self, const counting_run *run) {
    self->tabled = run->rules;
    self->tabled.divisor_count = run->tabled;
    self->patched = (counting_rules){.divisors = run->rules.divisors + run->tabled,
                                     .divisor_count = run->rules.divisor_count - run->tabled};
    const uint128 period = counting_period(&self->tabled);
    self->period = run->rules.by_digit ? 0 : period < UINT64_MAX ? (uint64_t)period : UINT64_MAX;
    counting_blocks_init(&self->blocks, &self->tabled,
                         self->period ? int_of(self->period) : run->count, true);
}

static uint64_t cost(const counting_run *run) {
    patcher self;
    divide_rules(&self, run);
    const uint64_t patches = multiples_among(&self.patched, counting_clamp(run->count));
    const uint64_t each = PATCH_COST + counting_blocks_look_up_cost(&self.blocks) +
                          multiples_jump_cost(&self.patched) + 4 * run->tabled;
    return saturating_add(counting_blocks_build_cost(&self.blocks),
                          saturating_mul(saturating_add(patches, 2), each));
}

/* Sets `before` to the tabled move of the numbers 1 to `count`. */
static rondo_status look_up(patcher *self, rondo_int count, rondo_budget *budget) {
    if (!self->period) {
        return counting_blocks_look_up(&self->blocks, count, budget, self->before);
    }
    mpz_t view;
    const uint64_t rest = mpz_tdiv_q_ui(self->before, int_view(&count, view), self->period);
    TRY(counting_blocks_look_up(&self->blocks, int_of(rest), budget, self->rest));
    move_repeat(self->before, self->lap, self->before);
    move_then(self->before, self->rest);
    return RONDO_OK;
}

static rondo_status patch(patcher *self, rondo_int multiple, unsigned effects, rondo_budget *budget,
                          mpz_ptr move) {
    int_slot slot;
    TRY(look_up(self, int_sub(multiple, int_of(1), &slot), budget));
    const unsigned tabled_effects = counting_effects(&self->tabled, multiple);
    move_then(move, self->before);
    move_then_small(move, move_of(&self->tabled, tabled_effects | effects));
    move_then_small(self->before, move_of(&self->tabled, tabled_effects));
    move_invert(self->before);
    move_then(move, self->before);
    return budget_progress(budget, PATCH_COST);
}

static rondo_status patch_all(patcher *self, rondo_int count, rondo_budget *budget, mpz_ptr move) {
    TRY(counting_blocks_look_up(&self->blocks, int_of(self->period), budget, self->lap));
    counting_multiples multiples;
    multiples_start(&multiples, &self->patched, int_of(0));
    int_slot slot;
    for (rondo_int multiple = int_of(multiples.gap); int_compare(multiple, count) <= 0;
         multiple = int_add(multiple, int_of(multiples.gap), &slot)) {
        TRY(patch(self, multiple, multiples_jump(&multiples), budget, move));
    }
    TRY(look_up(self, count, budget));
    move_then(move, self->before);
    return RONDO_OK;
}

static rondo_status play(const counting_run *run, rondo_budget *budget, mpz_ptr move) {
    patcher self;
    divide_rules(&self, run);
    mpz_inits(self.lap, self.before, self.rest, NULL);
    const rondo_status status = patch_all(&self, run->count, budget, move);
    mpz_clears(self.lap, self.before, self.rest, NULL);
    return status;
}

const counting_method counting_by_patching = {cost, play};
