/* Listing: keep paths until there is one too many, and sort them if there never is. */
#include "core/clock/arrays.h"
#include "core/clock/search.h"

enum { PATH_COST = 60, COMPARISON_COST = 10 };

typedef struct {
    const uint32_t **paths;
    size_t count, capacity;
    bool overflowed;
} shelf;

static rondo_status keep(shelf *self, const clock_search *search, uint32_t turn) {
    TRY(budget_spend(search->budget, PATH_COST));
    self->paths = clock_make_room(search->budget, self->paths, self->count, &self->capacity,
                                  sizeof *self->paths);
    return self->paths ? clock_search_path(search, turn, &self->paths[self->count++])
                       : RONDO_OUT_OF_MEMORY;
}

static rondo_status keep_turned_copies(shelf *self, const clock_search *search, size_t most) {
    for (uint32_t turn = 0; turn < search->clock->n; turn += search->period) {
        if (self->count == most) {
            self->overflowed = true;
            break;
        }
        TRY(keep(self, search, turn));
    }
    return RONDO_OK;
}

/* ---- Heapsort, since qsort can neither be stopped nor kept from allocating ---- */

static bool precedes(const uint32_t *a, const uint32_t *b, uint64_t *work) {
    size_t move = 0;
    while (a[move] == b[move]) { /* no two paths are the same */
        move++;
    }
    *work += COMPARISON_COST + move / 2;
    return a[move] < b[move];
}

/* Fills the hole at `place` of a heap with `path`, moving later paths up as needed. */
static rondo_status sift_down(const uint32_t **heap, size_t size, size_t place,
                              const uint32_t *path, rondo_budget *budget) {
    uint64_t work = 0;
    for (size_t child = 2 * place + 1; child < size; child = 2 * place + 1) {
        child += child + 1 < size && precedes(heap[child], heap[child + 1], &work);
        if (precedes(heap[child], path, &work)) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = path;
    return budget_spend(budget, work);
}

static rondo_status sort(const uint32_t **paths, size_t count, rondo_budget *budget) {
    for (size_t place = count / 2; place-- > 0;) {
        TRY(sift_down(paths, count, place, paths[place], budget));
    }
    for (size_t size = count; size-- > 1;) {
        const uint32_t *displaced = paths[size];
        paths[size] = paths[0];
        TRY(sift_down(paths, size, 0, displaced, budget));
    }
    return RONDO_OK;
}

rondo_status rondo_clock_list(const rondo_clock *clock, size_t most, rondo_budget *budget,
                              rondo_clock_solutions *solutions) {
    clock_search search;
    shelf self = {0};
    TRY(clock_check(clock, budget, solutions));
    TRY(clock_search_open(&search, clock, budget));
    for (bool found = true; found && !self.overflowed;) {
        TRY(clock_search_next(&search, &found));
        TRY(found ? keep_turned_copies(&self, &search, most) : RONDO_OK);
    }
    clock_search_close(&search);
    *solutions = (rondo_clock_solutions){self.paths, self.count, !self.overflowed};
    return solutions->complete ? sort(self.paths, self.count, budget) : RONDO_OK;
}
