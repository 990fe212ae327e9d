/* The counting game: who says the target. The rules are in rondo/counting.h.
 *
 * The numbers before the target carry a token from `start` to whoever says it. What any run of
 * numbers does to the token is one integer, and those of adjacent runs combine (move.h). So a long
 * run is built from parts that repeat, by one of the methods of method.h. The cost depends on the
 * rules and on the target's digits, and is known beforehand (plan.c). */
#include "core/counting/plan.h"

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
