/* Lists paths. The search goes on until it finds one path too many. If it never does, the list is
 * complete, and is sorted. */
#include "core/clock/search.h"

typedef struct {
    STACK(const uint32_t *) paths;
    bool overflowed;
} path_list;

/* Adds the path just found and its rotations, as long as the list has fewer than `most`. */
static rondo_status add_rotations(path_list *list, const clock_search *search, size_t most) {
    for (uint32_t rotation = 0; rotation < search->clock->n; rotation += search->starts.period) {
        if (list->paths.count == most) {
            list->overflowed = true;
            break;
        }
        TRY(budget_spend(search->budget, CLOCK_LISTED_PATH_COST));
        const uint32_t *path;
        TRY(clock_search_path(search, rotation, &path));
        TRY(PUSH(search->budget, list->paths, path));
    }
    return RONDO_OK;
}

/* ---- Heapsort, since qsort can neither be stopped nor kept from allocating ---- */

static bool precedes(const uint32_t *a, const uint32_t *b, uint64_t *work) {
    size_t move = 0;
    while (a[move] == b[move]) { /* no two paths are the same */
        move++;
    }
    *work += CLOCK_COMPARISON_COST + move / 2;
    return a[move] < b[move];
}

/* Fills the hole at `place` of a heap with `path`, moving later paths up as needed. */
static rondo_status sift_down(const uint32_t **heap, size_t size, size_t place,
                              const uint32_t *path, rondo_budget *budget) {
    uint64_t work = 0;
    for (size_t child = 2 * place + 1; child < size; child = 2 * place + 1) {
        if (child + 1 < size && precedes(heap[child], heap[child + 1], &work)) {
            child++;
        }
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
    path_list list = {0};
    TRY(clock_check(clock, budget, solutions));
    TRY(clock_search_open(&search, clock, budget));
    for (bool found = true; found && !list.overflowed;) {
        TRY(clock_search_next(&search, &found));
        if (found) {
            TRY(add_rotations(&list, &search, most));
        }
    }
    clock_search_close(&search);
    *solutions = (rondo_clock_solutions){list.paths.items, list.paths.count, !list.overflowed};
    if (solutions->complete) {
        TRY(sort(list.paths.items, list.paths.count, budget));
    }
    return RONDO_OK;
}
