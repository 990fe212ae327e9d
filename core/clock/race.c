#include "core/clock/race.h"

#include "core/clock/sweep.h"

/* ---- One path ---- */

/* Term i of Luby's sequence 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ..., which gives restarts of each length
 * the same share of the work:
 *
 *     luby(i) = 2^(k-1)                 if i = 2^k - 1
 *               luby(i - (2^k - 1))     if 2^k <= i < 2^(k+1) - 1 */
static uint64_t luby(uint64_t i) {
    while ((i & (i + 1)) != 0) {
        i -= (UINT64_C(1) << (word_bits(i) - 1)) - 1;
    }
    return (i + 1) / 2;
}

/* The search is never restarted, so it still finds whatever it would have found alone. Restarts run
 * on a second one, the rival, whose board also serves the sweep. They help soon or not at all, so
 * their share of the work keeps falling. */
static rondo_status race(clock_search *search, clock_search *rival, clock_search **winner) {
    clock_sweep sweep;
    TRY(clock_search_open(rival, search->clock, search->budget));
    TRY(clock_sweep_open(&sweep, &rival->board, false));
    const uint64_t shortest_turn = CLOCK_TURN + CLOCK_TURN_PER_SEAT * search->clock->n;
    uint64_t spent_on_restarts = 0;
    for (uint64_t round = 1; search->progress == CLOCK_PAUSED; round++) {
        const uint64_t turn = shortest_turn * luby(round);
        const uint64_t longer_turn = turn * (1 + spent_on_restarts / CLOCK_RESTART_FADE);
        TRY(clock_search_restart(rival, round));
        TRY(clock_sweep_run(&sweep, longer_turn));
        if (clock_sweep_is_finished(&sweep)) {
            TRY(clock_sweep_link_path(&sweep, &rival->board, &rival->start));
            rival->progress = rival->start == CLOCK_NONE ? CLOCK_NO_MORE : CLOCK_FOUND;
        } else {
            TRY(clock_search_run(rival, turn));
        }
        if (rival->progress != CLOCK_PAUSED) {
            *winner = rival;
            break;
        }
        spent_on_restarts += turn;
        TRY(clock_search_run(search, longer_turn));
    }
    return RONDO_OK;
}

rondo_status clock_find_path(const rondo_clock *clock, rondo_budget *budget,
                             rondo_clock_answer *answer) {
    clock_search search;
    clock_search rival;
    clock_search *winner = &search;
    TRY(clock_search_open(&search, clock, budget));
    *answer = search.obstacle;
    search.obstacle = (rondo_clock_answer){0}; /* so that the evidence outlives the search */
    TRY(clock_search_run(&search, clock_head_start(clock)));
    const uint64_t before_race = budget_mark(budget);
    if (search.progress == CLOCK_PAUSED) {
        TRY(race(&search, &rival, &winner));
    }
    const uint64_t after_race = budget_mark(budget);
    if (winner->progress == CLOCK_FOUND) {
        TRY(clock_search_path(winner, 0, &answer->path));
    }
    clock_search_close(&search);
    budget_release_between(budget, before_race, after_race);
    return RONDO_OK;
}

rondo_status clock_has_path(const rondo_clock *clock, rondo_budget *budget, bool *found) {
    const uint64_t scratch = budget_mark(budget);
    size_t legal = 0;
    rondo_clock_answer answer = {0};
    TRY(rondo_clock_legal_moves(clock, budget, &legal));
    if (legal == clock->played.count) {
        TRY(clock_find_path(clock, budget, &answer));
    }
    *found = answer.path != NULL;
    budget_rewind(budget, scratch);
    return RONDO_OK;
}

/* ---- The number of paths ---- */

/* Adds the paths that the search finds in so many units. Each takes work, so the sum cannot
 * overflow. */
static rondo_status count_for(clock_search *search, uint64_t units, uint64_t *count) {
    const uint64_t deadline = search->budget->charged + units;
    do {
        TRY(clock_search_run(search, deadline - word_min(deadline, search->budget->charged)));
        *count += search->progress == CLOCK_FOUND;
    } while (search->progress == CLOCK_FOUND);
    return RONDO_OK;
}

/* Restarts cannot help here, since every path has to be met. */
static rondo_status race_to_count(clock_search *search, rondo_int *count, int_slot *slot) {
    clock_search fresh;
    clock_sweep sweep;
    TRY(clock_search_open(&fresh, search->clock, search->budget));
    TRY(clock_sweep_open(&sweep, &fresh.board, true));
    clock_search_close(&fresh);
    while (search->progress == CLOCK_PAUSED) {
        TRY(clock_sweep_run(&sweep, CLOCK_TURN));
        if (clock_sweep_is_finished(&sweep)) {
            *count = clock_sweep_count(&sweep, slot);
            break;
        }
        TRY(count_for(search, CLOCK_TURN, &count->word));
    }
    return RONDO_OK;
}

rondo_status clock_count_paths(const rondo_clock *clock, rondo_budget *budget, rondo_int *count) {
    const uint64_t scratch = budget_mark(budget);
    clock_search search;
    int_slot slot;
    rondo_int found = int_of(0);
    TRY(clock_search_open(&search, clock, budget));
    TRY(count_for(&search, clock_head_start(clock), &found.word));
    if (search.progress == CLOCK_PAUSED) {
        TRY(race_to_count(&search, &found, &slot));
    }
    budget_rewind(budget, scratch);
    /* Both methods try only the starts of the first period: count = found * n / period. */
    found = int_mul(found, int_of(clock->n / search.starts.period), &slot);
    if (!int_within_limit(found)) {
        return RONDO_TOO_LARGE;
    }
    return int_own(found, budget, count);
}
