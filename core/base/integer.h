/* The inside of rondo_int, and its bridge to GMP.
 *
 * GMP aborts when it cannot allocate. So numbers stay small (INT_MAX_LIMBS), results are copied
 * into the budget, and code that uses mpz_t first reserves room for them with int_reserve. */
#ifndef CORE_BASE_INTEGER_H
#define CORE_BASE_INTEGER_H

#include <assert.h>
#include <gmp.h>

#include "core/base/budget.h"
#include "core/base/word.h"

enum {
    INT_WORD_DIGITS = 19,  /* so many digits always fit a word */
    INT_LIMIT_BITS = 3322, /* 2^3321 < 10^RONDO_MAX_DIGITS < 2^3322 */
    INT_MAX_LIMBS = 56,    /* those fill 52; the rest is for a product with a word */
};

/* Allocated only as far as `size` limbs, unless it is a slot. */
struct rondo_big {
    mp_size_t size;
    mp_limb_t limbs[INT_MAX_LIMBS];
};

/* Room for any one number, for results that are overwritten or that live on the stack. */
typedef struct rondo_big int_slot;

static inline rondo_int int_of(uint64_t word) {
    return (rondo_int){word, NULL};
}

static inline size_t int_limbs(rondo_int value) {
    return value.big ? (size_t)value.big->size : 1;
}

static inline uint64_t int_bits(rondo_int value) {
    const size_t limbs = int_limbs(value);
    return 64 * (limbs - 1) + word_bits(value.big ? value.big->limbs[limbs - 1] : value.word);
}

/* The lowest 128 bits. */
static inline uint128 int_wide(rondo_int value) {
    return value.big ? (uint128)value.big->limbs[1] << 64 | value.big->limbs[0] : value.word;
}

/* A read-only mpz_t that shares the limbs of `*value`, and is never cleared. */
mpz_srcptr int_view(const rondo_int *value, mpz_t view);
/* Takes the magnitude of `value`, which fits INT_MAX_LIMBS. */
rondo_int int_store(mpz_srcptr value, int_slot *slot);

/* Whether `value` has at most RONDO_MAX_DIGITS digits. */
bool int_mpz_within_limit(mpz_srcptr value);
bool int_within_limit(rondo_int value);

/* Counts so many mpz_t, each up to the size of a product of two numbers, against the budget. */
rondo_status int_reserve(rondo_budget *budget, size_t numbers);

int int_compare_big(rondo_int a, rondo_int b);

/* Negative, zero or positive as a is below, at or above b. */
static inline int int_compare(rondo_int a, rondo_int b) {
    return a.big || b.big ? int_compare_big(a, b) : (a.word > b.word) - (a.word < b.word);
}

static inline rondo_int int_min(rondo_int a, rondo_int b) {
    return int_compare(a, b) < 0 ? a : b;
}

static inline rondo_int int_max(rondo_int a, rondo_int b) {
    return int_compare(a, b) > 0 ? a : b;
}

/* int_compare for qsort and bsearch. */
int int_order(const void *a, const void *b);

rondo_int int_add_big(rondo_int a, rondo_int b, int_slot *slot);
rondo_int int_sub_big(rondo_int larger, rondo_int smaller, int_slot *slot);

/* In all of these, the result lives in `slot` if it is large. That may be an operand's slot. */
static inline rondo_int int_add(rondo_int a, rondo_int b, int_slot *slot) {
    /* A large number has the word UINT64_MAX. */
    return a.word < UINT64_MAX - b.word ? int_of(a.word + b.word) : int_add_big(a, b, slot);
}

static inline rondo_int int_sub(rondo_int larger, rondo_int smaller, int_slot *slot) {
    assert(int_compare(larger, smaller) >= 0);
    return larger.big ? int_sub_big(larger, smaller, slot) : int_of(larger.word - smaller.word);
}

rondo_int int_mul(rondo_int a, rondo_int b, int_slot *slot); /* the product must fit a slot */
rondo_int int_div(rondo_int a, rondo_int b, int_slot *slot);
rondo_int int_mod(rondo_int a, rondo_int b, int_slot *slot);
rondo_int int_of_wide(uint128 value, int_slot *slot);

static inline uint64_t int_mod_word(rondo_int value, uint64_t modulus) {
    assert(modulus > 0);
    return value.big ? mpn_mod_1(value.big->limbs, value.big->size, modulus)
                     : word_remainder(value.word, modulus);
}

/* Sets `*owned` to the value, which then no longer needs the slot that it may live in. */
rondo_status int_own(rondo_int value, rondo_budget *budget, rondo_int *owned);

#endif
