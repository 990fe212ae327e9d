/* The rules stand in the order in which they are tried. The first that fits decides. */
#include "api/roster/roster.h"

/* The value of up to nine digits; 0 for anything else. */
static size_t small_number(text content) {
    size_t value = 0;
    for (size_t i = 0; content.length <= 9 && text_is_digits(content) && i < content.length; i++) {
        value = value * 10 + (size_t)(content.bytes[i] - '0');
    }
    return value;
}

static rondo_status add(roster *self, text name) {
    if (self->is_bracketed && text_span(name, "'\"") > 0) {
        if (name.length < 3 || name.bytes[name.length - 1] != name.bytes[0]) {
            return REFUSE_INVALID(self->decoder->problem, "names",
                                  "In names, %s has an unclosed quote. Send a JSON array, or one "
                                  "name per line.",
                                  excerpt_of(name).string);
        }
        name = (text){name.bytes + 1, name.length - 2};
    }
    return people_add(self->list, name, (text){0});
}

/* ---- 1 and 2: a table ---- */

static rondo_status read_chosen_column(roster *self) {
    const size_t number = small_number(self->column);
    table_shape shape;
    TRY(header_find(&self->rows, number > 0 ? (text){0} : self->column, &shape));
    if (number > 0) {
        shape.columns = (name_columns){number - 1, .last = NO_COLUMN};
    } else if (!shape.has_header) {
        return table_refuse_column(self, shape.separator);
    }
    return table_read(self, &shape);
}

/* ---- What the other rules ask of the text ---- */

typedef struct {
    char separator;
    size_t rows, entries;
    size_t fewest, most; /* entries in a row */
    size_t widest_row;
    size_t last; /* the entries of the last row */
    size_t numeric_rows;
    size_t tight_rows, first_tight_row; /* the first that has several entries */
    bool has_number;
    bool has_open_row, ends_open; /* an open row ends in a separator */
    size_t leading_count;         /* the first row, if it is a number */
} survey;

static bool holds_number(const cell_reader *rows) {
    for (size_t i = 0; i < rows->cells.count; i++) {
        if (text_is_numeric(rows->cells.items[i])) {
            return true;
        }
    }
    return false;
}

static rondo_status take_survey(roster *self, survey *seen) {
    cell_reader *rows = &self->rows;
    TRY(cells_go_to(&self->rows, seen->separator, true, 0));
    seen->fewest = seen->first_tight_row = SIZE_MAX;
    seen->leading_count = rows->filled == 1 ? small_number(cells_first_filled(rows)) : 0;
    while (rows->filled > 0) {
        if (rows->filled > seen->most) {
            seen->most = rows->filled;
            seen->widest_row = seen->rows;
        }
        if (rows->is_tight && rows->filled > 1 && seen->first_tight_row == SIZE_MAX) {
            seen->first_tight_row = seen->rows;
        }
        seen->tight_rows += rows->is_tight;
        seen->rows++;
        seen->last = rows->filled;
        seen->entries += rows->filled;
        seen->fewest = word_min(seen->fewest, rows->filled);
        seen->numeric_rows += text_is_numeric(rows->line);
        seen->ends_open = rows->cells.items[rows->cells.count - 1].length == 0;
        seen->has_open_row |= seen->ends_open;
        seen->has_number |= holds_number(rows);
        TRY(cells_next(rows));
    }
    return RONDO_OK;
}

static rondo_status read_every_cell(roster *self, char separator) {
    TRY(cells_go_to(&self->rows, separator, true, 0));
    while (self->rows.filled > 0) {
        for (size_t i = 0; i < self->rows.cells.count; i++) {
            TRY(add(self, self->rows.cells.items[i]));
        }
        TRY(cells_next(&self->rows));
    }
    return RONDO_OK;
}

/* ---- 3: one line ---- */

static text take_word(text *rest) {
    text word = text_trim_start(*rest);
    *rest = word;
    while (rest->length > 0 && text_space_length(*rest) == 0) {
        *rest = text_after(*rest, 1);
    }
    word.length -= rest->length;
    return word;
}

static rondo_status read_one_line(roster *self, char separator) {
    TRY(cells_go_to(&self->rows, separator, true, 0));
    name_columns columns;
    TRY(known_columns(self->decoder, self->rows.cells.items, self->rows.cells.count, &columns));
    if (columns.first != NO_COLUMN && !columns.is_weak) {
        TRY(warn(self->decoder->warnings,
                 "names looks like a header with no rows below it, so \"%s\" counts as a person.",
                 excerpt_of(self->rows.cells.items[columns.first]).string));
    }
    text rest = self->rows.line;
    take_word(&rest);
    const bool has_words =
        rest.length > 0 && text_equals(self->rows.line, self->rows.cells.items[0]);
    if (!has_words || self->is_one_person) {
        if (separator == ',' && text_has(self->rows.line, ";") &&
            !text_has(self->rows.line, "\"")) {
            TRY(warn(self->decoder->warnings,
                     "names has both commas and semicolons, and was split at the commas. To keep "
                     "commas inside names, put each person on a line."));
        }
        return read_every_cell(self, separator);
    }
    for (rest = self->rows.line; rest.length > 0;) {
        TRY(add(self, take_word(&rest)));
    }
    return warn(self->decoder->warnings,
                "names has no separator, so each word is a person. For names of several words, put "
                "commas between them; for one person, add n=1.");
}

/* ---- 4: a list wrapped over lines ---- */

/* Numbers, addresses and Markdown's bars are signs of a table. */
static bool is_wrapped(const roster *self, const survey *seen) {
    const bool has_break =
        (seen->has_open_row && !seen->ends_open) || seen->most >= seen->fewest + 3;
    return has_break && seen->entries > seen->rows && !seen->has_number &&
           !text_has(self->rows.source, "@") && seen->separator != MARKDOWN_BAR;
}

static rondo_status read_wrapped(roster *self, const survey *seen) {
    TRY(warn(self->decoder->warnings,
             "names was read as one list that runs over %zu lines. If each line is "
             "one person, give names_column, or send them as a JSON array.",
             seen->rows));
    TRY(cells_go_to(&self->rows, seen->separator, true, seen->widest_row));
    TRY(table_offer_columns(self, BY_NUMBER, NO_COLUMN));
    return read_every_cell(self, seen->separator);
}

/* ---- 5 and 6: one person a line, perhaps below their number ---- */

/* Lines that are taken whole may be the rows of a table with unknown headings, or a wrapped list.
 */
static rondo_status warn_of_whole_lines(roster *self, const survey *seen) {
    const bool has_cells = seen->first_tight_row != SIZE_MAX;
    const bool looks_like_table =
        (has_cells && 2 * seen->tight_rows > seen->rows) || seen->separator == MARKDOWN_BAR;
    const bool may_be_wrapped =
        seen->most == 2 && !seen->has_number && (seen->ends_open || seen->last == 1);
    if (!looks_like_table && !may_be_wrapped && seen->most < 3) {
        return RONDO_OK;
    }
    const size_t shown = looks_like_table && has_cells ? seen->first_tight_row : seen->widest_row;
    TRY(cells_go_to(&self->rows, seen->separator, false, shown));
    TRY(warn(self->decoder->warnings,
             "Each line of names is one person, such as \"%s\". If that is several, put each on a "
             "line. If it is a table, give names_column: the heading of the names, or their "
             "column's number from 1.",
             excerpt_of(self->rows.line).string));
    /* The likelier offers come first, and a line with a number in it is seldom a header. */
    const bool has_number = holds_number(&self->rows);
    if (looks_like_table && !has_number) {
        TRY(table_offer_columns(self, BY_HEADING, NO_COLUMN));
    }
    TRY(table_offer_columns(self, BY_NUMBER, NO_COLUMN));
    if (looks_like_table && has_number) {
        TRY(table_offer_columns(self, BY_HEADING, NO_COLUMN));
    }
    if (looks_like_table) {
        warning_may_explain_refusal(self->decoder->warnings);
    }
    return RONDO_OK;
}

static rondo_status read_lines(roster *self, const survey *seen) {
    const bool is_counted = seen->leading_count == seen->rows - 1 && seen->numeric_rows == 1;
    if (is_counted) {
        TRY(warn(self->decoder->warnings,
                 "The first line of names, %zu, is the number of people below it, and is not one "
                 "of them.",
                 seen->leading_count));
    }
    TRY(warn_of_whole_lines(self, seen));
    self->list->is_single_column = true;
    TRY(cells_go_to(&self->rows, seen->separator, true, is_counted));
    while (self->rows.filled > 0) {
        TRY(add(self, cells_whole_row(&self->rows)));
        TRY(cells_next(&self->rows));
    }
    return RONDO_OK;
}

static rondo_status read_by_first_rule(roster *self) {
    if (self->column.length > 0) {
        return read_chosen_column(self);
    }
    table_shape shape;
    TRY(header_find(&self->rows, (text){0}, &shape));
    if (shape.has_header && !self->is_bracketed) {
        return table_read(self, &shape);
    }
    survey seen = {.separator = likely_separator(self->rows.source)};
    TRY(take_survey(self, &seen));
    if (seen.rows == 0) {
        return RONDO_OK;
    }
    if (seen.rows == 1) {
        return read_one_line(self, seen.separator);
    }
    if (is_wrapped(self, &seen)) {
        return read_wrapped(self, &seen);
    }
    return read_lines(self, &seen);
}

/* Adds the outcome to the note that says how the roster was read, so that a wrong one shows. */
static void sum_up(const people *list, size_t note) {
    warning_list *warnings = list->decoder->warnings;
    const size_t count = list->names.count;
    if (note < warnings->sentences.count && count > 0) {
        warning_extend(warnings, note, " That makes %zu %s, from \"%s\" to \"%s\".", count,
                       count == 1 ? "person" : "people", excerpt_of(list->names.items[0]).string,
                       excerpt_of(list->names.items[count - 1]).string);
    }
}

rondo_status roster_read(roster *self, text source) {
    if (text_starts(source, "\ufeff")) {
        source = text_after(source, strlen("\ufeff"));
    }
    const text list = text_unwrap(source);
    self->decoder = self->list->decoder;
    self->is_bracketed = list.length < source.length;
    self->list->is_roster = true;
    const size_t first_warning = self->decoder->warnings->sentences.count;
    TRY(cells_open(&self->rows, self->decoder, list));
    TRY(read_by_first_rule(self));
    cells_close(&self->rows);
    people_close(self->list);
    sum_up(self->list, first_warning);
    return RONDO_OK;
}
