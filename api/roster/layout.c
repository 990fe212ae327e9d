#include "api/roster/layout.h"

#include "api/roster/headings.h"
#include "api/roster/sort.h"
#include "api/roster/tidy.h"

enum { ROWS_FOR_KNOWN_HEADING = 30, ROWS_FOR_GIVEN_HEADING = 100 };

/* ---- The header ---- */

/* As in `Class:,7B`. */
static bool is_fact(const sheet_row *row) {
    return is_label(row->cells[0]) && !is_label(row->line);
}

/* Passes over titles, facts, and a block of short rows above a wider one. */
static const sheet_row *first_table_row(sheet rows) {
    const size_t count = word_min(rows.count - 1, ROWS_FOR_KNOWN_HEADING);
    size_t top = 0;
    size_t widest = 0;
    size_t with_cells = 0;
    for (size_t i = 0; i <= count; i++) {
        const sheet_row *row = &rows.rows[i];
        top = row->follows_gap && row->filled > widest && i < count ? i : top;
        widest = word_max(widest, row->filled);
        with_cells += row->filled > 1;
    }
    while (top < count &&
           (is_fact(&rows.rows[top]) || (rows.rows[top].filled == 1 && 2 * with_cells > count))) {
        top++;
    }
    return &rows.rows[top];
}

static bool occurs_below(sheet below, size_t column, text cell) {
    for (size_t i = 0; i < word_min(below.count, PROFILED_ROWS); i++) {
        if (text_equals(row_cell(&below.rows[i], column), cell)) {
            return true;
        }
    }
    return false;
}

/* Weeks and years head columns too, as in `1,2,3` and `2030,2031`. */
static bool begins_series(const sheet_row *row, size_t column) {
    const size_t first = small_number(row_cell(row, column));
    return first > 0 && small_number(row_cell(row, column + 1)) == first + 1 &&
           (first > 1900 || small_number(row_cell(row, column + 2)) == first + 2);
}

/* A word above numbers shows a header, and a number above numbers shows a person. If the row shows
 * both or neither, there is no telling. */
static rondo_status judge_top(decoder *owner, layout *self) {
    const sheet_row *top = self->top;
    const sheet rest_of_rows = sheet_below(self->all, top);
    const sheet below =
        first_block(rest_of_rows).count > 2 ? first_block(rest_of_rows) : rest_of_rows;
    bool shows_header = false;
    bool shows_person =
        top->count > 1 && top->filled == 1 && below.count > 0 && below.rows->filled == 1;
    bool is_series = false;
    for (size_t column = 0; column < word_min(top->count, PROFILED_COLUMNS); column++) {
        profile rest;
        TRY(profile_column(owner->budget, below, column, &rest));
        const cell_sort sort = sort_of(top->cells[column]);
        if (sort == SORT_EMPTY || rest.filled == 0) {
            continue;
        }
        const bool is_data = rest.usual >= SORT_NUMBER;
        const bool stands_out =
            sort == SORT_WORD ? is_data || rest.filled >= 3 : sort == SORT_CODE && is_data;
        shows_header |= stands_out && 10 * rest.cells_of[sort] < rest.filled;
        shows_person |= (sort == rest.usual && sort >= SORT_LETTER) ||
                        occurs_below(below, column, top->cells[column]);
        is_series |= begins_series(top, column);
    }
    const bool is_ruled_off = top->is_underlined && below.count > 0 && !below.rows->is_underlined;
    self->is_sure = is_ruled_off || (shows_header || is_series) != shows_person;
    self->has_header = is_ruled_off || (self->is_sure && !shows_person);
    return RONDO_OK;
}

/* Whether the cells under known headings could be names. `Ada,Member` above `Bo,Owner` has such a
 * heading, so a weak one must be shown to be a header, or else be on top and above varied names. */
static rondo_status holds_names(decoder *owner, const layout *candidate, bool is_weak, bool is_top,
                                bool *holds) {
    const sheet below = sheet_below(candidate->all, candidate->top);
    *holds = !is_weak || candidate->has_header || (is_top && !candidate->is_sure);
    for (size_t i = 0; i < candidate->names.count; i++) {
        profile cells;
        TRY(profile_column(owner->budget, below, candidate->names.items[i], &cells));
        *holds &=
            cells.usual != SORT_NUMBER && cells.usual != SORT_TIME && cells.usual != SORT_LINK;
        *holds &= !is_weak || candidate->has_header || 2 * cells.distinct > cells.filled;
    }
    for (size_t i = 0;
         *holds && is_weak && !candidate->has_header && i < word_min(below.count, PROFILED_ROWS);
         i++) {
        text cell = row_cell(&below.rows[i], candidate->names.items[0]);
        known_headings known;
        TRY(headings_find(owner, &(sheet_row){.cells = &cell, .count = 1}, &known));
        *holds = !known.is_role;
    }
    return RONDO_OK;
}

rondo_status layout_find(decoder *owner, sheet rows, layout *found) {
    const sheet_row *first = first_table_row(rows);
    *found = (layout){rows, .top = first};
    for (size_t i = 0; i < word_min(rows.count - 1, ROWS_FOR_KNOWN_HEADING); i++) {
        const sheet_row *row = &rows.rows[i];
        known_headings known;
        TRY(headings_find(owner, row, &known));
        const bool is_lone = row->filled == 1 && row->cells[0].length > 0;
        if (known.names.count == 0 || is_lone || is_fact(row) ||
            (row < first && row[1].follows_gap)) {
            continue;
        }
        layout candidate = {rows, row, .names = known.names};
        bool holds;
        TRY(judge_top(owner, &candidate));
        TRY(holds_names(owner, &candidate, known.is_weak,
                        row == first || (i > 0 && row[-1].filled == 1), &holds));
        if (holds) {
            *found = (layout){rows, row, true, true, known.names};
            return RONDO_OK;
        }
    }
    return judge_top(owner, found);
}

/* ---- Asking for the column ---- */

/* Whether most rows fill it with words, addresses, or what could be user names such as ada92. */
static bool could_be_names(const profile *cells, text example) {
    const bool is_user_name = cells->usual == SORT_CODE && text_until(example, "0123456789") >= 3;
    return 2 * cells->filled > cells->rows && (cells->distinct > 1 || cells->rows == 1) &&
           (cells->usual == SORT_WORD || cells->usual == SORT_ADDRESS || is_user_name);
}

/* Offers one column, or two to be joined, with the top row as their header or as a person. */
static rondo_status offer_columns(decoder *owner, const layout *self, size_t first, size_t last,
                                  bool is_header) {
    const text cells[] = {row_cell(self->top, first), row_cell(self->top, last)};
    const bool is_joined = last != first;
    size_t found[2];
    TRY(headings_find_given(owner, self->top, cells[0], &found[0]));
    TRY(headings_find_given(owner, self->top, cells[1], &found[1]));
    const bool by_heading =
        is_header && found[0] == first && found[1] == last && !text_is_digits(cells[0]) &&
        !(is_joined &&
          (text_is_digits(cells[1]) || text_has(cells[0], ",") || text_has(cells[1], ",")));
    if (is_header && !by_heading && !self->has_header) {
        return RONDO_OK; /* A number cannot say that the row is a header. */
    }
    char buffers[2][3 * MAX_NAME_BYTES];
    writer value = writer_into(buffers[0], sizeof buffers[0]);
    writer label = writer_into(buffers[1], sizeof buffers[1]);
    if (by_heading) {
        write_text(&value, cells[0]);
        write_text(&value, (text){",", is_joined});
        write_text(&value, is_joined ? cells[1] : (text){0});
        write_format(&label, is_joined ? "Under \"%s\" and \"%s\"" : "Under \"%s\"",
                     excerpt_of(cells[0]).string, excerpt_of(cells[1]).string);
    } else {
        write_format(&value, is_joined ? "%zu,%zu" : "%zu", first + 1, last + 1);
        write_format(&label, is_joined ? "Columns %zu and %zu" : "Column %zu", first + 1, last + 1);
        /* Only a word is quoted, as it may be a name. Other cells are more likely private. */
        if (!is_header && sort_of(cells[0]) == SORT_WORD) {
            write_format(&label, is_joined ? ", from \"%s %s\"" : ", from \"%s\"",
                         excerpt_of(cells[0]).string, excerpt_of(cells[1]).string);
        }
    }
    return problem_offer(owner->problem, "names_column", writer_text(&value), writer_text(&label));
}

/* Sets of a table's columns, with bit i for column i. */
typedef struct {
    uint64_t filled;   /* some row has a cell there */
    uint64_t possible; /* it could hold names */
    uint64_t varied;   /* it could, they are not addresses, and they seldom repeat */
    uint64_t likely;   /* what is more, they are plain words and nearly all differ */
} column_survey;

static rondo_status survey_columns(decoder *owner, const layout *self, column_survey *seen) {
    const sheet body = layout_body(self);
    *seen = (column_survey){0};
    for (size_t column = 0; column < PROFILED_COLUMNS && body.count > 0; column++) {
        profile cells;
        TRY(profile_column(owner->budget, body, column, &cells));
        const bool is_possible =
            could_be_names(&cells, row_cell(&body.rows[cells.rows / 2], column));
        const bool is_varied = is_possible && cells.usual != SORT_ADDRESS &&
                               (2 * cells.distinct > cells.filled || cells.distinct > 8);
        const bool is_likely =
            is_varied && cells.usual == SORT_WORD && 4 * cells.distinct >= 3 * cells.rows;
        seen->filled |= (uint64_t)(cells.filled > 0) << column;
        seen->possible |= (uint64_t)is_possible << column;
        seen->varied |= (uint64_t)is_varied << column;
        seen->likely |= (uint64_t)is_likely << column;
    }
    return RONDO_OK;
}

rondo_status layout_ask(decoder *owner, const layout *self) {
    enum { MOST_COLUMNS = 8 };
    column_survey seen;
    TRY(survey_columns(owner, self, &seen));
    uint64_t offered = seen.possible ? seen.possible : seen.filled;
    if (self->names.count == 1 && self->names.items[0] < PROFILED_COLUMNS) {
        offered |= seen.filled & UINT64_C(1) << self->names.items[0];
    }
    for (size_t count = 0; offered != 0 && count < MOST_COLUMNS; offered &= offered - 1, count++) {
        const size_t column = (size_t)__builtin_ctzll(offered);
        const bool has_partner = (seen.varied >> column & 3) == 3;
        for (size_t last = column; last <= column + has_partner; last++) {
            if (self->has_header || !self->is_sure) {
                TRY(offer_columns(owner, self, column, last, true));
            }
            if (!self->has_header) {
                TRY(offer_columns(owner, self, column, last, false));
            }
        }
    }
    return API_REFUSED;
}

rondo_status layout_infer(decoder *owner, layout *self) {
    column_survey seen;
    TRY(survey_columns(owner, self, &seen));
    const bool has_one = __builtin_popcountll(seen.varied) == 1 && seen.likely;
    if (has_one && self->is_sure) {
        self->names = (column_list){{(size_t)__builtin_ctzll(seen.likely)}, 1};
        return RONDO_OK;
    }
    problem_set(owner->problem, PROBLEM_INVALID_PARAMETER, "names_column", NULL,
                "names looks like a table, but does not show %s.%s",
                has_one ? "whether its first row is a header"
                : self->is_sure
                    ? "which column has the names"
                    : "which column has the names, or whether its first row is a header",
                self->has_header ? "" : " If every cell is a person, put them all on one line.");
    return layout_ask(owner, self);
}

/* ---- The columns that names_column gives ---- */

/* Reads `choice` as one heading of the row, or as numbers and headings between commas. The columns
 * stay empty unless all are found. */
static rondo_status read_choice(decoder *owner, const sheet_row *row, text choice,
                                column_list *columns, bool *by_heading) {
    column_list found = {.count = 1};
    TRY(headings_find_given(owner, row, choice, &found.items[0]));
    *by_heading = found.items[0] != SIZE_MAX && !text_is_numeric(choice);
    for (found.count = *by_heading, choice.length *= !*by_heading; choice.length > 0;
         found.count++) {
        const text part = text_trim(text_split(&choice, ","));
        size_t column = small_number(part) - 1;
        if (column == SIZE_MAX) {
            *by_heading = true;
            TRY(headings_find_given(owner, row, part, &column));
        }
        for (size_t i = 0; i < found.count; i++) {
            column = found.items[i] == column ? SIZE_MAX : column;
        }
        if (column == SIZE_MAX || found.count == MAX_JOINED_COLUMNS) {
            return RONDO_OK;
        }
        found.items[found.count] = column;
    }
    *columns = found;
    return RONDO_OK;
}

rondo_status layout_choose(decoder *owner, layout *self, text choice) {
    column_list columns = {0};
    bool by_heading;
    const sheet_row *row = self->top;
    TRY(read_choice(owner, row, choice, &columns, &by_heading));
    for (size_t i = 0; columns.count == 0 && i < word_min(self->all.count, ROWS_FOR_GIVEN_HEADING);
         i++) {
        row = &self->all.rows[i];
        TRY(read_choice(owner, row, choice, &columns, &by_heading));
    }
    const layout chosen = {self->all, row, by_heading || self->has_header,
                           by_heading || self->is_sure, columns};
    const sheet body = layout_body(&chosen);
    size_t used = 0; /* how many of the columns have a cell in some row */
    for (size_t i = 0; used < columns.count && i < body.count;) {
        const bool is_filled = row_cell(&body.rows[i], columns.items[used]).length > 0;
        used += is_filled;
        i = is_filled ? 0 : i + 1;
    }
    if (used == 0 || used < columns.count) {
        problem_set(owner->problem, PROBLEM_INVALID_PARAMETER, "names_column", NULL,
                    "names_column: no column \"%s\" holds names. Give a heading or a number from "
                    "1, or up to %d of them to join.",
                    excerpt_of(choice).string, MAX_JOINED_COLUMNS);
        return layout_ask(owner, self);
    }
    *self = chosen;
    return RONDO_OK;
}
