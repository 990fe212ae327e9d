/* The inside of a budget: how solvers pay for work and get memory.
 *
 * Work whose cost is known is paid at once with budget_charge, and then reports budget_progress so
 * that it can be stopped. A search, whose cost is not known, pays as it goes with budget_spend. */
#ifndef CORE_BASE_BUDGET_H
#define CORE_BASE_BUDGET_H

#include "core/base/status.h"

enum { BUDGET_POLL_INTERVAL = 8192 };

struct rondo_budget {
    uint64_t left;
    uint64_t charged;   /* all that was paid, and the cost that was refused, if any */
    uint64_t progress;  /* units really done so far */
    uint64_t next_poll; /* the progress at which the stop function is asked again */
    rondo_hooks hooks;
    struct budget_block *newest;
    uint64_t blocks_made;
};

/* ---- Work ---- */

/* RONDO_OUT_OF_WORK unless `units` are left. Takes nothing. */
rondo_status budget_afford(rondo_budget *budget, uint64_t units);
rondo_status budget_poll(rondo_budget *budget);

static inline rondo_status budget_charge(rondo_budget *budget, uint64_t units) {
    if (units >= budget->left) {
        TRY(budget_afford(budget, units));
    }
    budget->left -= units;
    budget->charged += units;
    return RONDO_OK;
}

static inline rondo_status budget_progress(rondo_budget *budget, uint64_t units) {
    budget->progress += units;
    return budget->progress < budget->next_poll ? RONDO_OK : budget_poll(budget);
}

static inline rondo_status budget_spend(rondo_budget *budget, uint64_t units) {
    TRY(budget_charge(budget, units));
    return budget_progress(budget, units);
}

/* ---- Memory ---- */

/* Zeroed, and aligned for any standard type. NULL only when refused, even for a count of 0. */
void *budget_alloc(rondo_budget *budget, size_t count, size_t size);
/* Like realloc: new bytes are not zeroed, and on NULL the old block stays. `memory` may be NULL. */
void *budget_resize(rondo_budget *budget, void *memory, size_t count, size_t size);
void budget_release(rondo_budget *budget, const void *memory);

/* Points `pointer` at `count` zeroed items of its type, and gives a status for TRY. */
#define ALLOCATE(budget, pointer, count)                                                           \
    (((pointer) = budget_alloc(budget, count, sizeof *(pointer))) ? RONDO_OK : RONDO_OUT_OF_MEMORY)

/* An array that grows at its end. It starts zeroed, and is of no more use once it fails to grow. */
#define STACK(type)                                                                                \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot stand in brackets */     \
        size_t count, capacity;                                                                    \
    }

/* Resizes `memory` to hold at least `needed` items, with some to spare, and sets `*capacity`. */
void *budget_grow(rondo_budget *budget, void *memory, size_t *capacity, size_t needed, size_t size);

/* Makes room on a stack for so many more items, and gives a status for TRY. */
#define MAKE_ROOM(budget, stack, more)                                                             \
    ((more) <= (stack).capacity - (stack).count ||                                                 \
             ((stack).items = budget_grow(budget, (stack).items, &(stack).capacity,                \
                                          (stack).count + (more), sizeof *(stack).items))          \
         ? RONDO_OK                                                                                \
         : RONDO_OUT_OF_MEMORY)

/* Adds one item to a stack, and gives a status for TRY. */
#define PUSH(budget, stack, ...)                                                                   \
    (MAKE_ROOM(budget, stack, 1) == RONDO_OK                                                       \
         ? ((stack).items[(stack).count++] = (__VA_ARGS__), RONDO_OK)                              \
         : RONDO_OUT_OF_MEMORY)

/* Scratch memory: budget_rewind releases every block first allocated since the mark. */
static inline uint64_t budget_mark(const rondo_budget *budget) {
    return budget->blocks_made;
}
void budget_release_between(rondo_budget *budget, uint64_t mark, uint64_t later_mark);

static inline void budget_rewind(rondo_budget *budget, uint64_t mark) {
    budget_release_between(budget, mark, UINT64_MAX);
}

/* Counts bytes that another library will allocate, as if they were a block of this budget. */
rondo_status budget_reserve(rondo_budget *budget, size_t bytes);

#endif
