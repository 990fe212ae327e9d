/* Reads the people of a table whose shape is known. */
#include "api/roster/roster.h"

enum { MAX_OFFERS = 20 };
/* Further right, exports have columns that many people leave blank. */
enum { CHECKED_COLUMNS = 4 };

/* ---- The columns ---- */

rondo_status table_offer_columns(roster *self, column_naming naming, size_t in_use) {
    for (size_t i = 0; i < word_min(self->rows.cells.count, MAX_OFFERS); i++) {
        const text cell = self->rows.cells.items[i];
        if (i == in_use || cell.length == 0) {
            continue;
        }
        char buffer[2 * EXCERPT_SIZE];
        writer label = writer_into(buffer, sizeof buffer);
        const decimal number = decimal_of(int_of(i + 1));
        text value = cell;
        /* A heading of digits would be taken for a column's number. */
        if (naming == BY_NUMBER || text_is_digits(cell) || cell.length > MAX_NAME_BYTES) {
            value = text_of(number.string);
            write_format(&label, "Column %s: ", number.string);
        }
        write_string(&label, excerpt_of(cell).string);
        TRY(warning_offer(self->decoder->warnings, "names_column", value, writer_text(&label)));
    }
    return RONDO_OK;
}

rondo_status table_refuse_column(roster *self, char separator) {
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
                          excerpt_of(self->column).string, writer_string(&out),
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
        return table_offer_columns(self, BY_NUMBER, shape->columns.first);
    }
    const bool is_joined = shape->columns.last != NO_COLUMN;
    TRY(warn(warnings,
             "names was read as a table, with the names under \"%s%s%s\". The header \"%s\"%s and "
             "any empty rows are not people.",
             first.string, is_joined ? "\" and \"" : "",
             excerpt_of(cell_at(&self->rows, shape->columns.last)).string,
             excerpt_of(self->rows.line).string, shape->header_row > 0 ? ", all above it" : ""));
    return table_offer_columns(self, BY_HEADING, is_joined ? NO_COLUMN : shape->columns.first);
}

/* ---- The rows ---- */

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

/* Rows of one kind: the first, and how many. */
typedef struct {
    text example;
    size_t count;
} row_count;

typedef struct {
    const table_shape *shape;
    text header;  /* as it was written; or empty */
    size_t width; /* the cells of the header; or SIZE_MAX */
    row_count nameless, not_people, too_wide;
    size_t filled[CHECKED_COLUMNS], marks[CHECKED_COLUMNS]; /* among the rows of people */
} table_reading;

static void count_row(row_count *self, text line) {
    if (self->count++ == 0) {
        self->example = line;
    }
}

static bool is_too_wide(const cell_reader *rows, size_t header_cells) {
    if (header_cells == 1) {
        return rows->filled > 2; /* under a lone heading, Lovelace, Ada is just a name */
    }
    return rows->cells.count > header_cells && cell_at(rows, rows->cells.count - 1).length > 0;
}

/* A mark is a small number, such as 85.5 or 18/20, or is as short as B+ or a tick. */
static bool is_mark(text cell) {
    const size_t digits = text_span(cell, "0123456789");
    if (digits > 0) {
        return digits <= 3 && text_span(cell, "0123456789.,/% ") == cell.length;
    }
    uint32_t code;
    return text_after(cell, text_character(cell, &code)).length <= 1;
}

/* Records which cells the row of the latest person fills. */
static rondo_status record_cells(roster *self, table_reading *table) {
    unsigned bits = 0;
    for (size_t column = 0; column < CHECKED_COLUMNS; column++) {
        const text cell = cell_at(&self->rows, column);
        if (cell.length > 0) {
            bits |= 1U << column;
            table->filled[column]++;
            table->marks[column] += is_mark(cell);
        }
    }
    return PUSH(self->decoder->budget, self->list->cells, (uint8_t)bits);
}

/* The columns that most people fill. A pupil may lack a mark, and marks stand after the name. */
static unsigned usual_cells(const table_reading *table, size_t people_count) {
    const name_columns names = table->shape->columns;
    unsigned bits = 0;
    for (size_t column = 0; column < CHECKED_COLUMNS; column++) {
        const bool follows_name =
            column > names.first && (names.last == NO_COLUMN || column > names.last);
        const bool has_marks = follows_name && 2 * table->marks[column] > table->filled[column];
        if (2 * table->filled[column] > people_count && !has_marks) {
            bits |= 1U << column;
        }
    }
    return bits;
}

static rondo_status read_row(roster *self, table_reading *table) {
    const cell_reader *rows = &self->rows;
    const name_columns names = table->shape->columns;
    const text first = table->width == 1 ? cells_whole_row(rows) : cell_at(rows, names.first);
    const text last = cell_at(rows, names.last);
    if (is_total(cells_first_filled(rows)) || is_total(first) ||
        text_equals(rows->line, table->header)) {
        count_row(&table->not_people, rows->line);
        return RONDO_OK;
    }
    if (first.length + last.length == 0) {
        count_row(&table->nameless, rows->line);
        return RONDO_OK;
    }
    if (is_too_wide(rows, table->width)) {
        count_row(&table->too_wide, rows->line);
    }
    TRY(people_add(self->list, first, last));
    return table->width == 1 ? RONDO_OK : record_cells(self, table);
}

static rondo_status warn_of_rows(roster *self, row_count rows, const char *what) {
    if (rows.count == 0) {
        return RONDO_OK;
    }
    return warn(self->decoder->warnings, "In names, the row \"%s\"%s %s",
                excerpt_of(rows.example).string, rows.count > 1 ? ", like others," : "", what);
}

/* When many rows have no name, the column is more likely at fault than they are. */
static rondo_status warn_of_nameless(roster *self, const table_reading *table) {
    const size_t rows = table->nameless.count + self->list->names.count;
    if (4 * table->nameless.count <= rows) {
        return warn_of_rows(self, table->nameless, "has no name, and was left out.");
    }
    const table_shape *shape = table->shape;
    TRY(warn(self->decoder->warnings,
             "In names, %zu of %zu rows have no name, and were left out. If another column has "
             "the names, give it as names_column.",
             table->nameless.count, rows));
    TRY(cells_go_to(&self->rows, shape->separator, false, shape->header_row));
    TRY(table_offer_columns(self, shape->has_header ? BY_HEADING : BY_NUMBER,
                            shape->columns.first));
    warning_may_explain_refusal(self->decoder->warnings);
    return RONDO_OK;
}

rondo_status table_read(roster *self, const table_shape *shape) {
    cell_reader *rows = &self->rows;
    table_reading table = {shape, .width = SIZE_MAX};
    TRY(cells_go_to(rows, shape->separator, false, shape->header_row));
    TRY(warn_of_table(self, shape));
    if (shape->has_header) {
        table.header = rows->line;
        table.width = rows->cells.count;
        TRY(cells_next(rows));
    }
    /* A message such as "Players:" above one line of them. */
    if (table.width == 1 && rows->filled > 2 && text_trim_start(rows->rest).length == 0) {
        for (size_t i = 0; i < rows->cells.count; i++) {
            TRY(people_add(self->list, rows->cells.items[i], (text){0}));
        }
        return RONDO_OK;
    }
    while (rows->filled > 0) {
        TRY(read_row(self, &table));
        TRY(cells_next(rows));
    }
    if (self->list->names.count == 0 && self->column.length > 0) {
        return table_refuse_column(self, shape->separator);
    }
    self->list->is_single_column = table.width == 1;
    self->list->usual_cells = usual_cells(&table, self->list->names.count);
    TRY(warn_of_rows(self, table.not_people, "is not a person, and was left out."));
    TRY(warn_of_nameless(self, &table));
    return warn_of_rows(self, table.too_wide,
                        "has more cells than the header. Put quotes round a cell that holds the "
                        "separator.");
}
