#include "core/clock/symmetry.h"

#include <string.h>

/* The periods that divide n are the multiples of the least, so n sheds one factor at a time. */
rondo_status clock_period(const rondo_clock *clock, rondo_budget *budget, uint32_t *period) {
    const uint32_t *values = clock->values;
    *period = (uint32_t)clock->n;
    uint32_t unfactored = clock->played.count ? 1 : *period;
    for (uint32_t factor = 2; unfactored > 1; factor++) {
        factor = factor * factor > unfactored ? unfactored : factor;
        for (; unfactored % factor == 0; unfactored /= factor) {
            const uint32_t shorter = *period / factor;
            TRY(budget_spend(budget, *period / 8));
            if (memcmp(values, values + shorter, (*period - shorter) * sizeof *values) == 0) {
                *period = shorter;
            }
        }
    }
    return RONDO_OK;
}
