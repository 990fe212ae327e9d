#ifndef CORE_CLOCK_SEARCH_H
#define CORE_CLOCK_SEARCH_H

#include "core/clock/rules.h"

/* Counts the paths of a checked clock, stopping at `most`, and writes the first `keep` of them. */
rondo_status clock_search(const rondo_clock *clock, uint64_t most, size_t keep, uint32_t **paths,
                          rondo_budget *budget, uint64_t *count);

static inline rondo_status clock_count_up_to(const rondo_clock *clock, uint64_t most,
                                             rondo_budget *budget, uint64_t *count) {
    return clock_search(clock, most, 0, NULL, budget, count);
}

#endif
