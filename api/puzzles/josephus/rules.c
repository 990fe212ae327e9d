#include "api/puzzles/josephus/rules.h"

#include "api/base/prices.h"
#include "api/puzzles/josephus/rhyme.h"

/* ---- Other ways to give the steps ---- */

static rondo_status respell_skip(call *self) {
    int_slot slot;
    rondo_int k = int_add(self->arguments[SKIP].integer, int_of(1), &slot);
    if (!int_within_limit(k)) {
        return REFUSE_LIMIT(self->problem, "skip", RONDO_MAX_DIGITS,
                            "skip + 1 has more than %d digits. Give a smaller number.",
                            RONDO_MAX_DIGITS);
    }
    TRY(int_own(k, self->budget, &k));
    argument_fill(&self->arguments[K], k);
    return RONDO_OK;
}

/* The core and the echo get the pattern in capitals, with nothing between them. */
static rondo_status read_deal(call *self, const char **pattern) {
    argument *given = &self->arguments[DEAL];
    const text typed = given->string;
    if (!text_has(typed, "Dd") || text_span(typed, "UuDd ,-") < typed.length) {
        return REFUSE_INVALID(self->problem, "deal",
                              "deal must be a pattern of U (a card goes under) and D (it is dealt) "
                              "with at least one D, as in UD, but is \"%s\".",
                              excerpt_of(typed).string);
    }
    char *letters;
    TRY(ALLOCATE(self->budget, letters, typed.length + 1));
    size_t length = 0;
    size_t dealt = 0;
    for (size_t i = 0; i < typed.length; i++) {
        const char letter = ascii_lower(typed.bytes[i]);
        if (letter == 'u' || letter == 'd') {
            letters[length++] = letter == 'u' ? 'U' : 'D';
        }
        dealt += letter == 'd';
    }
    if (dealt > MAX_LIST) {
        return REFUSE_LIMIT(self->problem, "deal", MAX_LIST,
                            "deal has more than %d D's. Give the pattern once, as it repeats.",
                            MAX_LIST);
    }
    given->string = (text){letters, length};
    *pattern = letters;
    return budget_spend(self->budget, length * WORK_PER_VALUE_BYTE);
}

/* The U's at the two ends of the pattern belong to one step. */
static uint64_t longest_step_of_deal(const char *pattern) {
    uint64_t step = strlen(strrchr(pattern, 'D'));
    uint64_t longest = step;
    for (const char *letter = pattern; *letter; letter++) {
        step = *letter == 'U' ? step + 1 : 1;
        longest = word_max(longest, step);
    }
    return longest;
}

/* ---- Rules that are played turn by turn ---- */

static rondo_status check_seat_limit(call *self, const argument *rule, uint64_t limit) {
    if (rule->given && self->seats.n.word > limit) {
        return REFUSE_LIMIT(self->problem, "n", limit,
                            "%s is played turn by turn, for up to %zu seats. Use a smaller n.",
                            rule->parameter->name, (size_t)limit);
    }
    return RONDO_OK;
}

static rondo_status warn_of_first_turn(call *self) {
    argument *given = self->arguments;
    for (size_t row = K; row <= RHYME && given[FIRST_OUT].given; row++) {
        given[row].present = false;
        if (given[row].given) {
            TRY(warn(&self->warnings,
                     "%s has no effect: first_out leaves on turn 1, and k_by_seat gives every "
                     "later step.",
                     given[row].parameter->name));
        }
    }
    if (given[DIRECTION].word == RONDO_COUNTERCLOCKWISE) {
        TRY(warn(&self->warnings, "direction is only for turn 1. After that, a step of k_by_seat "
                                  "goes clockwise unless it is negative."));
    }
    return RONDO_OK;
}

static rondo_status read_steps_by_seat(call *self, const int64_t **by_seat) {
    const argument *list = &self->arguments[K_BY_SEAT];
    if (list->count != self->seats.n.word) {
        return REFUSE_INVALID(self->problem, "k_by_seat",
                              "k_by_seat needs a step for each of the %s seats, but has %zu.",
                              excerpt_of_int(self->seats.n).string, list->count);
    }
    int64_t *steps;
    TRY(ALLOCATE(self->budget, steps, list->count));
    for (size_t i = 0; i < list->count; i++) {
        const int64_t length = (int64_t)list->integers[i].word;
        steps[i] = argument_mark(list, i) == MARK_NEGATIVE ? -length : length;
    }
    *by_seat = steps;
    return warn_of_first_turn(self);
}

static rondo_status read_variant(call *self, rondo_josephus *puzzle) {
    const argument *given = self->arguments;
    TRY(check_seat_limit(self, &given[K_SEQUENCE], RONDO_MAX_SEQUENCE_SEATS));
    TRY(check_seat_limit(self, &given[K_OPPOSITE], RONDO_MAX_VARIANT_SEATS));
    if (given[K_SEQUENCE].given) {
        puzzle->k_sequence = (rondo_sequence)(RONDO_NATURALS + given[K_SEQUENCE].word);
    }
    if (given[K_BY_SEAT].given) {
        return read_steps_by_seat(self, &puzzle->k_by_seat);
    }
    return RONDO_OK;
}

/* ---- All the rules together ---- */

static void choose_advice(call *self) {
    const argument *given = self->arguments;
    if (given[K_SEQUENCE].given || given[K_OPPOSITE].given || given[K_BY_SEAT].given) {
        self->cheaper = "This rule is played turn by turn. Use a smaller n, or set keep=0 and ask "
                        "for early turns with at_turn.";
    } else if (given[K_CYCLE].count > 1 && given[REVERSE_EVERY].integer.word > 0) {
        self->cheaper = "With k_cycle, the work grows with the number of reversals. Use a larger "
                        "reverse_every, a smaller n or smaller steps.";
    }
}

static rondo_status require_step(call *self) {
    const argument *given = self->arguments;
    for (size_t row = K; row <= ACROSS; row++) {
        if (given[row].given) {
            return RONDO_OK;
        }
    }
    if (given[K_BY_SEAT].given && given[FIRST_OUT].given) {
        return RONDO_OK;
    }
    if (given[K_BY_SEAT].given) {
        return REFUSE(
            self->problem, PROBLEM_MISSING_PARAMETER, "k",
            "k_by_seat gives the steps after turn 1. Give k, skip or first_out for that turn.");
    }
    if (given[K_OPPOSITE].given) {
        return REFUSE(
            self->problem, PROBLEM_MISSING_PARAMETER, "k",
            "k_opposite is the step of the second counter. Give k or skip for the first.");
    }
    return REFUSE(self->problem, PROBLEM_MISSING_PARAMETER, "k",
                  "Give k, skip or k_cycle, as in %s", self->example);
}

rondo_status josephus_read_rules(call *self, rondo_josephus *puzzle) {
    argument *given = self->arguments;
    TRY(require_step(self));
    choose_advice(self);
    if (given[K_BY_SEAT].given && !given[N].given && !given[NAMES].given) {
        argument_fill(&given[N], int_of(given[K_BY_SEAT].count));
    }
    TRY(circle_read(self));
    if (given[SKIP].given) {
        TRY(respell_skip(self));
    }
    TRY(rhyme_read(self, &given[RHYME], &given[K]));
    *puzzle = (rondo_josephus){
        .n = self->seats.n,
        .k = given[K].integer,
        .k_cycle = given[K_CYCLE].integers,
        .k_cycle_length = given[K_CYCLE].count,
        .first_out = given[FIRST_OUT].given,
        .direction = (rondo_direction)given[DIRECTION].word,
        .reverse_every = given[REVERSE_EVERY].integer,
        .k_opposite = given[K_OPPOSITE].integer,
        .across = given[ACROSS].given,
    };
    TRY(circle_read_seat(self, &given[puzzle->first_out ? FIRST_OUT : START], &puzzle->start));
    if (given[DEAL].given) {
        TRY(read_deal(self, &puzzle->deal));
    }
    return read_variant(self, puzzle);
}

rondo_int josephus_longest_step(const call *self) {
    const argument *given = self->arguments;
    if (given[ACROSS].given) {
        return self->seats.n.big ? self->seats.n : int_of(self->seats.n.word / 2 + 1);
    }
    if (given[DEAL].given) {
        return int_of(longest_step_of_deal(given[DEAL].string.bytes));
    }
    if (given[K_SEQUENCE].given) {
        /* The n-th term of each rondo_sequence. The n-th prime is at most n log2 n + 1. */
        const uint64_t n = self->seats.n.word;
        const uint64_t last_terms[] = {n, n * n, n * n * n, n * word_bits(n) + 1};
        return int_of(last_terms[given[K_SEQUENCE].word]);
    }
    rondo_int longest = int_max(given[K].integer, given[K_OPPOSITE].integer);
    const argument *list = &given[given[K_BY_SEAT].given ? K_BY_SEAT : K_CYCLE];
    for (size_t i = 0; i < list->count; i++) {
        longest = int_max(list->integers[i], longest);
    }
    return longest;
}
