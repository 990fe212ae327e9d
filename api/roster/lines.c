#include "api/roster/lines.h"

#include "api/roster/headings.h"
#include "api/roster/sort.h"
#include "api/roster/tidy.h"

/* As in `Byron, Ada` and `King, Martin, Jr.` */
static bool is_inverted_name(const sheet_row *row) {
    const size_t count = text_ends(row->whole, ", jr.") || text_ends(row->whole, ", jr") ? 3 : 2;
    return !row->is_tight && row->count == count && sort_of(row->cells[0]) <= SORT_MARK &&
           sort_of(row->cells[1]) <= SORT_MARK && !text_has(row->cells[1], "0123456789");
}

/* ---- A list ---- */

bool lines_are_list(sheet rows) {
    if (rows.count == 1) {
        return rows.rows->filled > 1 && !is_inverted_name(rows.rows);
    }
    bool all_run_on = true;
    size_t fewest = SIZE_MAX;
    size_t most = 0;
    for (size_t i = 0; i < rows.count; i++) {
        const sheet_row *row = &rows.rows[i];
        for (size_t column = 0; column < row->count; column++) {
            if (row->is_tight || is_data(sort_of(row->cells[column]))) {
                return false;
            }
        }
        all_run_on &= row->ends_open || i + 1 == rows.count;
        /* A first line with one entry may be the title of a table. */
        fewest = i == 0 && row->filled == 1 ? fewest : word_min(fewest, row->filled);
        most = word_max(most, row->filled);
    }
    return most > 1 && (all_run_on || most - fewest >= 3);
}

/* Where the end of a sentence, `Cy and Di`, splits; or its length. */
static size_t conjunction_in(text cell) {
    if (text_starts(cell, "and ") || text_starts(cell, "& ")) {
        return 0;
    }
    return word_min(text_find(cell, " and "), text_find(cell, " & "));
}

rondo_status lines_read_cells(people *list, sheet rows) {
    const sheet_row *bottom = &rows.rows[rows.count - 1];
    text *last = &bottom->cells[bottom->count - 1];
    const size_t at = bottom->ends_in_quote ? last->length : conjunction_in(*last);
    text after = text_trim(text_after(*last, at));
    text_split(&after, " ");
    *last = text_trim(text_first(*last, at));
    for (const sheet_row *row = rows.rows; row <= bottom; row++) {
        for (size_t column = 0; column < row->count; column++) {
            TRY(people_add(list, row->cells[column]));
        }
    }
    return people_add(list, text_trim(after));
}

rondo_status lines_read_words(people *list, sheet line) {
    const sheet_row *row = line.rows;
    text rest = row->whole;
    if (row->count > 1 || row->ends_open || row->ends_in_quote ||
        conjunction_in(rest) < rest.length) {
        return lines_read_cells(list, line);
    }
    while (rest.length > 0) {
        size_t length = 0;
        while (length < rest.length && text_space_length(text_after(rest, length)) == 0) {
            length++;
        }
        TRY(people_add(list, text_first(rest, length)));
        rest = text_trim_start(text_after(rest, length));
    }
    return RONDO_OK;
}

/* ---- One person a line ---- */

/* One row of several cells is enough to make a table, as a whole row must never be a person. But
 * `Byron, Ada` is one entry, unless "Ada" keeps coming back. */
bool lines_are_column(sheet rows) {
    size_t inverted = 0;
    size_t repeated = 0;
    for (size_t i = 0; i < rows.count; i++) {
        const sheet_row *row = &rows.rows[i];
        if (row->filled > 1 && !is_inverted_name(row)) {
            return false;
        }
        if (row->filled > 1 && i < PROFILED_ROWS) {
            inverted++;
            repeated += column_has(rows, i, 1, row->cells[1]);
        }
    }
    return inverted < 4 || 2 * repeated < inverted;
}

enum { MARKUP = SORT_EMPTY, LOOK_COUNT };

/* The sort of a line, where a digit in a word does not count, and markup is one more sort. */
static size_t look_of(const sheet_row *row) {
    if (row->lacks_bullet || text_span(row->whole, "#[{</*=-;") > 0) {
        return MARKUP;
    }
    const cell_sort sort = sort_of(row->whole);
    return is_wordy(sort) ? SORT_WORD : sort;
}

/* Whether the first line alone has a digit or lacks one, alone is set off by an empty row, or
 * speaks of a list. */
static bool opens_with_title(sheet rows) {
    const bool has_digit = text_has(rows.rows->whole, "0123456789");
    bool differs = has_digit || rows.count > 3;
    bool is_set_off = rows.count > 1 && rows.rows[1].follows_gap;
    for (size_t i = 1; i < rows.count; i++) {
        const sheet_row *row = &rows.rows[i];
        differs &= text_has(row->whole, "0123456789") != has_digit;
        is_set_off &= !(row->follows_gap && (i + 1 == rows.count || row[1].follows_gap));
    }
    bool speaks_of_list = false;
    for (text rest = rows.rows->whole; rest.length > 0;) {
        const text word = text_split(&rest, " _");
        speaks_of_list |= text_is(word, "list") || text_is(word, "names") ||
                          (text_is(word, "name") && rest.length == 0);
    }
    return rows.count > 1 && (differs || is_set_off || speaks_of_list);
}

rondo_status lines_read_column(people *list, sheet rows, const sheet_row *heading) {
    enum { ROWS_FOR_HEADINGS = 100 };
    size_t tally[LOOK_COUNT] = {0};
    size_t usual = SORT_WORD;
    for (size_t i = 0; i < rows.count; i++) {
        tally[look_of(&rows.rows[i])]++;
    }
    for (size_t look = 0; look < LOOK_COUNT; look++) {
        usual = tally[look] > tally[usual] ? look : usual;
    }
    for (size_t i = 0; i < rows.count; i++) {
        const sheet_row *row = &rows.rows[i];
        if (is_total(row->whole) || (heading && text_equals(row->whole, heading->whole))) {
            continue;
        }
        known_headings known = {0};
        if (i < ROWS_FOR_HEADINGS && row->filled == 1) {
            TRY(headings_find(list->decoder, row, &known));
        }
        const bool is_underlined =
            row->is_underlined && i + 1 < rows.count && !is_total(row[1].whole);
        standing verdict = STANDING_PLAIN;
        if (known.names.count > 0) {
            verdict = DOUBT_HEADING;
        } else if (is_underlined || (i == 0 && !heading && opens_with_title(rows))) {
            verdict = DOUBT_TITLE;
        } else if (look_of(row) != usual) {
            verdict = DOUBT_UNLIKE;
        } else if (word_min(text_find(row->whole, "   "), text_find(row->whole, "\u2502")) <
                   row->whole.length) {
            verdict = DOUBT_WHOLE_ROW;
        }
        TRY(people_add_entry(list, row->whole, verdict));
    }
    return RONDO_OK;
}
