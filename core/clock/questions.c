#include <string.h>

#include "core/clock/search.h"

rondo_status rondo_clock_solve(const rondo_clock *clock, rondo_budget *budget,
                               rondo_clock_answer *answer) {
    uint32_t *path = NULL;
    uint64_t count = 0;
    TRY(clock_check(clock, budget));
    TRY(clock_search(clock, 1, 1, &path, budget, &count));
    *answer = (rondo_clock_answer){.path = path, .reason = RONDO_CLOCK_EXHAUSTED};
    return RONDO_OK;
}

rondo_status rondo_clock_list(const rondo_clock *clock, size_t most, rondo_budget *budget,
                              rondo_clock_solutions *solutions) {
    uint64_t count = 0;
    TRY(clock_check(clock, budget));
    uint32_t **paths = budget_alloc(budget, most, sizeof *paths);
    if (!paths) {
        return RONDO_OUT_OF_MEMORY;
    }
    TRY(clock_search(clock, most + 1, most, paths, budget, &count));
    *solutions = (rondo_clock_solutions){(const uint32_t *const *)paths,
                                         count < most ? count : most, count <= most};
    return RONDO_OK;
}

rondo_status rondo_clock_count(const rondo_clock *clock, rondo_budget *budget, rondo_int *count) {
    *count = (rondo_int){0};
    TRY(clock_check(clock, budget));
    return clock_count_up_to(clock, UINT64_MAX, budget, &count->word);
}

rondo_status rondo_clock_hint(const rondo_clock *clock, rondo_budget *budget, rondo_seats *next) {
    TRY(clock_check(clock, budget));
    const size_t moves = clock->played.count;
    uint32_t *seats = budget_alloc(budget, clock->n, sizeof *seats);
    uint32_t *played = seats ? budget_alloc(budget, moves + 1, sizeof *played) : NULL;
    if (!played) {
        return RONDO_OUT_OF_MEMORY;
    }
    if (moves) {
        memcpy(played, clock->played.seats, moves * sizeof *played);
    }
    const rondo_clock after = {clock->n, clock->values, {played, moves + 1}};
    *next = (rondo_seats){seats, 0};
    for (played[moves] = 0; played[moves] < clock->n && moves < clock->n; played[moves]++) {
        size_t legal = 0;
        uint64_t count = 0;
        TRY(rondo_clock_legal_moves(&after, budget, &legal));
        TRY(clock_count_up_to(&after, legal > moves, budget, &count));
        seats[next->count] = played[moves];
        next->count += count;
    }
    budget_release(budget, played);
    return RONDO_OK;
}
