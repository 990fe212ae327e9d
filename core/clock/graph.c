#include "core/clock/graph.h"

static rondo_status clear_played(clock_graph *graph, rondo_seats played) {
    for (size_t move = 0; move < played.count; move++) {
        graph->cleared[played.seats[move]] = true;
    }
    return budget_spend(graph->meter.budget, played.count);
}

static rondo_status find_targets(clock_graph *graph, const rondo_clock *clock) {
    const uint32_t last = clock_last_played(clock);
    for (uint32_t seat = 0; seat < graph->n; seat++) {
        TRY(clock_pay(graph->meter, 1));
        const rondo_clock_hands hands = clock_hands(clock, seat);
        const bool points = hands.left != seat && (!graph->cleared[seat] || seat == last);
        const bool left = points && !graph->cleared[hands.left];
        const bool right = points && !graph->cleared[hands.right] && hands.right != hands.left;
        graph->targets[clock_arc_of(seat, 0)] = left ? hands.left : CLOCK_NONE;
        graph->targets[clock_arc_of(seat, 1)] = right ? hands.right : CLOCK_NONE;
    }
    return RONDO_OK;
}

static rondo_status count_ways_in(clock_graph *graph) {
    const uint32_t *targets = graph->targets;
    const uint32_t arcs = 2 * graph->n;
    for (clock_arc arc = 0; arc < arcs; arc++) {
        if (arc + 4 * CLOCK_LOOKAHEAD < arcs) {
            __builtin_prefetch(&graph->ways_in[targets[arc + 4 * CLOCK_LOOKAHEAD] & ~CLOCK_NONE]);
        }
        TRY(clock_pay(graph->meter, clock_side(arc))); /* one step for a seat's two arcs */
        if (targets[arc] != CLOCK_NONE) {
            clock_add_way(&graph->ways_in[targets[arc]], arc);
        }
    }
    return RONDO_OK;
}

rondo_status clock_graph_open(clock_graph *graph, const rondo_clock *clock, rondo_budget *budget) {
    *graph = (clock_graph){
        .meter = clock_meter_for(clock, budget),
        .n = (uint32_t)clock->n,
        .moves = (uint32_t)clock->played.count,
    };
    TRY(ALLOCATE(budget, graph->cleared, clock->n));
    TRY(ALLOCATE(budget, graph->ways_in, clock->n));
    TRY(ALLOCATE(budget, graph->targets, 2 * clock->n));
    TRY(clear_played(graph, clock->played));
    TRY(find_targets(graph, clock));
    return count_ways_in(graph);
}

void clock_graph_close(clock_graph *graph) {
    budget_release(graph->meter.budget, graph->targets);
    budget_release(graph->meter.budget, graph->ways_in);
    budget_release(graph->meter.budget, graph->cleared);
}
