#include <rondo/shuffle.h>

#include "core/base/random.h"

void rondo_shuffle(uint64_t seed, size_t n, size_t *order) {
    for (size_t i = 0; i < n; i++) {
        order[i] = i;
    }
    for (size_t i = n; i-- > 1;) {
        const size_t j = random_below(&seed, i + 1);
        const size_t moved = order[i];
        order[i] = order[j];
        order[j] = moved;
    }
}
