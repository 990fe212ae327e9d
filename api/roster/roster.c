/* The rules stand in the order in which they are tried. The first that fits decides. */
#include "api/roster/roster.h"

enum { MAX_OFFERS = 20 };

typedef struct {
    decoder *decoder;
    const roster_request *request;
    cell_reader rows;
    bool is_bracketed; /* as Python prints a list */
} roster;

/* The value of up to nine digits; 0 for anything else. */
static size_t small_number(text content) {
    size_t value = 0;
    for (size_t i = 0; content.length <= 9 && text_is_digits(content) && i < content.length; i++) {
        value = value * 10 + (size_t)(content.bytes[i] - '0');
    }
    return value;
}

static text cell_at(const cell_reader *rows, size_t column) {
    return column < rows->cells.count ? rows->cells.items[column] : (text){0};
}

static text first_filled(const cell_reader *rows) {
    size_t column = 0;
    while (rows->cells.items[column].length == 0) {
        column++;
    }
    return rows->cells.items[column];
}

/* The row as one name: Lovelace, Ada. */
static text whole_row(const cell_reader *rows) {
    return rows->filled == 1 ? first_filled(rows) : rows->line;
}

static rondo_status add(roster *self, text name) {
    if (self->is_bracketed && text_span(text_first(name, 1), "'\"")) {
        if (name.length < 3 || name.bytes[name.length - 1] != name.bytes[0]) {
            return REFUSE_INVALID(self->decoder->problem, "names",
                                  "In names, %s has an unclosed quote. Send a JSON array, or one "
                                  "name per line.",
                                  excerpt_of(name).string);
        }
        name = (text){name.bytes + 1, name.length - 2};
    }
    return self->request->add(self->request->context, name, (text){0});
}

/* Offers each cell of the current row as names_column: by its text if the row is a header. */
static rondo_status offer_columns(roster *self, bool is_header, size_t in_use) {
    for (size_t i = 0; i < word_min(self->rows.cells.count, MAX_OFFERS); i++) {
        const text label = self->rows.cells.items[i];
        const decimal number = decimal_of(int_of(i + 1));
        const bool by_text = is_header && !text_is_digits(label) && label.length < EXCERPT_SIZE / 2;
        if (i != in_use && label.length > 0) {
            TRY(warning_offer(self->decoder->warnings, "names_column",
                              by_text ? label : text_of(number.string), label));
        }
    }
    return RONDO_OK;
}

/* ---- 1 and 2: a table ---- */

static rondo_status refuse_column(roster *self, char separator) {
    char cells[API_DETAIL_SIZE / 2];
    writer out = writer_into(cells, sizeof cells);
    TRY(cells_go_to(&self->rows, separator, false, 0));
    size_t shown = 0;
    for (; shown < self->rows.cells.count && out.length < sizeof cells - 2 * (size_t)EXCERPT_SIZE;
         shown++) {
        write_format(&out, "%s\"%s\"",
                     list_separator(shown, shown + 1 == self->rows.cells.count, " and "),
                     excerpt_of(self->rows.cells.items[shown]).string);
    }
    return REFUSE_INVALID(self->decoder->problem, "names_column",
                          "names_column: no column \"%s\" holds names. The first line has %s%s. "
                          "Give a heading, or a column's number from 1.",
                          excerpt_of(self->request->column).string, writer_string(&out),
                          shown < self->rows.cells.count ? " and more" : "");
}

/* The current row is the table's first. */
static rondo_status warn_of_table(roster *self, const table_shape *shape) {
    warning_list *warnings = self->decoder->warnings;
    const excerpt first = excerpt_of(cell_at(&self->rows, shape->columns.first));
    if (!shape->has_header) {
        TRY(warn(warnings,
                 "names was read as a table with no header, so \"%s\" is a person. If it is a "
                 "heading, give it as names_column.",
                 first.string));
        return offer_columns(self, false, shape->columns.first);
    }
    const bool is_joined = shape->columns.last != NO_COLUMN;
    TRY(warn(warnings,
             "names was read as a table, with the names under \"%s%s%s\". The header \"%s\"%s and "
             "any empty rows are not people.",
             first.string, is_joined ? "\" and \"" : "",
             excerpt_of(cell_at(&self->rows, shape->columns.last)).string,
             excerpt_of(self->rows.line).string, shape->header_row > 0 ? ", all above it" : ""));
    return offer_columns(self, true, is_joined ? NO_COLUMN : shape->columns.first);
}

/* Total, TOTAL: 28, Grand total. */
static bool is_total(text content) {
    static const char *const WORDS[] = {"total",    "totals",  "grand total",
                                        "subtotal", "average", "points possible"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (text_starts(content, WORDS[i])) {
            const text rest = text_trim_start(text_after(content, strlen(WORDS[i])));
            if (text_until(rest, ":=(0123456789") == 0) {
                return true;
            }
        }
    }
    return false;
}

/* The rows of a table that are in doubt: the first of each kind, and how many. */
typedef struct {
    text example;
    size_t count;
} odd_rows;

static void count_odd_row(odd_rows *self, text line) {
    if (self->count++ == 0) {
        self->example = line;
    }
}

static rondo_status warn_of_rows(roster *self, odd_rows rows, const char *what) {
    if (rows.count == 0) {
        return RONDO_OK;
    }
    return warn(self->decoder->warnings, "In names, the row \"%s\"%s %s",
                excerpt_of(rows.example).string, rows.count > 1 ? ", like others," : "", what);
}

static bool is_too_wide(const cell_reader *rows, size_t header_cells) {
    if (header_cells == 1) {
        return rows->filled > 2; /* under a lone heading, Lovelace, Ada is just a name */
    }
    return rows->cells.count > header_cells && rows->cells.items[rows->cells.count - 1].length > 0;
}

static rondo_status add_cells(roster *self) {
    for (size_t i = 0; i < self->rows.cells.count; i++) {
        if (self->rows.cells.items[i].length > 0) {
            TRY(add(self, self->rows.cells.items[i]));
        }
    }
    return RONDO_OK;
}

static rondo_status read_table(roster *self, const table_shape *shape) {
    cell_reader *rows = &self->rows;
    TRY(cells_go_to(&self->rows, shape->separator, false, shape->header_row));
    TRY(warn_of_table(self, shape));
    const size_t width = shape->has_header ? rows->cells.count : SIZE_MAX;
    const text header = shape->has_header ? rows->line : (text){0};
    if (shape->has_header) {
        TRY(cells_next(rows));
    }
    /* A message such as "Players:" above one line of them. */
    if (width == 1 && rows->filled > 2 && text_trim_start(rows->rest).length == 0) {
        return add_cells(self);
    }
    odd_rows nameless = {0};
    odd_rows totals = {0};
    odd_rows too_wide = {0};
    size_t people = 0;
    while (rows->filled > 0) {
        const text first = width == 1 ? whole_row(rows) : cell_at(rows, shape->columns.first);
        const text last = cell_at(rows, shape->columns.last);
        if (is_total(first_filled(rows)) || is_total(first)) {
            count_odd_row(&totals, rows->line);
        } else if (first.length + last.length == 0 || text_equals(rows->line, header)) {
            count_odd_row(&nameless, rows->line);
        } else {
            TRY(self->request->add(self->request->context, first, last));
            people++;
            if (is_too_wide(rows, width)) {
                count_odd_row(&too_wide, rows->line);
            }
        }
        TRY(cells_next(rows));
    }
    if (people == 0 && self->request->column.length > 0) {
        return refuse_column(self, shape->separator);
    }
    TRY(warn_of_rows(self, totals, "is not a person, and was left out."));
    TRY(warn_of_rows(self, nameless, "has no name, and was left out."));
    return warn_of_rows(self, too_wide,
                        "has more cells than the header. Put quotes round a cell that holds the "
                        "separator.");
}

static rondo_status read_chosen_column(roster *self) {
    const size_t number = small_number(self->request->column);
    table_shape shape;
    TRY(header_find(&self->rows, number > 0 ? (text){0} : self->request->column, &shape));
    if (number > 0) {
        shape.columns = (name_columns){number - 1, NO_COLUMN, false};
    } else if (!shape.has_header) {
        return refuse_column(self, shape.separator);
    }
    return read_table(self, &shape);
}

/* ---- What the other rules ask of the text ---- */

typedef struct {
    char separator;
    size_t rows, entries;
    size_t fewest, most; /* entries in a row */
    size_t widest_row;
    size_t last; /* the entries of the last row */
    size_t numeric_rows;
    bool has_number;
    bool has_open_row, ends_open; /* an open row ends in a separator */
    size_t leading_count;         /* the first row, if it is a number */
} survey;

static rondo_status take_survey(roster *self, survey *seen) {
    cell_reader *rows = &self->rows;
    TRY(cells_go_to(&self->rows, seen->separator, true, 0));
    seen->fewest = SIZE_MAX;
    seen->leading_count = rows->filled == 1 ? small_number(first_filled(rows)) : 0;
    while (rows->filled > 0) {
        if (rows->filled > seen->most) {
            seen->most = rows->filled;
            seen->widest_row = seen->rows;
        }
        seen->rows++;
        seen->last = rows->filled;
        seen->entries += rows->filled;
        seen->fewest = word_min(seen->fewest, rows->filled);
        seen->numeric_rows += text_is_numeric(rows->line);
        seen->ends_open = rows->cells.items[rows->cells.count - 1].length == 0;
        seen->has_open_row |= seen->ends_open;
        for (size_t i = 0; i < rows->cells.count; i++) {
            seen->has_number |= text_is_numeric(rows->cells.items[i]);
        }
        TRY(cells_next(rows));
    }
    return RONDO_OK;
}

static rondo_status read_every_cell(roster *self, char separator) {
    TRY(cells_go_to(&self->rows, separator, true, 0));
    while (self->rows.filled > 0) {
        TRY(add_cells(self));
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
    const name_columns columns = header_columns(&self->rows, (text){0});
    if (columns.first != NO_COLUMN && !columns.is_weak) {
        TRY(warn(self->decoder->warnings,
                 "names looks like a header with no rows below it, so \"%s\" counts as a person.",
                 excerpt_of(self->rows.cells.items[columns.first]).string));
    }
    text rest = self->rows.line;
    take_word(&rest);
    const bool has_words =
        rest.length > 0 && text_equals(self->rows.line, self->rows.cells.items[0]);
    if (!has_words || self->request->is_one_person) {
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

static bool is_wrapped(const survey *seen) {
    const bool has_break =
        (seen->has_open_row && !seen->ends_open) || seen->most >= seen->fewest + 3;
    return has_break && !seen->has_number && seen->entries > seen->rows;
}

static rondo_status read_wrapped(roster *self, const survey *seen) {
    TRY(warn(
        self->decoder->warnings,
        "names was read as one list that runs over %zu lines, with %zu people. If each line is "
        "one person, give names_column, or send them as a JSON array.",
        seen->rows, seen->entries));
    TRY(cells_go_to(&self->rows, seen->separator, true, seen->widest_row));
    TRY(offer_columns(self, false, NO_COLUMN));
    return read_every_cell(self, seen->separator);
}

/* ---- 5 and 6: one person a line, perhaps below their number ---- */

static rondo_status read_lines(roster *self, const survey *seen) {
    const bool is_counted = seen->leading_count == seen->rows - 1 && seen->numeric_rows == 1;
    if (is_counted) {
        TRY(warn(self->decoder->warnings,
                 "The first line of names, %zu, is the number of people below it, and is not one "
                 "of them.",
                 seen->leading_count));
    }
    const bool may_be_wrapped =
        seen->most == 2 && !seen->has_number && (seen->ends_open || seen->last == 1);
    if (seen->most >= 3 || may_be_wrapped) {
        TRY(cells_go_to(&self->rows, seen->separator, true, seen->widest_row));
        TRY(warn(
            self->decoder->warnings,
            "Each line of names is one person, such as \"%s\". If that is several, put each on "
            "a line. If it is a table, give names_column: the heading of the names, or their "
            "column's number from 1.",
            excerpt_of(self->rows.line).string));
        TRY(offer_columns(self, false, NO_COLUMN));
    }
    TRY(cells_go_to(&self->rows, seen->separator, true, is_counted));
    while (self->rows.filled > 0) {
        TRY(add(self, whole_row(&self->rows)));
        TRY(cells_next(&self->rows));
    }
    return RONDO_OK;
}

static rondo_status read_by_first_rule(roster *self) {
    if (self->request->column.length > 0) {
        return read_chosen_column(self);
    }
    table_shape shape;
    TRY(header_find(&self->rows, (text){0}, &shape));
    if (shape.has_header && !self->is_bracketed) {
        return read_table(self, &shape);
    }
    survey seen = {.separator = likely_separator(self->rows.source)};
    TRY(take_survey(self, &seen));
    if (seen.rows == 0) {
        return RONDO_OK;
    }
    if (seen.rows == 1) {
        return read_one_line(self, seen.separator);
    }
    if (is_wrapped(&seen)) {
        return read_wrapped(self, &seen);
    }
    return read_lines(self, &seen);
}

rondo_status roster_read(decoder *owner, text source, const roster_request *request) {
    if (text_starts(source, "\ufeff")) {
        source = text_after(source, strlen("\ufeff"));
    }
    const text list = text_unwrap(source);
    roster self = {owner, request, .is_bracketed = list.length < source.length};
    TRY(cells_open(&self.rows, owner, list));
    TRY(read_by_first_rule(&self));
    cells_close(&self.rows);
    return RONDO_OK;
}
