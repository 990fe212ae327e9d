#include "api/roster/records.h"

#include <strings.h>

#include "api/base/prices.h"
#include "api/roster/headings.h"
#include "api/roster/name_index.h"
#include "api/roster/sort.h"
#include "api/roster/tidy.h"

/* Further right, exports have columns that many people leave blank. */
enum { CHECKED_COLUMNS = 5 };

typedef struct {
    people *list;
    const layout *table;
    profile columns[PROFILED_COLUMNS];
    size_t width;                  /* of `columns` */
    size_t usual_width;            /* how many of them most rows fill */
    size_t address_column;         /* the first, or NO_COLUMN */
    STACK(const sheet_row *) rows; /* one for each entry of the list */
    size_t own_entries;            /* The rest are of later tables, with other headers. */
    column_list names;             /* of the table that is being read */
    bool is_later_table;
    writer name;
    size_t nameless, foreign; /* the rows that were passed over */
} reader;

/* ---- Rows and blocks ---- */

/* The rows as far as the next empty one. */
static sheet first_block(sheet all) {
    size_t count = all.count > 0;
    while (count < all.count && !all.rows[count].follows_gap) {
        count++;
    }
    return (sheet){all.rows, count};
}

typedef enum { FITS, IS_ODD, IS_FOREIGN } row_fit;

/* Holds a row against the columns that are all of one sort. A person may lack a cell, or have a
 * word in place of a number, so a row is foreign only if it differs in most, and has data of its
 * own. */
static row_fit fit_of(const reader *self, const sheet_row *row) {
    size_t uniform = 0;
    size_t differences = 0;
    bool has_other_data = false;
    bool is_odd = row->filled == 1 && self->usual_width > 1;
    for (size_t i = 0; i < self->width; i++) {
        const profile *column = &self->columns[i];
        if (column->cells_of[column->usual] == column->rows) {
            const cell_sort sort = sort_of(row_cell(row, i));
            uniform++;
            differences += sort != column->usual;
            has_other_data |= sort != column->usual && is_data(sort);
            is_odd |= is_wordy(sort) && is_data(column->usual);
        }
    }
    if (has_other_data) {
        return 2 * differences > uniform ? IS_FOREIGN : IS_ODD;
    }
    return is_odd ? IS_ODD : FITS;
}

static rondo_status add_row(reader *self, const sheet_row *row, standing verdict) {
    const layout *table = self->table;
    const column_list names = self->names;
    const text lead = row_cell(row, names.items[0]);
    const bool repeats_header = table->top_is == TOP_HEADER && lead.length > 0 &&
                                text_equals(lead, row_cell(table->top, names.items[0]));
    if (repeats_header || is_label(lead) || is_total(lead) ||
        (is_total(row->cells[0]) && !is_wordy(sort_of(lead)))) {
        return RONDO_OK;
    }
    self->name.length = 0;
    for (size_t i = 0; i < names.count; i++) {
        const text part = row_cell(row, names.items[i]);
        write_spaces(&self->name, self->name.length > 0 && part.length > 0);
        write_text(&self->name, part);
    }
    TRY(self->name.status);
    if (self->name.length == 0) {
        self->nameless += verdict == STANDING_PLAIN;
        return RONDO_OK;
    }
    self->own_entries += !self->is_later_table;
    TRY(people_add_entry(self->list, writer_text(&self->name), verdict));
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the stack holds pointers */
    return PUSH(self->list->decoder->budget, self->rows, row);
}

/* Sorting can move a header down among its rows. With no header, a title may be a person. */
static rondo_status add_rows_above(reader *self) {
    const layout *table = self->table;
    const sheet_row *row = table->top_is == TOP_HEADER ? table->top : table->all.rows;
    while (row > table->all.rows && !row->follows_gap && row[-1].count == row->count &&
           row[-1].filled > 1 && fit_of(self, row - 1) == FITS) {
        row--;
    }
    for (; row < table->top; row++) {
        TRY(add_row(self, row, DOUBT_APART));
    }
    return RONDO_OK;
}

/* Passes over a header that opens a block, and a title above it. Any but the table's own begins
 * another table, such as a log of the same people's arrivals. */
static rondo_status pass_header(reader *self, sheet *block) {
    const sheet_row *row = &block->rows[block->rows->filled == 1 && block->count > 1];
    known_headings known;
    TRY(headings_find(self->list->decoder, row, &known));
    if (known.names.count > 0 && row->filled > 1 && !(known.is_weak && fit_of(self, row) == FITS)) {
        self->is_later_table |= !text_equals(row->whole, self->table->top->whole);
        self->names = self->is_later_table ? known.names : self->names;
        *block = sheet_from(*block, row + 1);
    }
    return RONDO_OK;
}

/* The rows after an empty one stand apart, until one of them fits the table. */
static rondo_status add_blocks(reader *self, sheet rest) {
    enum { MOST_SEARCHED_BLOCKS = 100 };
    for (size_t blocks = 0; rest.count > 0; blocks++) {
        sheet block = first_block(rest);
        rest = sheet_from(rest, block.rows + block.count);
        if (blocks > 0 && blocks < MOST_SEARCHED_BLOCKS) {
            TRY(pass_header(self, &block));
        }
        row_fit fit = blocks == 0 ? FITS : IS_ODD;
        for (const sheet_row *row = block.rows; row < block.rows + block.count; row++) {
            fit = fit == FITS || self->is_later_table ? fit : fit_of(self, row);
            if (fit == IS_FOREIGN) {
                self->foreign++;
            } else {
                TRY(add_row(self, row, fit == FITS ? STANDING_PLAIN : DOUBT_APART));
            }
        }
    }
    return RONDO_OK;
}

/* ---- Doubts ---- */

/* Doubts the rows at the top and bottom that lack a cell which all those between them have. On top,
 * where a gradebook has its dates and points, it is enough to lack an address that most have. A
 * pupil may lack a mark, and marks follow the name. */
static void doubt_short_rows(reader *self, size_t column) {
    const cell_sort usual = self->columns[column].usual;
    size_t first = SIZE_MAX;
    size_t last = 0;
    size_t filled = 0;
    const size_t count = self->own_entries;
    for (size_t i = 0; i < count; i++) {
        if (row_cell(self->rows.items[i], column).length > 0) {
            first = word_min(first, i);
            last = i;
            filled++;
        }
    }
    /* In a short table, the row on top must not be what keeps the addresses from being most. */
    const bool may_have_points = usual == SORT_ADDRESS && first > 0 && filled > 1;
    if (2 * filled <= count - may_have_points) {
        return;
    }
    const bool has_holes = filled < last + 1 - first;
    const bool is_small = text_span(row_cell(self->rows.items[first], column), "0123456789") <= 3;
    const bool has_marks = column > self->table->names.items[0] &&
                           (usual == SORT_MARK || (usual == SORT_NUMBER && is_small));
    for (size_t i = 0; i < count && !has_marks; i++) {
        if (has_holes ? i < first && usual == SORT_ADDRESS : i < first || i > last) {
            people_doubt(self->list, i, DOUBT_SHORT_ROW);
        }
    }
}

static void raise_doubts(reader *self) {
    const layout *table = self->table;
    const size_t column = table->names.items[0];
    for (size_t i = 0; i < word_min(self->width, CHECKED_COLUMNS); i++) {
        doubt_short_rows(self, i);
    }
    const bool has_words = column < self->width && is_wordy(self->columns[column].usual);
    for (size_t i = 0; i < self->rows.count; i++) {
        const sheet_row *row = self->rows.items[i];
        const text name = self->list->names.items[i];
        const cell_sort sort = sort_of(name);
        if (row == table->top && table->top_is == TOP_MAYBE_HEADER) {
            people_doubt(self->list, i, DOUBT_HEADING);
        }
        if (row->filled == 1 && self->usual_width > (row->ends_open ? 2 : 1)) {
            people_doubt(self->list, i, DOUBT_SHORT_ROW);
        }
        if (has_words && (is_comment(name) || !(is_wordy(sort) || sort == SORT_ADDRESS))) {
            people_doubt(self->list, i, DOUBT_UNLIKE);
        }
        /* A comma that should have been in quotes moves the cells after it, and so the name. */
        if (table->top_is == TOP_HEADER && table->top->is_tight && column > 0 &&
            row->count > table->top->count && text_find(row->whole, ", ") < row->whole.length) {
            people_doubt(self->list, i, DOUBT_LONG_ROW);
        }
    }
}

/* ---- One person on several rows ---- */

/* The address in an entry's row, or else all of the row. */
static text identity_of(const reader *self, size_t entry) {
    const sheet_row *row = self->rows.items[entry];
    const text cell = row_cell(row, self->address_column);
    return text_has(cell, "@") ? cell : row->whole;
}

/* Rows are one person if they have one name and one identity. In a later table the name is enough.
 * A row is held against only so many namesakes, and past them it is doubted as a repeat. */
static rondo_status merge_copies(reader *self) {
    enum { MOST_NAMESAKES = 20 };
    people *list = self->list;
    rondo_budget *budget = list->decoder->budget;
    const uint32_t *firsts;
    uint32_t *next; /* for each entry, the next namesake who is another person; or 0 */
    bool *is_copy;
    TRY(name_index_namesakes(list, &firsts));
    TRY(ALLOCATE(budget, next, self->rows.count));
    TRY(ALLOCATE(budget, is_copy, self->rows.count));
    for (uint32_t i = 0; i < self->rows.count; i++) {
        const text own = identity_of(self, i);
        uint32_t other = firsts[i];
        for (size_t tried = 0; other != i && !is_copy[i] && tried < MOST_NAMESAKES; tried++) {
            TRY(budget_spend(budget, WORK_PER_CELL + own.length));
            const text theirs = identity_of(self, other);
            is_copy[i] =
                i >= self->own_entries || (own.length == theirs.length &&
                                           strncasecmp(own.bytes, theirs.bytes, own.length) == 0);
            next[other] = next[other] == 0 && !is_copy[i] ? i : next[other];
            other = next[other];
        }
        if (other == i && text_has(row_cell(self->rows.items[i], self->address_column), "@") &&
            list->standings.items[i] == STANDING_PLAIN) {
            list->standings.items[i] = STANDING_OWN_ADDRESS;
        }
    }
    name_index_remove(list, is_copy);
    return RONDO_OK;
}

/* ---- The whole ---- */

/* The table is what its first block is like, unless that is a single row. */
static void profile_table(reader *self, sheet body) {
    const sheet sample = first_block(body).count > 1 ? first_block(body) : body;
    for (size_t i = 0; i < word_min(sample.count, PROFILED_ROWS); i++) {
        self->width = word_max(self->width, word_min(sample.rows[i].count, PROFILED_COLUMNS));
    }
    for (size_t i = self->width; i-- > 0;) {
        self->columns[i] = profile_of(sample, i);
        const profile *column = &self->columns[i];
        self->usual_width += 2 * column->filled > column->rows;
        self->address_column = column->usual == SORT_ADDRESS ? i : self->address_column;
    }
}

static rondo_status warn_of_rows(decoder *owner, size_t count, const char *what) {
    return count == 0 ? RONDO_OK
                      : warn(owner->warnings, "In names, %zu %s %s %s passed over.", count,
                             count == 1 ? "row" : "rows", what, count == 1 ? "was" : "were");
}

rondo_status records_read(people *list, const layout *table) {
    decoder *owner = list->decoder;
    reader self = {list, table, .address_column = NO_COLUMN, .names = table->names,
                   .name = {.budget = owner->budget}};
    profile_table(&self, layout_body(table));
    TRY(add_rows_above(&self));
    TRY(add_blocks(&self, layout_body(table)));
    const size_t count = self.rows.count;
    if (!table->is_chosen && 3 * self.nameless > count) {
        problem_set(owner->problem, PROBLEM_INVALID_PARAMETER, "names_column", NULL,
                    "%zu of the %zu rows of names have no name in column %zu.", self.nameless,
                    self.nameless + count, table->names.items[0] + 1);
        return layout_ask(owner, table);
    }
    people_close(list);
    raise_doubts(&self);
    TRY(merge_copies(&self));
    TRY(warn_of_rows(owner, self.nameless, "with no name"));
    TRY(warn_of_rows(owner, self.foreign, "below the table"));
    return warn_of_rows(owner, count - list->names.count, "with someone who is listed above");
}
