#include "core/clock/obstacles.h"

#include "core/clock/arrays.h"
#include "core/clock/groups.h"

enum { MOST_UNREACHABLE = 13 };

/* Each mark_ function marks the seats of its evidence, or nothing, and says which. */

/* How many ways in a set of seats must lack. Before the first pick, the start needs none. */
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

/* All of them in a clock of the game's sizes, for a player who is hunting a typo. */
static bool mark_unreachable(const clock_graph *graph, bool *marked) {
    uint32_t found[MOST_UNREACHABLE];
    size_t count = 0;
    for (uint32_t seat = 0; seat < graph->n && count < MOST_UNREACHABLE; seat++) {
        if (graph->ways_in[seat].count == 0 && !graph->cleared[seat]) {
            found[count++] = seat;
        }
    }
    const bool fatal = count >= fatal_shortage(graph);
    for (size_t i = 0; i < count && fatal; i++) {
        marked[found[i]] = true;
    }
    return fatal;
}

/* Only a whole tree has fewer edges than vertices, so the smallest trees are the least evidence. */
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
    TRY(clock_forest_grow(forest, graph));
    if (mark_bottleneck(graph, forest, marked)) {
        *reason = RONDO_CLOCK_BOTTLENECK;
        return RONDO_OK;
    }
    bool split = false;
    TRY(clock_mark_cut_off_group(graph, marked, &split));
    *reason = split ? RONDO_CLOCK_SPLIT : RONDO_CLOCK_EXHAUSTED;
    return RONDO_OK;
}

static rondo_status list_feeders(const clock_graph *graph, const bool *marked, rondo_seats *from) {
    rondo_budget *budget = graph->meter.budget;
    bool *feeds = budget_alloc(budget, graph->n, sizeof *feeds);
    if (!feeds) {
        return RONDO_OUT_OF_MEMORY;
    }
    for (clock_arc arc = 0; arc < 2 * graph->n; arc++) {
        TRY(budget_spend(budget, 2));
        if (graph->targets[arc] != CLOCK_NONE && marked[graph->targets[arc]]) {
            feeds[arc / 2] = true;
        }
    }
    TRY(clock_list_marked(feeds, graph->n, budget, from));
    budget_release(budget, feeds);
    return RONDO_OK;
}

rondo_status clock_find_obstacle(const rondo_clock *clock, const clock_graph *graph,
                                 clock_forest *forest, rondo_clock_answer *verdict) {
    rondo_budget *budget = graph->meter.budget;
    bool *marked = budget_alloc(budget, graph->n, sizeof *marked);
    if (!marked) {
        return RONDO_OUT_OF_MEMORY;
    }
    TRY(find_reason(clock, graph, forest, marked, &verdict->reason));
    if (verdict->reason != RONDO_CLOCK_EXHAUSTED) {
        TRY(clock_list_marked(marked, graph->n, budget, &verdict->seats));
    }
    if (verdict->reason == RONDO_CLOCK_BOTTLENECK) {
        TRY(list_feeders(graph, marked, &verdict->from));
    }
    budget_release(budget, marked);
    return RONDO_OK;
}
