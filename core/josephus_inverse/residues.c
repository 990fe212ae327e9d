/* Saving seats by a search over the residues of k.
 *
 * Any t turns depend only on k modulo the lcm of their circles' sizes. So the steps form a tree. A
 * node is a residue class, which splits into parts whenever a turn makes the lcm grow. A class is
 * dropped whole as soon as one of its turns goes against the goal. The turns are taken from the
 * first one forward, or from the last one backward (turns.h).
 *
 * The search goes depth first, and leaves out each class whose smallest member is past a bound. It
 * raises the bound until a class gets through all turns. If a pass leaves nothing out and finds
 * nothing, there is no step.
 *
 * A class is named by its excess: its smallest member, less min_k. */
#include "core/base/compiler.h"
#include "core/josephus_inverse/goal.h"
#include "core/josephus_inverse/prices.h"
#include "core/josephus_inverse/turns.h"

/* Below this, the sum of an excess and a modulus cannot overflow. */
#define MAX_BOUND ((uint128)1 << 126)

enum {
    MAX_SPLITS = 128, /* each at least doubles the modulus */
    FIRST_BOUND = 64,
    MIN_BOUND_SHIFT = 2,
    THIRD_BITS = 42, /* a third of the bits of an excess */
};

_Static_assert((uint64_t)RESIDUES_MAX_SEATS << THIRD_BITS <= INT64_MAX / 4, "count_from overflows");

/* What a turn has in common for all classes. */
typedef struct {
    uint128 modulus; /* of the classes that reach this turn; MAX_BOUND stands for that or more */
    uint32_t size;   /* of the circle */
    uint32_t parts;  /* into which this turn splits a class */
    uint32_t stride; /* modulus mod size: how far apart the counts of two neighbouring parts end */
    uint32_t offset; /* how far the count goes when the excess is 0, mod size */
    uint32_t weights[2]; /* 2^THIRD_BITS and its square, mod size */
    reciprocal by_size;  /* of no use if the size is 1 */
} turn_plan;

/* A class at one turn. On the stack, it goes through the parts into which that turn splits. */
typedef struct {
    uint128 excess;
    const turn_plan *turn;
    uint64_t *circle;    /* in which this turn counts */
    uint32_t place;      /* where its count ends */
    uint32_t parts_left; /* this one included */
} node;

/* Passed by value, so that the compiler can make a loop for each common case. */
typedef struct {
    bool backward;
    size_t words; /* in a circle */
} circle_shape;

typedef struct {
    rondo_budget *budget;
    uint64_t unpaid;
    circle_shape shape;
    const turn_plan *turns, *last_turn;
    uint64_t *circles;        /* one for each node of the stack; the first is never changed */
    const backward_gap *gaps; /* only backward */
    uint32_t start_place;     /* only backward: where undoing the game's first count must end */
    uint128 bound;            /* the search is for an excess below this */
    bool found;               /* `bound` is the excess of a step that works */
    bool left_out;            /* this pass met a class beyond the bound */
    size_t depth;
    node stack[MAX_SPLITS];
} search;

/* ---- One turn ---- */

static inline uint32_t mod_size(const turn_plan *turn, uint64_t distance) {
    const uint64_t laps = turn->size > 1 ? word_divide(distance, turn->by_size) : distance;
    return (uint32_t)(distance - laps * turn->size);
}

/* (place + offset + excess) mod size */
static inline uint32_t count_from(uint32_t place, const turn_plan *turn, uint128 excess) {
    uint64_t distance = (uint64_t)excess;
    if (excess >> 62) {
        /* Dividing 128 bits is slow. The weighted sum of its thirds has the same remainder. */
        const uint64_t mask = (UINT64_C(1) << THIRD_BITS) - 1;
        distance = (distance & mask) +
                   ((uint64_t)(excess >> THIRD_BITS) & mask) * turn->weights[0] +
                   (uint64_t)(excess >> 2 * THIRD_BITS) * turn->weights[1];
    }
    return mod_size(turn, distance + turn->offset + place);
}

ALWAYS_INLINE bool is_ruled_out(const search *self, const node *at, circle_shape shape) {
    if (!shape.backward) {
        return forward_is_saved(at->circle, at->place);
    }
    if (at->turn == self->last_turn) {
        return at->place != self->start_place;
    }
    return !backward_has_room(self->gaps, at->circle, at->place, shape.words);
}

/* Finishes the class's turn, leaves the new circle in `circle`, and counts the next turn. */
ALWAYS_INLINE void take_turn(const search *self, node *at, uint64_t *circle, circle_shape shape) {
    if (shape.backward) {
        backward_insert(self->gaps, circle, at->circle, at->place, shape.words);
    } else {
        forward_remove(circle, at->circle, at->place, shape.words);
    }
    at->circle = circle;
    at->turn++;
    at->place = count_from(at->place, at->turn, at->excess);
    at->parts_left = at->turn->parts;
}

static inline uint64_t turn_cost(circle_shape shape) {
    return shape.backward ? price_of_undoing(shape.words) : price_of_playing(shape.words);
}

static inline uint64_t test_cost(circle_shape shape) {
    return shape.backward ? price_of_finding_gap(shape.words) : PRICE_TEST;
}

/* ---- One pass ---- */

static rondo_status pay(search *self) {
    const uint64_t units = self->unpaid;
    self->unpaid = 0;
    return budget_spend(self->budget, units);
}

/* Paying for each turn by itself would take as long as the turn. */
static inline rondo_status owe(search *self, uint64_t units) {
    self->unpaid += units;
    return self->unpaid < BUDGET_POLL_INTERVAL ? RONDO_OK : pay(self);
}

/* Follows a class until it is ruled out, gets through, or splits and goes on the stack. */
ALWAYS_INLINE rondo_status follow(search *self, node at, circle_shape shape) {
    uint64_t *circle = at.circle + shape.words;
    while (at.turn < self->last_turn) {
        TRY(owe(self, turn_cost(shape)));
        take_turn(self, &at, circle, shape);
        if (at.parts_left > 1) {
            if (at.excess + at.turn->modulus < self->bound) {
                assert(self->depth < MAX_SPLITS);
                self->stack[self->depth++] = at;
                return RONDO_OK;
            }
            self->left_out = true; /* all parts but the first */
        }
        if (is_ruled_out(self, &at, shape)) {
            return RONDO_OK;
        }
    }
    /* The pass goes on, in case a smaller step works too. */
    assert(at.excess < self->bound);
    self->bound = at.excess;
    self->found = true;
    return RONDO_OK;
}

static inline void next_part(node *at) {
    const turn_plan *turn = at->turn;
    at->excess += turn->modulus;
    at->place += turn->stride;
    if (at->place >= turn->size) {
        at->place -= turn->size;
    }
    at->parts_left--;
}

static inline bool has_part_below(const node *at, uint128 bound) {
    return at->parts_left > 0 && at->excess < bound;
}

ALWAYS_INLINE rondo_status search_shape(search *self, circle_shape shape) {
    while (self->depth > 0) {
        node *top = &self->stack[self->depth - 1];
        node part = *top; /* a copy can stay in registers */
        while (has_part_below(&part, self->bound) && is_ruled_out(self, &part, shape)) {
            next_part(&part);
        }
        TRY(owe(self, PRICE_CLASS + test_cost(shape) * (top->parts_left - part.parts_left)));
        if (has_part_below(&part, self->bound)) {
            *top = part;
            next_part(top);
            TRY(follow(self, part, shape));
        } else {
            self->left_out |= part.parts_left > 0;
            self->depth--;
        }
    }
    return RONDO_OK;
}

/* Searches the tree whose first turn ends on `place`. */
static rondo_status search_from(search *self, uint32_t place) {
    self->stack[0] = (node){0, self->turns, self->circles, place, self->turns->parts};
    self->depth = 1;
    const size_t words = self->shape.words;
    if (self->shape.backward && words == 1) {
        return search_shape(self, (circle_shape){true, 1});
    }
    if (self->shape.backward) {
        return search_shape(self, (circle_shape){true, words});
    }
    if (words == 1) {
        return search_shape(self, (circle_shape){false, 1});
    }
    return search_shape(self, (circle_shape){false, words});
}

static rondo_status search_below_bound(search *self) {
    self->left_out = false;
    if (self->shape.backward) {
        /* The last to leave may have sat in any gap. */
        uint32_t place = 0;
        for (size_t gap = 0; gap < self->shape.words; gap++) {
            TRY(search_from(self, place));
            place += self->gaps[gap].run;
        }
    } else {
        TRY(search_from(self, self->turns->offset));
    }
    return pay(self);
}

/* ---- The whole search ---- */

static rondo_status raise_bound_until_found(search *self) {
    uint64_t last_work = 0;
    unsigned shift = MIN_BOUND_SHIFT;
    for (self->bound = FIRST_BOUND;;) {
        const uint64_t before = self->budget->left;
        TRY(search_below_bound(self));
        if (self->found) {
            return RONDO_OK;
        }
        if (!self->left_out) {
            return RONDO_IMPOSSIBLE;
        }
        if (self->bound == MAX_BOUND) {
            return budget_afford(self->budget, UINT64_MAX); /* gives up, whatever work is left */
        }
        /* Each pass repeats the one before. That wastes little if the work doubles each time, so
         * while it does not, the bound rises ever faster. */
        const uint64_t work = before - self->budget->left;
        if (work / 2 < last_work) {
            shift++;
        } else {
            shift = MIN_BOUND_SHIFT;
        }
        last_work = work;
        self->bound = self->bound < MAX_BOUND >> shift ? self->bound << shift : MAX_BOUND;
    }
}

/* Plans `count` turns, of which the first has a circle of `size`. */
static rondo_status plan_turns(search *self, uint32_t size, size_t count, rondo_int min_k) {
    turn_plan *turns;
    TRY(ALLOCATE(self->budget, turns, count));
    const bool backward = self->shape.backward;
    uint128 modulus = 1;
    for (size_t i = 0; i < count; i++) {
        TRY(owe(self, PRICE_TURN_PLAN + int_limbs(min_k)));
        turn_plan turn = {modulus, size, .parts = size,
                          .by_size = reciprocal_of(word_max(size, 2))};
        turn.weights[0] = mod_size(&turn, UINT64_C(1) << THIRD_BITS);
        turn.weights[1] = mod_size(&turn, (uint64_t)turn.weights[0] * turn.weights[0]);
        turn.stride = count_from(0, &turn, modulus); /* while the offset is still 0 */
        /* Forward, a count goes k - 1 places on from whoever counts one. Backward, it goes k. */
        turn.offset = mod_size(&turn, int_mod_word(min_k, size) + (backward ? 0 : size - 1));
        if (backward && i == 0) {
            turn.parts = 1; /* it only seats the last to leave, and undoes no count */
        } else if (modulus < MAX_BOUND) {
            /* parts = lcm(modulus, size) / modulus */
            turn.parts = size / (uint32_t)word_gcd(size, turn.stride);
        }
        turns[i] = turn;
        modulus = modulus < MAX_BOUND / turn.parts ? modulus * turn.parts : MAX_BOUND;
        size = backward ? size + 1 : size - 1;
    }
    self->turns = turns;
    self->last_turn = turns + count - 1;
    return RONDO_OK;
}

/* `first_circle` is NULL for one of zeros. */
static rondo_status find_step(search *self, const uint64_t *first_circle, rondo_int min_k,
                              int_slot *slot, rondo_int *k) {
    const size_t words = self->shape.words;
    const size_t splits = word_min((size_t)(self->last_turn - self->turns) + 1, MAX_SPLITS);
    TRY(ALLOCATE(self->budget, self->circles, (splits + 1) * words));
    if (first_circle) {
        memcpy(self->circles, first_circle, words * sizeof *first_circle);
    }
    TRY(raise_bound_until_found(self));
    *k = int_add(min_k, int_of_wide(self->bound, slot), slot);
    return RONDO_OK;
}

/* ---- Setting out ---- */

/* How many are seated when the first count begins. */
static uint32_t first_size(const rondo_josephus_goal *goal) {
    assert(goal->n.word <= RESIDUES_MAX_SEATS && goal->seat_count + goal->first_out < goal->n.word);
    return (uint32_t)goal->n.word - goal->first_out;
}

/* Marks the saved seats in the forward circle at that moment, in which place 0 counts one. */
static void mark_saved(const rondo_josephus_goal *goal, uint64_t *circle) {
    const uint64_t n = goal->n.word;
    for (size_t i = 0; i < goal->seat_count; i++) {
        uint64_t place = (goal->seats[i].word + n - goal->start.word) % n;
        if (goal->direction == RONDO_COUNTERCLOCKWISE) {
            place = (n - place) % n;
        }
        assert(place >= goal->first_out);
        place -= goal->first_out;
        circle[place / 64] |= UINT64_C(1) << place % 64;
    }
}

rondo_status inverse_save_forward(const inverse_task *task, rondo_budget *budget, int_slot *slot,
                                  rondo_int *k) {
    const rondo_josephus_goal *goal = task->goal;
    const uint32_t size = first_size(goal);
    uint64_t *circle;
    TRY(ALLOCATE(budget, circle, (size + 63) / 64));
    mark_saved(goal, circle);
    search self = {.budget = budget, .shape = {.words = (size + 63) / 64}};
    TRY(plan_turns(&self, size, size - goal->seat_count, task->min_k));
    return find_step(&self, circle, task->min_k, slot, k);
}

/* Reads the gaps and runs off a forward circle, going against the order of the count. */
static void find_gaps(search *self, const uint64_t *circle, uint32_t size, backward_gap *gaps) {
    /* Backward seat 0 is at the forward place just before a run. */
    uint32_t origin = 0;
    while (forward_is_saved(circle, origin) || !forward_is_saved(circle, (origin + 1) % size)) {
        origin++;
    }
    backward_gap *gap = gaps;
    for (uint32_t seat = 0; seat < size; seat++) {
        if (forward_is_saved(circle, (origin + size - seat) % size)) {
            gap->run++;
        } else {
            gap += gap->run > 0;
            gap->room++;
        }
    }
    self->gaps = gaps;
    self->shape.words = (size_t)(gap - gaps) + 1;
    /* Whoever counts one first is backward seat `origin`, and the count ends just past them. */
    self->start_place = (origin + 1) % size;
}

rondo_status inverse_save_backward(const inverse_task *task, rondo_budget *budget, int_slot *slot,
                                   rondo_int *k) {
    const rondo_josephus_goal *goal = task->goal;
    const uint32_t size = first_size(goal);
    const uint32_t saved = (uint32_t)goal->seat_count;
    uint64_t *circle;
    backward_gap *gaps;
    TRY(ALLOCATE(budget, circle, (size + 63) / 64));
    TRY(ALLOCATE(budget, gaps, saved));
    mark_saved(goal, circle);
    search self = {.budget = budget, .shape = {.backward = true}};
    find_gaps(&self, circle, size, gaps);
    TRY(plan_turns(&self, saved, size - saved + 1, task->min_k));
    return find_step(&self, NULL, task->min_k, slot, k);
}
