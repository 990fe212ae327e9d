#include "core/counting/rules.h"

#include <string.h>

#include "core/base/direction.h"

static bool rule_is_valid(const rondo_counting_rule *rule) {
    if (rule->digits >> 10 || rule->divisor_count > RONDO_COUNTING_MAX_DIVISORS) {
        return false;
    }
    for (size_t i = 0; i < rule->divisor_count; i++) {
        if (!rule->divisors || rule->divisors[i] == 0) {
            return false;
        }
    }
    return true;
}

bool counting_game_is_valid(const rondo_counting *game) {
    return game && int_within_limit(game->n) && int_compare(game->start, game->n) < 0 &&
           direction_is_valid(game->direction) && rule_is_valid(&game->reverse) &&
           rule_is_valid(&game->skip) && rule_is_valid(&game->clap);
}

/* Keeps the list ascending and without repeats. Returns its new length. */
static size_t insert(counting_divisor *list, size_t count, uint64_t value, unsigned effect) {
    size_t place = 0;
    while (place < count && list[place].value < value) {
        place++;
    }
    if (place < count && list[place].value == value) {
        list[place].effects |= effect;
        return count;
    }
    memmove(list + place + 1, list + place, (count - place) * sizeof *list);
    list[place] = (counting_divisor){value, effect};
    return count + 1;
}

/* If 7 reverses, a rule that 14 reverses adds nothing. Returns the new length of the list. */
static size_t drop_redundant(counting_divisor *list, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        counting_divisor divisor = list[i];
        for (size_t j = 0; j < kept; j++) {
            assert(list[j].value < divisor.value);
            if (divisor.value % list[j].value == 0) {
                divisor.effects &= ~list[j].effects;
            }
        }
        if (divisor.effects) {
            list[kept++] = divisor;
        }
    }
    return kept;
}

static void read_digits(const rondo_counting *game, counting_rules *rules) {
    /* The effects of the divisor 1 belong to every number, so a digit need not repeat them. */
    unsigned always = 0;
    if (rules->divisor_count > 0 && rules->divisors[0].value == 1) {
        always = rules->divisors[0].effects;
    }
    for (unsigned digit = 0; digit < 10; digit++) {
        const unsigned effects = (game->reverse.digits >> digit & 1) * REVERSES |
                                 (game->skip.digits >> digit & 1) * SKIPS;
        rules->digit_effects[digit] = (uint8_t)(effects & ~always);
        rules->by_digit |= effects & ~always;
    }
}

counting_rules counting_rules_of(const rondo_counting *game,
                                 counting_divisor storage[MAX_DIVISORS]) {
    size_t count = 0;
    for (size_t i = 0; i < game->reverse.divisor_count; i++) {
        count = insert(storage, count, game->reverse.divisors[i], REVERSES);
    }
    for (size_t i = 0; i < game->skip.divisor_count; i++) {
        count = insert(storage, count, game->skip.divisors[i], SKIPS);
    }
    counting_rules rules = {.divisors = storage,
                            .divisor_count = drop_redundant(storage, count),
                            .skip_seats = game->skip_seats};
    read_digits(game, &rules);
    return rules;
}

uint128 counting_period(const counting_rules *rules) {
    uint128 period = 1;
    for (size_t i = 0; i < rules->divisor_count; i++) {
        const uint64_t value = rules->divisors[i].value;
        /* lcm(period, value) = period * value / gcd(period, value) */
        const uint64_t factor = value / word_gcd(value, (uint64_t)(period % value));
        if (period > COUNTING_TOO_MANY / factor) {
            return COUNTING_TOO_MANY;
        }
        period *= factor;
    }
    return period;
}

unsigned counting_effects(const counting_rules *rules, rondo_int number) {
    unsigned effects = 0;
    for (size_t i = 0; i < rules->divisor_count; i++) {
        if (int_mod_word(number, rules->divisors[i].value) == 0) {
            effects |= rules->divisors[i].effects;
        }
    }
    if (rules->by_digit) {
        char digits[RONDO_INT_TEXT_SIZE];
        const size_t length = rondo_int_format(number, digits);
        for (size_t i = 0; i < length; i++) {
            effects |= rules->digit_effects[digits[i] - '0'];
        }
    }
    return effects;
}
