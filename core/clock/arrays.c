#include "core/clock/arrays.h"

rondo_status clock_list_marked(const bool *marked, size_t n, rondo_budget *budget,
                               rondo_seats *list) {
    TRY(budget_spend(budget, 2 * n));
    size_t count = 0;
    for (size_t seat = 0; seat < n; seat++) {
        count += marked[seat];
    }
    uint32_t *seats = budget_alloc(budget, count, sizeof *seats);
    if (!seats) {
        return RONDO_OUT_OF_MEMORY;
    }
    *list = (rondo_seats){seats, count};
    for (uint32_t seat = 0; seat < n; seat++) {
        if (marked[seat]) {
            *seats++ = seat;
        }
    }
    return RONDO_OK;
}
