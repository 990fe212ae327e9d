#include "core/base/integer.h"

#include <string.h>

_Static_assert(GMP_NUMB_BITS == 64 && _Generic((mp_limb_t)0, uint64_t : 1, default : 0),
               "rondo needs a 64-bit platform, where a GMP limb is a uint64_t");

mpz_srcptr int_view(const rondo_int *value, mpz_t view) {
    return value->big ? mpz_roinit_n(view, value->big->limbs, value->big->size)
                      : mpz_roinit_n(view, &value->word, 1);
}

/* The number in the first `size` limbs of the slot, of which the highest may be zero. */
static rondo_int trim_slot(int_slot *slot, mp_size_t size) {
    while (size > 0 && slot->limbs[size - 1] == 0) {
        size--;
    }
    slot->size = size;
    return size > 1 ? (rondo_int){UINT64_MAX, slot} : int_of(size ? slot->limbs[0] : 0);
}

rondo_int int_store(mpz_srcptr value, int_slot *slot) {
    const size_t size = mpz_size(value);
    assert(size <= INT_MAX_LIMBS);
    memmove(slot->limbs, mpz_limbs_read(value), size * sizeof(mp_limb_t));
    return trim_slot(slot, (mp_size_t)size);
}

rondo_status int_own(rondo_int value, rondo_budget *budget, rondo_int *owned) {
    if (value.big) {
        const size_t bytes = offsetof(int_slot, limbs) + int_limbs(value) * sizeof(mp_limb_t);
        char *copy;
        TRY(ALLOCATE(budget, copy, bytes));
        value.big = memcpy(copy, value.big, bytes);
    }
    *owned = value;
    return RONDO_OK;
}

bool int_mpz_within_limit(mpz_srcptr value) {
    const size_t bits = mpz_sizeinbase(value, 2);
    if (bits != INT_LIMIT_BITS) {
        return bits < INT_LIMIT_BITS;
    }
    int_slot slot;
    char text[RONDO_INT_TEXT_SIZE];
    return rondo_int_format(int_store(value, &slot), text) <= RONDO_MAX_DIGITS;
}

bool int_within_limit(rondo_int value) {
    mpz_t view;
    return !value.big || int_mpz_within_limit(int_view(&value, view));
}

rondo_status int_reserve(rondo_budget *budget, size_t numbers) {
    return budget_reserve(budget, saturating_mul(numbers, 2 * sizeof(int_slot)));
}

int int_compare_big(rondo_int a, rondo_int b) {
    if (!a.big || !b.big || a.big->size != b.big->size) {
        return int_limbs(a) < int_limbs(b) ? -1 : 1;
    }
    return mpn_cmp(a.big->limbs, b.big->limbs, a.big->size);
}

int int_order(const void *a, const void *b) {
    return int_compare(*(const rondo_int *)a, *(const rondo_int *)b);
}

static const mp_limb_t *limbs_of(const rondo_int *value) {
    return value->big ? value->big->limbs : &value->word;
}

static mp_size_t size_of(rondo_int value) {
    return (mp_size_t)int_limbs(value);
}

rondo_int int_add_big(rondo_int a, rondo_int b, int_slot *slot) {
    if (!a.big && !b.big && a.word + b.word >= a.word) {
        return int_of(a.word + b.word);
    }
    const rondo_int *longer = size_of(a) >= size_of(b) ? &a : &b;
    const rondo_int *shorter = longer == &a ? &b : &a;
    const mp_size_t size = size_of(*longer);
    assert(size < INT_MAX_LIMBS);
    slot->limbs[size] =
        mpn_add(slot->limbs, limbs_of(longer), size, limbs_of(shorter), size_of(*shorter));
    return trim_slot(slot, size + 1);
}

rondo_int int_sub_big(rondo_int larger, rondo_int smaller, int_slot *slot) {
    const mp_size_t size = larger.big->size;
    mpn_sub(slot->limbs, larger.big->limbs, size, limbs_of(&smaller), size_of(smaller));
    return trim_slot(slot, size);
}

static rondo_int store_limbs(const mp_limb_t *limbs, mp_size_t size, int_slot *slot) {
    mpz_t view;
    return int_store(mpz_roinit_n(view, limbs, size), slot);
}

/* For numbers of this size, GMP's functions on limbs keep what they need on the stack. */
rondo_int int_mul(rondo_int a, rondo_int b, int_slot *slot) {
    const rondo_int *longer = size_of(a) >= size_of(b) ? &a : &b;
    const rondo_int *shorter = longer == &a ? &b : &a;
    if (!shorter->big) {
        const mp_size_t size = size_of(*longer);
        assert(size < INT_MAX_LIMBS);
        slot->limbs[size] = mpn_mul_1(slot->limbs, limbs_of(longer), size, shorter->word);
        return trim_slot(slot, size + 1);
    }
    mp_limb_t product[2 * INT_MAX_LIMBS];
    mpn_mul(product, limbs_of(longer), size_of(*longer), limbs_of(shorter), size_of(*shorter));
    return store_limbs(product, size_of(a) + size_of(b), slot);
}

static rondo_int divide(rondo_int a, rondo_int b, bool want_quotient, int_slot *slot) {
    assert(b.word > 0);
    if (!a.big && !b.big) {
        return int_of(want_quotient ? a.word / b.word : a.word % b.word);
    }
    if (want_quotient && !b.big) {
        mpn_divrem_1(slot->limbs, 0, a.big->limbs, a.big->size, b.word);
        return trim_slot(slot, a.big->size);
    }
    if (size_of(a) < size_of(b)) {
        return want_quotient ? int_of(0) : store_limbs(limbs_of(&a), size_of(a), slot);
    }
    mp_limb_t quotient[INT_MAX_LIMBS];
    mp_limb_t remainder[INT_MAX_LIMBS];
    mpn_tdiv_qr(quotient, remainder, 0, limbs_of(&a), size_of(a), limbs_of(&b), size_of(b));
    return want_quotient ? store_limbs(quotient, size_of(a) - size_of(b) + 1, slot)
                         : store_limbs(remainder, size_of(b), slot);
}

rondo_int int_div(rondo_int a, rondo_int b, int_slot *slot) {
    return divide(a, b, true, slot);
}

rondo_int int_mod(rondo_int a, rondo_int b, int_slot *slot) {
    return b.big ? divide(a, b, false, slot) : int_of(int_mod_word(a, b.word));
}

rondo_int int_of_wide(uint128 value, int_slot *slot) {
    slot->limbs[0] = (mp_limb_t)value;
    slot->limbs[1] = (mp_limb_t)(value >> 64);
    return trim_slot(slot, 2);
}

rondo_status rondo_int_parse(const char *digits, rondo_budget *budget, rondo_int *value) {
    if (!*digits || digits[strspn(digits, "0123456789")]) {
        return RONDO_INVALID;
    }
    digits += strspn(digits, "0");
    if (strlen(digits) > RONDO_MAX_DIGITS) {
        return RONDO_TOO_LARGE;
    }
    int_slot slot;
    slot.limbs[0] = 0;
    mp_size_t size = 1;
    for (; *digits; size++) {
        uint64_t group = 0;
        uint64_t scale = 1;
        for (int i = 0; i < INT_WORD_DIGITS && *digits; i++, scale *= 10) {
            group = group * 10 + (uint64_t)(*digits++ - '0');
        }
        slot.limbs[size] = mpn_mul_1(slot.limbs, slot.limbs, size, scale);
        mpn_add_1(slot.limbs, slot.limbs, size + 1, group);
    }
    return int_own(trim_slot(&slot, size), budget, value);
}

size_t rondo_int_format(rondo_int value, char text[RONDO_INT_TEXT_SIZE]) {
    mpz_t view;
    return strlen(mpz_get_str(text, 10, int_view(&value, view)));
}
