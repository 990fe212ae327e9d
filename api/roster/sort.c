#include "api/roster/sort.h"

#include <unictype.h>

static bool take_letter(text *rest) {
    const char first = ascii_lower(rest->bytes[0]);
    uint32_t code = 0;
    const size_t length = (unsigned char)first < 0x80 ? 0 : text_character(*rest, &code);
    *rest = text_after(*rest, word_max(length, 1));
    return length > 0 ? uc_is_alpha(code) : first >= 'a' && first <= 'z';
}

cell_sort sort_of(text cell) {
    enum { STUDIED_BYTES = 80, MOST_LETTERS_IN_TIME = 12 }; /* as in Monday 9:00 AM */
    if (cell.length == 0) {
        return SORT_EMPTY;
    }
    cell.length = word_min(cell.length, STUDIED_BYTES);
    const bool is_one_word = !text_has(cell, " ");
    if (is_one_word && (text_find(cell, "://") < cell.length || text_starts(cell, "www."))) {
        return SORT_LINK;
    }
    if (is_one_word && text_has(text_after(cell, 1), "@")) {
        return SORT_ADDRESS;
    }
    size_t letters = 0;
    size_t digits = 0;
    size_t joints = 0; /* between digits, as in 3/4/2031; a colon counts twice */
    char previous = ' ';
    for (text rest = cell; rest.length > 0;) {
        const char c = rest.bytes[0];
        letters += take_letter(&rest);
        digits += is_digit(c);
        if (is_digit(previous) && rest.length > 0 && is_digit(rest.bytes[0])) {
            joints += c == ':' ? 2 : c == '/' || c == '-' || c == '.';
        }
        previous = c;
    }
    if (joints >= 2 && letters <= MOST_LETTERS_IN_TIME) {
        return SORT_TIME;
    }
    if (digits > 0) {
        return letters > 0 ? SORT_CODE : SORT_NUMBER;
    }
    /* One Chinese character, which takes three bytes, may be a whole name. */
    return letters == 0 || (letters == 1 && cell.length <= 2) ? SORT_MARK : SORT_WORD;
}

size_t small_number(text cell) {
    size_t value = 0;
    for (size_t i = 0; cell.length <= 9 && text_is_digits(cell) && i < cell.length; i++) {
        value = value * 10 + (size_t)(cell.bytes[i] - '0');
    }
    return value;
}

bool column_has(sheet rows, size_t count, size_t column, text cell) {
    for (size_t i = 0; i < count; i++) {
        if (text_equals(row_cell(&rows.rows[i], column), cell)) {
            return true;
        }
    }
    return false;
}

profile profile_of(sheet rows, size_t column) {
    profile found = {.rows = word_min(rows.count, PROFILED_ROWS), .usual = SORT_EMPTY};
    for (size_t i = 0; i < found.rows; i++) {
        const text cell = row_cell(&rows.rows[i], column);
        const cell_sort sort = sort_of(cell);
        if (sort != SORT_EMPTY) {
            found.filled++;
            found.distinct += !column_has(rows, i, column, cell);
            found.cells_of[sort]++;
            found.usual = found.cells_of[sort] > found.cells_of[found.usual] ? sort : found.usual;
        }
    }
    return found;
}
