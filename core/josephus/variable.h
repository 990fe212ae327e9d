/* Arithmetic that is written once and compiled twice: for words, and for integers of any size.
 *
 * A variable with no slot is a plain word. Where the compiler can see that there is no slot, each
 * of these functions becomes a single instruction. */
#ifndef CORE_JOSEPHUS_VARIABLE_H
#define CORE_JOSEPHUS_VARIABLE_H

#include <assert.h>

#include "core/base/compiler.h"
#include "core/base/integer.h"

typedef struct {
    rondo_int value;
    int_slot *slot;
} variable;

ALWAYS_INLINE bool is_below(const variable *self, rondo_int bound) {
    return self->slot ? int_compare(self->value, bound) < 0 : self->value.word < bound.word;
}

ALWAYS_INLINE void set_copy(variable *self, rondo_int value) {
    self->value = self->slot ? int_add(value, int_of(0), self->slot) : int_of(value.word);
}

ALWAYS_INLINE void set_sum(variable *self, rondo_int a, rondo_int b) {
    self->value = self->slot ? int_add(a, b, self->slot) : int_of(a.word + b.word);
}

ALWAYS_INLINE void set_difference(variable *self, rondo_int a, rondo_int b) {
    self->value = self->slot ? int_sub(a, b, self->slot) : int_of(a.word - b.word);
}

ALWAYS_INLINE void set_product(variable *self, rondo_int a, rondo_int b) {
    self->value = self->slot ? int_mul(a, b, self->slot) : int_of(a.word * b.word);
}

ALWAYS_INLINE void set_quotient(variable *self, rondo_int a, rondo_int b) {
    self->value = self->slot ? int_div(a, b, self->slot) : int_of(word_quotient(a.word, b.word));
}

ALWAYS_INLINE void set_remainder(variable *self, rondo_int a, rondo_int b) {
    self->value = self->slot ? int_mod(a, b, self->slot) : int_of(word_remainder(a.word, b.word));
}

/* self = (self - count) mod size. The count may be large even if the others are words. */
ALWAYS_INLINE void move_back(variable *self, rondo_int count, rondo_int size, variable *scratch) {
    assert(is_below(self, size));
    if (!self->slot) {
        /* Whether this wraps round cannot be predicted, so it is done without a branch. */
        const uint64_t back = count.word < size.word ? count.word : int_mod_word(count, size.word);
        const uint64_t wraps = -(uint64_t)(self->value.word < back);
        self->value = int_of(self->value.word - back + (size.word & wraps));
        return;
    }
    scratch->value = count;
    if (!is_below(scratch, size)) {
        set_remainder(scratch, count, size);
    }
    if (is_below(self, scratch->value)) {
        set_sum(self, self->value, size);
    }
    set_difference(self, self->value, scratch->value);
}

#endif
