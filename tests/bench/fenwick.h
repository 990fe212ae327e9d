/* The textbook's way to find a seat by its rank: a Fenwick tree, with top-down descent. */
#ifndef TESTS_BENCH_FENWICK_H
#define TESTS_BENCH_FENWICK_H

#include <stdlib.h>

#include "core/base/word.h"
#include "tests/bench/bench.h"

static inline uint32_t fenwick_take(uint32_t *tree, uint32_t n, uint32_t rank) {
    uint32_t seat = 0;
    for (uint32_t span = 1U << (word_bits(n) - 1); span > 0; span /= 2) {
        if (seat + span <= n && tree[seat + span] <= rank) {
            seat += span;
            rank -= tree[seat];
        }
    }
    for (uint32_t i = seat + 1; i <= n; i += i & -i) {
        tree[i]--;
    }
    return seat;
}

static inline uint32_t *fenwick_new(uint32_t n) {
    uint32_t *tree = malloc(((size_t)n + 1) * sizeof *tree);
    bench_require(tree, "memory");
    for (uint32_t i = 1; i <= n; i++) {
        tree[i] = i & -i;
    }
    return tree;
}

#endif
