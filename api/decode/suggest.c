#include "api/decode/suggest.h"

#include "api/problem.h"

/* Insertions and deletions only: two swapped letters then cost no more than one wrong letter. */
static size_t edit_distance(text typed, const char *name) {
    size_t row[EXCERPT_SIZE];
    for (size_t i = 0; i <= typed.length; i++) {
        row[i] = i;
    }
    for (; *name; name++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= typed.length; i++) {
            const size_t above = row[i];
            row[i] = ascii_lower(typed.bytes[i - 1]) == *name ? diagonal
                                                              : 1 + word_min(above, row[i - 1]);
            diagonal = above;
        }
    }
    return row[typed.length];
}

const char *suggest_name(text typed, argument_list arguments) {
    const char *nearest = "";
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < arguments.count; i++) {
        const char *name = arguments.items[i].parameter->name;
        const size_t edits = edit_distance(typed, name);
        if (edits < fewest) {
            nearest = name;
            fewest = edits;
        }
    }
    return nearest;
}
