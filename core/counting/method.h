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

/* ---- blocks.c: a table of the moves of decimal blocks, such as 4700 to 4799 ---- */

/* A table that would need more is never built. */
enum { BLOCKS_MAX_BYTES = 256 << 20 };

/* The blocks of 10^d numbers. Each cell is a move, in two's complement. */
typedef struct {
    mp_limb_t *cells;
    uint32_t rows;
    uint32_t width; /* limbs in a cell, which are enough for the sum of ten cells */
} blocks_level;

typedef struct {
    counting_rules rules;
    bool reusable;   /* keeps every level; otherwise only two, which allows a single look-up */
    unsigned shift;  /* state = effects >> shift, which saves room when no digit reverses */
    unsigned states; /* 1, 2 or 4 */
    size_t level_count, built;
    blocks_level levels[RONDO_INT_TEXT_SIZE];
} counting_blocks;

/* Lays out a table for look-ups up to `last`. Its levels are built when they are first needed. */
void counting_blocks_init(counting_blocks *self, const counting_rules *rules, rondo_int last,
                          bool reusable);
/* The work of building every level; UINT64_MAX if they would pass BLOCKS_MAX_BYTES. */
uint64_t counting_blocks_build_cost(const counting_blocks *self);
uint64_t counting_blocks_look_up_cost(const counting_blocks *self);
/* Sets `move` to that of the numbers 1 to `count`. */
rondo_status counting_blocks_look_up(counting_blocks *self, rondo_int count, rondo_budget *budget,
                                     mpz_ptr move);

/* ---- plan.c ----
 *
 * Finding who speaks after so many numbers. A plan chooses the methods and knows their cost, so a
 * caller can refuse the work before it begins. */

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
