/* GMP's functions on limbs keep what they need for numbers of this size on the stack. */
#include "core/josephus/variable.h"

static const mp_limb_t *limbs(const rondo_int *value) {
    return value->big ? value->big->limbs : &value->word;
}

static mp_size_t length(rondo_int value) {
    return (mp_size_t)int_limbs(value);
}

static rondo_int store(const mp_limb_t *result, mp_size_t size, int_slot *slot) {
    mpz_t view;
    return int_store(mpz_roinit_n(view, result, size), slot);
}

rondo_int josephus_product(rondo_int a, rondo_int b, int_slot *slot) {
    const rondo_int *longer = length(a) >= length(b) ? &a : &b;
    const rondo_int *shorter = longer == &a ? &b : &a;
    mp_limb_t product[2 * INT_MAX_LIMBS];
    mpn_mul(product, limbs(longer), length(*longer), limbs(shorter), length(*shorter));
    return store(product, length(a) + length(b), slot);
}

static rondo_int divide(rondo_int a, rondo_int b, bool want_quotient, int_slot *slot) {
    if (!a.big && !b.big) {
        return int_of(want_quotient ? a.word / b.word : a.word % b.word);
    }
    if (length(a) < length(b)) {
        return want_quotient ? int_of(0) : store(limbs(&a), length(a), slot);
    }
    mp_limb_t quotient[INT_MAX_LIMBS];
    mp_limb_t remainder[INT_MAX_LIMBS];
    mpn_tdiv_qr(quotient, remainder, 0, limbs(&a), length(a), limbs(&b), length(b));
    return want_quotient ? store(quotient, length(a) - length(b) + 1, slot)
                         : store(remainder, length(b), slot);
}

rondo_int josephus_quotient(rondo_int a, rondo_int b, int_slot *slot) {
    return divide(a, b, true, slot);
}

rondo_int josephus_remainder(rondo_int a, rondo_int b, int_slot *slot) {
    return b.big ? divide(a, b, false, slot) : int_of(int_mod_word(a, b.word));
}
