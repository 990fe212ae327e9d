/* A table of the moves of decimal blocks, such as 4700 to 4799. */
#ifndef CORE_COUNTING_BLOCKS_H
#define CORE_COUNTING_BLOCKS_H

#include "core/counting/rules.h"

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

#endif
