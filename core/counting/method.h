/* The four ways to find the move (move.h) of a run of numbers. plan.c takes the cheapest. */
#ifndef CORE_COUNTING_METHOD_H
#define CORE_COUNTING_METHOD_H

#include "core/counting/rules.h"

typedef struct {
    counting_rules rules;
    rondo_int count; /* the run is the numbers 1 to `count` */
    size_t tabled;   /* for counting_by_patching: the first so many divisors go into its table */
} counting_run;

typedef struct {
    /* UINT64_MAX when the method does not apply. */
    uint64_t (*cost)(const counting_run *run);
    /* `move` is 0 on entry. The caller has paid the cost and reserved COUNTING_TEMPORARIES numbers
     * for GMP, and afterwards releases what the method allocated. */
    rondo_status (*play)(const counting_run *run, rondo_budget *budget, mpz_ptr move);
} counting_method;

enum { COUNTING_TEMPORARIES = 16 };

extern const counting_method counting_by_floor_sums; /* one divisor for each effect, no digits */
extern const counting_method counting_by_walking;    /* few multiples, no digits */
extern const counting_method counting_by_blocks;     /* a small lcm, any digits */
extern const counting_method counting_by_patching;   /* a small lcm but for a few multiples */

#endif
