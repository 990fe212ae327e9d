/* Plain depth-first search, leftmost seat first. */
#include "core/clock/search.h"

#include <string.h>

/* The lowest seat from `least` up that may be picked at `depth`, or n. */
static uint32_t choice(const rondo_clock *clock, const uint32_t *path, size_t depth,
                       uint32_t least) {
    rondo_clock_hands hands = {least, least};
    if (depth < clock->played.count) {
        hands = (rondo_clock_hands){clock->played.seats[depth], clock->played.seats[depth]};
    } else if (depth > 0) {
        hands = clock_hands(clock, path[depth - 1]);
    }
    const uint32_t low = hands.left < hands.right ? hands.left : hands.right;
    const uint32_t high = hands.left ^ hands.right ^ low;
    return low >= least ? low : high >= least ? high : (uint32_t)clock->n;
}

rondo_status clock_search(const rondo_clock *clock, uint64_t most, size_t keep, uint32_t **paths,
                          rondo_budget *budget, uint64_t *count) {
    const size_t n = clock->n;
    uint32_t *path = budget_alloc(budget, n, sizeof *path);
    bool *cleared = path ? budget_alloc(budget, n, sizeof *cleared) : NULL;
    if (!cleared) {
        return RONDO_OUT_OF_MEMORY;
    }
    size_t depth = 0;
    uint32_t least = 0;
    for (*count = 0; *count < most;) {
        TRY(budget_spend(budget, 10));
        const uint32_t seat = depth < n ? choice(clock, path, depth, least) : (uint32_t)n;
        if (depth == n && (*count)++ < keep) {
            if (!(paths[*count - 1] = budget_alloc(budget, n, sizeof *path))) {
                return RONDO_OUT_OF_MEMORY;
            }
            memcpy(paths[*count - 1], path, n * sizeof *path);
        }
        if (seat < n && cleared[seat]) {
            least = seat + 1;
        } else if (seat < n) {
            cleared[path[depth++] = seat] = true;
            least = 0;
        } else if (depth > 0) {
            cleared[path[--depth]] = false;
            least = path[depth] + 1;
        } else {
            break;
        }
    }
    budget_release(budget, path);
    budget_release(budget, cleared);
    return RONDO_OK;
}
