#include "core/base/budget.h"

#include <assert.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/word.h"

/* Stands before each allocation. The blocks of a budget form a list in order of age. */
struct budget_block {
    alignas(max_align_t) struct budget_block *older;
    struct budget_block *newer;
    size_t reserved;
    uint64_t number;
};
typedef struct budget_block block;

static bool reserve(const rondo_hooks *hooks, size_t bytes) {
    return !hooks->reserve || hooks->reserve(hooks->context, bytes);
}

static void release(const rondo_hooks *hooks, size_t bytes) {
    if (hooks->release) {
        hooks->release(hooks->context, bytes);
    }
}

/* Zeroed, but for the first bytes, where the caller sets a header. glibc's calloc passes
 * by the thread's cache of small blocks, so those come from malloc. */
static void *allocate(size_t bytes) {
    enum { LARGEST_CACHED = 1024 };
    assert(bytes >= sizeof(block));
    if (bytes > LARGEST_CACHED) {
        return calloc(1, bytes);
    }
    char *memory = malloc(bytes);
    if (memory) {
        memset(memory + sizeof(block), 0, bytes - sizeof(block));
    }
    return memory;
}

static void *reserve_and_allocate(const rondo_hooks *hooks, size_t reserved, size_t allocated) {
    if (!reserve(hooks, reserved)) {
        return NULL;
    }
    void *memory = allocate(allocated);
    if (!memory) {
        release(hooks, reserved);
    }
    return memory;
}

rondo_budget *rondo_budget_new(uint64_t work, const rondo_hooks *hooks) {
    const rondo_hooks copy = hooks ? *hooks : (rondo_hooks){0};
    rondo_budget *budget = reserve_and_allocate(&copy, sizeof *budget, sizeof *budget);
    if (budget) {
        *budget = (rondo_budget){.left = work, .next_poll = BUDGET_POLL_INTERVAL, .hooks = copy};
    }
    return budget;
}

uint64_t rondo_budget_left(const rondo_budget *budget) {
    return budget->left;
}

void rondo_budget_free(rondo_budget *budget) {
    if (budget) {
        const rondo_hooks hooks = budget->hooks;
        budget_rewind(budget, 0);
        free(budget);
        release(&hooks, sizeof *budget);
    }
}

rondo_status budget_afford(rondo_budget *budget, uint64_t units) {
    if (units <= budget->left && units != UINT64_MAX) {
        return RONDO_OK;
    }
    budget->charged = saturating_add(budget->charged, units);
    return RONDO_OUT_OF_WORK;
}

rondo_status budget_poll(rondo_budget *budget) {
    if (budget->hooks.stop && budget->hooks.stop(budget->hooks.context)) {
        return RONDO_STOPPED;
    }
    budget->next_poll = budget->progress + BUDGET_POLL_INTERVAL;
    return RONDO_OK;
}

/* The size with its header; 0 when no machine could hold it. */
static size_t block_size(size_t count, size_t size) {
    const uint64_t bytes = saturating_add(saturating_mul(count, size), sizeof(block));
    return bytes <= PTRDIFF_MAX ? bytes : 0;
}

static void point_neighbours_at(rondo_budget *budget, block *self) {
    if (self->older) {
        self->older->newer = self;
    }
    if (self->newer) {
        self->newer->older = self;
    } else {
        budget->newest = self;
    }
}

static block *add_block(rondo_budget *budget, size_t reserved, size_t allocated) {
    block *added = reserved ? reserve_and_allocate(&budget->hooks, reserved, allocated) : NULL;
    if (added) {
        *added = (block){budget->newest, NULL, reserved, budget->blocks_made++};
        point_neighbours_at(budget, added);
    }
    return added;
}

void *budget_alloc(rondo_budget *budget, size_t count, size_t size) {
    const size_t bytes = block_size(count, size);
    block *added = add_block(budget, bytes, bytes);
    return added ? added + 1 : NULL;
}

rondo_status budget_reserve(rondo_budget *budget, size_t bytes) {
    return add_block(budget, block_size(bytes, 1), sizeof(block)) ? RONDO_OK : RONDO_OUT_OF_MEMORY;
}

void *budget_resize(rondo_budget *budget, void *memory, size_t count, size_t size) {
    if (!memory) {
        return budget_alloc(budget, count, size);
    }
    /* Both sizes are reserved for a moment, because realloc may have to copy. */
    const size_t bytes = block_size(count, size);
    if (!bytes || !reserve(&budget->hooks, bytes)) {
        return NULL;
    }
    block *moved = realloc((block *)memory - 1, bytes);
    release(&budget->hooks, moved ? moved->reserved : bytes);
    if (!moved) {
        return NULL;
    }
    moved->reserved = bytes;
    point_neighbours_at(budget, moved);
    return moved + 1;
}

void *budget_grow(rondo_budget *budget, void *memory, size_t *capacity, size_t needed,
                  size_t size) {
    enum { FIRST_CAPACITY = 8 };
    *capacity = word_max(needed, word_max(FIRST_CAPACITY, *capacity + *capacity / 2));
    return budget_resize(budget, memory, *capacity, size);
}

static void remove_block(rondo_budget *budget, block *self) {
    const size_t reserved = self->reserved;
    if (self->older) {
        self->older->newer = self->newer;
    }
    if (self->newer) {
        self->newer->older = self->older;
    } else {
        budget->newest = self->older;
    }
    free(self);
    release(&budget->hooks, reserved);
}

void budget_release(rondo_budget *budget, const void *memory) {
    if (memory) {
        remove_block(budget, (block *)memory - 1);
    }
}

void budget_release_between(rondo_budget *budget, uint64_t mark, uint64_t later_mark) {
    for (block *self = budget->newest; self && self->number >= mark;) {
        block *older = self->older;
        if (self->number < later_mark) {
            remove_block(budget, self);
        }
        self = older;
    }
}
