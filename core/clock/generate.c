/* Dealing: shuffle the seats into a path, and give each the distance to the next as its value.
 * For a unique clock, deal again until no second path exists; that takes 50 to 100 deals.
 *
 * A seed must give the same values for ever. So the order of the draws below is fixed, and the
 * solver is asked only how many paths there are, never which. */
#include "core/base/random.h"
#include "core/clock/search.h"

static rondo_status shuffle(uint32_t *path, uint32_t n, uint64_t *random, rondo_budget *budget) {
    for (uint32_t seat = 0; seat < n; seat++) {
        TRY(budget_spend(budget, CLOCK_DEAL_COST));
        const uint64_t place = random_below(random, seat + 1);
        path[seat] = path[place];
        path[place] = seat;
    }
    return RONDO_OK;
}

/* The shorter way round. */
static uint32_t distance(uint32_t a, uint32_t b, uint32_t n) {
    const uint32_t gap = a > b ? a - b : b - a;
    return gap <= n / 2 ? gap : n - gap;
}

static rondo_status deal_once(uint32_t *values, uint32_t *path, uint32_t n, uint64_t *random,
                              rondo_budget *budget) {
    TRY(shuffle(path, n, random, budget));
    for (uint32_t move = 0; move + 1 < n; move++) {
        TRY(budget_spend(budget, CLOCK_DEAL_COST));
        values[path[move]] = distance(path[move], path[move + 1], n);
    }
    values[path[n - 1]] = 1 + (uint32_t)random_below(random, n / 2);
    return RONDO_OK;
}

/* For a clock that has a path. If it is periodic, that path's rotations are others. */
static rondo_status has_second_path(const rondo_clock *clock, rondo_budget *budget, bool *found) {
    clock_search search;
    TRY(clock_search_open(&search, clock, budget));
    *found = search.starts.period < clock->n;
    if (!*found) {
        TRY(clock_search_next(&search, found));
        assert(*found);
        TRY(clock_search_next(&search, found));
    }
    clock_search_close(&search);
    return RONDO_OK;
}

rondo_status rondo_clock_generate(size_t n, uint64_t seed, bool unique, rondo_budget *budget,
                                  rondo_clock_deal *deal) {
    if (n < 2 || n > RONDO_CLOCK_MAX_SEATS || !budget || !deal) {
        return RONDO_INVALID;
    }
    if (unique && (n <= 5 || n == 7)) {
        return RONDO_IMPOSSIBLE;
    }
    uint32_t *values;
    uint32_t *path;
    TRY(ALLOCATE(budget, values, n));
    TRY(ALLOCATE(budget, path, n));
    bool ambiguous = false;
    do {
        TRY(deal_once(values, path, (uint32_t)n, &seed, budget));
        if (unique) {
            TRY(has_second_path(&(rondo_clock){.n = n, .values = values}, budget, &ambiguous));
        }
    } while (ambiguous);
    *deal = (rondo_clock_deal){values, path};
    return RONDO_OK;
}
