/* The public questions about one clock: a path, the count and a hint. */
#include <string.h>

#include "core/clock/race.h"

rondo_status rondo_clock_solve(const rondo_clock *clock, rondo_budget *budget,
                               rondo_clock_answer *answer) {
    TRY(clock_check(clock, budget, answer));
    return clock_find_path(clock, budget, answer);
}

rondo_status rondo_clock_count(const rondo_clock *clock, rondo_budget *budget, rondo_int *count) {
    TRY(clock_check(clock, budget, count));
    return clock_count_paths(clock, budget, count);
}

/* ---- Hints ---- */

/* If its end points back to its start, the path just found can begin anywhere. */
static bool is_round_trip(const clock_search *search) {
    const uint32_t end = search->board.seats[search->start].tail;
    const rondo_clock_hands hands = clock_hands(search->clock, end);
    return hands.left == search->start || hands.right == search->start;
}

/* Whether the start that the search has come to wins. If it has had to pause, a race decides. */
static rondo_status start_wins(const clock_search *search, bool *wins) {
    *wins = search->progress == CLOCK_FOUND;
    if (*wins) {
        return RONDO_OK;
    }
    rondo_clock begun = *search->clock;
    begun.played = (rondo_seats){&search->start, 1};
    return clock_has_path(&begun, search->budget, wins);
}

/* One path is enough for each start. */
static rondo_status mark_winning_starts(const rondo_clock *clock, rondo_budget *budget,
                                        bool *wins) {
    clock_search search;
    TRY(clock_search_open(&search, clock, budget));
    while (search.progress != CLOCK_NO_MORE) {
        TRY(clock_search_run(&search, clock_head_start(clock)));
        if (search.progress == CLOCK_NO_MORE || search.start == CLOCK_NONE) {
            continue;
        }
        if (search.progress == CLOCK_FOUND && is_round_trip(&search)) {
            memset(wins, true, clock->n * sizeof *wins);
            break;
        }
        bool won = false;
        TRY(start_wins(&search, &won));
        for (size_t seat = search.start; seat < clock->n; seat += search.starts.period) {
            wins[seat] = won;
        }
        clock_search_skip_start(&search);
    }
    clock_search_close(&search);
    return RONDO_OK;
}

static rondo_status mark_winning_hands(const rondo_clock *clock, rondo_budget *budget, bool *wins) {
    const size_t moves = clock->played.count;
    uint32_t *played;
    TRY(ALLOCATE(budget, played, moves + 1));
    rondo_clock after = *clock;
    after.played = (rondo_seats){played, moves + 1};
    memcpy(played, clock->played.seats, moves * sizeof *played);
    const rondo_clock_hands hands = clock_hands(clock, clock_last_played(clock));
    played[moves] = hands.left;
    TRY(clock_has_path(&after, budget, &wins[hands.left]));
    if (hands.right != hands.left) {
        played[moves] = hands.right;
        TRY(clock_has_path(&after, budget, &wins[hands.right]));
    }
    budget_release(budget, played);
    return RONDO_OK;
}

rondo_status rondo_clock_hint(const rondo_clock *clock, rondo_budget *budget, rondo_seats *next) {
    TRY(clock_check(clock, budget, next));
    bool *wins;
    TRY(ALLOCATE(budget, wins, clock->n));
    if (clock->played.count > 0) {
        TRY(mark_winning_hands(clock, budget, wins));
    } else {
        TRY(mark_winning_starts(clock, budget, wins));
    }
    TRY(clock_list_marked(wins, clock->n, budget, next));
    budget_release(budget, wins);
    return RONDO_OK;
}
