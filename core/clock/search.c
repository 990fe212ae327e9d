#include "core/clock/search.h"

#include "core/clock/symmetry.h"
#include "core/word.h"

enum { OPENING_COST = 300 };

/* The start is in the tree, if there is one. Sifts the forest's preorder in place. */
static rondo_seats possible_starts(const clock_search *search, clock_forest *forest) {
    const rondo_seats played = search->clock->played;
    if (played.count) {
        return (rondo_seats){&played.seats[played.count - 1], 1};
    }
    const clock_range places =
        forest->tree_count ? forest->trees[0] : (clock_range){0, forest->size};
    size_t count = 0;
    for (uint32_t place = places.from; place < places.to; place++) {
        if (forest->preorder[place] < search->period) {
            forest->preorder[count++] = forest->preorder[place];
        }
    }
    return (rondo_seats){forest->preorder, count};
}

rondo_status clock_search_open(clock_search *search, const rondo_clock *clock,
                               rondo_budget *budget) {
    *search = (clock_search){.clock = clock, .period = (uint32_t)clock->n, .start = CLOCK_NONE};
    clock_forest forest = {0};
    TRY(budget_spend(budget, OPENING_COST));
    TRY(clock_board_open(&search->board, clock, budget));
    TRY(clock_find_obstacle(clock, &search->board, &forest, &search->obstacle));
    search->memory = forest.preorder;
    if (search->obstacle.reason != RONDO_CLOCK_EXHAUSTED) {
        return RONDO_OK;
    }
    TRY(clock_period(clock, budget, &search->period));
    return clock_starts_open(&search->starts, &search->board, possible_starts(search, &forest));
}

void clock_search_close(clock_search *search) {
    rondo_budget *budget = search->board.budget;
    budget_release(budget, search->memory);
    budget_release(budget, search->obstacle.marked);
    budget_release(budget, search->board.trail);
    budget_release(budget, search->board.due);
    budget_release(budget, search->board.seats);
}

/* Makes one move from the tail of the start's segment, and all that it forces. */
static rondo_status extend(clock_search *search, bool *stuck) {
    clock_board *board = &search->board;
    const clock_arc left = clock_arc_of(board->seats[search->start].tail, 0);
    const bool can_left = clock_open_target(board, left) != CLOCK_NONE;
    const bool can_right = clock_open_target(board, clock_twin(left)) != CLOCK_NONE;
    *stuck = !can_left && !can_right;
    if (*stuck) {
        return RONDO_OK;
    }
    TRY(clock_pay(board, 5));
    clock_board_link(board, can_left ? left : clock_twin(left), can_left && can_right);
    return clock_board_settle(board, stuck);
}

/* Takes the other hand at the newest guess; with none left, this start is done. */
static rondo_status backtrack(clock_search *search, bool *stuck) {
    clock_arc guess = CLOCK_NONE;
    TRY(clock_board_retract(&search->board, search->start_trail, &guess));
    if (guess == CLOCK_NONE) {
        clock_search_skip_start(search);
        return RONDO_OK;
    }
    TRY(clock_pay(&search->board, 5));
    clock_board_link(&search->board, clock_twin(guess), false);
    return clock_board_settle(&search->board, stuck);
}

rondo_status clock_search_next(clock_search *search, bool *found) {
    clock_board *board = &search->board;
    bool stuck = true; /* the path found last time is of no more use than a dead end */
    *found = false;
    while (stuck || board->links + 1 < board->n) {
        if (search->start != CLOCK_NONE) {
            TRY(stuck ? backtrack(search, &stuck) : extend(search, &stuck));
            continue;
        }
        TRY(clock_starts_next(&search->starts, board, &search->start));
        if (search->start == CLOCK_NONE) {
            return RONDO_OK;
        }
        search->start_trail = board->trail_length;
        stuck = false;
    }
    *found = true;
    return RONDO_OK;
}

void clock_search_skip_start(clock_search *search) {
    search->start = CLOCK_NONE;
}

rondo_status clock_search_path(const clock_search *search, uint32_t turn, const uint32_t **kept) {
    const clock_board *board = &search->board;
    const rondo_seats played = search->clock->played;
    uint32_t *path = budget_alloc(board->budget, board->n, sizeof *path);
    if (!path) {
        return RONDO_OUT_OF_MEMORY;
    }
    *kept = path;
    size_t move = 0;
    for (; move + 1 < played.count; move++) {
        path[move] = played.seats[move];
    }
    TRY(budget_spend(board->budget, move));
    for (uint32_t seat = search->start; move < board->n; move++) {
        TRY(clock_pay(board, 1));
        path[move] = seat + turn < board->n ? seat + turn : seat + turn - board->n;
        seat = clock_successor(board, seat);
    }
    return RONDO_OK;
}

rondo_status clock_count_up_to(const rondo_clock *clock, uint64_t most, rondo_budget *budget,
                               uint64_t *count) {
    clock_search search;
    TRY(clock_search_open(&search, clock, budget));
    const uint64_t copies = clock->n / search.period;
    *count = 0;
    for (bool found = true; found && *count < most;) {
        TRY(clock_search_next(&search, &found));
        *count = word_min(most, saturating_add(*count, found ? copies : 0));
    }
    clock_search_close(&search);
    return RONDO_OK;
}
