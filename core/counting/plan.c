/* Who says the target. README.md gives the overview.
 *
 * Without digit rules, the game repeats with the lcm of its divisors. So it is enough to play one
 * such lap, and the numbers left over. Each of those runs goes to its cheapest method. */

#include "core/counting/plan.h"

#include "core/base/direction.h"
#include "core/counting/blocks.h"
#include "core/counting/move.h"
#include "core/counting/prices.h"

/* Below this cost, pricing the tables would take longer than they could save. */
enum { CHEAP_ENOUGH = 400 };

/* ---- Choosing ---- */

static void consider(counting_stage *best, const counting_method *method, const counting_run *run) {
    const uint64_t cost = method->cost(run);
    if (cost < best->cost) {
        *best = (counting_stage){*run, method, cost};
    }
}

/* Tries each way to split the divisors into small ones for the table and large ones to patch. */
static void consider_patching(counting_stage *best, counting_run run) {
    if (counting_clamp(run.count) == COUNTING_TOO_MANY) {
        return;
    }
    counting_rules tabled = run.rules;
    for (run.tabled = 0; run.tabled < run.rules.divisor_count; run.tabled++) {
        tabled.divisor_count = run.tabled;
        if (counting_period(&tabled) > BLOCKS_MAX_BYTES) {
            return;
        }
        consider(best, &counting_by_patching, &run);
    }
}

/* Drops the divisors that have no multiple up to `count`. */
static counting_rules rules_up_to(counting_rules rules, rondo_int count) {
    while (rules.divisor_count > 0 && rules.divisors[rules.divisor_count - 1].value > count.word) {
        rules.divisor_count--;
    }
    return rules;
}

static counting_stage cheapest_stage(const counting_rules *rules, rondo_int count) {
    const counting_run run = {.rules = rules_up_to(*rules, count), .count = count};
    counting_stage best = {.cost = UINT64_MAX};
    consider(&best, &counting_by_walking, &run);
    consider(&best, &counting_by_floor_sums, &run);
    if (best.cost > CHEAP_ENOUGH) {
        consider(&best, &counting_by_blocks, &run);
        consider_patching(&best, run);
    }
    return best;
}

/* Skipping matters only with both a rule and some seats to skip. Dropping whichever is there alone
 * makes the period shorter or the tables narrower. */
static counting_rules rules_that_move(const rondo_counting *game, counting_divisor *storage) {
    rondo_counting moving = *game;
    if (game->skip_seats == 0 || (game->skip.divisor_count == 0 && game->skip.digits == 0)) {
        moving.skip = (rondo_counting_rule){0};
        moving.skip_seats = 0;
    }
    return counting_rules_of(&moving, storage);
}

static void plan_laps(counting_plan *plan, const counting_rules *rules, rondo_int count,
                      uint128 period) {
    assert(period < COUNTING_TOO_MANY && period <= counting_clamp(count));
    const rondo_int lap = int_of_wide(period, &plan->lap_slot);
    plan->laps = int_div(count, lap, &plan->laps_slot);
    plan->lap = cheapest_stage(rules, lap);
    plan->rest = cheapest_stage(rules, int_mod(count, lap, &plan->rest_slot));
}

void counting_plan_make(counting_plan *plan, const rondo_counting *game, rondo_int count) {
    assert(counting_game_is_valid(game));
    const counting_rules rules = rules_up_to(rules_that_move(game, plan->divisors), count);
    const uint128 period = counting_period(&rules);
    plan->game = game;
    if (!rules.by_digit && period <= counting_clamp(count) / 2) {
        plan_laps(plan, &rules, count, period);
    } else {
        plan->laps = int_of(0);
        plan->lap = (counting_stage){.cost = 0};
        plan->rest = cheapest_stage(&rules, count);
    }
    const uint64_t listed = game->reverse.divisor_count + game->skip.divisor_count;
    const uint64_t setup = PRICE_PLAN + PRICE_PLAN_DIVISOR_PAIR * listed * listed +
                           PRICE_PLAN_LIMB * (int_limbs(count) + int_limbs(game->n) - 2);
    plan->cost = saturating_add(setup, saturating_add(plan->lap.cost, plan->rest.cost));
}

/* ---- Following ---- */

static rondo_status play_stage(const counting_stage *stage, rondo_budget *budget, mpz_ptr move) {
    assert(stage->method && mpz_sgn(move) == 0);
    const uint64_t mark = budget_mark(budget);
    TRY(stage->method->play(&stage->run, budget, move));
    budget_rewind(budget, mark);
    return RONDO_OK;
}

static rondo_status find_move(const counting_plan *plan, rondo_budget *budget, mpz_ptr move,
                              mpz_ptr rest) {
    if (plan->laps.word > 0) {
        mpz_t view;
        TRY(play_stage(&plan->lap, budget, move));
        move_repeat(move, move, int_view(&plan->laps, view));
    }
    TRY(play_stage(&plan->rest, budget, rest));
    move_then(move, rest);
    return RONDO_OK;
}

/* Where the move takes the token from the game's start. Overwrites `move`. */
static rondo_counting_answer answer_after(const rondo_counting *game, mpz_ptr move,
                                          int_slot slots[2]) {
    const bool mirrored = game->direction == RONDO_COUNTERCLOCKWISE;
    rondo_counting_answer answer = {.direction = direction_of(mirrored != mpz_odd_p(move))};
    /* clockwise travel = floor(move / 2), negated if play set off counterclockwise */
    mpz_fdiv_q_2exp(move, move, 1);
    if (mirrored) {
        mpz_neg(move, move);
    }
    answer.net_direction = direction_of(mpz_sgn(move) < 0);
    answer.distance = int_store(move, &slots[0]);

    /* seat = (start + clockwise travel) mod n */
    mpz_t view;
    mpz_add(move, move, int_view(&game->start, view));
    mpz_mod(move, move, int_view(&game->n, view));
    answer.seat = int_store(move, &slots[1]);
    return answer;
}

rondo_status counting_plan_follow(const counting_plan *plan, rondo_budget *budget,
                                  rondo_counting_answer *answer) {
    const uint64_t mark = budget_mark(budget);
    TRY(int_reserve(budget, COUNTING_TEMPORARIES));
    mpz_t move;
    mpz_t rest;
    int_slot slots[2];
    mpz_inits(move, rest, NULL);
    const rondo_status status = find_move(plan, budget, move, rest);
    rondo_counting_answer found = answer_after(plan->game, move, slots);
    mpz_clears(move, rest, NULL);
    budget_rewind(budget, mark);

    TRY(status);
    TRY(int_own(found.distance, budget, &found.distance));
    TRY(int_own(found.seat, budget, &found.seat));
    *answer = found;
    return RONDO_OK;
}

/* ---- The public functions ---- */

static bool is_valid(const rondo_counting *game, rondo_int target) {
    return counting_game_is_valid(game) && target.word > 0 && int_within_limit(target);
}

uint64_t rondo_counting_cost(const rondo_counting *game, rondo_int target) {
    if (!is_valid(game, target)) {
        return 0;
    }
    int_slot slot;
    counting_plan plan;
    counting_plan_make(&plan, game, int_sub(target, int_of(1), &slot));
    return plan.cost;
}

rondo_status rondo_counting_solve(const rondo_counting *game, rondo_int target,
                                  rondo_budget *budget, rondo_counting_answer *answer) {
    if (!is_valid(game, target) || !budget || !answer) {
        return RONDO_INVALID;
    }
    int_slot slot;
    counting_plan plan;
    counting_plan_make(&plan, game, int_sub(target, int_of(1), &slot));
    TRY(budget_charge(budget, plan.cost));
    return counting_plan_follow(&plan, budget, answer);
}
