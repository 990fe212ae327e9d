/* Claps. Who claps how often depends on every turn, so a tally plays the game through.
 *
 * A clap rule has the same form as a skip rule. So it is handed to the rest of the solver as the
 * skip rule of a game that has no other: there a number skips exactly if it is clapped here. */
#include "core/counting/claps.h"

static rondo_counting as_skips(const rondo_counting *game) {
    return (rondo_counting){.n = int_of(1), .skip = game->clap, .skip_seats = 1};
}

void counting_claps_start(counting_claps *self, const rondo_counting *game, rondo_int after) {
    const rondo_counting skips = as_skips(game);
    self->rules = counting_rules_of(&skips, self->divisors);
    scanner_start(&self->scanner, &self->rules, after);
}

uint64_t counting_clap_price(const rondo_counting *game) {
    counting_divisor divisors[MAX_DIVISORS];
    const rondo_counting skips = as_skips(game);
    const counting_rules rules = counting_rules_of(&skips, divisors);
    return PRICE_CLAP + scanner_marks_cost(&rules);
}

/* ---- The tally ---- */

static uint64_t tally_price(const rondo_counting *game) {
    counting_divisor divisors[MAX_DIVISORS];
    const counting_rules rules = counting_rules_of(game, divisors);
    return PRICE_TALLY + scanner_marks_cost(&rules) + counting_clap_price(game);
}

uint64_t rondo_claps_cost(const rondo_counting *game, rondo_int target) {
    return counting_game_is_valid(game)
               ? saturating_add(PRICE_TRACE, saturating_mul(target.word, tally_price(game)))
               : 0;
}

/* Plays as the trace does, but on words alone and without making rows. */
static rondo_status count_claps(const rondo_counting *game, uint64_t numbers, rondo_budget *budget,
                                uint64_t *counts) {
    counting_divisor divisors[MAX_DIVISORS];
    const counting_rules rules = counting_rules_of(game, divisors);
    counting_scanner scanner = {0};
    counting_claps claps = {0};
    scanner_start(&scanner, &rules, int_of(0));
    counting_claps_start(&claps, game, int_of(0));

    /* How far clockwise the next speaker sits, by [direction | SKIPS if the number skips]. */
    const uint64_t n = game->n.word;
    const uint64_t skipping = game->skip_seats % n + 1;
    const uint64_t strides[] = {1, n - 1, skipping, n - skipping};
    const uint64_t price = tally_price(game);
    uint64_t seat = game->start.word;
    unsigned direction = game->direction;
    for (size_t batch; numbers > 0; numbers -= batch) {
        uint8_t effects[COUNTING_BATCH];
        uint8_t clapped[COUNTING_BATCH];
        batch = word_min(numbers, COUNTING_BATCH);
        TRY(budget_progress(budget, batch * price));
        scanner_read(&scanner, effects, batch);
        scanner_read(&claps.scanner, clapped, batch);
        for (size_t i = 0; i < batch; i++) {
            counts[seat] += clapped[i] != 0;
            direction ^= effects[i] & REVERSES;
            seat += strides[direction | (effects[i] & SKIPS)];
            seat = word_min(seat, seat - n); /* below n, the difference wraps round and is huge */
        }
    }
    return RONDO_OK;
}

rondo_status rondo_claps_tally(const rondo_counting *game, rondo_int target, rondo_budget *budget,
                               const uint64_t **tally) {
    if (!counting_game_is_valid(game) || game->n.word > RONDO_CLAPS_MAX_SEATS || !budget ||
        !tally) {
        return RONDO_INVALID;
    }
    uint64_t *counts;
    TRY(budget_charge(budget, rondo_claps_cost(game, target)));
    TRY(ALLOCATE(budget, counts, game->n.word));
    TRY(count_claps(game, target.word, budget, counts));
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

rondo_status rondo_claps_target(const rondo_counting *game, rondo_int spoken, rondo_budget *budget,
                                rondo_int *target) {
    if (!counting_game_is_valid(game) || spoken.word == 0 || !budget || !target) {
        return RONDO_INVALID;
    }
    counting_claps claps = {0};
    counting_claps_start(&claps, game, int_of(0));
    if (claps_every_number(&claps.rules)) {
        return RONDO_IMPOSSIBLE;
    }
    /* Each number is paid for twice: here, and when its clap is tallied. */
    const uint64_t price = counting_clap_price(game);
    const uint64_t full_price = price + tally_price(game);
    TRY(budget_afford(budget, saturating_mul(spoken.word, full_price)));

    /* If nearly every number is clapped, the target may be out of reach all the same. Look ahead
     * once the search has taken as long as looking ahead does, so a short one never pays for it. */
    const rondo_counting skips = as_skips(game);
    const uint64_t reach = budget->left / full_price;
    const uint64_t look_ahead_at = rondo_counting_cost(&skips, int_of(reach + 1)) / price;

    uint64_t number = 0;
    for (uint64_t to_speak = spoken.word; to_speak > 0;) {
        if (look_ahead_at - number < COUNTING_BATCH) {
            TRY(check_spoken_by(&skips, reach, spoken.word, budget));
        }
        uint8_t clapped[COUNTING_BATCH];
        scanner_read(&claps.scanner, clapped, COUNTING_BATCH);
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
