/* Peeling the target graph, whose vertices are the uncleared seats, and in which each seat that
 * still points is an edge between its two targets.
 *
 * Take away a vertex with one edge, and that edge, until none is left; the edge's other end is the
 * vertex's parent. That hangs every vertex in a forest. Most roots lie on a cycle. A root left with
 * no edge at all shows a component that is a tree: it has one vertex more than it has edges, so one
 * of its seats cannot be entered, and must be the start. O(n). */
#ifndef CORE_CLOCK_FOREST_H
#define CORE_CLOCK_FOREST_H

#include "core/clock/graph.h"

typedef struct {
    uint32_t *preorder; /* the vertices, so that each subtree is a range */
    uint32_t size;
    size_t tree_count;    /* components that are trees, counted up to two */
    clock_range trees[2]; /* the smallest of them, smaller first, as ranges of `preorder` */
} clock_forest;

rondo_status clock_forest_grow(clock_forest *forest, const clock_graph *graph);

#endif
