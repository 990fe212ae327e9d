/* An accepted literal must have the value that GMP gives it by another way. */
#include "api/decode/literal.h"
#include "tests/fuzz/fuzz.h"

enum { MAX_CHECKED_EXPONENT = 10000 };

/* Reads digits, a point and an exponent, and passes over all else. False if it is too large to
 * check. */
static bool evaluate(text literal, mpz_t result) {
    const text mantissa = text_split(&literal, "eE");
    long exponent = 0;
    for (size_t i = 0; i < literal.length && exponent < MAX_CHECKED_EXPONENT; i++) {
        exponent = is_digit(literal.bytes[i]) ? exponent * 10 + (literal.bytes[i] - '0') : exponent;
    }
    if (exponent >= MAX_CHECKED_EXPONENT) {
        return false;
    }
    exponent *= text_starts(literal, "-") ? -1 : 1;
    for (size_t i = 0, point = text_until(mantissa, "."); i < mantissa.length; i++) {
        if (is_digit(mantissa.bytes[i])) {
            mpz_mul_ui(result, result, 10);
            mpz_add_ui(result, result, (unsigned long)(mantissa.bytes[i] - '0'));
            exponent -= i > point;
        }
    }
    for (; exponent > 0; exponent--) {
        mpz_mul_ui(result, result, 10);
    }
    for (; exponent < 0; exponent++) {
        REQUIRE(mpz_tdiv_q_ui(result, result, 10) == 0);
    }
    return true;
}

static void require_value(text literal, rondo_int read) {
    mpz_t base;
    mpz_t power;
    mpz_t view;
    mpz_inits(base, power, NULL);
    const text before_caret = text_split(&literal, "^");
    if (evaluate(before_caret, base) && evaluate(literal.length ? literal : text_of("1"), power) &&
        mpz_cmp_ui(power, MAX_CHECKED_EXPONENT) < 0) {
        mpz_pow_ui(base, base, mpz_get_ui(power));
        REQUIRE(mpz_cmp(base, int_view(&read, view)) == 0);
    }
    mpz_clears(base, power, NULL);
}

static void fuzz(decoder *reader, text input) {
    const literal_context contexts[] = {LITERAL_JSON_NUMBER, LITERAL_ALONE, LITERAL_IN_LIST};
    for (size_t i = 0; i < 3; i++) {
        rondo_int read;
        const char *fault = NULL;
        const rondo_status status = literal_read(input, contexts[i], reader->budget, &read, &fault);
        REQUIRE((status == RONDO_INVALID) == (fault != NULL));
        if (status == RONDO_OK) {
            REQUIRE(decimal_width(read) <= RONDO_MAX_DIGITS);
            require_value(input, read);
        }
    }
}
