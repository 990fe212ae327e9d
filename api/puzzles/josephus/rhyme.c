#include "api/puzzles/josephus/rhyme.h"

#include <unictype.h>

#include "api/base/prices.h"

static uint64_t count_words(text rest) {
    uint64_t words = 0;
    for (bool is_counted = false; rest.length > 0;) {
        uint32_t code;
        const size_t length = text_character(rest, &code);
        assert(length > 0); /* every field has been checked to be UTF-8 */
        if (text_space_length(rest) > 0) {
            is_counted = false;
        } else if (!is_counted && uc_is_general_category_withtable(code, UC_CATEGORY_MASK_L |
                                                                             UC_CATEGORY_MASK_N)) {
            is_counted = true;
            words++;
        }
        rest = text_after(rest, length);
    }
    return words;
}

rondo_status rhyme_read(call *self, const argument *rhyme, argument *k) {
    if (!rhyme->given) {
        return RONDO_OK;
    }
    TRY(budget_spend(self->budget, rhyme->string.length * WORK_PER_VALUE_BYTE));
    k->integer = int_of(count_words(rhyme->string));
    /* One word is most likely several with no spaces between, or a number that was meant for k. */
    if (k->integer.word < 2) {
        return REFUSE_INVALID(self->problem, "rhyme",
                              "rhyme needs two words or more, but is \"%s\". Put a space between "
                              "its beats, or give their number as k.",
                              excerpt_of(rhyme->string).string);
    }
    return RONDO_OK;
}

void rhyme_write_text(const argument *rhyme, const argument *k, writer *out) {
    if (rhyme->given) {
        write_format(out, "The rhyme has %s words.\n", decimal_of(k->integer).string);
    }
}
