/* The moves that are left after `played`, as arcs.
 *
 * A seat that still points (an uncleared one, or the last one played) has an arc for each other,
 * uncleared seat under its hands. Nothing needs a list of the arcs into a seat. Their number and
 * the XOR of their names will do, since the XOR of one name is that name. */
#ifndef CORE_CLOCK_GRAPH_H
#define CORE_CLOCK_GRAPH_H

#include "core/clock/meter.h"
#include "core/clock/rules.h"

/* Twice its seat, plus one for the right hand. */
typedef uint32_t clock_arc;

static inline clock_arc clock_arc_of(uint32_t seat, uint32_t hand) {
    return 2 * seat + hand;
}

/* The arc of the same seat's other hand. */
static inline clock_arc clock_twin(clock_arc arc) {
    return arc ^ 1;
}

typedef struct {
    uint32_t count;
    clock_arc names; /* XORed together */
} clock_ways;

static inline void clock_add_way(clock_ways *ways, clock_arc arc) {
    ways->count++;
    ways->names ^= arc;
}

static inline void clock_remove_way(clock_ways *ways, clock_arc arc) {
    ways->count--;
    ways->names ^= arc;
}

typedef struct {
    uint32_t from, to; /* `to` is the first one outside */
} clock_range;

static inline uint32_t clock_range_size(clock_range range) {
    return range.to - range.from;
}

typedef struct {
    clock_meter meter;
    uint32_t n;
    uint32_t moves;      /* played so far */
    bool *cleared;       /* by seat */
    clock_ways *ways_in; /* by seat */
    uint32_t *targets;   /* by arc; CLOCK_NONE where there is no such arc */
} clock_graph;

/* For a clock that has passed clock_check. */
rondo_status clock_graph_open(clock_graph *graph, const rondo_clock *clock, rondo_budget *budget);
void clock_graph_close(clock_graph *graph);

#endif
