/* The backward walk, tuned for one k when both k and n fit a word. */
#ifndef CORE_JOSEPHUS_STEADY_H
#define CORE_JOSEPHUS_STEADY_H

#include "core/base/budget.h"
#include "core/base/word.h"

enum {
    JOSEPHUS_LANES = 4,        /* so many walks side by side keep the multiplier busy */
    JOSEPHUS_STEADY_TURNS = 32 /* a shorter walk is not worth setting up for */
};

/* A person in a circle of `size`, with `gap` people counting after them in the first lap. */
typedef struct {
    uint64_t gap, size;
} josephus_lane;

/* These undo turns until the size of each lane is `target`. */
rondo_status josephus_grow(josephus_lane *lane, uint64_t target, uint64_t k, rondo_budget *budget);
rondo_status josephus_grow_together(josephus_lane lanes[JOSEPHUS_LANES], uint64_t target,
                                    uint64_t k, rondo_budget *budget);

/* From about this size up, k / size stays the same for many sizes on end. */
static inline uint64_t josephus_runs_begin(uint64_t k) {
    return UINT64_C(8) << (word_bits(k) / 2);
}

#endif
