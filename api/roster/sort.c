#include "api/roster/sort.h"

#include <unictype.h>

#include "api/base/prices.h"

typedef struct {
    size_t letters, digits, spaces;
    size_t date_marks; /* between digits, as in 3/4/2031; a colon counts twice */
} census;

static census take_census(text cell) {
    census seen = {0};
    for (char previous = ' '; cell.length > 0;) {
        const text here = cell;
        const char c = text_take_ascii(&cell);
        uint32_t code = 0;
        seen.letters += c == NOT_ASCII ? text_character(here, &code) && uc_is_alpha(code)
                                       : ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
        seen.digits += is_digit(c);
        seen.spaces += c == ' ';
        if (is_digit(previous) && cell.length > 0 && is_digit(cell.bytes[0])) {
            seen.date_marks += c == ':' ? 2 : c == '/' || c == '-' || c == '.';
        }
        previous = c;
    }
    return seen;
}

cell_sort sort_of(text cell) {
    enum { MOST_LETTERS_IN_TIME = 12 }; /* as in Monday 9:00 AM */
    if (cell.length == 0) {
        return SORT_EMPTY;
    }
    const census seen = take_census(cell);
    if (seen.spaces == 0 && (text_find(cell, "://") < cell.length || text_starts(cell, "www."))) {
        return SORT_LINK;
    }
    if (seen.spaces == 0 && text_has(text_after(cell, 1), "@")) {
        return SORT_ADDRESS;
    }
    if (seen.date_marks >= 2 && seen.letters <= MOST_LETTERS_IN_TIME) {
        return SORT_TIME;
    }
    if (seen.digits > 0) {
        return seen.letters > 0 ? SORT_CODE : SORT_NUMBER;
    }
    if (seen.letters == 0) {
        return SORT_SIGN;
    }
    const bool is_letter =
        seen.letters == 1 && cell.length <= 2 && !is_continuation(cell.bytes[cell.length - 1]);
    return is_letter ? SORT_LETTER : SORT_WORD;
}

size_t small_number(text cell) {
    size_t value = 0;
    for (size_t i = 0; cell.length <= 9 && text_is_digits(cell) && i < cell.length; i++) {
        value = value * 10 + (size_t)(cell.bytes[i] - '0');
    }
    return value;
}

rondo_status profile_column(rondo_budget *budget, sheet rows, size_t column, profile *found) {
    *found = (profile){.rows = word_min(rows.count, PROFILED_ROWS), .usual = SORT_EMPTY};
    uint64_t seen[PROFILED_ROWS];
    for (size_t i = 0; i < found->rows; i++) {
        const text cell = row_cell(&rows.rows[i], column);
        TRY(budget_spend(budget, WORK_PER_CELL + cell.length * WORK_PER_CELL_BYTE));
        if (cell.length == 0) {
            continue;
        }
        const cell_sort sort = sort_of(cell);
        found->filled++;
        found->usual =
            ++found->cells_of[sort] > found->cells_of[found->usual] ? sort : found->usual;
        seen[found->distinct] = text_hash(TEXT_HASH_START, cell);
        size_t first = 0;
        while (seen[first] != seen[found->distinct]) {
            first++;
        }
        found->distinct += first == found->distinct;
    }
    return RONDO_OK;
}
