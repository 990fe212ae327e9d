/* Finds values that make a clock solvable, by trying each in turn. A fill is for seats whose values
 * are unknown, and an opening is chosen to suit many fills. A repair is a fill for one seat,
 * whichever that may be. */
#include <string.h>

#include "core/base/word.h"
#include "core/clock/race.h"

/* A clock whose values can be changed. */
typedef struct {
    rondo_clock clock;
    uint32_t *values;
} trial;

static rondo_status open_trial(trial *self, const rondo_clock *clock, rondo_budget *budget) {
    self->clock = *clock;
    TRY(ALLOCATE(budget, self->values, clock->n));
    self->clock.values = memcpy(self->values, clock->values, clock->n * sizeof *self->values);
    return RONDO_OK;
}

/* ---- Fills ---- */

static bool are_ascending_seats(rondo_seats list, size_t n) {
    for (size_t i = 0; i < list.count; i++) {
        if (list.seats[i] >= n || (i > 0 && list.seats[i] <= list.seats[i - 1])) {
            return false;
        }
    }
    return true;
}

/* Counts up like an odometer whose wheels run from 1 to n/2. False after the last fill. */
static bool next_fill(trial *self, rondo_seats unknown) {
    for (size_t i = unknown.count; i-- > 0;) {
        if (++self->values[unknown.seats[i]] <= self->clock.n / 2) {
            return true;
        }
        self->values[unknown.seats[i]] = 1;
    }
    return false;
}

typedef STACK(uint32_t) fill_list;

/* Adds the fill that the clock has now, if the clock has a path with it. */
static rondo_status keep_if_solvable(const trial *self, rondo_seats unknown, rondo_budget *budget,
                                     fill_list *kept) {
    bool wins = false;
    TRY(clock_has_path(&self->clock, budget, &wins));
    for (size_t i = 0; wins && i < unknown.count; i++) {
        TRY(PUSH(budget, *kept, self->values[unknown.seats[i]]));
    }
    return RONDO_OK;
}

static rondo_status try_fills(trial *self, rondo_seats unknown, rondo_budget *budget,
                              rondo_clock_fills *fills) {
    fill_list found = {0};
    for (size_t i = 0; i < unknown.count; i++) {
        self->values[unknown.seats[i]] = 1;
    }
    for (bool more = self->clock.n >= 2; more; more = next_fill(self, unknown)) {
        TRY(keep_if_solvable(self, unknown, budget, &found));
    }
    *fills = (rondo_clock_fills){found.items, found.count / unknown.count};
    return RONDO_OK;
}

static rondo_status check_unknown(const rondo_clock *clock, rondo_seats unknown,
                                  rondo_budget *budget, const void *result) {
    size_t legal = 0;
    TRY(rondo_clock_legal_moves(clock, budget, &legal)); /* for its check of the arguments */
    if (!result || !unknown.seats || !unknown.count || !are_ascending_seats(unknown, clock->n)) {
        return RONDO_INVALID;
    }
    return RONDO_OK;
}

rondo_status rondo_clock_fill(const rondo_clock *clock, rondo_seats unknown, rondo_budget *budget,
                              rondo_clock_fills *fills) {
    TRY(check_unknown(clock, unknown, budget, fills));
    /* Refuses at once if the least cost is too much: (n/2)^unknown tries, each building a graph. */
    uint64_t least_cost = CLOCK_GRAPH_COST + CLOCK_CACHED_STEP_COST * clock->n;
    for (size_t i = 0; i < unknown.count; i++) {
        least_cost = saturating_mul(least_cost, clock->n / 2);
    }
    TRY(budget_afford(budget, least_cost));
    trial self;
    TRY(open_trial(&self, clock, budget));
    TRY(try_fills(&self, unknown, budget, fills));
    budget_release(budget, self.values);
    return RONDO_OK;
}

/* ---- Openings ---- */

static void set_fill(trial *self, rondo_seats unknown, rondo_clock_fills fills, size_t number) {
    for (size_t i = 0; i < unknown.count; i++) {
        self->values[unknown.seats[i]] = fills.values[number * unknown.count + i];
    }
}

static size_t opening_length(const rondo_clock *clock, rondo_seats unknown, const uint32_t *path) {
    for (size_t length = word_max(clock->played.count, 1); length < clock->n; length++) {
        for (size_t i = 0; i < unknown.count; i++) {
            if (path[length - 1] == unknown.seats[i]) {
                return length;
            }
        }
    }
    return clock->n;
}

/* A number for each opening, below n * 2^n: its first seat, and which hand each later pick takes
 * after `played`. The leading 1 tells openings of different lengths apart. */
static size_t opening_number(const rondo_clock *clock, rondo_seats unknown, const uint32_t *path) {
    const size_t length = opening_length(clock, unknown, path);
    size_t hands = 1;
    for (size_t i = word_max(clock->played.count, 1); i < length; i++) {
        hands = 2 * hands + (rondo_clock_hands_after(clock, path[i - 1]).left == path[i]);
    }
    return hands * clock->n + path[0];
}

/* Each fill has one vote for each opening of its paths. `best` gets a path of the winner. */
static rondo_status elect_opening(trial *self, rondo_seats unknown, rondo_clock_fills fills,
                                  rondo_budget *budget, uint32_t *best) {
    const size_t n = self->clock.n;
    struct {
        uint32_t votes, latest_voter; /* fills count from 1 here */
    } * tallies;
    TRY(budget_spend(budget, n << n));
    TRY(ALLOCATE(budget, tallies, n << n));
    uint32_t most = 0;
    for (uint32_t fill = 0; fill < fills.count; fill++) {
        const uint64_t mark = budget_mark(budget);
        rondo_clock_solutions found;
        set_fill(self, unknown, fills, fill);
        TRY(rondo_clock_list(&self->clock, SIZE_MAX, budget, &found));
        for (size_t i = 0; i < found.count; i++) {
            const size_t number = opening_number(&self->clock, unknown, found.paths[i]);
            assert(number < n << n);
            tallies[number].votes += tallies[number].latest_voter != fill + 1;
            tallies[number].latest_voter = fill + 1;
            if (tallies[number].votes > most) {
                most = tallies[number].votes;
                memcpy(best, found.paths[i], n * sizeof *best);
            }
        }
        budget_rewind(budget, mark);
    }
    budget_release(budget, tallies);
    return most > 0 ? RONDO_OK : RONDO_INVALID;
}

static rondo_status find_path(const trial *self, rondo_budget *budget, const uint32_t **path) {
    rondo_clock_answer answer;
    TRY(rondo_clock_solve(&self->clock, budget, &answer));
    *path = answer.path;
    return answer.path ? RONDO_OK : RONDO_INVALID;
}

rondo_status rondo_clock_find_opening(const rondo_clock *clock, rondo_seats unknown,
                                      rondo_clock_fills fills, rondo_budget *budget,
                                      rondo_clock_opening *opening) {
    TRY(check_unknown(clock, unknown, budget, fills.values && fills.count ? opening : NULL));
    trial self;
    TRY(open_trial(&self, clock, budget));
    uint32_t elected[RONDO_CLOCK_MAX_BEST_OPENING];
    const uint32_t *path = elected;
    if (clock->n <= RONDO_CLOCK_MAX_BEST_OPENING) {
        TRY(elect_opening(&self, unknown, fills, budget, elected));
    } else {
        set_fill(&self, unknown, fills, 0);
        TRY(find_path(&self, budget, &path));
    }
    const size_t length = opening_length(clock, unknown, path);
    self.clock.played = (rondo_seats){path, length};

    fill_list suited = {0};
    for (size_t fill = 0; fill < fills.count; fill++) {
        set_fill(&self, unknown, fills, fill);
        TRY(keep_if_solvable(&self, unknown, budget, &suited));
    }
    assert(suited.count > 0); /* The opening came from a path for one of the fills. */
    *opening = (rondo_clock_opening){NULL, length, {suited.items, suited.count / unknown.count}};
    set_fill(&self, unknown, opening->suits, 0);
    TRY(find_path(&self, budget, &opening->path));
    budget_release(budget, self.values);
    return RONDO_OK;
}

/* ---- Repairs ---- */

rondo_status rondo_clock_repairs(const rondo_clock *clock, rondo_budget *budget,
                                 const rondo_clock_repair **repairs, size_t *count) {
    bool solvable = false;
    trial self;
    TRY(clock_check(clock, budget, repairs ? count : NULL));
    TRY(clock_has_path(clock, budget, &solvable));
    TRY(open_trial(&self, clock, budget));
    STACK(rondo_clock_repair) found = {0};
    for (uint32_t seat = 0; seat < clock->n && !solvable; seat++) {
        rondo_clock_fills fills;
        TRY(try_fills(&self, (rondo_seats){&seat, 1}, budget, &fills));
        self.values[seat] = clock->values[seat];
        for (size_t i = 0; i < fills.count; i++) {
            TRY(PUSH(budget, found, (rondo_clock_repair){seat, fills.values[i]}));
        }
        budget_release(budget, fills.values);
    }
    budget_release(budget, self.values);
    *repairs = found.items;
    *count = found.count;
    return RONDO_OK;
}
