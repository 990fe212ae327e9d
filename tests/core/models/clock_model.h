/* The clock played literally, by plain depth-first search, and clocks to try it on.
 * Shares no code with the solver. */
#ifndef TESTS_CORE_MODELS_CLOCK_MODEL_H
#define TESTS_CORE_MODELS_CLOCK_MODEL_H

#include <rondo/clock.h>

enum { CLOCK_MODEL_MAX_SEATS = 64 };

/* Returns whether to go on. */
typedef bool clock_model_visitor(const uint32_t *path, void *context);

/* Visits the paths in lexicographic order, and returns how many it visited. Without a visitor it
 * stops at the first. */
uint64_t clock_model_search(const rondo_clock *clock, clock_model_visitor *visit, void *context);
uint64_t clock_model_count(const rondo_clock *clock);

/* The seat under one hand after `seat` is picked: 0 is the left hand, 1 the right. */
uint32_t clock_model_hand(const rondo_clock *clock, uint32_t seat, int hand);

/* ---- Families of clocks; each fills `values` ---- */

/* Each value from `least` to `most`. */
void clock_model_uniform(uint32_t *values, size_t n, uint32_t least, uint32_t most,
                         uint64_t *random);
/* Solvable, by a random path whose moves are at most `reach`, which is at most n/2. */
void clock_model_local(uint32_t *values, size_t n, uint32_t reach, uint64_t *random);
/* The first `period` values, over and over. */
void clock_model_repeat(uint32_t *values, size_t n, size_t period);

#endif
