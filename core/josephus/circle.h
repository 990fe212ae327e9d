/* The seats that are still taken, found by rank: 0 for the lowest of them. */
#ifndef CORE_JOSEPHUS_CIRCLE_H
#define CORE_JOSEPHUS_CIRCLE_H

#include "core/budget.h"

enum {
    JOSEPHUS_CIRCLE_LEVELS = 6,
    JOSEPHUS_CIRCLE_SEATS = 1 << 30 /* the most that those levels hold */
};

typedef struct {
    uint64_t *bits;
    struct josephus_node *levels[JOSEPHUS_CIRCLE_LEVELS]; /* the lowest first */
    unsigned level_count;
    bool portable;
} josephus_circle;

typedef struct {
    uint32_t rank;   /* is used up */
    uint32_t seat;   /* 0 before, and the answer after */
    uint32_t leaves; /* 1 to empty the seat, 0 only to look */
} josephus_pick;

unsigned josephus_circle_levels(uint64_t n);
size_t josephus_circle_bytes(uint64_t n);

rondo_status josephus_circle_init(josephus_circle *circle, uint32_t n, bool portable,
                                  rondo_budget *budget);
/* Each rank counts among the seats that the picks before it have left. */
void josephus_circle_pick(josephus_circle *circle, josephus_pick *picks, size_t count);

#endif
