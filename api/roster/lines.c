#include "api/roster/lines.h"

#include "api/roster/headings.h"
#include "api/roster/sort.h"
#include "api/roster/tidy.h"

/* ---- A list ---- */

bool lines_are_wrapped(sheet rows) {
    bool all_run_on = true;
    size_t fewest = SIZE_MAX;
    size_t most = 0;
    for (size_t i = 0; i < rows.count; i++) {
        const sheet_row *row = &rows.rows[i];
        for (size_t column = 0; column < row->count; column++) {
            if (row->is_tight ||
                (row->cells[column].length > 0 && !is_wordy(sort_of(row->cells[column])))) {
                return false;
            }
        }
        all_run_on &= i + 1 == rows.count || row->cells[row->count - 1].length == 0;
        /* A first line with one entry may be the title of a table. */
        fewest = i == 0 && row->filled == 1 ? fewest : word_min(fewest, row->filled);
        most = word_max(most, row->filled);
    }
    return most > 1 && (all_run_on || most - fewest >= 3);
}

/* Splits the end of a sentence, `Cy and Di` or `and Di`. */
static rondo_status add_last(people *list, text cell) {
    static const char *const CONJUNCTIONS[] = {" and ", " & "};
    for (size_t i = 0; i < COUNT_OF(CONJUNCTIONS); i++) {
        const char *word = CONJUNCTIONS[i] + text_starts(cell, CONJUNCTIONS[i] + 1);
        const size_t at = word == CONJUNCTIONS[i] ? text_find(cell, word) : 0;
        if (at < cell.length) {
            TRY(people_add(list, text_trim(text_first(cell, at))));
            return people_add(list, text_trim(text_after(cell, at + strlen(word))));
        }
    }
    return people_add(list, cell);
}

rondo_status lines_read_cells(people *list, sheet rows) {
    /* A label, as in `Players: Ada, Bo`, is no part of the first name. */
    const size_t colon = text_find(rows.rows->cells[0], ": ");
    const bool has_label = colon < rows.rows->cells[0].length && rows.rows->filled > 1 &&
                           !text_has(rows.rows->cells[1], ":") &&
                           !text_starts(rows.rows->line, "\"");
    if (has_label) {
        rows.rows->cells[0] = text_trim(text_after(rows.rows->cells[0], colon + 1));
    }
    for (size_t i = 0; i < rows.count; i++) {
        const sheet_row *row = &rows.rows[i];
        const bool is_quoted = text_ends(row->line, "\"") || text_ends(row->line, "'");
        for (size_t column = 0; column < row->count; column++) {
            const bool is_last = i + 1 == rows.count && column + 1 == row->count;
            TRY((is_last && !is_quoted ? add_last : people_add)(list, row->cells[column]));
        }
    }
    return RONDO_OK;
}

rondo_status lines_read_words(people *list, text line) {
    while (line.length > 0) {
        size_t length = 0;
        while (length < line.length && text_space_length(text_after(line, length)) == 0) {
            length++;
        }
        TRY(people_add(list, text_first(line, length)));
        line = text_trim_start(text_after(line, length));
    }
    return list->names.count == 1
               ? RONDO_OK
               : warn(list->decoder->warnings, "names has no separator, so each word is a person. "
                                               "For names of several words, "
                                               "put commas between them.");
}

/* ---- One person a line ---- */

bool line_is_inverted_name(const sheet_row *row) {
    const text suffix = row_cell(row, 2);
    const bool has_suffix =
        suffix.length <= strlen("III") &&
        (text_starts(suffix, "jr") || text_starts(suffix, "sr") || text_starts(suffix, "ii"));
    const cell_sort second = sort_of(row_cell(row, 1));
    return !row->is_tight && row->count == 2U + has_suffix && is_wordy(sort_of(row->cells[0])) &&
           (second == SORT_WORD || second == SORT_LETTER);
}

enum { MARKUP = SORT_EMPTY, LOOK_COUNT };

/* The sort of a line, where all that could be a name is one sort, and markup is another. */
static size_t look_of(const sheet_row *row) {
    const text line = row_whole(row);
    if (row->lacks_bullet || text_span(line, "#[{</*=-;") > 0) {
        return MARKUP;
    }
    const cell_sort sort = sort_of(line);
    return is_wordy(sort) ? SORT_WORD : sort;
}

static bool stands_alone(sheet rows, size_t place) {
    return (place == 0 || rows.rows[place].follows_gap) &&
           (place + 1 == rows.count || rows.rows[place + 1].follows_gap);
}

/* The ways in which a first line gives itself away, if no other line is like it: a bit for each. */
static unsigned title_signs(sheet rows, size_t place) {
    const sheet_row *row = &rows.rows[place];
    const text line = row_whole(row);
    bool speaks_of_names = false;
    for (text rest = line; rest.length > 0;) {
        const text word = text_split(&rest, " _(),");
        speaks_of_names |= text_is(word, "name") || text_is(word, "names") || text_is(word, "list");
    }
    const bool has_cells = row->filled > 1 && !line_is_inverted_name(row);
    const bool has_digit = text_has(line, "0123456789");
    return (unsigned)(has_digit | stands_alone(rows, place) << 1 | speaks_of_names << 2 |
                      has_cells << 3 | (rows.count > 3 && !has_digit && !text_has(line, "@")) << 4);
}

static bool opens_with_title(sheet rows) {
    unsigned own_signs = title_signs(rows, 0);
    for (size_t i = 1; i < rows.count && own_signs; i++) {
        own_signs &= ~title_signs(rows, i);
    }
    return rows.count > 1 && own_signs;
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
        const text name = row_whole(row);
        if (is_total(name) || (heading && text_equals(name, row_whole(heading)))) {
            continue;
        }
        known_headings known = {0};
        if (i < ROWS_FOR_HEADINGS && row->filled == 1) {
            TRY(headings_find(list->decoder, row, &known));
        }
        const bool is_underlined =
            row->is_underlined && i + 1 < rows.count && !is_total(row_whole(row + 1));
        standing verdict = STANDING_PLAIN;
        if (known.names.count > 0) {
            verdict = DOUBT_HEADING;
        } else if (is_underlined || (i == 0 && !heading && opens_with_title(rows))) {
            verdict = DOUBT_TITLE;
        } else if (look_of(row) != usual) {
            verdict = DOUBT_UNLIKE;
        }
        TRY(people_add_entry(list, name, verdict));
    }
    return RONDO_OK;
}
