/* Arithmetic on 64-bit words that would otherwise overflow. */
#ifndef CORE_BASE_WORD_H
#define CORE_BASE_WORD_H

#include <assert.h>
#include <stdint.h>

__extension__ typedef unsigned __int128 uint128;
__extension__ typedef __int128 int128;

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static inline uint64_t word_min(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t word_max(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

/* Costs and sizes stick at UINT64_MAX, which no budget can afford. */
static inline uint64_t saturating_add(uint64_t a, uint64_t b) {
    uint64_t sum;
    return __builtin_add_overflow(a, b, &sum) ? UINT64_MAX : sum;
}

static inline uint64_t saturating_mul(uint64_t a, uint64_t b) {
    uint64_t product;
    return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

/* 0 for 0, else one more than the place of the highest bit. */
static inline unsigned word_bits(uint64_t a) {
    return a ? 64 - (unsigned)__builtin_clzll(a) : 0;
}

static inline uint64_t word_gcd(uint64_t a, uint64_t b) {
    while (b) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Many processors divide numbers of 32 bits three times as fast as those of 64. */
static inline uint64_t word_quotient(uint64_t a, uint64_t b) {
    return (a | b) > UINT32_MAX ? a / b : (uint32_t)a / (uint32_t)b;
}

static inline uint64_t word_remainder(uint64_t a, uint64_t b) {
    return (a | b) > UINT32_MAX ? a % b : (uint32_t)a % (uint32_t)b;
}

/* Divides by multiplying, which is several times faster. */
typedef struct {
    uint64_t factor;
    unsigned shift;
} reciprocal;

/* Granlund and Montgomery's method: factor = 2^(64 + shift) / divisor + 1. */
static inline reciprocal reciprocal_of(uint64_t divisor) {
    assert(divisor >= 2);
    const unsigned shift = word_bits((divisor - 1) >> 1);
    return (reciprocal){(uint64_t)(((uint128)1 << (64 + shift)) / divisor) + 1, shift};
}

static inline uint64_t word_divide(uint64_t dividend, reciprocal by) {
    assert(dividend <= INT64_MAX);
    return (uint64_t)(((uint128)dividend * by.factor) >> 64) >> by.shift;
}

#endif
