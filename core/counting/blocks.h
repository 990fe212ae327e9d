/* The moves of whole decimal blocks, from which that of any 1 to x is put together. */
#ifndef CORE_COUNTING_BLOCKS_H
#define CORE_COUNTING_BLOCKS_H

#include "core/counting/rules.h"

/* A table that would need more is never built. */
enum { BLOCKS_MAX_BYTES = 256 << 20 };

/* The blocks of 10^d numbers. Each cell is a move, in two's complement. */
typedef struct {
    mp_limb_t *cells;
    uint32_t rows;
    uint32_t width; /* limbs in a cell: enough for ten cells together */
} blocks_level;

typedef struct {
    counting_rules rules;
    bool reusable;  /* all levels are kept; otherwise two at a time, for a single look-up */
    unsigned shift; /* the state of a prefix is its digits' effects, less an unused low bit */
    unsigned states;
    size_t level_count, built;
    blocks_level levels[RONDO_INT_TEXT_SIZE];
} counting_blocks;

/* Lays out a table for look-ups up to `last`. Its levels are built when they are first needed. */
void counting_blocks_init(counting_blocks *self, const counting_rules *rules, rondo_int last,
                          bool reusable);
/* Of building every level; UINT64_MAX past BLOCKS_MAX_BYTES. */
uint64_t counting_blocks_build_cost(const counting_blocks *self);
uint64_t counting_blocks_look_up_cost(const counting_blocks *self);
/* Sets `move` to that of the numbers 1 to `count`. */
rondo_status counting_blocks_look_up(counting_blocks *self, rondo_int count, rondo_budget *budget,
                                     mpz_ptr move);

#endif
