/* Finds who speaks after so many numbers. A plan chooses the methods and knows their cost, so a
 * caller can refuse the work before it begins. */
#ifndef CORE_COUNTING_PLAN_H
#define CORE_COUNTING_PLAN_H

#include "core/counting/method.h"

typedef struct {
    counting_run run;
    const counting_method *method;
    uint64_t cost;
} counting_stage;

/* Points into itself, so it is not to be copied. */
typedef struct {
    uint64_t cost;
    const rondo_counting *game;
    rondo_int laps; /* count = laps * lap + rest, where a lap is one period of the rules */
    counting_stage lap, rest;
    counting_divisor divisors[MAX_DIVISORS];
    int_slot laps_slot, lap_slot, rest_slot;
} counting_plan;

/* The game is valid. The plan reads it and `count` for as long as it is used. */
void counting_plan_make(counting_plan *plan, const rondo_counting *game, rondo_int count);
/* Finds who says count + 1. The caller has paid. */
rondo_status counting_plan_follow(const counting_plan *plan, rondo_budget *budget,
                                  rondo_counting_answer *answer);

#endif
