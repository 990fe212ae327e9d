#include "core/clock/search.h"

#include "core/base/random.h"
#include "core/clock/obstacles.h"
#include "core/clock/path.h"

/* With an obstacle there are no starts to try, so the search finds no path. */
rondo_status clock_search_open(clock_search *search, const rondo_clock *clock,
                               rondo_budget *budget) {
    *search = (clock_search){.clock = clock,
                             .budget = budget,
                             .starts.period = (uint32_t)clock->n,
                             .must_backtrack = true};
    clock_graph graph;
    TRY(budget_spend(budget, CLOCK_GRAPH_COST));
    TRY(clock_graph_open(&graph, clock, budget));
    TRY(clock_find_obstacle(clock, &graph, &search->forest, &search->obstacle));
    if (search->obstacle.reason == RONDO_CLOCK_EXHAUSTED) {
        TRY(budget_spend(budget, CLOCK_BOARD_COST));
        TRY(clock_board_open(&search->board, &graph));
        TRY(clock_starts_open(&search->starts, &search->board, clock, &search->forest));
    }
    clock_graph_close(&graph);
    return RONDO_OK;
}

void clock_search_close(clock_search *search) {
    clock_board_close(&search->board);
    budget_release(search->budget, search->guesses.stack.items);
    budget_release(search->budget, search->forest.preorder);
    budget_release(search->budget, search->obstacle.seats.seats);
    budget_release(search->budget, search->obstacle.from.seats);
}

/* The path is not complete, so it must go on from the tail of the start's segment. */
static rondo_status advance(clock_search *search, bool *stuck) {
    clock_board *board = &search->board;
    const uint32_t tail = board->seats[search->start].tail;
    const bool left = clock_is_open(board, clock_arc_of(tail, 0));
    const bool right = clock_is_open(board, clock_arc_of(tail, 1));
    TRY(clock_pay(board->meter, CLOCK_ADVANCE_STEPS));
    if (left && right) {
        const uint32_t side = search->shuffled && random_below(&search->random, 2);
        return clock_guess_next(&search->guesses, board, tail, side, stuck);
    }
    if (left || right) {
        clock_board_link(board, clock_arc_of(tail, right));
        return clock_board_propagate(board, stuck);
    }
    *stuck = true;
    return clock_guess_elsewhere(&search->guesses, board);
}

static rondo_status try_next_starts(clock_search *search) {
    uint64_t *random = search->shuffled ? &search->random : NULL;
    TRY(clock_starts_next(&search->starts, &search->board, random, &search->start));
    clock_guesses_reset(&search->guesses, &search->board);
    search->must_backtrack = search->start == CLOCK_NONE;
    return RONDO_OK;
}

rondo_status clock_search_run(clock_search *search, uint64_t units) {
    clock_board *board = &search->board;
    const uint64_t deadline = saturating_add(search->budget->charged, units);
    while (search->must_backtrack || board->links + 1 < board->n) {
        if (search->must_backtrack && !search->guesses.stack.count &&
            !search->starts.untried_count) {
            search->progress = CLOCK_NO_MORE;
            return RONDO_OK;
        }
        if (search->budget->charged >= deadline) {
            search->progress = CLOCK_PAUSED;
            return RONDO_OK;
        }
        if (!search->must_backtrack) {
            TRY(advance(search, &search->must_backtrack));
        } else if (search->guesses.stack.count > 0) {
            TRY(clock_guess_backtrack(&search->guesses, board, &search->must_backtrack));
        } else {
            TRY(try_next_starts(search));
        }
    }
    search->must_backtrack = true;
    search->progress = CLOCK_FOUND;
    return RONDO_OK;
}

rondo_status clock_search_next(clock_search *search, bool *found) {
    TRY(clock_search_run(search, UINT64_MAX));
    *found = search->progress == CLOCK_FOUND;
    return RONDO_OK;
}

/* The recent conflicts are kept, as they show where the clock is hard. */
rondo_status clock_search_restart(clock_search *search, uint64_t seed) {
    clock_search_skip_start(search);
    search->shuffled = true;
    search->random = seed;
    return clock_starts_rewind(&search->starts, &search->board);
}

void clock_search_skip_start(clock_search *search) {
    search->guesses.stack.count = 0;
    search->must_backtrack = true;
}

rondo_status clock_search_path(const clock_search *search, uint32_t rotation,
                               const uint32_t **copy) {
    const clock_board *board = &search->board;
    const rondo_seats played = search->clock->played;
    uint32_t *path;
    TRY(ALLOCATE(search->budget, path, board->n));
    *copy = path;
    size_t move = 0;
    for (; move + 1 < played.count; move++) {
        path[move] = played.seats[move];
    }
    TRY(budget_spend(search->budget, move));
    TRY(clock_read_path(board, search->start, &path[move]));
    for (move = 0; rotation > 0 && move < board->n; move++) {
        const uint32_t seat = path[move] + rotation;
        path[move] = seat < board->n ? seat : seat - board->n;
    }
    return budget_spend(search->budget, board->n);
}
