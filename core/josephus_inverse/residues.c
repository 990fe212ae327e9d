/* Saving seats by a search over the residues of k.
 *
 * The first t turns depend only on k modulo the lcm of their circles' sizes. So the steps form a
 * tree: a node is a residue class, and splits whenever a turn makes the lcm grow. A class whose
 * turn takes a saved seat is dropped whole. The search goes depth first, leaves out every class
 * whose smallest member is past a bound, and raises the bound until a class survives all turns. A
 * pass that left nothing out, and found nothing, proves that there is no step.
 *
 * A class is named by its smallest member's excess over min_k. */
#include <string.h>

#include "core/josephus_inverse/save.h"

/* Below this, the sum of an excess and a modulus cannot overflow. */
#define MAX_BOUND ((uint128)1 << 126)

enum {
    MAX_FORKS = 128, /* each at least doubles the modulus */
    FIRST_BOUND = 64,
    MIN_BOUND_SHIFT = 2,
    PLAN_COST = 40,
    TEST_COST = 2,
    NODE_COST = 8,
    TURN_COST = 8
};

typedef struct {
    uint128 modulus; /* of the classes that reach this turn; MAX_BOUND stands for that or more */
    uint32_t size;   /* of the circle */
    uint32_t parts;  /* into which this turn splits a class */
    uint32_t stride; /* modulus, modulo size */
    uint32_t offset; /* min_k - 1, modulo size */
} turn_plan;

/* A class, and the circle as it leaves it before `turn`. */
typedef struct {
    uint128 excess;
    const turn_plan *turn;
    uint64_t *saved;     /* a bit for each seat still there, in the order of the count */
    uint32_t place;      /* where the count of this turn ends */
    uint32_t parts_left; /* on the stack: parts still to try, this one included */
} node;

typedef struct {
    rondo_budget *budget;
    uint64_t unpaid;
    const turn_plan *turns, *end;
    uint64_t *circles; /* one for each node of the stack; the first is never changed */
    size_t words;      /* in a circle */
    uint128 bound;     /* the search is for an excess below this */
    bool found;        /* `bound` is the excess of a step that works */
    bool left_out;     /* this pass met a class beyond the bound */
    size_t depth;
    node stack[MAX_FORKS];
} search;

/* ---- One turn ---- */

static bool is_saved(const uint64_t *circle, uint32_t place) {
    return circle[place / 64] >> place % 64 & 1;
}

/* Takes out the seat at `place`. The circles may be the same. */
static inline void close_up(uint64_t *to, const uint64_t *from, uint32_t place, size_t words) {
    const size_t word = words == 1 ? 0 : place / 64;
    const uint64_t before = (UINT64_C(1) << place % 64) - 1;
    const uint64_t kept = from[word] & before;
    if (to != from) {
        memcpy(to, from, word * sizeof *to);
    }
    for (size_t i = word; i + 1 < words; i++) {
        to[i] = from[i] >> 1 | from[i + 1] << 63;
    }
    to[words - 1] = from[words - 1] >> 1;
    to[word] = kept | (to[word] & ~before);
}

/* Where the count ends that begins at `place`, which may be the size itself. */
static uint32_t count_from(uint32_t place, const turn_plan *turn, uint128 excess) {
    const uint128 distance = excess + turn->offset + place;
    return (uint32_t)(distance >> 64 ? distance % turn->size : (uint64_t)distance % turn->size);
}

/* ---- One pass ---- */

static rondo_status pay(search *self) {
    const uint64_t units = self->unpaid;
    self->unpaid = 0;
    return budget_spend(self->budget, units);
}

static inline rondo_status owe(search *self, uint64_t units) {
    self->unpaid += units;
    return self->unpaid < BUDGET_POLL_INTERVAL ? RONDO_OK : pay(self);
}

/* Plays a class on until it fails, wins, or splits below the bound and goes on the stack. */
static inline rondo_status descend(search *self, const node *parent, size_t words) {
    const uint128 excess = parent->excess;
    const uint64_t *from = parent->saved;
    uint64_t *saved = parent->saved + words;
    uint32_t place = parent->place;
    for (const turn_plan *turn = parent->turn + 1; turn < self->end; turn++) {
        TRY(owe(self, TURN_COST + words / 3));
        close_up(saved, from, place, words);
        from = saved;
        place = count_from(place, turn, excess);
        if (turn->parts > 1 && excess + turn->modulus < self->bound) {
            self->stack[self->depth++] = (node){excess, turn, saved, place, turn->parts};
            return RONDO_OK;
        }
        self->left_out |= turn->parts > 1;
        if (is_saved(saved, place)) {
            return RONDO_OK;
        }
    }
    self->bound = excess;
    self->found = true;
    return RONDO_OK;
}

static void next_part(node *self) {
    const turn_plan *turn = self->turn;
    self->excess += turn->modulus;
    self->place += turn->stride;
    self->place -= self->place >= turn->size ? turn->size : 0;
    self->parts_left--;
}

static bool has_part_below(const node *self, uint128 bound) {
    return self->parts_left > 0 && self->excess < bound;
}

/* Passes over the parts whose turn takes a saved seat, and returns how many. */
static uint64_t drop_failing_parts(node *self, uint128 bound) {
    node part = *self; /* a copy can stay in registers */
    while (has_part_below(&part, bound) && is_saved(part.saved, part.place)) {
        next_part(&part);
    }
    const uint32_t dropped = self->parts_left - part.parts_left;
    *self = part;
    return dropped;
}

static rondo_status search_below_bound(search *self) {
    const turn_plan *first = self->turns;
    self->stack[0] = (node){0, first, self->circles, first->offset, first->parts};
    self->left_out = false;
    for (self->depth = 1; self->depth > 0;) {
        node *top = &self->stack[self->depth - 1];
        TRY(owe(self, NODE_COST + TEST_COST * drop_failing_parts(top, self->bound)));
        if (has_part_below(top, self->bound)) {
            /* The constant gives circles of one word a loop of their own. */
            TRY(self->words == 1 ? descend(self, top, 1) : descend(self, top, self->words));
            next_part(top);
        } else {
            self->left_out |= top->parts_left > 0;
            self->depth--;
        }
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
        if (self->found || !self->left_out) {
            return self->found ? RONDO_OK : RONDO_IMPOSSIBLE;
        }
        if (self->bound == MAX_BOUND) {
            return budget_afford(self->budget, UINT64_MAX);
        }
        /* Each pass repeats the one before, which is a small waste only if the work grows fast. */
        const uint64_t work = before - self->budget->left;
        shift = work / 2 < last_work ? shift + 1 : MIN_BOUND_SHIFT;
        last_work = work;
        self->bound = self->bound < MAX_BOUND >> shift ? self->bound << shift : MAX_BOUND;
    }
}

static rondo_status plan_turns(search *self, turn_plan *turns, uint32_t size, rondo_int min_k) {
    uint128 modulus = 1;
    for (turn_plan *turn = turns; turn < self->end; turn++, size--) {
        TRY(owe(self, PLAN_COST + int_limbs(min_k)));
        const uint32_t stride = (uint32_t)(modulus % size);
        const uint32_t parts = modulus < MAX_BOUND ? size / (uint32_t)word_gcd(size, stride) : size;
        const uint32_t offset = (uint32_t)((int_mod_word(min_k, size) + size - 1) % size);
        *turn = (turn_plan){modulus, size, parts, stride, offset};
        modulus = modulus < MAX_BOUND / parts ? modulus * parts : MAX_BOUND;
    }
    return RONDO_OK;
}

/* Place 0 counts one, the count goes upward, and a `first_out` seat is gone. */
static void mark_saved(uint64_t *circle, const rondo_josephus_goal *goal) {
    const uint64_t n = goal->n.word;
    for (size_t i = 0; i < goal->seat_count; i++) {
        const uint64_t ahead = (goal->seats[i].word + n - goal->start.word) % n;
        const uint64_t away = goal->direction == RONDO_CLOCKWISE ? ahead : (n - ahead) % n;
        const uint64_t place = away - goal->first_out;
        circle[place / 64] |= UINT64_C(1) << place % 64;
    }
}

rondo_status inverse_save_by_residues(const inverse_question *question, rondo_budget *budget,
                                      int_slot *slot, rondo_int *k) {
    const rondo_josephus_goal *goal = question->goal;
    const uint32_t size = (uint32_t)goal->n.word - goal->first_out;
    const size_t turn_count = size - goal->seat_count;
    search self = {.budget = budget, .words = (size + 63) / 64};
    turn_plan *turns = budget_alloc(budget, turn_count, sizeof *turns);
    const size_t circle_count = word_min(turn_count, MAX_FORKS) + 1;
    self.circles = turns ? budget_alloc(budget, circle_count * self.words, sizeof(uint64_t)) : NULL;
    if (!self.circles) {
        return RONDO_OUT_OF_MEMORY;
    }
    self.turns = turns;
    self.end = turns + turn_count;
    mark_saved(self.circles, goal);
    TRY(plan_turns(&self, turns, size, question->min_k));
    TRY(raise_bound_until_found(&self));

    *k = int_add(question->min_k, int_of_wide(self.bound, slot), slot);
    return RONDO_OK;
}
