/* The inverse Josephus problem by trying each step on the model, and checks against that. */
#ifndef TESTS_CORE_MODELS_JOSEPHUS_INVERSE_MODEL_H
#define TESTS_CORE_MODELS_JOSEPHUS_INVERSE_MODEL_H

#include <rondo/josephus.h>
#include <rondo/josephus_inverse.h>

enum { MAX_N = 300, SMALL_N = 10, SMALL_PERIOD = 2520 /* the lcm of 1 to SMALL_N */ };

typedef rondo_status goal_solver(const rondo_josephus_goal *goal, rondo_budget *budget,
                                 rondo_int *k);

rondo_josephus goal_puzzle(const rondo_josephus_goal *goal, rondo_int k);
void goal_play(const rondo_josephus_goal *goal, rondo_int k, rondo_int order[MAX_N]);
/* The first of so many steps whose order meets the goal, or 0. It lasts until the next call. */
rondo_int goal_first_step(const rondo_josephus_goal *goal, uint64_t tries,
                          bool meets(const rondo_josephus_goal *, const rondo_int *));
/* Any combination of options, and a random choice of seats in a random order. */
rondo_josephus_goal goal_random(uint64_t *seed, uint64_t n, rondo_int seats[MAX_N]);
/* The seats 0 to half - 1 of twice as many. */
rondo_josephus_goal goal_first_half(size_t half, rondo_int seats[MAX_N]);

void goal_expect_step(goal_solver *find, const rondo_josephus_goal *goal, rondo_int wanted);
void goal_expect_status(goal_solver *find, const rondo_josephus_goal *goal, rondo_status wanted);
/* A step of 0 stands for a proof that there is none. Returns whether there is one. */
bool goal_expect_step_or_none(goal_solver *find, const rondo_josephus_goal *goal, rondo_int wanted);
/* Sweeps allocations and polls. */
void goal_sweep(goal_solver *find, rondo_josephus_goal goal);

#endif
