/* For rules whose lcm is too large for a table because of a few large divisors.
 *
 * Make a table of the game without the large divisors. It is wrong only at their multiples, and
 * each of those gets a patch. If B is the table's move for the numbers before a multiple, its patch
 * is
 *
 *     B, the true move of the multiple, the inverse of its move in the table, the inverse of B.
 *
 * The true move of the run is the patches in order, and then the table's move for the whole run.
 * Cost: a small table, and a look-up for each multiple of a large divisor. */
#include "core/counting/blocks.h"
#include "core/counting/effects.h"
#include "core/counting/method.h"
#include "core/counting/move.h"

typedef struct {
    counting_rules tabled, patched;
    uint64_t period; /* of the tabled rules; 0 with digit rules, which never repeat */
    counting_blocks blocks;
    mpz_t lap;    /* the move of one period */
    mpz_t before; /* the result of look_up */
    mpz_t scratch;
} patcher;

static void split_rules(patcher *self, const counting_run *run) {
    self->tabled = run->rules;
    self->tabled.divisor_count = run->tabled;
    self->patched = (counting_rules){.divisors = run->rules.divisors + run->tabled,
                                     .divisor_count = run->rules.divisor_count - run->tabled};
    rondo_int last = run->count;
    self->period = 0;
    if (!run->rules.by_digit) {
        const uint128 period = counting_period(&self->tabled);
        self->period = period < UINT64_MAX ? (uint64_t)period : UINT64_MAX;
        last = int_of(self->period);
    }
    counting_blocks_init(&self->blocks, &self->tabled, last, true);
}

static uint64_t cost(const counting_run *run) {
    patcher self;
    split_rules(&self, run);
    const uint64_t patches = multiples_among(&self.patched, counting_clamp(run->count));
    const uint64_t each = PRICE_PATCH + counting_blocks_look_up_cost(&self.blocks) +
                          price_of_jump(self.patched.divisor_count) +
                          PRICE_PATCH_DIVISOR * run->tabled;
    /* The lap and the whole run take a look-up each. */
    return saturating_add(counting_blocks_build_cost(&self.blocks),
                          saturating_mul(saturating_add(patches, 2), each));
}

/* Sets `before` to the table's move for the numbers 1 to `count`. */
static rondo_status look_up(patcher *self, rondo_int count, rondo_budget *budget) {
    if (!self->period) {
        return counting_blocks_look_up(&self->blocks, count, budget, self->before);
    }
    /* count = laps * period + rest */
    mpz_t view;
    const uint64_t rest = mpz_tdiv_q_ui(self->before, int_view(&count, view), self->period);
    TRY(counting_blocks_look_up(&self->blocks, int_of(rest), budget, self->scratch));
    move_repeat(self->before, self->lap, self->before);
    move_then(self->before, self->scratch);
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
    return budget_progress(budget, PRICE_PATCH);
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
    split_rules(&self, run);
    mpz_inits(self.lap, self.before, self.scratch, NULL);
    const rondo_status status = patch_all(&self, run->count, budget, move);
    mpz_clears(self.lap, self.before, self.scratch, NULL);
    return status;
}

const counting_method counting_by_patching = {cost, play};
