#include "core/josephus/rules.h"

#include <assert.h>
#include <string.h>

#include "core/base/direction.h"
#include "core/josephus/variable.h"

/* ---- The steps ---- */

static void set_cycle(josephus_rules *rules, size_t count, rondo_int sum) {
    rules->step_count = count;
    rules->counted = sum;
    rules->mean_step = count > 1 ? int_div(sum, int_of(count), &rules->mean_step_slot) : sum;
    rules->spared = int_sub(sum, int_of(count), &rules->spared_slot);
}

/* False when a step is 0. A cycle of equal steps becomes one step. */
static bool read_cycle(josephus_rules *rules, const rondo_int *steps, size_t count) {
    if (!steps || steps[0].word == 0) {
        return false;
    }
    rondo_int sum = steps[0];
    bool all_equal = true;
    for (size_t i = 1; i < count; i++) {
        if (steps[i].word == 0) {
            return false;
        }
        all_equal = all_equal && int_compare(steps[i], steps[0]) == 0;
        sum = int_add(sum, steps[i], &rules->counted_slot);
    }
    rules->steps = steps;
    set_cycle(rules, all_equal ? 1 : count, all_equal ? steps[0] : sum);
    return true;
}

/* Each D is a step of one more than the U's before it, and the U's that end the pattern belong to
 * the first step of its next round. Listing those steps takes memory, so steps.c does that. */
static bool read_deal(josephus_rules *rules, const char *pattern) {
    const size_t length = strspn(pattern, "UD");
    size_t dealt = 0;
    for (size_t i = 0; i < length; i++) {
        dealt += pattern[i] == 'D';
    }
    if (dealt == 0 || pattern[length] != '\0') {
        return false;
    }
    const size_t mean = length / dealt;
    const bool all_equal =
        length % dealt == 0 && memcmp(pattern, pattern + mean, length - mean) == 0;
    set_cycle(rules, all_equal ? 1 : dealt, int_of(all_equal ? mean : length));
    rules->steps = all_equal ? &rules->counted : NULL;
    rules->deal_length = length;
    rules->first_k = strspn(pattern, "U") + 1;
    return true;
}

static bool read_steps(josephus_rules *rules, const rondo_josephus *puzzle) {
    /* The place across the circle moves on by one after each turn, and by one more whenever an even
     * number are left. */
    static const rondo_int ACROSS_STEPS[] = {{.word = 2}, {.word = 1}, {.word = 2}};
    /* A variant that does not use k gets 1, with which `first_out` needs no other care. */
    static const rondo_int ONE = {.word = 1};
    if (puzzle->k_cycle_length > 0) {
        return read_cycle(rules, puzzle->k_cycle, puzzle->k_cycle_length);
    }
    if (puzzle->deal) {
        return read_deal(rules, puzzle->deal);
    }
    if (puzzle->across) {
        return read_cycle(rules, &ACROSS_STEPS[int_mod_word(puzzle->n, 2)], 2);
    }
    const bool uses_k = !puzzle->k_sequence && !(puzzle->k_by_seat && puzzle->first_out);
    return read_cycle(rules, uses_k ? &puzzle->k : &ONE, 1);
}

/* ---- The other rules ---- */

static bool none_is_zero(const int64_t *steps, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (steps[i] == 0) {
            return false;
        }
    }
    return true;
}

static bool rules_go_together(const rondo_josephus *puzzle) {
    const int takes_both = (puzzle->k_cycle_length > 0) + (puzzle->k_sequence != RONDO_NO_SEQUENCE);
    const int takes_neither =
        (puzzle->k_opposite.word > 0) + (puzzle->deal != NULL) + puzzle->across;
    const int takes_first_out = puzzle->k_by_seat != NULL;
    return takes_both + takes_first_out + takes_neither <= 1 &&
           !(puzzle->first_out && takes_neither) &&
           !(puzzle->reverse_every.word > 0 && (takes_first_out || takes_neither));
}

static bool read_variant(josephus_rules *rules, const rondo_josephus *puzzle) {
    const uint64_t n = puzzle->n.word;
    rules->k_sequence = puzzle->k_sequence;
    rules->k_by_seat = puzzle->k_by_seat;
    rules->k_opposite = puzzle->k_opposite;
    rules->is_variant = puzzle->k_sequence || puzzle->k_by_seat || puzzle->k_opposite.word > 0;
    if (puzzle->k_sequence) {
        return (unsigned)puzzle->k_sequence <= RONDO_PRIMES && n <= RONDO_MAX_SEQUENCE_SEATS;
    }
    return !rules->is_variant || (n <= RONDO_MAX_VARIANT_SEATS &&
                                  (!puzzle->k_by_seat || none_is_zero(puzzle->k_by_seat, n)));
}

static void read_reversals(josephus_rules *rules, rondo_int reverse_every) {
    rules->reverse_every = int_of(0);
    rules->reach = int_of(0);
    if (reverse_every.word == 0 || int_compare(reverse_every, rules->n) >= 0) {
        return;
    }
    rules->reverse_every = reverse_every;
    /* Dividing first keeps the product within a slot. */
    const rondo_int largest_k = int_div(rules->n, reverse_every, &rules->reach_slot);
    if (rules->step_count == 1 && !rules->is_variant &&
        int_compare(rules->counted, largest_k) <= 0) {
        rules->reach = int_mul(rules->counted, reverse_every, &rules->reach_slot);
    }
}

/* How many places before `start` the count of turn 1 must begin, to end on the right seat. */
static rondo_int lead_in(const josephus_rules *rules, const rondo_josephus *puzzle,
                         int_slot *slot) {
    if (puzzle->deal) {
        return int_of(strlen(strrchr(puzzle->deal, 'D') + 1));
    }
    const rondo_int step = rules->steps[rules->first_step];
    if (puzzle->first_out) {
        return int_sub(step, int_of(1), slot);
    }
    /* Going n / 2 places on is going n - n / 2 places back. */
    const rondo_int back = int_sub(rules->n, int_div(rules->n, int_of(2), slot), slot);
    return int_add(back, int_of(step.word - 1), slot);
}

/* origin = start - lead_in modulo n, or start + lead_in when counting counterclockwise. */
static void begin_before_start(josephus_rules *rules, const rondo_josephus *puzzle) {
    int_slot slot;
    variable back = {lead_in(rules, puzzle, &slot), &slot};
    variable origin = {puzzle->start, &rules->origin_slot};
    if (rules->counterclockwise) {
        set_remainder(&back, back.value, rules->n);
        set_difference(&back, rules->n, back.value);
    }
    move_back(&origin, back.value, rules->n, &back);
    rules->origin = origin.value;
}

/* ---- The whole ---- */

bool josephus_rules_init(josephus_rules *rules, const rondo_josephus *puzzle,
                         josephus_method method) {
    if (!puzzle || int_compare(puzzle->start, puzzle->n) >= 0 ||
        !direction_is_valid(puzzle->direction) || !rules_go_together(puzzle)) {
        return false;
    }
    rules->deal = puzzle->deal;
    rules->deal_length = 0;
    rules->first_k = puzzle->first_out ? 1 : 0;
    if (!read_variant(rules, puzzle) || !read_steps(rules, puzzle)) {
        return false;
    }
    rules->method = method;
    rules->n = puzzle->n;
    /* After `first_out`, the cycle begins with its first step. */
    rules->first_step = puzzle->first_out ? rules->step_count - 1 : 0;
    rules->origin = puzzle->start;
    rules->counterclockwise = puzzle->direction == RONDO_COUNTERCLOCKWISE;
    rules->first_out = puzzle->first_out;
    rules->finds_actors = false;
    rules->wide = !josephus_fits_word(rules, puzzle->n);
    read_reversals(rules, puzzle->reverse_every);
    if (puzzle->first_out || puzzle->deal || puzzle->across) {
        begin_before_start(rules, puzzle);
    }
    assert(int_compare(rules->origin, rules->n) < 0);
    return true;
}

size_t josephus_step_index(const josephus_rules *rules, rondo_int done) {
    if (rules->step_count == 1) {
        return 0;
    }
    /* (done + first_step) mod step_count */
    const size_t index = int_mod_word(done, rules->step_count) + rules->first_step;
    return index < rules->step_count ? index : index - rules->step_count;
}

bool josephus_goes_counterclockwise(const josephus_rules *rules, rondo_int done) {
    if (!josephus_reverses(rules)) {
        return rules->counterclockwise;
    }
    int_slot slot;
    const rondo_int reversals = int_div(done, rules->reverse_every, &slot);
    const bool turned_round = int_mod_word(reversals, 2) == 1;
    return rules->counterclockwise != turned_round;
}
