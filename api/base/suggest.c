#include "api/base/suggest.h"

#include "core/base/word.h"

enum { LONGEST_SLIP = 64 };

/* The insertions and deletions that turn one into the other. Leaving out replacements makes two
 * swapped letters cost no more than one wrong letter. */
static size_t edit_distance(text typed, text name) {
    size_t row[LONGEST_SLIP + 1];
    for (size_t i = 0; i <= typed.length; i++) {
        row[i] = i;
    }
    for (size_t j = 0; j < name.length; j++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= typed.length; i++) {
            const size_t above = row[i];
            if (ascii_lower(typed.bytes[i - 1]) == name.bytes[j]) {
                row[i] = diagonal;
            } else {
                row[i] = 1 + word_min(above, row[i - 1]);
            }
            diagonal = above;
        }
    }
    return row[typed.length];
}

void suggestion_consider(suggestion *self, const char *lower) {
    if (self->typed.length > LONGEST_SLIP) {
        return;
    }
    const text name = text_of(lower);
    const size_t edits = edit_distance(self->typed, name);
    const bool is_shortened = self->typed.length >= 3 && self->typed.length + edits == name.length;
    const bool is_near = 3 * edits <= self->typed.length + name.length;
    if ((is_near || is_shortened) && (!self->nearest || edits < self->edits)) {
        self->nearest = lower;
        self->edits = edits;
    }
}
