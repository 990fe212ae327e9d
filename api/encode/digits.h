/* A word in decimal, eight digits at a time. This is most of the time that a long order takes. */
#ifndef API_ENCODE_DIGITS_H
#define API_ENCODE_DIGITS_H

#include <stdint.h>
#include <string.h>

enum { DIGITS_ROOM = 24, EIGHT_DIGITS = 100000000 };

/* The digits of each number below 10^4, one to a byte, with the first in the lowest. */
extern const uint32_t FOUR_DIGITS[10000];

/* The eight digits of a number below 10^8, laid out as in FOUR_DIGITS. */
static inline uint64_t spread_digits(uint64_t number) {
    const uint32_t eight = (uint32_t)number;
    return FOUR_DIGITS[eight / 10000] | (uint64_t)FOUR_DIGITS[eight % 10000] << 32;
}

static inline void store_digits(char *to, uint64_t digits) {
    digits |= UINT64_C(0x3030303030303030);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    digits = __builtin_bswap64(digits);
#endif
    memcpy(to, &digits, sizeof digits);
}

/* Writes a number below 10^8 with no leading zeros, and returns its length. */
static inline size_t put_leading_digits(char *to, uint64_t number) {
    const uint64_t digits = spread_digits(number);
    const size_t zeros = (size_t)__builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    store_digits(to, digits >> 8 * zeros);
    return 8 - zeros;
}

/* Returns the length. It may scribble on all DIGITS_ROOM bytes. */
static inline size_t put_digits(char *to, uint64_t word) {
    if (word < EIGHT_DIGITS) {
        return put_leading_digits(to, word);
    }
    const uint64_t high = word / EIGHT_DIGITS;
    size_t length = put_leading_digits(to, high < EIGHT_DIGITS ? high : high / EIGHT_DIGITS);
    if (high >= EIGHT_DIGITS) {
        store_digits(to + length, spread_digits(high % EIGHT_DIGITS));
        length += 8;
    }
    store_digits(to + length, spread_digits(word % EIGHT_DIGITS));
    return length + 8;
}

#endif
