/* Costs are estimates, but made with integers alone, so every machine makes the same ones.
 * They work on logarithms, which serve numbers of any size alike. */
#include "core/josephus/plan.h"

#include "core/josephus/play.h"
#include "core/josephus/prices.h"
#include "core/josephus/steady.h"
#include "core/josephus/steps.h"

enum {
    WORK_PER_CALL = 3000000,  /* the most for one call of rondo_josephus_next, or else one row */
    LARGE_ROWS_PER_CALL = 16, /* each needs room for its large integers */
    SETTLED_MOVES = 24,       /* the most for the rest of a walk whose swings can all be skipped */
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

/* The sizes of the circle above `low`, up to `high`. */
typedef struct {
    rondo_int low, high;
    uint64_t stops; /* at which a walk must begin again, as it does for each row of a table */
} span;

static span above(span sizes, rondo_int low) {
    return (span){int_max(sizes.low, low), sizes.high, sizes.stops};
}

static span up_to(span sizes, rondo_int high) {
    return (span){sizes.low, int_min(sizes.high, high), sizes.stops};
}

static rondo_int turns_in(span sizes, int_slot *slot) {
    return int_compare(sizes.low, sizes.high) < 0 ? int_sub(sizes.high, sizes.low, slot)
                                                  : int_of(0);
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

/* The wraps of a walk: k * ln(high / low), not counting sizes below k. */
static uint64_t wraps_in(const josephus_rules *rules, span sizes) {
    int_slot slot;
    sizes = above(sizes, rules->mean_step);
    const rondo_int turns = turns_in(sizes, &slot);
    if (turns.word == 0) {
        return 0;
    }
    const logarithm low = log_of(sizes.low);
    const logarithm high = log_of(sizes.high);
    logarithm log_of_ln;
    if (high - low < LOG_UNIT) {
        /* That difference is imprecise, but ln(high / low) is near turns / sqrt(low high). */
        log_of_ln = log_of(turns) - (low + high) / 2;
    } else {
        /* ln(high / low) is that difference times ln 2, and both factors are in fixed point. */
        const logarithm scale = (logarithm)2 * FRACTION_BITS * LOG_UNIT;
        log_of_ln = log_of(int_of((uint64_t)(high - low) * LN_2)) - scale;
    }
    return word_min(power(log_of(rules->mean_step) + log_of_ln), swing_limit(rules));
}

/* turns / reverse_every */
static uint64_t reversals_in(const josephus_rules *rules, span sizes) {
    if (!josephus_reverses(rules)) {
        return 0;
    }
    int_slot slot;
    const logarithm reversals = log_of(turns_in(sizes, &slot)) - log_of(rules->reverse_every);
    return word_min(power(reversals), swing_limit(rules));
}

/* A walk in either direction, whose moves cost `each`. Each size below the mean step takes one
 * move. Each reversal takes a jump and up to a cycle of single turns, as does each wrap that is not
 * part of a leap. */
static uint64_t moves_cost(const josephus_rules *rules, span sizes, uint64_t each) {
    int_slot slot;
    const uint64_t turns = turns_in(sizes, &slot).word;
    const uint64_t stretches = saturating_add(reversals_in(rules, sizes), 1);
    const uint64_t wraps = wraps_in(rules, sizes);
    const uint64_t per_jump = rules->step_count + 1;
    const uint64_t others =
        add_product(turns_in(up_to(sizes, rules->mean_step), &slot).word, stretches, per_jump);
    const uint64_t moves = rules->is_variant ? turns : add_product(others, wraps, per_jump);
    uint64_t cost = saturating_mul(word_min(moves, turns), each);

    /* Setting out on a leap is priced as more of the jumps that come before it. A circle that can
     * be played gets no discount, which would only make choose() prefer dearer lookups. */
    const uint64_t jumps =
        saturating_mul(saturating_add(stretches, sizes.stops), 2 * (PRICE_LEAP / each + 2));
    if (wraps > jumps && josephus_can_leap(rules) && rules->n.word > CIRCLE_MAX_SEATS) {
        const unsigned laps = josephus_laps_per_batch(rules);
        const uint64_t leaps = saturating_mul(
            wraps / laps + 1, josephus_batch_price(rules, laps, sizes.low, sizes.high));
        cost = word_min(cost, add_product(leaps, add_product(others, jumps, per_jump), each));
    }
    return saturating_add(cost, 2 * each);
}

/* The backward walk of steady.c, with a term for each of its loops. */
static uint64_t steady_cost(const josephus_rules *rules, span sizes, bool together) {
    int_slot slot;
    const rondo_int k = rules->counted;
    const rondo_int runs_begin = int_of(word_min(josephus_runs_begin(k.word), k.word));
    /* The quick loop needs k > 2, and at the largest sizes it soon reaches its limit. */
    const rondo_int divided_from = int_of(k.word > 2 ? UINT64_C(1) << 59 : 1);
    const bool shared = together && !josephus_reverses(rules);
    const uint64_t run_turns = turns_in(up_to(above(sizes, runs_begin), k), &slot).word;
    uint64_t cost = saturating_mul(reversals_in(rules, sizes), PRICE_LOOKUP);
    cost = add_product(cost, turns_in(up_to(sizes, runs_begin), &slot).word, PRICE_DIVIDED_TURN);
    cost = add_product(cost, run_turns, PRICE_RUN_TURN);
    cost = add_product(cost, wraps_in(rules, sizes), shared ? PRICE_SHARED_WRAP : PRICE_WRAP);
    return add_product(cost, wraps_in(rules, above(sizes, divided_from)),
                       PRICE_DIVIDED_WRAP - PRICE_WRAP);
}

typedef enum { FORWARDS, BACK, BACK_TOGETHER /* beside others of about that length */ } walk_kind;

static uint64_t word_walk_cost(const josephus_rules *rules, span sizes, walk_kind kind) {
    const bool reverses_often =
        josephus_reverses(rules) && rules->reverse_every.word < JOSEPHUS_STEADY_TURNS;
    if (kind != FORWARDS && josephus_is_steady(rules) && !reverses_often) {
        return steady_cost(rules, sizes, kind == BACK_TOGETHER);
    }
    return moves_cost(rules, sizes, josephus_move_price(rules, false));
}

static uint64_t span_cost(const josephus_rules *rules, span sizes, walk_kind kind) {
    if (!rules->wide) {
        return saturating_add(PRICE_LOOKUP, word_walk_cost(rules, sizes, kind));
    }
    const uint64_t each = josephus_move_price(rules, true);
    uint64_t cost = moves_cost(rules, sizes, each);
    if (josephus_fits_word(rules, sizes.low)) {
        /* Going back, a person may be out of reach or at rest before the sizes outgrow a word. */
        const uint64_t swung =
            add_product(sizes.low.word, swing_limit(rules), rules->reverse_every.word);
        const bool settles = josephus_reverses(rules) && kind != FORWARDS && swung < UINT64_MAX;
        const rondo_int largest_word = int_of(UINT64_MAX);
        const uint64_t widely =
            settles ? SETTLED_MOVES * each : moves_cost(rules, above(sizes, largest_word), each);
        const uint64_t on_words = word_walk_cost(rules, up_to(sizes, largest_word), kind);
        cost = word_min(cost, saturating_add(on_words, widely));
    }
    return saturating_add(PRICE_LOOKUP, cost);
}

/* A walk over the first `done` turns. */
static uint64_t walk_cost(const josephus_rules *rules, rondo_int done, walk_kind kind) {
    int_slot slot;
    return span_cost(rules, (span){int_sub(rules->n, done, &slot), rules->n, 0}, kind);
}

/* Survivors are found JOSEPHUS_LANES at a time, and the last few alone. */
static uint64_t survivors_cost(const josephus_rules *rules, uint64_t keep) {
    int_slot slot;
    const rondo_int done = int_sub(rules->n, int_of(keep), &slot);
    const uint64_t alone = keep % JOSEPHUS_LANES;
    uint64_t cost = 0;
    if (alone > 0) {
        cost = saturating_mul(alone, walk_cost(rules, done, BACK));
    }
    if (keep > alone) {
        cost = add_product(cost, keep - alone, walk_cost(rules, done, BACK_TOGETHER));
    }
    return cost;
}

static uint64_t lookups_cost(const josephus_rules *rules, const rondo_josephus_question *question) {
    const bool asks = question->keep + question->at_turn_count + question->of_seat_count > 0;
    if (asks && !josephus_has_lookups(rules)) {
        return UINT64_MAX;
    }
    uint64_t cost =
        saturating_add(survivors_cost(rules, question->keep), josephus_primes_cost(rules));
    for (size_t i = 0; i < question->at_turn_count; i++) {
        int_slot slot;
        const rondo_int done = int_sub(question->at_turn[i], int_of(1), &slot);
        cost = saturating_add(cost, walk_cost(rules, done, BACK));
    }
    if (question->of_seat_count > 0) {
        /* Any seat may turn out to be the last. */
        cost = add_product(cost, question->of_seat_count, walk_cost(rules, rules->n, FORWARDS));
    }
    return cost;
}

/* The column is one walk, which stops at each row. A stretch between two rows may be too short for
 * steady.c. */
uint64_t josephus_column_cost(const josephus_rules *rules, size_t rows) {
    const uint64_t walk = span_cost(rules, (span){int_of(1), rules->n, rows - 1}, BACK);
    const uint64_t stop = PRICE_CALL + 2 * josephus_move_price(rules, rules->wide);
    const uint64_t short_turns =
        word_min(rules->n.word, saturating_mul(rows - 1, JOSEPHUS_STEADY_TURNS));
    return add_product(add_product(walk, rows, stop), short_turns, PRICE_WORD_MOVE);
}

/* ---- Playing ---- */

uint64_t josephus_setup_cost(const josephus_rules *rules) {
    const uint64_t n = rules->n.word;
    return n / CIRCLE_WORD_SEATS * PRICE_CIRCLE_WORD + josephus_primes_cost(rules) +
           (rules->k_by_seat ? n * PRICE_COPIED_STEP : 0);
}

/* Playing `turns` turns, while looking at `looks` seats that stay. */
static uint64_t play_cost(const josephus_rules *rules, uint64_t turns, uint64_t looks) {
    const unsigned levels = bit_circle_levels(rules->n.word);
    const josephus_pick_prices prices = josephus_pick_prices_of(rules, levels);
    const uint64_t by_finger = word_min(turns, rules->n.word - prices.tree_size);
    const uint64_t last_price =
        rules->n.word - turns <= prices.tree_size ? prices.by_tree : prices.by_finger;
    return josephus_setup_cost(rules) + by_finger * prices.by_finger +
           (turns - by_finger + looks) * last_price;
}

/* Lookups that cannot be made have no bound on their cost. */
static bool may_play(const josephus_rules *rules, josephus_plan lookups) {
    return rules->n.word <= CIRCLE_MAX_SEATS &&
           (josephus_may_play(rules->method) || lookups.cost == UINT64_MAX);
}

static josephus_plan choose(const josephus_rules *rules, josephus_plan lookups, uint64_t playing) {
    const uint64_t memory =
        rules->is_variant ? 0 : bit_circle_bytes(rules->n.word) * PRICE_CIRCLE_BYTE;
    if (rules->method == JOSEPHUS_CHEAPEST && lookups.cost <= playing + memory) {
        return lookups;
    }
    return (josephus_plan){.cost = playing, .plays = true, .rows_per_call = JOSEPHUS_BATCH};
}

/* ---- Plans ---- */

/* Adds what either method pays: for reading the puzzle, and for `count` results. */
static josephus_plan with_results(const josephus_rules *rules, josephus_plan plan, uint64_t count,
                                  uint64_t each) {
    plan.cost = add_product(plan.cost, count, each * int_limbs(rules->n));
    plan.cost = saturating_add(plan.cost, PRICE_CALL + rules->deal_length * PRICE_LETTER);
    plan.cost = add_product(plan.cost, rules->step_count, PRICE_ENTRY + int_limbs(rules->counted));
    return plan;
}

josephus_plan josephus_plan_answer(const josephus_rules *rules,
                                   const rondo_josephus_question *question) {
    const uint64_t asked = question->at_turn_count + question->of_seat_count;
    josephus_plan plan = {.cost = lookups_cost(rules, question)};
    if (may_play(rules, plan)) {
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

    uint64_t rows = WORK_PER_CALL / lookups_per_row / walk_cost(rules, last, BACK_TOGETHER);
    rows = word_min(rows, rules->n.big ? LARGE_ROWS_PER_CALL : JOSEPHUS_BATCH);
    rows = word_max(rows - rows % JOSEPHUS_LANES, 1);

    const walk_kind kind = word_min(rows, window.count) >= JOSEPHUS_LANES ? BACK_TOGETHER : BACK;
    const uint64_t both_ends =
        saturating_add(walk_cost(rules, window.offset, kind), walk_cost(rules, last, kind));
    josephus_plan plan = {.cost = UINT64_MAX, .rows_per_call = rows};
    if (both_ends < UINT64_MAX) {
        plan.cost = saturating_mul(window.count, both_ends / 2 * lookups_per_row);
    }
    return plan;
}

/* The ring follows every turn, so they are all played. It lists one count at a time. The steps may
 * depend on who leaves, so each count is priced as a whole lap. */
static josephus_plan plan_counted(const josephus_rules *rules, rondo_window window) {
    const uint64_t n = rules->n.word;
    const uint64_t turns = window.offset.word + window.count;
    const uint64_t listed = word_min(window.count * n, RONDO_MAX_COUNTED_SEATS);
    const uint64_t ring =
        n * PRICE_RING_SEAT + turns * PRICE_RING_TURN + listed * PRICE_COUNTED_SEAT;
    return (josephus_plan){play_cost(rules, turns, window.count) + ring, .plays = true,
                           .rows_per_call = 1};
}

static josephus_plan plan_rows(const josephus_rules *rules, rondo_window window) {
    const josephus_plan lookups =
        rules->is_variant ? (josephus_plan){.cost = UINT64_MAX} : plan_row_lookups(rules, window);
    if (!may_play(rules, lookups)) {
        return lookups;
    }
    const uint64_t looks = window.seats_only ? 0 : window.count;
    return choose(rules, lookups, play_cost(rules, window.offset.word + window.count, looks));
}

josephus_plan josephus_plan_trace(const josephus_rules *rules, rondo_window window) {
    josephus_plan plan = {0};
    if (window.count > 0) {
        plan = window.counted ? plan_counted(rules, window) : plan_rows(rules, window);
    }
    return with_results(rules, plan, window.count, josephus_row_price(window));
}
