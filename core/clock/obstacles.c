#include "core/clock/obstacles.h"

enum { MAX_UNREACHABLE = 13 };

/* Each mark_ function looks for one obstacle. If it finds it, it marks the seats that show it. */

/* A set of seats is hopeless when it is this many ways in short. Before the first pick it takes
 * two, because one of the seats can be the start. */
static size_t fatal_shortage(const clock_graph *graph) {
    return graph->moves ? 1 : 2;
}

static bool mark_dead_end(const rondo_clock *clock, const clock_graph *graph, bool *marked) {
    if (graph->moves == 0 || graph->moves == graph->n) {
        return false;
    }
    const rondo_clock_hands hands = clock_hands(clock, clock_last_played(clock));
    const bool found = graph->cleared[hands.left] && graph->cleared[hands.right];
    marked[hands.left] = marked[hands.right] = found;
    return found;
}

/* Marks up to 13, which is all of them at the game's sizes. That helps a player to find a typo. */
static bool mark_unreachable(const clock_graph *graph, bool *marked) {
    uint32_t found[MAX_UNREACHABLE];
    size_t count = 0;
    for (uint32_t seat = 0; seat < graph->n && count < MAX_UNREACHABLE; seat++) {
        if (graph->ways_in[seat].count == 0 && !graph->cleared[seat]) {
            found[count++] = seat;
        }
    }
    if (count < fatal_shortage(graph)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        marked[found[i]] = true;
    }
    return true;
}

/* Each tree is one way in short, and no part of a tree is. So the smallest trees are the smallest
 * evidence. */
static bool mark_bottleneck(const clock_graph *graph, const clock_forest *forest, bool *marked) {
    if (forest->tree_count < fatal_shortage(graph)) {
        return false;
    }
    for (size_t i = 0; i < fatal_shortage(graph); i++) {
        for (uint32_t place = forest->trees[i].from; place < forest->trees[i].to; place++) {
            marked[forest->preorder[place]] = true;
        }
    }
    return true;
}

/* ---- Groups of seats that no arc joins, by union-find ---- */

/* groups[seat] is the seat's parent, or, for the root of a group, ROOT plus the group's size. */
#define ROOT CLOCK_NONE

static uint32_t root_of(uint32_t *groups, uint32_t seat) {
    uint32_t root = seat;
    while (groups[root] < ROOT) {
        root = groups[root];
    }
    if (root != seat) {
        groups[seat] = root;
    }
    return root;
}

/* The smaller group joins the larger, which keeps the way to a root short. Returns the new root. */
static uint32_t unite(uint32_t *groups, uint32_t root, uint32_t other) {
    if (root == other) {
        return root;
    }
    const uint32_t larger = groups[root] >= groups[other] ? root : other;
    const uint32_t smaller = root + other - larger;
    groups[larger] += groups[smaller] - ROOT;
    groups[smaller] = larger;
    return larger;
}

ALWAYS_INLINE void prefetch_groups(const uint32_t *groups, const uint32_t *targets) {
    for (uint32_t side = 0; side < 2; side++) {
        __builtin_prefetch(&groups[targets[4 * CLOCK_LOOKAHEAD + side] & ~CLOCK_NONE]);
        const uint32_t parent = groups[targets[2 * CLOCK_LOOKAHEAD + side] & ~CLOCK_NONE];
        __builtin_prefetch(&groups[parent < ROOT ? parent : 0]);
    }
}

/* A cleared seat counts as n seats. So neither it nor the group that play is in can be reported. */
static rondo_status form_groups(const clock_graph *graph, uint32_t *groups) {
    for (uint32_t seat = 0; seat < graph->n; seat++) {
        groups[seat] = ROOT + (graph->cleared[seat] ? graph->n : 1);
    }
    for (uint32_t seat = 0; seat < graph->n; seat++) {
        if (seat + 2 * CLOCK_LOOKAHEAD < graph->n) {
            prefetch_groups(groups, &graph->targets[clock_arc_of(seat, 0)]);
        }
        TRY(clock_pay(graph->meter, CLOCK_UNION_STEPS));
        uint32_t root = root_of(groups, seat);
        for (uint32_t side = 0; side < 2; side++) {
            const uint32_t target = graph->targets[clock_arc_of(seat, side)];
            if (target != CLOCK_NONE) {
                root = unite(groups, root, root_of(groups, target));
            }
        }
    }
    return RONDO_OK;
}

/* The root of the smallest group of fewer than n seats, or CLOCK_NONE. */
static uint32_t smallest_group(const uint32_t *groups, uint32_t n) {
    uint32_t smallest = CLOCK_NONE;
    uint32_t least = ROOT + n;
    for (uint32_t seat = 0; seat < n; seat++) {
        if (groups[seat] >= ROOT && groups[seat] < least) {
            smallest = seat;
            least = groups[seat];
        }
    }
    return smallest;
}

static rondo_status mark_split(const clock_graph *graph, bool *marked, bool *found) {
    uint32_t *groups;
    TRY(ALLOCATE(graph->meter.budget, groups, graph->n));
    TRY(form_groups(graph, groups));
    const uint32_t smallest = smallest_group(groups, graph->n);
    *found = smallest != CLOCK_NONE;
    for (uint32_t seat = 0; *found && seat < graph->n; seat++) {
        TRY(clock_pay(graph->meter, 1));
        marked[seat] = root_of(groups, seat) == smallest;
    }
    budget_release(graph->meter.budget, groups);
    return RONDO_OK;
}

/* ---- The simplest reason, and its evidence ---- */

static rondo_status find_reason(const rondo_clock *clock, const clock_graph *graph,
                                clock_forest *forest, bool *marked, rondo_clock_reason *reason) {
    if (mark_dead_end(clock, graph, marked)) {
        *reason = RONDO_CLOCK_DEAD_END;
        return RONDO_OK;
    }
    if (mark_unreachable(graph, marked)) {
        *reason = RONDO_CLOCK_UNREACHABLE;
        return RONDO_OK;
    }
    TRY(clock_forest_build(forest, graph));
    if (mark_bottleneck(graph, forest, marked)) {
        *reason = RONDO_CLOCK_BOTTLENECK;
        return RONDO_OK;
    }
    bool split = false;
    TRY(mark_split(graph, marked, &split));
    *reason = split ? RONDO_CLOCK_SPLIT : RONDO_CLOCK_EXHAUSTED;
    return RONDO_OK;
}

/* Lists the seats that have an arc to a marked seat. */
static rondo_status list_sources(const clock_graph *graph, const bool *marked, rondo_seats *from) {
    rondo_budget *budget = graph->meter.budget;
    bool *is_source;
    TRY(ALLOCATE(budget, is_source, graph->n));
    for (clock_arc arc = 0; arc < 2 * graph->n; arc++) {
        TRY(budget_spend(budget, CLOCK_SCAN_COST));
        if (graph->targets[arc] != CLOCK_NONE && marked[graph->targets[arc]]) {
            is_source[clock_source(arc)] = true;
        }
    }
    TRY(clock_list_marked(is_source, graph->n, budget, from));
    budget_release(budget, is_source);
    return RONDO_OK;
}

rondo_status clock_find_obstacle(const rondo_clock *clock, const clock_graph *graph,
                                 clock_forest *forest, rondo_clock_answer *obstacle) {
    rondo_budget *budget = graph->meter.budget;
    bool *marked;
    TRY(ALLOCATE(budget, marked, graph->n));
    TRY(find_reason(clock, graph, forest, marked, &obstacle->reason));
    if (obstacle->reason != RONDO_CLOCK_EXHAUSTED) {
        TRY(clock_list_marked(marked, graph->n, budget, &obstacle->seats));
    }
    if (obstacle->reason == RONDO_CLOCK_BOTTLENECK) {
        TRY(list_sources(graph, marked, &obstacle->from));
    }
    budget_release(budget, marked);
    return RONDO_OK;
}
