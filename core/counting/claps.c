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
    return PRICE_CLAP + scanner_marks_cost(&rules);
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
    uint8_t clapped[COUNTING_BATCH];
    scanner_read(&cursor->scanner, clapped, *count);
    for (size_t i = 0; i < *count; i++) {
        cursor->rows[i] = (rondo_claps_row){said[i].seat,     said[i].turn,  said[i].direction,
                                            said[i].reverses, said[i].skips, clapped[i] != 0};
    }
    *rows = cursor->rows;
    return RONDO_OK;
}

/* ---- The tally ---- */

static uint64_t tally_price(const rondo_claps *claps) {
    counting_divisor divisors[MAX_DIVISORS];
    const counting_rules rules = counting_rules_of(&claps->game, divisors);
    return PRICE_TALLY + scanner_marks_cost(&rules) + number_cost(claps);
}

uint64_t rondo_claps_cost(const rondo_claps *claps, rondo_int target) {
    return is_valid(claps)
               ? saturating_add(PRICE_TRACE, saturating_mul(target.word, tally_price(claps)))
               : 0;
}

/* Plays as the trace does, but on words alone and without making rows. */
static rondo_status count_claps(const rondo_claps *claps, uint64_t numbers, rondo_budget *budget,
                                uint64_t *counts) {
    counting_divisor divisors[2][MAX_DIVISORS];
    const counting_rules rules[] = {counting_rules_of(&claps->game, divisors[0]),
                                    clap_rules(claps, divisors[1])};
    counting_scanner scanners[2] = {0};
    scanner_start(&scanners[0], &rules[0], int_of(0));
    scanner_start(&scanners[1], &rules[1], int_of(0));

    /* How far clockwise the next speaker sits, by [direction | SKIPS if the number skips]. */
    const uint64_t n = claps->game.n.word;
    const uint64_t skipping = claps->game.skip_seats % n + 1;
    const uint64_t strides[] = {1, n - 1, skipping, n - skipping};
    const uint64_t price = tally_price(claps);
    uint64_t seat = claps->game.start.word;
    unsigned direction = claps->game.direction;
    for (size_t batch; numbers > 0; numbers -= batch) {
        uint8_t effects[COUNTING_BATCH];
        uint8_t clapped[COUNTING_BATCH];
        batch = word_min(numbers, COUNTING_BATCH);
        TRY(budget_progress(budget, batch * price));
        scanner_read(&scanners[0], effects, batch);
        scanner_read(&scanners[1], clapped, batch);
        for (size_t i = 0; i < batch; i++) {
            counts[seat] += clapped[i] != 0;
            direction ^= effects[i] & REVERSES;
            seat += strides[direction | (effects[i] & SKIPS)];
            seat = word_min(seat, seat - n); /* below n, the difference wraps round and is huge */
        }
    }
    return RONDO_OK;
}

rondo_status rondo_claps_tally(const rondo_claps *claps, rondo_int target, rondo_budget *budget,
                               const uint64_t **tally) {
    if (!is_valid(claps) || claps->game.n.word > RONDO_CLAPS_MAX_SEATS || !budget || !tally) {
        return RONDO_INVALID;
    }
    uint64_t *counts;
    TRY(budget_charge(budget, rondo_claps_cost(claps, target)));
    TRY(ALLOCATE(budget, counts, claps->game.n.word));
    TRY(count_claps(claps, target.word, budget, counts));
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
    const uint64_t full_price = price + tally_price(claps);
    TRY(budget_afford(budget, saturating_mul(spoken.word, full_price)));

    /* If nearly every number is clapped, the target may be out of reach all the same. Look ahead
     * once the search has taken as long as looking ahead does, so a short one never pays for it. */
    const rondo_counting skips = as_skips(claps);
    const uint64_t reach = budget->left / full_price;
    const uint64_t look_ahead_at = rondo_counting_cost(&skips, int_of(reach + 1)) / price;

    counting_scanner scanner = {0};
    scanner_start(&scanner, &rules, int_of(0));
    uint64_t number = 0;
    for (uint64_t to_speak = spoken.word; to_speak > 0;) {
        if (look_ahead_at - number < COUNTING_BATCH) {
            TRY(check_spoken_by(&skips, reach, spoken.word, budget));
        }
        uint8_t clapped[COUNTING_BATCH];
        scanner_read(&scanner, clapped, COUNTING_BATCH);
        size_t used = 0;
        while (used < COUNTING_BATCH && to_speak > 0) {
            to_speak -= clapped[used++] == 0;
        }
        number += used;
        TRY(budget_spend(budget, used * price));
    }
    *target = int_of(number);
    return RONDO_OK;
}
