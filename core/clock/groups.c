#include "core/clock/groups.h"

/* Each seat has one word: another seat of its group, nearer to the one that leads it; or, for a
 * leader, LEADER plus the size of the group. */
#define LEADER CLOCK_NONE

static uint32_t leader_of(uint32_t *groups, uint32_t seat) {
    uint32_t leader = seat;
    while (groups[leader] < LEADER) {
        leader = groups[leader];
    }
    if (leader != seat) {
        groups[seat] = leader;
    }
    return leader;
}

/* The smaller group joins the larger, which keeps the way to a leader short. */
static uint32_t unite(uint32_t *groups, uint32_t leader, uint32_t other) {
    if (leader == other) {
        return leader;
    }
    const uint32_t larger = groups[leader] >= groups[other] ? leader : other;
    const uint32_t smaller = leader ^ other ^ larger;
    groups[larger] += groups[smaller] - LEADER;
    groups[smaller] = larger;
    return larger;
}

CLOCK_PREFETCHER void prefetch_groups(const uint32_t *groups, const uint32_t *targets) {
    for (uint32_t hand = 0; hand < 2; hand++) {
        __builtin_prefetch(&groups[targets[4 * CLOCK_LOOKAHEAD + hand] & ~CLOCK_NONE]);
        const uint32_t word = groups[targets[2 * CLOCK_LOOKAHEAD + hand] & ~CLOCK_NONE];
        __builtin_prefetch(&groups[word < LEADER ? word : 0]);
    }
}

/* The last seat played is the only cleared one with arcs. Its group counts as larger than all. */
static rondo_status form_groups(const clock_graph *graph, uint32_t *groups) {
    for (uint32_t seat = 0; seat < graph->n; seat++) {
        groups[seat] = LEADER + (graph->cleared[seat] ? graph->n : 1);
    }
    for (uint32_t seat = 0; seat < graph->n; seat++) {
        if (seat + 2 * CLOCK_LOOKAHEAD < graph->n) {
            prefetch_groups(groups, &graph->targets[clock_arc_of(seat, 0)]);
        }
        TRY(clock_pay(graph->meter, 2));
        uint32_t leader = leader_of(groups, seat);
        for (uint32_t hand = 0; hand < 2; hand++) {
            const uint32_t target = graph->targets[clock_arc_of(seat, hand)];
            leader =
                target == CLOCK_NONE ? leader : unite(groups, leader, leader_of(groups, target));
        }
    }
    return RONDO_OK;
}

static uint32_t smallest_group(const uint32_t *groups, uint32_t n) {
    uint32_t smallest = CLOCK_NONE;
    uint32_t least = LEADER + n;
    for (uint32_t seat = 0; seat < n; seat++) {
        if (groups[seat] >= LEADER && groups[seat] < least) {
            smallest = seat;
            least = groups[seat];
        }
    }
    return smallest;
}

rondo_status clock_mark_cut_off_group(const clock_graph *graph, bool *marked, bool *found) {
    uint32_t *groups = budget_alloc(graph->meter.budget, graph->n, sizeof *groups);
    if (!groups) {
        return RONDO_OUT_OF_MEMORY;
    }
    TRY(form_groups(graph, groups));
    const uint32_t smallest = smallest_group(groups, graph->n);
    *found = smallest != CLOCK_NONE;
    for (uint32_t seat = 0; *found && seat < graph->n; seat++) {
        TRY(clock_pay(graph->meter, 1));
        marked[seat] = leader_of(groups, seat) == smallest;
    }
    budget_release(graph->meter.budget, groups);
    return RONDO_OK;
}
