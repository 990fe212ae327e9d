/* Who counted. The seats are linked in a ring, which follows the turns of a trace. A turn takes one
 * seat out of it, however long its step, and only a count that is shown is walked. */
#ifndef CORE_JOSEPHUS_RING_H
#define CORE_JOSEPHUS_RING_H

#include "core/base/budget.h"

typedef struct {
    uint32_t (*beside)[2]; /* each seat's neighbour in each rondo_direction */
    uint32_t last_out;
    uint32_t *counted;
} josephus_ring;

rondo_status josephus_ring_init(josephus_ring *ring, uint32_t n, rondo_budget *budget);
void josephus_ring_take_out(josephus_ring *ring, uint32_t seat);
/* Lists `length` seats, beginning with `from`. The list lasts until the next call. `with_last_out`
 * is for a second counter, whose circle still holds the first one's choice. */
const uint32_t *josephus_ring_count(josephus_ring *ring, uint32_t from, rondo_direction direction,
                                    size_t length, bool with_last_out);

#endif
