#include "core/josephus/rules.h"

#include <assert.h>

#include "core/base/direction.h"
#include "core/josephus/variable.h"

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
    if (all_equal) {
        rules->step_count = 1;
        rules->counted = steps[0];
        rules->mean_step = steps[0];
    } else {
        rules->step_count = count;
        rules->counted = sum;
        rules->mean_step = int_div(sum, int_of(count), &rules->mean_step_slot);
    }
    rules->spared = int_sub(rules->counted, int_of(rules->step_count), &rules->spared_slot);
    return true;
}

static bool none_is_zero(const int64_t *steps, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (steps[i] == 0) {
            return false;
        }
    }
    return true;
}

/* False when the variant does not go with the puzzle. */
static bool read_variant(josephus_rules *rules, const rondo_josephus *puzzle,
                         const rondo_josephus_variant *variant) {
    rules->variant = variant ? *variant : (rondo_josephus_variant){0};
    const bool by_sequence = rules->variant.k_sequence != RONDO_NO_SEQUENCE;
    const bool by_seat = rules->variant.k_by_seat != NULL;
    const bool opposite = rules->variant.k_opposite.word > 0;
    rules->is_variant = by_sequence || by_seat || opposite;
    if (!rules->is_variant) {
        return true;
    }
    if (by_sequence + by_seat + opposite > 1 || puzzle->k_cycle_length > 0 ||
        puzzle->n.word > RONDO_MAX_VARIANT_SEATS) {
        return false;
    }
    if (by_sequence) {
        return (unsigned)rules->variant.k_sequence <= RONDO_PRIMES &&
               puzzle->n.word <= RONDO_MAX_SEQUENCE_SEATS;
    }
    if (puzzle->reverse_every.word > 0) {
        return false;
    }
    if (by_seat) {
        return none_is_zero(rules->variant.k_by_seat, puzzle->n.word);
    }
    return !puzzle->first_out;
}

static bool read_steps(josephus_rules *rules, const rondo_josephus *puzzle) {
    /* A variant that does not use k gets 1, with which `first_out` needs no other care. */
    static const rondo_int ONE = {.word = 1};
    if (rules->variant.k_sequence != RONDO_NO_SEQUENCE ||
        (rules->is_variant && puzzle->first_out)) {
        return read_cycle(rules, &ONE, 1);
    }
    if (puzzle->k_cycle_length > 0) {
        return read_cycle(rules, puzzle->k_cycle, puzzle->k_cycle_length);
    }
    return read_cycle(rules, &puzzle->k, 1);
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

/* origin = first_out - (k - 1) modulo n, or first_out + (k - 1) when counting counterclockwise. */
static void begin_before_first_out(josephus_rules *rules) {
    int_slot slot;
    variable back = {.slot = &slot};
    variable origin = {rules->origin, &rules->origin_slot};
    rules->first_step = rules->step_count - 1;
    set_difference(&back, rules->steps[rules->first_step], int_of(1));
    if (rules->counterclockwise) {
        set_remainder(&back, back.value, rules->n);
        set_difference(&back, rules->n, back.value);
    }
    move_back(&origin, back.value, rules->n, &back);
    rules->origin = origin.value;
}

bool josephus_rules_init(josephus_rules *rules, const rondo_josephus *puzzle,
                         const rondo_josephus_variant *variant, josephus_method method) {
    if (!puzzle || int_compare(puzzle->start, puzzle->n) >= 0 ||
        !direction_is_valid(puzzle->direction) || !read_variant(rules, puzzle, variant) ||
        !read_steps(rules, puzzle)) {
        return false;
    }
    rules->method = method;
    rules->n = puzzle->n;
    rules->first_step = 0;
    rules->origin = puzzle->start;
    rules->counterclockwise = puzzle->direction == RONDO_COUNTERCLOCKWISE;
    rules->first_out = puzzle->first_out;
    rules->wide = !josephus_fits_word(rules, puzzle->n);
    read_reversals(rules, puzzle->reverse_every);
    if (puzzle->first_out) {
        begin_before_first_out(rules);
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
