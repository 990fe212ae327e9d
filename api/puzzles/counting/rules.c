#include "api/puzzles/counting/rules.h"

#include "api/base/prices.h"

/* ---- Reading ---- */

/* The classic game is played if the request turns on no rule of its own. It may still turn off one
 * half of that game. */
static void fill_in_classic_game(argument *given) {
    static const rondo_int SEVEN = {.word = 7};
    static const rondo_int ELEVEN = {.word = 11};
    const size_t entries = given[REVERSE_ON].count + given[REVERSE_ON_DIGIT].count +
                           given[SKIP_ON].count + given[SKIP_ON_DIGIT].count +
                           given[CLAP_ON].count + given[CLAP_ON_DIGIT].count;
    if (!given[REVERSE_ON].given) {
        argument_fill_list(&given[REVERSE_ON], &SEVEN, entries == 0);
    }
    if (!given[SKIP_ON].given) {
        argument_fill_list(&given[SKIP_ON], &ELEVEN, entries == 0);
    }
}

static rondo_status read_rule(call *self, size_t multiples_row, size_t digits_row,
                              rondo_counting_rule *rule) {
    const argument *multiples = &self->arguments[multiples_row];
    const argument *digits = &self->arguments[digits_row];
    for (size_t i = 0; i < digits->count; i++) {
        rule->digits |= 1U << digits->integers[i].word;
    }
    if (multiples->count == 0) {
        return RONDO_OK;
    }
    uint64_t *divisors;
    TRY(ALLOCATE(self->budget, divisors, multiples->count));
    for (size_t i = 0; i < multiples->count; i++) {
        divisors[i] = multiples->integers[i].word;
    }
    rule->divisors = divisors;
    rule->divisor_count = multiples->count;
    return RONDO_OK;
}

/* Whoever lengthens the skip expects some number to skip. */
static rondo_status ask_what_skips(call *self) {
    problem_set(self->problem, PROBLEM_MISSING_PARAMETER, "skip_on", NULL,
                "skip_seats is given, but no number skips.");
    TRY(problem_offer(self->problem, "skip_on", text_of("11"), text_of("Skip on 11")));
    TRY(problem_offer(self->problem, "skip_on", text_of("none"), text_of("Never skip")));
    return API_REFUSED;
}

rondo_status counting_read_rules(call *self, rondo_counting *game) {
    argument *given = self->arguments;
    TRY(circle_read(self));
    fill_in_classic_game(given);
    game->n = self->seats.n;
    game->direction = (rondo_direction)given[DIRECTION].word;
    game->skip_seats = given[SKIP_SEATS].integer.word;
    TRY(read_rule(self, REVERSE_ON, REVERSE_ON_DIGIT, &game->reverse));
    TRY(read_rule(self, SKIP_ON, SKIP_ON_DIGIT, &game->skip));
    TRY(read_rule(self, CLAP_ON, CLAP_ON_DIGIT, &game->clap));
    if (game->skip_seats > 1 && !given[SKIP_ON].given && !counting_rule_is_on(&game->skip)) {
        return ask_what_skips(self);
    }
    /* With many divisors, even finding the price takes work. */
    const size_t divisors = given[REVERSE_ON].count + given[SKIP_ON].count + given[CLAP_ON].count;
    TRY(budget_spend(self->budget, divisors * divisors * WORK_PER_DIVISOR_PAIR));
    return circle_read_seat(self, &given[START], &game->start);
}

/* ---- In words ---- */

/* "multiples of 3 or 5, and numbers with the digit 7." and a line break */
static void write_numbers(const rondo_counting_rule *rule, writer *out) {
    write_string(out, rule->divisor_count > 0 ? "multiples of " : "");
    for (size_t i = 0; i < rule->divisor_count; i++) {
        write_string(out, list_separator(i, i + 1 == rule->divisor_count, " or "));
        write_integer(out, int_of(rule->divisors[i]));
    }
    if (rule->digits) {
        write_format(out, "%snumbers with the digit ", rule->divisor_count > 0 ? ", and " : "");
    }
    for (unsigned rest = rule->digits, place = 0; rest != 0; rest &= rest - 1, place++) {
        const bool is_last = (rest & (rest - 1)) == 0;
        write_format(out, "%s%d", list_separator(place, is_last, " or "), __builtin_ctz(rest));
    }
    write_string(out, ".\n");
}

void counting_write_rules(const rondo_counting *game, writer *out) {
    if (counting_rule_is_on(&game->reverse)) {
        write_string(out, "Play reverses after ");
        write_numbers(&game->reverse, out);
    } else {
        write_string(out, "Play never reverses.\n");
    }
    if (counting_rule_is_on(&game->skip)) {
        write_string(out, "Play skips ");
        write_count(out, int_of(game->skip_seats), "seat");
        write_string(out, " after ");
        write_numbers(&game->skip, out);
    } else {
        write_string(out, "Play never skips.\n");
    }
    if (counting_rule_is_on(&game->clap)) {
        write_string(out, "Players clap for ");
        write_numbers(&game->clap, out);
    }
}

bool counting_rule_holds(const rondo_counting_rule *rule, rondo_int number) {
    for (size_t i = 0; i < rule->divisor_count; i++) {
        if (int_mod_word(number, rule->divisors[i]) == 0) {
            return true;
        }
    }
    const decimal digits = decimal_of(number);
    for (const char *digit = digits.string; *digit; digit++) {
        if (rule->digits >> (*digit - '0') & 1) {
            return true;
        }
    }
    return false;
}
