#include "api/decode/literal.h"

#include "api/base/prices.h"
#include "core/base/integer.h"
#include "core/base/word.h"

enum {
    LONGEST_LITERAL = 8 * RONDO_MAX_DIGITS, /* with room for separators and leading zeros */
};

#define DIGITS "0123456789"

static const char NOT_A_NUMBER[] =
    "is not an integer. Write it like 41, 1e18, 10^9+7 or 1_000, with no spaces inside";

/* The number is `digits` times ten to the `exponent`. Up to RONDO_MAX_DIGITS are stored. */
typedef struct {
    char digits[RONDO_MAX_DIGITS + 1];
    int64_t length; /* from the first digit that is not 0 to the last */
    int64_t zeros;  /* seen since then */
    int64_t exponent;
} scientific;

static rondo_status invalid(const char **fault, const char *why) {
    *fault = why;
    return RONDO_INVALID;
}

static void add_digit(scientific *number, char digit) {
    if (digit == '0' && number->length == 0) {
        return;
    }
    const int64_t place = number->length + number->zeros;
    if (place < RONDO_MAX_DIGITS) {
        number->digits[place] = digit;
    }
    if (digit == '0') {
        number->zeros++;
    } else {
        number->zeros = 0;
        number->length = place + 1;
    }
}

/* Takes digits, with single `separators` between them, and returns how many. */
static int64_t take_digits(text *rest, const char *separators, scientific *number) {
    int64_t count = 0;
    while (rest->length > 0 && is_digit(rest->bytes[0])) {
        add_digit(number, rest->bytes[0]);
        count++;
        const bool separated = rest->length > 2 && is_digit(rest->bytes[2]) &&
                               text_span((text){rest->bytes + 1, 1}, separators);
        *rest = text_after(*rest, 1 + separated);
    }
    return count;
}

static bool take(text *rest, const char *prefix) {
    const bool there = text_starts(*rest, prefix);
    *rest = text_after(*rest, there ? strlen(prefix) : 0);
    return there;
}

/* A space may stand for the plus sign, which is what 1e+18 becomes in a query. */
static bool take_exponent(text *rest, scientific *number) {
    const bool negative = take(rest, "-");
    *rest = text_after(*rest, !negative && text_span(*rest, "+ ") == 1);
    const size_t length = text_span(*rest, DIGITS);
    int64_t exponent = 0;
    for (size_t i = 0; i < length && exponent < INT64_MAX / 100; i++) {
        exponent = exponent * 10 + (rest->bytes[i] - '0');
    }
    *rest = text_after(*rest, length);
    number->exponent += negative ? -exponent : exponent;
    return length > 0;
}

/* Whether it is one to three digits and then groups of three, such as 12,345,678. */
static bool is_grouped(text literal, const char *separator) {
    const size_t first = text_span(literal, DIGITS);
    if (first < 1 || first > 3 || first == literal.length || literal.bytes[0] == '0') {
        return false;
    }
    text rest = text_after(literal, first);
    while (take(&rest, separator)) {
        if (text_span(rest, DIGITS) != 3) {
            return false;
        }
        rest = text_after(rest, 3);
    }
    return rest.length == 0;
}

/* Commas and points mean different things in different countries. Returns the doubt, or NULL. */
static const char *doubt_about_grouping(text literal, literal_context context) {
    if (context != LITERAL_JSON_NUMBER && is_grouped(literal, ".")) {
        return "is ambiguous: the point may mark thousands or decimals. Leave it out";
    }
    if (text_until(literal, ",") == literal.length) {
        return NULL;
    }
    if (context == LITERAL_IN_LIST) {
        return "has a comma inside one entry of a list. Make separate entries, or mark thousands "
               "as in 1_000";
    }
    if (!is_grouped(text_first(literal, text_until(literal, ".")), ",")) {
        return "has a comma that does not mark thousands. Give one whole number";
    }
    return NULL;
}

static rondo_status to_integer(scientific *number, rondo_budget *budget, rondo_int *value,
                               const char **fault) {
    const int64_t zeros = number->zeros + number->exponent;
    if (number->length == 0) {
        *value = int_of(0);
        return RONDO_OK;
    }
    if (zeros < 0) {
        return invalid(fault, "has a fraction. Give a whole number");
    }
    if (number->length + zeros > RONDO_MAX_DIGITS) {
        return RONDO_TOO_LARGE;
    }
    memset(number->digits + number->length, '0', (size_t)zeros);
    number->digits[number->length + zeros] = '\0';
    TRY(budget_spend(budget, (uint64_t)(number->length + zeros) * WORK_PER_DIGIT));
    return rondo_int_parse(number->digits, budget, value);
}

static const char NEGATIVE[] = "is negative, which this parameter cannot be";

/* What is left of a literal, and what reading it needs. */
typedef struct {
    text rest;
    literal_context context;
    rondo_budget *budget;
    const char **fault;
    bool has_power; /* among what has been read */
} parser;

static bool take_operator(parser *self, const char *symbol) {
    text rest = text_trim_start(self->rest);
    if (!take(&rest, symbol)) {
        return false;
    }
    self->rest = text_trim_start(rest);
    return true;
}

/* Such as 41, 1_000.0 or 1e18. */
static rondo_status read_decimal(parser *self, rondo_int *value) {
    text *rest = &self->rest;
    const bool negative = take(rest, "-");
    *rest = text_after(*rest, !negative && text_starts(*rest, "+"));
    const char *doubt =
        doubt_about_grouping(text_first(*rest, text_until(*rest, " ^*+-")), self->context);

    scientific number;
    number.length = number.zeros = number.exponent = 0;
    bool complete = take_digits(rest, "_,", &number) > 0;
    if (complete && doubt) {
        return invalid(self->fault, doubt);
    }
    if (complete && take(rest, ".")) {
        number.exponent = -take_digits(rest, "", &number);
        complete = number.exponent < 0;
    }
    if (complete && take(rest, "e")) {
        complete = take_exponent(rest, &number);
        self->has_power = true;
    }
    if (!complete || text_until(*rest, " ^*+-") > 0) {
        return invalid(self->fault, NOT_A_NUMBER);
    }
    if (negative && number.length > 0) {
        return invalid(self->fault, NEGATIVE);
    }
    return to_integer(&number, self->budget, value, self->fault);
}

/* A part of a sum may pass the limit by a bit, so that 10^1000-1 can be written. */
static bool fits_in_a_sum(mpz_srcptr value) {
    return mpz_sizeinbase(value, 2) <= INT_LIMIT_BITS + 1;
}

/* A decimal, perhaps raised to a power. */
static rondo_status read_power(parser *self, mpz_t result) {
    rondo_int base;
    rondo_int exponent = int_of(1);
    TRY(budget_spend(self->budget, WORK_PER_POWER));
    TRY(read_decimal(self, &base));
    if (take_operator(self, "^") || take_operator(self, "**")) {
        TRY(read_decimal(self, &exponent));
        self->has_power = true;
    }
    mpz_t view;
    const size_t bits = mpz_sizeinbase(int_view(&base, view), 2);
    if (bits == 1) {
        exponent.word = word_min(exponent.word, 1); /* 0 and 1 are their own powers */
    }
    /* base^exponent >= 2^((bits - 1) * exponent) */
    if (saturating_mul(bits - 1, exponent.word) > INT_LIMIT_BITS) {
        return RONDO_TOO_LARGE;
    }
    TRY(budget_spend(self->budget, bits * exponent.word));
    mpz_pow_ui(result, view, exponent.word);
    return fits_in_a_sum(result) ? RONDO_OK : RONDO_TOO_LARGE;
}

/* A power, perhaps times another, as in 5*10^6. */
static rondo_status read_term(parser *self, mpz_t result, mpz_t factor) {
    TRY(read_power(self, result));
    if (!take_operator(self, "*")) {
        return RONDO_OK;
    }
    TRY(read_power(self, factor));
    if (!self->has_power) {
        return invalid(self->fault, NOT_A_NUMBER);
    }
    mpz_mul(result, result, factor);
    return fits_in_a_sum(result) ? RONDO_OK : RONDO_TOO_LARGE;
}

static rondo_status read_sum(parser *self, mpz_t sum, mpz_t term, mpz_t factor) {
    TRY(read_term(self, sum, factor));
    while (self->rest.length > 0) {
        const bool subtracts = take_operator(self, "-");
        bool adds = !subtracts && take_operator(self, "+");
        /* A query turns + into a space. In a list, that space would separate entries. */
        if (!subtracts && !adds && self->context == LITERAL_ALONE && self->rest.bytes[0] == ' ') {
            self->rest = text_trim_start(self->rest);
            adds = true;
        }
        if (!self->has_power || !(adds || subtracts) || text_span(self->rest, DIGITS) == 0) {
            return invalid(self->fault, NOT_A_NUMBER);
        }
        TRY(read_term(self, term, factor));
        if (subtracts) {
            mpz_sub(sum, sum, term);
        } else {
            mpz_add(sum, sum, term);
        }
    }
    if (mpz_sgn(sum) < 0) {
        return invalid(self->fault, NEGATIVE);
    }
    return int_mpz_within_limit(sum) ? RONDO_OK : RONDO_TOO_LARGE;
}

static rondo_status evaluate(parser *self, rondo_int *value) {
    const uint64_t mark = budget_mark(self->budget);
    TRY(int_reserve(self->budget, 4));
    int_slot slot;
    mpz_t sum;
    mpz_t term;
    mpz_t factor;
    mpz_inits(sum, term, factor, NULL);
    const rondo_status status = read_sum(self, sum, term, factor);
    const rondo_int result = status == RONDO_OK ? int_store(sum, &slot) : int_of(0);
    mpz_clears(sum, term, factor, NULL);
    budget_rewind(self->budget, mark);
    TRY(status);
    return int_own(result, self->budget, value);
}

bool literal_read_word(text literal, rondo_int *value) {
    uint64_t word = 0;
    size_t length = 0;
    while (length < literal.length && length < INT_WORD_DIGITS && is_digit(literal.bytes[length])) {
        word = word * 10 + (uint64_t)(literal.bytes[length++] - '0');
    }
    *value = int_of(word);
    return length > 0 && length == literal.length;
}

rondo_status literal_read(text literal, literal_context context, rondo_budget *budget,
                          rondo_int *value, const char **fault) {
    if (literal_read_word(literal, value)) {
        return RONDO_OK;
    }
    if (literal.length > LONGEST_LITERAL) {
        return RONDO_TOO_LARGE;
    }
    char ascii[LONGEST_LITERAL];
    size_t length = 0;
    while (literal.length > 0) {
        ascii[length++] = text_take_ascii(&literal);
    }
    parser reader = {text_trim((text){ascii, length}), context, budget, fault, false};
    return evaluate(&reader, value);
}
