#include "core/clock/forest.h"

typedef struct {
    clock_ways edges; /* not yet peeled */
    uint32_t parent;  /* CLOCK_NONE for a root */
    union {
        uint32_t descendants; /* until it has a place in the preorder */
        uint32_t next_place;  /* afterwards: where its next child goes */
    };
} vertex;

typedef struct {
    const clock_graph *graph;
    vertex *vertices;
    uint32_t *leaves; /* in the order peeled, so children stand before their parents */
    uint32_t leaf_count;
} peeling;

static rondo_status find_leaves(peeling *self) {
    for (uint32_t seat = 0; seat < self->graph->n; seat++) {
        TRY(clock_pay(self->graph->meter, 1));
        const clock_ways edges = self->graph->ways_in[seat];
        self->vertices[seat] = (vertex){.edges = edges, .parent = CLOCK_NONE};
        /* Always written, but kept only for a leaf: a branch here would be unpredictable. */
        self->leaves[self->leaf_count] = seat;
        self->leaf_count += edges.count == 1;
    }
    return RONDO_OK;
}

/* A seat with only one arc is an edge from its target to itself. That leaf becomes a root. */
static void peel_leaf(peeling *self, vertex *leaf) {
    const clock_arc twin = clock_twin(leaf->edges.xor_of_arcs);
    leaf->parent = self->graph->targets[twin];
    if (leaf->parent != CLOCK_NONE) {
        vertex *parent = &self->vertices[leaf->parent];
        parent->descendants += leaf->descendants + 1;
        clock_remove_way(&parent->edges, twin);
        if (parent->edges.count == 1) {
            self->leaves[self->leaf_count++] = leaf->parent;
        }
    }
}

ALWAYS_INLINE void prefetch_peeling(const peeling *self, const uint32_t *leaves) {
    const uint32_t *targets = self->graph->targets;
    __builtin_prefetch(&self->vertices[leaves[3 * CLOCK_LOOKAHEAD]]);
    __builtin_prefetch(&targets[self->vertices[leaves[2 * CLOCK_LOOKAHEAD]].edges.xor_of_arcs]);
    const clock_arc twin = clock_twin(self->vertices[leaves[CLOCK_LOOKAHEAD]].edges.xor_of_arcs);
    __builtin_prefetch(&self->vertices[targets[twin] & ~CLOCK_NONE]);
}

static rondo_status peel(peeling *self) {
    for (uint32_t i = 0; i < self->leaf_count; i++) {
        vertex *leaf = &self->vertices[self->leaves[i]];
        if (i + 3 * CLOCK_LOOKAHEAD < self->leaf_count) {
            prefetch_peeling(self, &self->leaves[i]);
        }
        TRY(clock_pay(self->graph->meter, CLOCK_PEEL_STEPS));
        if (leaf->edges.count == 1) {
            peel_leaf(self, leaf);
        }
    }
    return RONDO_OK;
}

/* Reserves a range of the preorder for a subtree, and puts its top seat first. */
static clock_range place(clock_forest *forest, vertex *top, uint32_t seat, uint32_t *next) {
    const clock_range places = {*next, *next + top->descendants + 1};
    forest->preorder[places.from] = seat;
    top->next_place = places.from + 1;
    *next = places.to;
    return places;
}

/* Keeps the two smallest trees, the smaller first. */
static void keep_if_smallest(clock_forest *forest, clock_range tree) {
    clock_range *kept = forest->trees;
    if (forest->tree_count < 2) {
        kept[forest->tree_count++] = tree;
    } else if (clock_range_size(tree) < clock_range_size(kept[1])) {
        kept[1] = tree;
    }
    if (forest->tree_count == 2 && clock_range_size(kept[1]) < clock_range_size(kept[0])) {
        kept[1] = kept[0];
        kept[0] = tree;
    }
}

static rondo_status place_roots(clock_forest *forest, const peeling *self) {
    for (uint32_t seat = 0; seat < self->graph->n; seat++) {
        TRY(clock_pay(self->graph->meter, 1));
        vertex *root = &self->vertices[seat];
        if (root->parent == CLOCK_NONE && !self->graph->cleared[seat]) {
            const clock_range places = place(forest, root, seat, &forest->size);
            if (root->edges.count == 0) {
                keep_if_smallest(forest, places);
            }
        }
    }
    return RONDO_OK;
}

ALWAYS_INLINE void prefetch_placing(const peeling *self, uint32_t i) {
    __builtin_prefetch(&self->vertices[self->leaves[i - 2 * CLOCK_LOOKAHEAD]]);
    const vertex *child = &self->vertices[self->leaves[i - CLOCK_LOOKAHEAD]];
    __builtin_prefetch(&self->vertices[child->parent & ~CLOCK_NONE]);
}

static rondo_status place_descendants(clock_forest *forest, const peeling *self) {
    for (uint32_t i = self->leaf_count; i-- > 0;) {
        vertex *child = &self->vertices[self->leaves[i]];
        if (i >= 2 * CLOCK_LOOKAHEAD) {
            prefetch_placing(self, i);
        }
        TRY(clock_pay(self->graph->meter, 1));
        if (child->parent != CLOCK_NONE) {
            place(forest, child, self->leaves[i], &self->vertices[child->parent].next_place);
        }
    }
    return RONDO_OK;
}

rondo_status clock_forest_build(clock_forest *forest, const clock_graph *graph) {
    rondo_budget *budget = graph->meter.budget;
    *forest = (clock_forest){0};
    TRY(ALLOCATE(budget, forest->preorder, graph->n));
    const uint64_t scratch = budget_mark(budget);
    peeling self = {.graph = graph};
    TRY(ALLOCATE(budget, self.vertices, graph->n));
    TRY(ALLOCATE(budget, self.leaves, graph->n));
    TRY(find_leaves(&self));
    TRY(peel(&self));
    TRY(place_roots(forest, &self));
    TRY(place_descendants(forest, &self));
    assert(forest->size == graph->n - graph->moves);
    budget_rewind(budget, scratch);
    return RONDO_OK;
}
