/* Lookups: the seat of a turn, or the turn of a seat, in a circle of any size. Each is a walk that
 * follows one person through the turns, and needs no memory of the others. */
#ifndef CORE_JOSEPHUS_WALK_H
#define CORE_JOSEPHUS_WALK_H

#include "core/josephus/rules.h"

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

/* ---- steady.c: the backward walk, tuned for one k when both k and n fit a word ---- */

enum {
    JOSEPHUS_LANES = 4,        /* so many walks side by side keep the multiplier busy */
    JOSEPHUS_STEADY_TURNS = 32 /* a shorter walk is not worth setting up for */
};

/* A person in a circle of `size`, with `gap` people counting after them in the first lap. */
typedef struct {
    uint64_t gap, size;
} josephus_lane;

/* These undo turns until the size of each lane is `target`. */
rondo_status josephus_grow(josephus_lane *lane, uint64_t target, uint64_t k, rondo_budget *budget);
rondo_status josephus_grow_together(josephus_lane lanes[JOSEPHUS_LANES], uint64_t target,
                                    uint64_t k, rondo_budget *budget);

/* From about this size up, k / size stays the same for many sizes on end. */
static inline uint64_t josephus_runs_begin(uint64_t k) {
    return UINT64_C(8) << (word_bits(k) / 2);
}

/* ---- leap.c: many laps at once, in a circle of any size ---- */

/* Takes a person from one size of the circle to another, with no reversal on the way. */
typedef struct {
    rondo_int from, to;
    rondo_int place; /* the position on the way forwards, the gap on the way back */
    int_slot slot;   /* for the results */
} josephus_leap;

/* If the person leaves on the way, `to` and `place` both become the size after that turn. */
rondo_status josephus_leap_forwards(const josephus_rules *rules, josephus_leap *leap,
                                    uint64_t progress_limit, rondo_budget *budget);
rondo_status josephus_leap_back(const josephus_rules *rules, josephus_leap *leap,
                                rondo_budget *budget);

#endif
