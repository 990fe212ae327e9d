/* Lookups: the seat of a turn, or the turn of a seat, in a circle of any size. Each is a walk that
 * follows one person through the turns, and needs no memory of the others. */
#ifndef CORE_JOSEPHUS_WALK_H
#define CORE_JOSEPHUS_WALK_H

#include "core/josephus/rules.h"
#include "core/josephus/steady.h"

/* Asks who counts `count` once `done` turns are over. */
typedef struct {
    rondo_int done, count;
    rondo_int *seat; /* receives the answer */
    int_slot *slot;  /* holds the answer if it is large */
} josephus_lookup;

/* Asks who leaves on the turn that follows `done` turns. */
static inline josephus_lookup josephus_leaver(const josephus_rules *rules, rondo_int done,
                                              rondo_int *seat, int_slot *slot) {
    return (josephus_lookup){done, josephus_step(rules, done), seat, slot};
}

/* Takes up to JOSEPHUS_LANES lookups. That many together can be much faster than one by one. */
rondo_status josephus_find_seats(const josephus_rules *rules, const josephus_lookup *lookups,
                                 size_t count, rondo_budget *budget);
/* Gives up with RONDO_OUT_OF_WORK when the budget's progress passes `progress_limit`. */
rondo_status josephus_find_turn(const josephus_rules *rules, rondo_int seat,
                                uint64_t progress_limit, rondo_budget *budget, int_slot *slot,
                                rondo_int *turn);

#endif
