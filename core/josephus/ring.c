#include "core/josephus/ring.h"

#include "core/josephus/prices.h"

rondo_status josephus_ring_init(josephus_ring *ring, uint32_t n, rondo_budget *budget) {
    TRY(ALLOCATE(budget, ring->beside, n));
    TRY(ALLOCATE(budget, ring->counted, n));
    for (uint32_t seat = 0, before = n - 1; seat < n; before = seat++) {
        ring->beside[before][RONDO_CLOCKWISE] = seat;
        ring->beside[seat][RONDO_COUNTERCLOCKWISE] = before;
    }
    return budget_progress(budget, (uint64_t)n * PRICE_RING_SEAT);
}

/* The seat keeps its own links, so it can be put back. */
void josephus_ring_take_out(josephus_ring *ring, uint32_t seat) {
    const uint32_t after = ring->beside[seat][RONDO_CLOCKWISE];
    const uint32_t before = ring->beside[seat][RONDO_COUNTERCLOCKWISE];
    ring->beside[before][RONDO_CLOCKWISE] = after;
    ring->beside[after][RONDO_COUNTERCLOCKWISE] = before;
    ring->last_out = seat;
}

static void put_back(josephus_ring *ring, uint32_t seat) {
    ring->beside[ring->beside[seat][RONDO_COUNTERCLOCKWISE]][RONDO_CLOCKWISE] = seat;
    ring->beside[ring->beside[seat][RONDO_CLOCKWISE]][RONDO_COUNTERCLOCKWISE] = seat;
}

const uint32_t *josephus_ring_count(josephus_ring *ring, uint32_t from, rondo_direction direction,
                                    size_t length, bool with_last_out) {
    if (with_last_out) {
        put_back(ring, ring->last_out);
    }
    uint32_t seat = from;
    for (size_t i = 0; i < length; i++) {
        ring->counted[i] = seat;
        seat = ring->beside[seat][direction];
    }
    if (with_last_out) {
        josephus_ring_take_out(ring, ring->last_out);
    }
    return ring->counted;
}
