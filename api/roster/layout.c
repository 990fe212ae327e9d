#include "api/roster/layout.h"

#include <stdio.h>

#include "api/base/prices.h"
#include "api/roster/headings.h"
#include "api/roster/sort.h"
#include "api/roster/tidy.h"

enum { ROWS_FOR_KNOWN_HEADING = 30, ROWS_FOR_GIVEN_HEADING = 100 };

/* ---- The header ---- */

/* One cell, or a fact such as `Class:,7B`. */
static bool is_title(const sheet_row *row) {
    return row->count == 1 || (is_label(row->cells[0]) && !is_label(row->cells[row->count - 1]));
}

/* Passes over titles, and over a block of short rows above a wider one. */
static const sheet_row *first_table_row(sheet rows) {
    const size_t last = word_min(rows.count - 1, ROWS_FOR_KNOWN_HEADING);
    size_t top = 0;
    size_t widest = 0;
    size_t with_cells = 0;
    for (size_t i = 0; i < last; i++) {
        const sheet_row *row = &rows.rows[i];
        top = row->follows_gap && row->filled > widest ? i : top;
        widest = word_max(widest, row->filled);
        with_cells += row[1].filled > 1;
    }
    while (top < last && 2 * with_cells > last && is_title(&rows.rows[top])) {
        top++;
    }
    return &rows.rows[top];
}

/* Weeks and years head columns too, as in `1,2,3` and `2030,2031`. */
static bool begins_series(const sheet_row *row, size_t column) {
    const size_t first = small_number(row_cell(row, column));
    return first > 0 && small_number(row_cell(row, column + 1)) == first + 1 &&
           (first > 1900 || small_number(row_cell(row, column + 2)) == first + 2);
}

static bool is_varied(profile cells) {
    return 3 * cells.distinct > 2 * cells.filled;
}

/* A word above numbers shows a header, and a number above numbers shows a person. A word that never
 * comes back, above others that do, only hints at a header. */
static top_kind judge_top(sheet rows, const sheet_row *top) {
    const sheet below = sheet_from(rows, top + 1);
    if (top->is_underlined && below.count > 0 && !below.rows->is_underlined) {
        return TOP_HEADER;
    }
    bool shows_header = false;
    bool shows_person = false;
    bool hints_at_header = false;
    for (size_t column = 0; column < word_min(top->count, PROFILED_COLUMNS); column++) {
        const profile rest = profile_of(below, column);
        const cell_sort sort = sort_of(top->cells[column]);
        const bool could_head =
            is_data(rest.usual) ? is_wordy(sort) : sort == SORT_WORD && rest.filled >= 3;
        if (sort != SORT_EMPTY) {
            shows_header |= (could_head && 10 * rest.cells_of[sort] < rest.filled) ||
                            begins_series(top, column);
            shows_person |= (sort == rest.usual && !is_wordy(sort)) ||
                            column_has(below, rest.rows, column, top->cells[column]);
            hints_at_header |= below.count > 0 && (sort != rest.usual || !is_varied(rest));
        }
    }
    if (shows_header) {
        return shows_person ? TOP_MAYBE_HEADER : TOP_HEADER;
    }
    return shows_person ? TOP_PERSON : hints_at_header ? TOP_MAYBE_HEADER : TOP_UNKNOWN;
}

/* Whether a row with known headings is the header. A weak one may be a role, as in `Ada,Member`
 * above `Bo,Owner`, so it must open the row, or the other cells must bear it out. */
static bool is_header(sheet rows, const sheet_row *row, known_headings known, bool is_first) {
    const size_t column = known.names.items[0];
    const profile names = profile_of(sheet_from(rows, row + 1), column);
    if (is_data(names.usual) && names.usual != SORT_ADDRESS) {
        return false;
    }
    const top_kind kind = known.is_weak ? judge_top(rows, row) : TOP_HEADER;
    const bool is_plausible = kind == TOP_MAYBE_HEADER || column == 0;
    return kind == TOP_HEADER || (is_first && is_plausible && is_varied(names));
}

rondo_status layout_find(decoder *owner, sheet rows, layout *found) {
    const sheet_row *first = first_table_row(rows);
    for (size_t i = 0; i < word_min(rows.count - 1, ROWS_FOR_KNOWN_HEADING); i++) {
        const sheet_row *row = &rows.rows[i];
        known_headings known;
        TRY(headings_find(owner, row, &known));
        TRY(budget_spend(owner->budget,
                         known.is_weak ? (uint64_t)row->count * WORK_PER_PROFILE : 0));
        const bool is_above_table = is_title(row) || (row < first && row[1].follows_gap);
        const bool is_first = row == first || (i > 0 && row[-1].filled == 1);
        if (known.names.count > 0 && !is_above_table && is_header(rows, row, known, is_first)) {
            *found = (layout){rows, row, TOP_HEADER, .names = known.names};
            return RONDO_OK;
        }
    }
    *found = (layout){rows, first, .top_is = judge_top(rows, first)};
    return RONDO_OK;
}

/* ---- The columns that names_column gives ---- */

/* Reads numbers between commas. Each column must differ from the others, and have some cell. */
static column_list read_numbers(text choice, sheet body) {
    column_list columns = {0};
    while (choice.length > 0) {
        const size_t column = small_number(text_trim(text_split(&choice, ","))) - 1;
        bool is_usable = false;
        for (size_t i = 0; i < body.count && !is_usable; i++) {
            is_usable = row_cell(&body.rows[i], column).length > 0;
        }
        for (size_t i = 0; i < columns.count; i++) {
            is_usable &= columns.items[i] != column;
        }
        if (!is_usable || columns.count == MAX_JOINED_COLUMNS) {
            return (column_list){0};
        }
        columns.items[columns.count++] = column;
    }
    return columns;
}

rondo_status layout_choose(decoder *owner, layout *self, text choice) {
    const bool is_numbers = text_is_numeric(choice);
    self->is_chosen = true;
    self->names = is_numbers ? read_numbers(choice, layout_body(self)) : (column_list){0};
    /* The top row is tried first, as a title may have the same word. */
    const size_t searched = is_numbers ? 0 : word_min(self->all.count, ROWS_FOR_GIVEN_HEADING);
    for (size_t i = 0; i < searched && self->names.count == 0; i++) {
        const size_t place = ((size_t)(self->top - self->all.rows) + i) % searched;
        size_t column;
        TRY(headings_find_given(owner, &self->all.rows[place], choice, &column));
        if (column != NO_COLUMN) {
            *self = (layout){self->all, &self->all.rows[place], TOP_HEADER, {{column}, 1}, true};
        }
    }
    if (self->names.count > 0) {
        return RONDO_OK;
    }
    problem_set(
        owner->problem, PROBLEM_INVALID_PARAMETER, "names_column", NULL,
        "names_column: no column \"%s\" holds names. Give a heading, a number from 1, or up "
        "to %d numbers to join.",
        excerpt_of(choice).string, MAX_JOINED_COLUMNS);
    return layout_ask(owner, self);
}

/* ---- Finding the column, or asking for it ---- */

/* How well a column would do for the names. */
typedef enum {
    COLUMN_EMPTY,
    COLUMN_FILLED,
    COLUMN_POSSIBLE, /* most rows have words, addresses, or user names such as ada92 */
    COLUMN_VARIED,   /* they seldom repeat, and are not addresses */
    COLUMN_LIKELY,   /* they are plain words, and nearly all differ */
} promise;

static promise rate_column(const layout *self, size_t column) {
    const sheet body = layout_body(self);
    const profile cells = profile_of(body, column);
    if (2 * cells.filled <= cells.rows) {
        return cells.filled > 0 ? COLUMN_FILLED : COLUMN_EMPTY;
    }
    const text sample = row_cell(&body.rows[cells.rows / 2], column);
    const bool has_user_names = cells.usual == SORT_CODE && text_until(sample, "0123456789") >= 3;
    if (cells.usual != SORT_WORD && !has_user_names) {
        return cells.usual == SORT_ADDRESS ? COLUMN_POSSIBLE : COLUMN_FILLED;
    }
    if (!has_user_names && 4 * cells.distinct >= 3 * cells.rows) {
        return COLUMN_LIKELY;
    }
    return 2 * cells.distinct > cells.filled || cells.distinct > 8 ? COLUMN_VARIED
                                                                   : COLUMN_POSSIBLE;
}

/* A heading makes the top row a header, and a number leaves that to the text. Only a word is
 * quoted, as other cells are more likely to be private. */
static rondo_status offer_column(decoder *owner, const layout *self, size_t column) {
    const text cell = row_cell(self->top, column);
    const bool is_word = is_wordy(sort_of(cell));
    char value[EXCERPT_SIZE];
    char label[2 * EXCERPT_SIZE];
    size_t first_so_headed;
    TRY(headings_find_given(owner, self->top, cell, &first_so_headed));
    if (self->top_is != TOP_PERSON && is_word && first_so_headed == column &&
        !text_is_numeric(cell)) {
        snprintf(label, sizeof label, "Under \"%s\"", excerpt_of(cell).string);
        TRY(problem_offer(owner->problem, "names_column", cell, text_of(label)));
        if (self->top_is == TOP_HEADER) {
            return RONDO_OK;
        }
    }
    snprintf(value, sizeof value, "%zu", column + 1);
    snprintf(label, sizeof label,
             is_word && self->top_is != TOP_HEADER ? "Column %s, from \"%s\"" : "Column %s", value,
             excerpt_of(cell).string);
    return problem_offer(owner->problem, "names_column", text_of(value), text_of(label));
}

static rondo_status offer_pair(decoder *owner, size_t column) {
    char value[EXCERPT_SIZE];
    char label[EXCERPT_SIZE];
    snprintf(value, sizeof value, "%zu,%zu", column + 1, column + 2);
    snprintf(label, sizeof label, "Columns %zu and %zu", column + 1, column + 2);
    return problem_offer(owner->problem, "names_column", text_of(value), text_of(label));
}

rondo_status layout_ask(decoder *owner, const layout *self) {
    enum { MOST_OFFERED = 8 };
    promise ratings[PROFILED_COLUMNS + 1] = {COLUMN_EMPTY};
    promise least = COLUMN_FILLED;
    for (size_t column = 0; column < PROFILED_COLUMNS; column++) {
        ratings[column] = rate_column(self, column);
        least = ratings[column] >= COLUMN_POSSIBLE ? COLUMN_POSSIBLE : least;
    }
    for (size_t column = 0, offered = 0; column < PROFILED_COLUMNS && offered < MOST_OFFERED;
         column++) {
        const bool is_known = self->names.count > 0 && column == self->names.items[0];
        if (ratings[column] >= (is_known ? COLUMN_FILLED : least)) {
            TRY(offer_column(owner, self, column));
            offered++;
        }
        if (ratings[column] >= COLUMN_VARIED && ratings[column + 1] >= COLUMN_VARIED) {
            TRY(offer_pair(owner, column));
        }
    }
    return API_REFUSED;
}

rondo_status layout_infer(decoder *owner, layout *self) {
    size_t varied = 0;
    size_t likely = NO_COLUMN;
    for (size_t column = 0; column < PROFILED_COLUMNS; column++) {
        const promise rating = rate_column(self, column);
        varied += rating >= COLUMN_VARIED;
        likely = rating == COLUMN_LIKELY ? column : likely;
    }
    const bool shows_column = varied == 1 && likely != NO_COLUMN;
    if (shows_column && (self->top_is == TOP_HEADER || self->top_is == TOP_PERSON)) {
        self->names = (column_list){{likely}, 1};
        return RONDO_OK;
    }
    problem_set(
        owner->problem, PROBLEM_INVALID_PARAMETER, "names_column", NULL,
        "names looks like a table, but does not show %s.%s",
        shows_column ? "whether its first row is a header" : "which column has the names",
        self->top_is == TOP_HEADER ? "" : " If every cell is a person, put them all on one line.");
    return layout_ask(owner, self);
}
