/* Costs are estimates, but made with integers alone, so every machine makes the same ones.
 * They work on logarithms, which serve numbers of any size alike. */

#include "core/josephus/play.h"
#include "core/josephus/prices.h"
#include "core/josephus/walk.h"

enum {
    WORK_PER_CALL = 3000000,  /* the most for one call of rondo_josephus_next, or else one row */
    LARGE_ROWS_PER_CALL = 16, /* each needs room for its large integers */
};

/* ---- Logarithms to base 2, in fixed point, with straight lines between the powers of two ---- */

typedef int64_t logarithm;
enum { FRACTION_BITS = 16, LOG_UNIT = 1 << FRACTION_BITS, LN_2 = 45426 };

/* log(2^e * (1 + f)) is taken as e + f. The logarithm of 0 is taken as 0. */
static logarithm log_of(rondo_int value) {
    const size_t limbs = int_limbs(value);
    uint64_t high = word_max(value.word, 1);
    uint64_t low = 0;
    if (value.big) {
        high = value.big->limbs[limbs - 1];
        low = value.big->limbs[limbs - 2];
    }
    const unsigned bits = word_bits(high);
    const uint64_t whole = (limbs - 1) * 64 + bits - 1;
    const uint64_t leading = (uint64_t)(((uint128)high << 64 | low) >> (bits + 63 - FRACTION_BITS));
    return (logarithm)(whole * LOG_UNIT + leading % LOG_UNIT);
}

/* The inverse of log_of, rounded down to a word. */
static uint64_t power(logarithm exponent) {
    if (exponent < 0) {
        return 0;
    }
    const logarithm whole = exponent / LOG_UNIT;
    if (whole >= 64) {
        return UINT64_MAX;
    }
    return (uint64_t)((uint128)(LOG_UNIT + exponent % LOG_UNIT) << whole >> FRACTION_BITS);
}

/* sum + count * each */
static uint64_t add_product(uint64_t sum, uint64_t count, uint64_t each) {
    return saturating_add(sum, saturating_mul(count, each));
}

/* ---- Lookups ---- */

/* How many sizes of the circle lie above `size`, up to `bound`. */
static uint64_t sizes_up_to(const josephus_rules *rules, rondo_int size, rondo_int bound) {
    const rondo_int top = int_compare(bound, rules->n) < 0 ? bound : rules->n;
    if (int_compare(size, top) >= 0) {
        return 0;
    }
    int_slot slot;
    return int_sub(top, size, &slot).word;
}

/* A walk that skips whole swings has at most 8 + k * (4 + log reverse_every) reversals, and at most
 * as many wraps. */
static uint64_t swing_limit(const josephus_rules *rules) {
    if (rules->reach.word == 0) {
        return UINT64_MAX;
    }
    return add_product(8, rules->counted.word,
                       4 + (uint64_t)log_of(rules->reverse_every) / LOG_UNIT);
}

/* The wraps of a walk between `size` and n: k * ln(n / size). */
static uint64_t wraps_above(const josephus_rules *rules, rondo_int size, rondo_int k) {
    if (int_compare(size, rules->n) >= 0) {
        return 0;
    }
    const logarithm low = log_of(size);
    const logarithm high = log_of(rules->n);
    logarithm log_of_ln;
    if (high - low < LOG_UNIT) {
        /* That difference is imprecise, but ln(n / size) is near (n - size) / sqrt(n size). */
        int_slot slot;
        log_of_ln = log_of(int_sub(rules->n, size, &slot)) - (low + high) / 2;
    } else {
        /* ln(n / size) = (high - low) * ln 2, and both factors are in fixed point. */
        const logarithm scale = (logarithm)2 * FRACTION_BITS * LOG_UNIT;
        log_of_ln = log_of(int_of((uint64_t)(high - low) * LN_2)) - scale;
    }
    return word_min(power(log_of(k) + log_of_ln), swing_limit(rules));
}

/* turns / reverse_every */
static uint64_t reversals_in(const josephus_rules *rules, rondo_int turns) {
    if (!josephus_reverses(rules)) {
        return 0;
    }
    return word_min(power(log_of(turns) - log_of(rules->reverse_every)), swing_limit(rules));
}

/* A walk over the first `done` turns, in either direction. Each size below the mean step takes one
 * move. Each wrap or reversal takes a jump, and up to a cycle of single turns. */
static uint64_t walk_cost(const josephus_rules *rules, rondo_int done) {
    int_slot slot;
    const rondo_int size = int_sub(rules->n, done, &slot);
    const uint64_t wraps = wraps_above(rules, int_max(size, rules->mean_step), rules->mean_step);
    const uint64_t jumps = saturating_add(saturating_add(wraps, reversals_in(rules, done)), 1);
    const uint64_t moves =
        add_product(sizes_up_to(rules, size, rules->mean_step), jumps, rules->step_count + 1);
    const uint64_t each = josephus_move_price(rules);
    return add_product(PRICE_LOOKUP + 2 * each, word_min(moves, done.word), each);
}

/* The backward walk of steady.c over the first `done` turns, with a term for each of its loops. */
static uint64_t steady_cost(const josephus_rules *rules, rondo_int done, bool together) {
    const rondo_int k = rules->counted;
    const rondo_int size = int_of(rules->n.word - done.word);
    const rondo_int runs_begin = int_of(word_min(josephus_runs_begin(k.word), k.word));
    /* The quick loop needs k > 2, and at the largest sizes it soon reaches its limit. */
    const rondo_int divided_from = int_of(k.word > 2 ? word_max(k.word, UINT64_C(1) << 59) : 1);
    const bool shared = together && !josephus_reverses(rules);
    uint64_t cost = add_product(PRICE_LOOKUP, reversals_in(rules, done), PRICE_LOOKUP);
    cost = add_product(cost, sizes_up_to(rules, size, runs_begin), PRICE_DIVIDED_TURN);
    cost = add_product(cost, sizes_up_to(rules, int_max(size, runs_begin), k), PRICE_RUN_TURN);
    cost = add_product(cost, wraps_above(rules, int_max(size, k), k),
                       shared ? PRICE_SHARED_WRAP : PRICE_WRAP);
    return add_product(cost, wraps_above(rules, int_max(size, divided_from), k),
                       PRICE_DIVIDED_WRAP - PRICE_WRAP);
}

/* To find one seat after `done` turns. `together` means beside other walks of about that length. */
static uint64_t seat_cost(const josephus_rules *rules, rondo_int done, bool together) {
    const bool reverses_often =
        josephus_reverses(rules) && rules->reverse_every.word < JOSEPHUS_STEADY_TURNS;
    if (josephus_is_steady(rules) && !reverses_often) {
        return steady_cost(rules, done, together);
    }
    return walk_cost(rules, done);
}

/* Survivors are found JOSEPHUS_LANES at a time, and the last few alone. */
static uint64_t survivors_cost(const josephus_rules *rules, uint64_t keep) {
    int_slot slot;
    const rondo_int done = int_sub(rules->n, int_of(keep), &slot);
    const uint64_t alone = keep % JOSEPHUS_LANES;
    uint64_t cost = 0;
    if (alone > 0) {
        cost = saturating_mul(alone, seat_cost(rules, done, false));
    }
    if (keep > alone) {
        cost = add_product(cost, keep - alone, seat_cost(rules, done, true));
    }
    return cost;
}

static uint64_t lookups_cost(const josephus_rules *rules, const rondo_josephus_question *question) {
    uint64_t cost = survivors_cost(rules, question->keep);
    for (size_t i = 0; i < question->at_turn_count; i++) {
        int_slot slot;
        const rondo_int done = int_sub(question->at_turn[i], int_of(1), &slot);
        cost = saturating_add(cost, seat_cost(rules, done, false));
    }
    if (question->of_seat_count > 0) {
        /* Any seat may turn out to be the last. */
        cost = add_product(cost, question->of_seat_count, walk_cost(rules, rules->n));
    }
    return cost;
}

/* The column is one walk, which stops at each row. A stretch between two rows may be too short for
 * steady.c. */
uint64_t josephus_column_cost(const josephus_rules *rules, size_t rows) {
    int_slot slot;
    const uint64_t walk = seat_cost(rules, int_sub(rules->n, int_of(1), &slot), false);
    const uint64_t stop = PRICE_CALL + 2 * josephus_move_price(rules);
    const uint64_t short_turns =
        word_min(rules->n.word, saturating_mul(rows - 1, JOSEPHUS_STEADY_TURNS));
    return add_product(add_product(walk, rows, stop), short_turns, PRICE_WORD_MOVE);
}

/* ---- Playing ---- */

/* Playing `turns` turns, while looking at `looks` seats that stay. */
static uint64_t play_cost(const josephus_rules *rules, uint64_t turns, uint64_t looks) {
    const unsigned levels = bit_circle_levels(rules->n.word);
    const josephus_pick_prices prices = josephus_pick_prices_of(rules, levels);
    const uint64_t by_finger = word_min(turns, rules->n.word - prices.tree_size);
    const uint64_t last_price =
        rules->n.word - turns <= prices.tree_size ? prices.by_tree : prices.by_finger;
    uint64_t setup = rules->n.word / CIRCLE_WORD_SEATS * PRICE_CIRCLE_WORD;
    if (rules->variant.k_sequence == RONDO_PRIMES) {
        setup += prime_sieve_cost(rules->n.word);
    }
    if (rules->variant.k_by_seat) {
        setup += rules->n.word * PRICE_COPIED_STEP;
    }
    return setup + by_finger * prices.by_finger + (turns - by_finger + looks) * last_price;
}

static bool may_play(const josephus_rules *rules) {
    return rules->is_variant ||
           (rules->n.word <= CIRCLE_MAX_SEATS && josephus_may_play(rules->method));
}

static josephus_plan choose(const josephus_rules *rules, josephus_plan lookups, uint64_t playing) {
    const uint64_t memory = bit_circle_bytes(rules->n.word) * PRICE_CIRCLE_BYTE;
    const bool has_choice = rules->method == JOSEPHUS_CHEAPEST && !rules->is_variant;
    if (has_choice && lookups.cost <= playing + memory) {
        return lookups;
    }
    return (josephus_plan){.cost = playing, .plays = true, .rows_per_call = JOSEPHUS_BATCH};
}

/* ---- Plans ---- */

/* Adds what either method pays: for reading the puzzle, and for `count` results. */
static josephus_plan with_results(const josephus_rules *rules, josephus_plan plan, uint64_t count,
                                  uint64_t each) {
    plan.cost = add_product(plan.cost, count, each * int_limbs(rules->n));
    plan.cost = saturating_add(plan.cost, PRICE_CALL);
    plan.cost = add_product(plan.cost, rules->step_count, PRICE_ENTRY + int_limbs(rules->counted));
    return plan;
}

josephus_plan josephus_plan_answer(const josephus_rules *rules,
                                   const rondo_josephus_question *question) {
    const uint64_t asked = question->at_turn_count + question->of_seat_count;
    josephus_plan plan = {.cost = lookups_cost(rules, question)};
    if (may_play(rules)) {
        const uint64_t turns = josephus_turns_to_answer(rules, question);
        uint64_t playing = play_cost(rules, turns, question->keep);
        if (asked > 0) {
            playing += turns * PRICE_WATCH + asked * PRICE_ENTRY;
        }
        plan = choose(rules, plan, playing);
    }
    plan.cost = add_product(plan.cost, question->at_turn_count, PRICE_ESTIMATE);
    return with_results(rules, plan, saturating_add(question->keep, asked), PRICE_ENTRY);
}

/* Later rows cost more. Each is priced at the mean of the first and the last. */
static josephus_plan plan_row_lookups(const josephus_rules *rules, rondo_window window) {
    int_slot slot;
    const rondo_int last = int_add(window.offset, int_of(window.count - 1), &slot);
    const uint64_t lookups_per_row = window.seats_only ? 1 : 2;

    uint64_t rows = WORK_PER_CALL / lookups_per_row / seat_cost(rules, last, true);
    rows = word_min(rows, rules->n.big ? LARGE_ROWS_PER_CALL : JOSEPHUS_BATCH);
    rows = word_max(rows - rows % JOSEPHUS_LANES, 1);

    const bool together = word_min(rows, window.count) >= JOSEPHUS_LANES;
    const uint64_t both_ends =
        saturating_add(seat_cost(rules, window.offset, together), seat_cost(rules, last, together));
    josephus_plan plan = {.cost = UINT64_MAX, .rows_per_call = rows};
    if (both_ends < UINT64_MAX) {
        plan.cost = saturating_mul(window.count, both_ends / 2 * lookups_per_row);
    }
    return plan;
}

josephus_plan josephus_plan_trace(const josephus_rules *rules, rondo_window window) {
    if (window.count == 0) {
        return with_results(rules, (josephus_plan){0}, 0, 0);
    }
    josephus_plan plan = plan_row_lookups(rules, window);
    if (may_play(rules)) {
        const uint64_t looks = window.seats_only ? 0 : window.count;
        plan = choose(rules, plan, play_cost(rules, window.offset.word + window.count, looks));
    }
    return with_results(rules, plan, window.count, josephus_row_price(window));
}
