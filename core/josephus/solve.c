/* Answers a question: checks it, pays for it, and then plays the game or looks each entry up. */
#include "core/josephus/plan.h"
#include "core/josephus/play.h"
#include "core/josephus/steps.h"
#include "core/josephus/walk.h"

static bool is_valid(const rondo_josephus_question *question, rondo_int n) {
    if (!question || question->keep > n.word) {
        return false;
    }
    const rondo_int *turns = question->at_turn;
    for (size_t i = 0; i < question->at_turn_count; i++) {
        if (!turns || turns[i].word == 0 || int_compare(turns[i], n) > 0) {
            return false;
        }
    }
    const rondo_int *seats = question->of_seat;
    for (size_t i = 0; i < question->of_seat_count; i++) {
        if (!seats || int_compare(seats[i], n) >= 0) {
            return false;
        }
    }
    return true;
}

/* ---- By lookups ---- */

static void reverse(rondo_int *seats, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        const rondo_int seat = seats[i];
        seats[i] = seats[count - 1 - i];
        seats[count - 1 - i] = seat;
    }
}

/* Sorts seats that are in counting order. Clockwise, that is a rotation: three reversals. */
static void put_in_order(rondo_int *seats, size_t count, bool counterclockwise) {
    if (counterclockwise) {
        reverse(seats, count);
    }
    size_t lowest = 1;
    while (lowest < count && int_compare(seats[lowest - 1], seats[lowest]) < 0) {
        lowest++;
    }
    reverse(seats, lowest);
    reverse(seats + lowest, count - lowest);
    reverse(seats, count);
}

/* Finds who leaves on each of `turns`. If that is NULL, it finds who counts 1, 2, ... once `done`
 * turns are over. */
static rondo_status find_seats(const josephus_rules *rules, const rondo_int *turns, rondo_int done,
                               size_t count, rondo_budget *budget, rondo_int *seats) {
    josephus_lookup lookups[JOSEPHUS_LANES];
    int_slot done_slots[JOSEPHUS_LANES];
    int_slot seat_slots[JOSEPHUS_LANES];
    for (size_t first = 0; first < count; first += JOSEPHUS_LANES) {
        const size_t lanes = word_min(count - first, JOSEPHUS_LANES);
        for (size_t lane = 0, i = first; lane < lanes; lane++, i++) {
            if (turns) {
                const rondo_int before = int_sub(turns[i], int_of(1), &done_slots[lane]);
                lookups[lane] = josephus_leaver(rules, before, &seats[i], &seat_slots[lane]);
            } else {
                lookups[lane] =
                    (josephus_lookup){done, int_of(i + 1), &seats[i], &seat_slots[lane]};
            }
        }
        TRY(josephus_find_seats(rules, lookups, lanes, budget));
        for (size_t lane = 0; lane < lanes; lane++) {
            TRY(int_own(seats[first + lane], budget, &seats[first + lane]));
        }
    }
    return RONDO_OK;
}

static rondo_status find_turns(const josephus_rules *rules, const rondo_josephus_question *question,
                               uint64_t progress_limit, rondo_budget *budget, rondo_int *turns) {
    for (size_t i = 0; i < question->of_seat_count; i++) {
        int_slot slot;
        TRY(josephus_find_turn(rules, question->of_seat[i], progress_limit, budget, &slot,
                               &turns[i]));
        TRY(int_own(turns[i], budget, &turns[i]));
    }
    return RONDO_OK;
}

static rondo_status answer_by_lookups(const josephus_rules *rules,
                                      const rondo_josephus_question *question, rondo_budget *budget,
                                      rondo_int *results) {
    int_slot slot;
    const rondo_int done = int_sub(rules->n, int_of(question->keep), &slot);
    TRY(find_seats(rules, NULL, done, question->keep, budget, results));
    if (question->keep > 1) {
        put_in_order(results, question->keep, josephus_goes_counterclockwise(rules, done));
    }
    results += question->keep;
    TRY(find_seats(rules, question->at_turn, done, question->at_turn_count, budget, results));
    return find_turns(rules, question, UINT64_MAX, budget, results + question->at_turn_count);
}

/* ---- Seats that may leave early ---- */

/* Small enough that a hopeless question is still refused without a wait. */
enum { TRIAL_WORK = 10000000 };

/* A seat is priced as if it were the last to leave, but the work ends as soon as it does leave. So
 * seats that the budget cannot afford get a trial, which pays only for what it does. If a whole
 * trial is not enough, the budget refuses their `full_cost`. */
static rondo_status try_turns(const josephus_rules *rules, const rondo_josephus_question *question,
                              uint64_t full_cost, rondo_budget *budget, rondo_int *turns) {
    /* Where there are no lookups, the trial is played, on a circle that must be set up first. */
    const bool plays = !josephus_has_lookups(rules);
    const uint64_t setup = plays ? josephus_setup_cost(rules) : 0;
    TRY(budget_charge(budget, setup));
    const uint64_t before = budget->progress;
    const uint64_t allowed = word_min(TRIAL_WORK, budget->left);
    const rondo_josephus_question seats = {.of_seat = question->of_seat,
                                           .of_seat_count = question->of_seat_count};
    const rondo_status status =
        plays ? josephus_answer_by_play(rules, &seats, before + setup + allowed, budget, turns)
              : find_turns(rules, &seats, before + allowed, budget, turns);
    if (status == RONDO_OUT_OF_WORK && allowed == TRIAL_WORK) {
        return budget_afford(budget, full_cost - setup);
    }
    TRY(budget_charge(budget, word_max(budget->progress - before, setup) - setup));
    return status;
}

/* ---- The public functions ---- */

rondo_status josephus_solve_by(josephus_method method, const rondo_josephus *puzzle,
                               const rondo_josephus_question *question, rondo_budget *budget,
                               rondo_josephus_answer *answer) {
    josephus_rules rules;
    if (!budget || !answer || !josephus_rules_init(&rules, puzzle, method) ||
        !is_valid(question, rules.n)) {
        return RONDO_INVALID;
    }
    rondo_josephus_question prepaid = *question;
    josephus_plan plan = josephus_plan_answer(&rules, question);
    const uint64_t full_cost = plan.cost;
    const bool needs_trial =
        question->of_seat_count > 0 && full_cost > word_max(budget->left, TRIAL_WORK);
    if (needs_trial) {
        prepaid.of_seat_count = 0;
        plan = josephus_plan_answer(&rules, &prepaid);
    }
    TRY(budget_charge(budget, plan.cost));

    const size_t seat_count = question->keep + question->at_turn_count;
    rondo_int *results;
    TRY(ALLOCATE(budget, results, seat_count + question->of_seat_count));
    const uint64_t mark = budget_mark(budget);
    TRY(josephus_make_steps(&rules, budget));
    const uint64_t after_steps = budget_mark(budget);
    if (needs_trial) {
        TRY(try_turns(&rules, question, full_cost - plan.cost, budget, results + seat_count));
    }
    if (plan.plays) {
        TRY(josephus_answer_by_play(&rules, &prepaid, UINT64_MAX, budget, results));
    } else {
        TRY(answer_by_lookups(&rules, &prepaid, budget, results));
    }
    budget_release_between(budget, mark, after_steps);
    *answer = (rondo_josephus_answer){results, results + question->keep, results + seat_count};
    return RONDO_OK;
}

uint64_t rondo_josephus_cost(const rondo_josephus *puzzle,
                             const rondo_josephus_question *question) {
    josephus_rules rules;
    if (!josephus_rules_init(&rules, puzzle, JOSEPHUS_CHEAPEST) || !is_valid(question, rules.n)) {
        return 0;
    }
    return josephus_plan_answer(&rules, question).cost;
}

rondo_status rondo_josephus_solve(const rondo_josephus *puzzle,
                                  const rondo_josephus_question *question, rondo_budget *budget,
                                  rondo_josephus_answer *answer) {
    return josephus_solve_by(JOSEPHUS_CHEAPEST, puzzle, question, budget, answer);
}
