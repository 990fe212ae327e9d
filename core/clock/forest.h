/* Finds the trees of the target graph, in O(n). Its vertices are the uncleared seats, and each seat
 * with arcs is an edge between its two targets. README.md has a picture.
 *
 * Peeling removes a leaf and its edge, again and again. The other end of that edge becomes the
 * leaf's parent, which arranges all the vertices in a forest. Most roots lie on a cycle. A root
 * with no edge left belongs to a component that is a tree. A tree has one edge fewer than it has
 * vertices, so one of its seats cannot be entered, and must be the start. */
#ifndef CORE_CLOCK_FOREST_H
#define CORE_CLOCK_FOREST_H

#include "core/clock/graph.h"

typedef struct {
    uint32_t *preorder; /* the vertices, so that each subtree is a range */
    uint32_t size;
    size_t tree_count;    /* components that are trees, counted up to two */
    clock_range trees[2]; /* the smallest of them, smaller first, as ranges of `preorder` */
} clock_forest;

rondo_status clock_forest_build(clock_forest *forest, const clock_graph *graph);

#endif
