#include "core/clock/meter.h"

enum {
    SEATS_PER_UNIT = 300000, /* every so many seats make a step one unit dearer */
    NEARBY = 1000,           /* a seat with a larger value counts three times */
};

clock_meter clock_meter_for(const rondo_clock *clock, rondo_budget *budget) {
    size_t weight = 0;
    for (size_t seat = 0; seat < clock->n; seat++) {
        weight += clock->values[seat] > NEARBY ? 3 : 1;
    }
    return (clock_meter){budget, CLOCK_CACHED_STEP_COST + (uint32_t)(weight / SEATS_PER_UNIT)};
}
