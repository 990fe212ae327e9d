/* Claps. Who claps how often depends on every turn, so these play the game through.
 *
 * A clap rule has the same form as a skip rule. So it is handed to the rest of the solver as the
 * skip rule of a game that has no other: there a number skips exactly if it is clapped here. */
#include "core/counting/effects.h"

struct rondo_claps_cursor {
    rondo_counting_cursor *game;
    counting_rules rules;
    counting_divisor divisors[MAX_DIVISORS];
    counting_scanner scanner;
    rondo_claps_row rows[COUNTING_BATCH];
};

static rondo_counting as_skips(const rondo_claps *claps) {
    return (rondo_counting){.n = int_of(1), .skip = claps->rule, .skip_seats = 1};
}

static bool is_valid(const rondo_claps *claps) {
    if (!claps) {
        return false;
    }
    const rondo_counting skips = as_skips(claps);
    return counting_game_is_valid(&claps->game) && counting_game_is_valid(&skips);
}

static counting_rules clap_rules(const rondo_claps *claps, counting_divisor *storage) {
    const rondo_counting skips = as_skips(claps);
    return counting_rules_of(&skips, storage);
}

/* The work of finding out whether one more number is clapped. */
static uint64_t number_cost(const rondo_claps *claps) {
    counting_divisor divisors[MAX_DIVISORS];
    const counting_rules rules = clap_rules(claps, divisors);
    return PRICE_CLAP + scanner_jump_cost(&rules);
}

/* ---- The trace ---- */

uint64_t rondo_claps_trace_cost(const rondo_claps *claps, rondo_window window) {
    if (!is_valid(claps)) {
        return 0;
    }
    return saturating_add(rondo_counting_trace_cost(&claps->game, window),
                          saturating_mul(window.count, number_cost(claps)));
}

rondo_status rondo_claps_open(const rondo_claps *claps, rondo_window window, rondo_budget *budget,
                              rondo_claps_cursor **cursor) {
    if (!is_valid(claps) || !budget || !cursor) {
        return RONDO_INVALID;
    }
    rondo_counting_cursor *game;
    TRY(budget_afford(budget, rondo_claps_trace_cost(claps, window)));
    TRY(rondo_counting_open(&claps->game, window, budget, &game));
    TRY(budget_charge(budget, window.count * number_cost(claps)));
    rondo_claps_cursor *self;
    TRY(ALLOCATE(budget, self, 1));
    self->game = game;
    self->rules = clap_rules(claps, self->divisors);
    scanner_start(&self->scanner, &self->rules, window.offset);
    *cursor = self;
    return RONDO_OK;
}

rondo_status rondo_claps_next(rondo_claps_cursor *cursor, const rondo_claps_row **rows,
                              size_t *count) {
    if (!cursor || !rows) {
        return RONDO_INVALID;
    }
    const rondo_counting_row *said;
    TRY(rondo_counting_next(cursor->game, &said, count));
    assert(*count <= COUNTING_BATCH);
    for (size_t i = 0; i < *count; i++) {
        const bool claps = scanner_step(&cursor->scanner) != 0;
        cursor->rows[i] = (rondo_claps_row){said[i].seat,     said[i].turn,  said[i].direction,
                                            said[i].reverses, said[i].skips, claps};
    }
    *rows = cursor->rows;
    return RONDO_OK;
}

/* ---- The tally ---- */

uint64_t rondo_claps_cost(const rondo_claps *claps, rondo_int target) {
    return rondo_claps_trace_cost(claps, (rondo_window){.count = target.word});
}

rondo_status rondo_claps_tally(const rondo_claps *claps, rondo_int target, rondo_budget *budget,
                               const uint64_t **tally) {
    if (!is_valid(claps) || claps->game.n.word > RONDO_CLAPS_MAX_SEATS || !budget || !tally) {
        return RONDO_INVALID;
    }
    uint64_t *counts;
    TRY(ALLOCATE(budget, counts, claps->game.n.word));
    const uint64_t mark = budget_mark(budget);
    rondo_claps_cursor *cursor;
    TRY(rondo_claps_open(claps, (rondo_window){.count = target.word}, budget, &cursor));
    for (size_t count = 1; count > 0;) {
        const rondo_claps_row *rows;
        TRY(rondo_claps_next(cursor, &rows, &count));
        for (size_t i = 0; i < count; i++) {
            counts[rows[i].seat.word] += rows[i].claps;
        }
    }
    budget_rewind(budget, mark);
    *tally = counts;
    return RONDO_OK;
}

/* ---- From numbers spoken to a target ---- */

static bool claps_every_number(const counting_rules *rules) {
    bool every_leading_digit = true;
    for (unsigned digit = 1; digit <= 9; digit++) {
        every_leading_digit &= rules->digit_effects[digit] != 0;
    }
    return every_leading_digit || (rules->divisor_count > 0 && rules->divisors[0].value == 1);
}

/* Gives up unless `spoken` numbers are spoken by `last`, which it finds out without playing. */
static rondo_status check_spoken_by(const rondo_counting *skips, uint64_t last, uint64_t spoken,
                                    rondo_budget *budget) {
    /* Each number moves the token one seat, and each clap one more: distance = last + claps. */
    rondo_counting_answer answer;
    TRY(rondo_counting_solve(skips, int_of(last + 1), budget, &answer));
    const uint64_t claps = answer.distance.word - last;
    return last - claps >= spoken ? RONDO_OK
                                  : budget_afford(budget, saturating_add(budget->left, 1));
}

rondo_status rondo_claps_target(const rondo_claps *claps, rondo_int spoken, rondo_budget *budget,
                                rondo_int *target) {
    if (!is_valid(claps) || spoken.word == 0 || !budget || !target) {
        return RONDO_INVALID;
    }
    counting_divisor divisors[MAX_DIVISORS];
    const counting_rules rules = clap_rules(claps, divisors);
    if (claps_every_number(&rules)) {
        return RONDO_IMPOSSIBLE;
    }
    /* Each number is paid for twice: here, and when its clap is tallied. */
    const uint64_t price = number_cost(claps);
    const uint64_t full_price = PRICE_ROW + 2 * price;
    TRY(budget_afford(budget, saturating_mul(spoken.word, full_price)));

    /* If nearly every number is clapped, the target may be out of reach all the same. Look ahead
     * once the search has taken as long as looking ahead does, so a short one never pays for it. */
    const rondo_counting skips = as_skips(claps);
    const uint64_t reach = budget->left / full_price;
    const uint64_t look_ahead_at = rondo_counting_cost(&skips, int_of(reach + 1)) / price;

    counting_scanner scanner = {0};
    scanner_start(&scanner, &rules, int_of(0));
    uint64_t number = 0;
    for (uint64_t so_far = 0; so_far < spoken.word; number++) {
        if (number == look_ahead_at) {
            TRY(check_spoken_by(&skips, reach, spoken.word, budget));
        }
        TRY(budget_spend(budget, price));
        so_far += scanner_step(&scanner) == 0;
    }
    *target = int_of(number);
    return RONDO_OK;
}
