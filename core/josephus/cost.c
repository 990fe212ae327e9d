/* Costs are estimates, but made with integers alone, so every machine makes the same ones.
 * They work on logarithms, which serve numbers of any size alike. */
#include "core/josephus/cost.h"

#include "core/josephus/play.h"
#include "core/josephus/steady.h"
#include "core/josephus/variable.h"

enum {
    WORK_PER_CALL = 3000000,  /* what rondo_josephus_next keeps to, if one row allows it */
    LARGE_ROWS_PER_CALL = 16, /* each needs room for its large integers */
    FINGER_REACH = 1024,      /* the seats that a finger passes in the time of a descent */
    WORK_WORTH_A_BYTE = 4     /* a large circle is played only if it saves this much a byte */
};

/* ---- Logarithms to base 2, in fixed point, straight between the powers of two ---- */

typedef int64_t logarithm;
enum { POINT = 16, LOG_UNIT = 1 << POINT, LN_2 = 45426 };

/* 0 counts as 1. */
static logarithm log_of(rondo_int value) {
    const size_t limbs = int_limbs(value);
    const uint64_t high = value.big ? value.big->limbs[limbs - 1] : word_max(value.word, 1);
    const uint64_t low = value.big && limbs > 1 ? value.big->limbs[limbs - 2] : 0;
    const unsigned bits = word_bits(high);
    const uint64_t leading = (uint64_t)(((uint128)high << 64 | low) >> (bits + 63 - POINT));
    return (logarithm)(((limbs - 1) * 64 + bits - 1) * LOG_UNIT + leading % LOG_UNIT);
}

static uint64_t power(logarithm exponent) {
    if (exponent < 0 || exponent / LOG_UNIT >= 64) {
        return exponent < 0 ? 0 : UINT64_MAX;
    }
    return (uint64_t)((uint128)(LOG_UNIT + exponent % LOG_UNIT) << (exponent / LOG_UNIT) >> POINT);
}

static uint64_t add_product(uint64_t sum, uint64_t count, uint64_t each) {
    return saturating_add(sum, saturating_mul(count, each));
}

/* ---- Lookups ---- */

/* How many sizes of the circle lie above `size`, up to `bound`. */
static uint64_t sizes_up_to(const josephus_rules *rules, rondo_int size, rondo_int bound) {
    int_slot slot;
    const rondo_int top = int_compare(bound, rules->n) < 0 ? bound : rules->n;
    return int_compare(size, top) < 0 ? int_sub(top, size, &slot).word : 0;
}

/* The most reversals, and the most wraps, of a walk that jumps over whole swings. */
static uint64_t swing_limit(const josephus_rules *rules) {
    if (rules->reach.word == 0) {
        return UINT64_MAX;
    }
    return add_product(8, rules->counted.word,
                       4 + (uint64_t)log_of(rules->reverse_every) / LOG_UNIT);
}

/* k ln(n / size), which near n is k (n - size) / n. */
static uint64_t wraps_above(const josephus_rules *rules, rondo_int size, rondo_int k) {
    if (int_compare(size, rules->n) >= 0) {
        return 0;
    }
    int_slot slot;
    const logarithm low = log_of(size);
    const logarithm high = log_of(rules->n);
    const logarithm ratio =
        high - low < LOG_UNIT
            ? log_of(int_sub(rules->n, size, &slot)) - (low + high) / 2
            : log_of(int_of((uint64_t)(high - low) * LN_2)) - (logarithm)2 * POINT * LOG_UNIT;
    return word_min(power(log_of(k) + ratio), swing_limit(rules));
}

static uint64_t reversals_in(const josephus_rules *rules, rondo_int turns) {
    return josephus_reverses(rules)
               ? word_min(power(log_of(turns) - log_of(rules->reverse_every)), swing_limit(rules))
               : 0;
}

static uint64_t division_cost(size_t dividend_limbs, size_t divisor_limbs) {
    return dividend_limbs < divisor_limbs
               ? 0
               : (dividend_limbs - divisor_limbs + 1) * (divisor_limbs + 2) / 2;
}

uint64_t josephus_wide_turn_cost(const josephus_rules *rules) {
    const size_t n = int_limbs(rules->n);
    const size_t k = int_limbs(rules->counted);
    return 50 + n + 3 * word_min(n, k) + word_max(division_cost(n, k), division_cost(k, n));
}

/* A walk, either way, between n and `done` turns later. */
static uint64_t walk_cost(const josephus_rules *rules, rondo_int done) {
    int_slot slot;
    const rondo_int size = int_sub(rules->n, done, &slot);
    const uint64_t wraps = wraps_above(rules, int_max(size, rules->mean), rules->mean);
    const uint64_t jumps = saturating_add(saturating_add(wraps, reversals_in(rules, done)), 1);
    const uint64_t moves =
        add_product(sizes_up_to(rules, size, rules->mean), jumps, rules->step_count + 1);
    const uint64_t each = rules->wide ? josephus_wide_turn_cost(rules) : COST_TURN;
    return add_product(COST_LOOKUP + 2 * each, word_min(moves, done.word), each);
}

static uint64_t steady_cost(const josephus_rules *rules, rondo_int done, bool together) {
    const rondo_int k = rules->counted;
    const rondo_int size = int_of(rules->n.word - done.word);
    const rondo_int runs_begin = int_of(word_min(josephus_runs_begin(k.word), k.word));
    /* The quick loop cannot divide by 1, and soon runs out of bits at the largest sizes. */
    const rondo_int divided_from = int_of(k.word > 2 ? word_max(k.word, UINT64_C(1) << 59) : 1);
    const bool shared = together && !josephus_reverses(rules);
    uint64_t cost = add_product(COST_LOOKUP, reversals_in(rules, done), COST_LOOKUP);
    cost = add_product(cost, sizes_up_to(rules, size, runs_begin), COST_DIVIDED_TURN);
    cost = add_product(cost, sizes_up_to(rules, int_max(size, runs_begin), k), COST_RUN_TURN);
    cost = add_product(cost, wraps_above(rules, int_max(size, k), k),
                       shared ? COST_SHARED_WRAP : COST_WRAP);
    return add_product(cost, wraps_above(rules, int_max(size, divided_from), k),
                       COST_DIVIDED_WRAP - COST_WRAP);
}

/* `together` promises lanes of about the same length. */
static uint64_t seat_cost(const josephus_rules *rules, rondo_int done, bool together) {
    const bool tuned =
        josephus_is_steady(rules) &&
        (!josephus_reverses(rules) || rules->reverse_every.word >= JOSEPHUS_STEADY_TURNS);
    return tuned ? steady_cost(rules, done, together) : walk_cost(rules, done);
}

/* So many lookups near `done`, of which all but the last few fill the lanes. */
static uint64_t seats_cost(const josephus_rules *rules, rondo_int done, uint64_t count) {
    const uint64_t alone = count % JOSEPHUS_LANES;
    const uint64_t cost = alone ? saturating_mul(alone, seat_cost(rules, done, false)) : 0;
    return count > alone ? add_product(cost, count - alone, seat_cost(rules, done, true)) : cost;
}

static uint64_t lookups_cost(const josephus_rules *rules, const rondo_josephus_question *question) {
    int_slot slot;
    uint64_t cost =
        seats_cost(rules, int_sub(rules->n, int_of(question->keep), &slot), question->keep);
    for (size_t i = 0; i < question->at_turn_count; i++) {
        const rondo_int done = int_sub(question->at_turn[i], int_of(1), &slot);
        cost = saturating_add(cost, seat_cost(rules, done, false));
    }
    /* Any seat may turn out to be the last. */
    return question->of_seat_count
               ? add_product(cost, question->of_seat_count, walk_cost(rules, rules->n))
               : cost;
}

/* ---- Playing ---- */

josephus_prices josephus_play_prices(const josephus_rules *rules) {
    const uint64_t n = rules->n.word;
    const uint64_t mean = word_min(rules->mean.word, FINGER_REACH);
    const uint64_t remainder = rules->counted.big ? 15 + int_limbs(rules->counted) : 0;
    const unsigned levels = josephus_circle_levels(n);
    const uint64_t cache_misses = levels == JOSEPHUS_CIRCLE_LEVELS ? 15 : 0;
    const uint64_t by_tree = 6 + 4 * levels + cache_misses + remainder;
    /* A count that turns round keeps crossing the hole that it has made. */
    return (josephus_prices){.by_finger = word_min(2 + 2 * word_bits(mean), by_tree),
                             .by_tree = by_tree,
                             .tree_size = josephus_reverses(rules) ? n : n * mean / FINGER_REACH};
}

/* Playing `turns` turns, while looking at `looks` seats that stay. */
static uint64_t play_cost(const josephus_rules *rules, uint64_t turns, uint64_t looks) {
    const josephus_prices prices = josephus_play_prices(rules);
    const uint64_t by_finger = word_min(turns, rules->n.word - prices.tree_size);
    const uint64_t last_price =
        rules->n.word - turns <= prices.tree_size ? prices.by_tree : prices.by_finger;
    return rules->n.word / JOSEPHUS_WORD_SEATS * COST_WORD + by_finger * prices.by_finger +
           (turns - by_finger + looks) * last_price;
}

static bool may_play(const josephus_rules *rules) {
    return rules->n.word <= JOSEPHUS_CIRCLE_SEATS && rules->method != JOSEPHUS_LOOKUP &&
           rules->method != JOSEPHUS_LOOKUP_WIDE;
}

static josephus_plan choose(const josephus_rules *rules, josephus_plan lookups, uint64_t playing) {
    const uint64_t memory = josephus_circle_bytes(rules->n.word) * WORK_WORTH_A_BYTE;
    const bool plays = rules->method != JOSEPHUS_CHEAPEST || playing + memory < lookups.cost;
    return plays ? (josephus_plan){playing, true, JOSEPHUS_BATCH} : lookups;
}

/* ---- Plans ---- */

static josephus_plan with_results(const josephus_rules *rules, josephus_plan plan, uint64_t count,
                                  uint64_t each) {
    plan.cost = add_product(plan.cost, count, each * int_limbs(rules->n));
    plan.cost = saturating_add(plan.cost, COST_CALL);
    plan.cost = add_product(plan.cost, rules->step_count, COST_RESULT + int_limbs(rules->counted));
    return plan;
}

josephus_plan josephus_plan_answer(const josephus_rules *rules,
                                   const rondo_josephus_question *question) {
    const uint64_t asked = question->at_turn_count + question->of_seat_count;
    josephus_plan plan = {.cost = lookups_cost(rules, question)};
    if (may_play(rules)) {
        const uint64_t turns = josephus_turns_to_answer(rules, question);
        const uint64_t watching = asked ? turns * COST_WATCH + asked * COST_RESULT : 0;
        plan = choose(rules, plan, play_cost(rules, turns, question->keep) + watching);
    }
    plan.cost = add_product(plan.cost, question->at_turn_count, COST_PRICING);
    return with_results(rules, plan, saturating_add(question->keep, asked), COST_RESULT);
}

/* Later rows cost more. Each is priced at the mean of the first and the last. */
static josephus_plan plan_row_lookups(const josephus_rules *rules, rondo_window window) {
    int_slot slot;
    const rondo_int last = int_add(window.offset, int_of(window.count - 1), &slot);
    const uint64_t per_row = window.seats_only ? 1 : 2;
    const uint64_t most = rules->n.big ? LARGE_ROWS_PER_CALL : JOSEPHUS_BATCH;
    uint64_t rows = word_min(WORK_PER_CALL / per_row / seat_cost(rules, last, true), most);
    rows = rows < JOSEPHUS_LANES ? 1 : rows - rows % JOSEPHUS_LANES;
    const bool together = word_min(rows, window.count) >= JOSEPHUS_LANES;
    const uint64_t ends =
        saturating_add(seat_cost(rules, window.offset, together), seat_cost(rules, last, together));
    const uint64_t each = ends == UINT64_MAX ? ends : ends / 2 * per_row;
    return (josephus_plan){saturating_mul(window.count, each), false, rows};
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
    return with_results(rules, plan, window.count,
                        window.seats_only ? COST_SEAT_ROW : COST_FULL_ROW);
}
