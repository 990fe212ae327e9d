#include "api/roster/records.h"

#include <stdlib.h>

#include "api/base/prices.h"
#include "api/roster/headings.h"
#include "api/roster/sort.h"
#include "api/roster/tidy.h"

/* Further right, exports have columns that many people leave blank. */
enum { CHECKED_COLUMNS = 5 };

typedef struct {
    const sheet_row *row;
    text name;
    standing verdict;
    bool is_in_later_table, is_copy;
} record;

typedef struct {
    decoder *decoder;
    const layout *layout;
    profile columns[PROFILED_COLUMNS];
    size_t width;       /* of `columns` */
    size_t usual_cells; /* how many of them most rows fill */
    profile names;      /* of the first of their columns */
    writer joined;      /* holds the names. Each is no longer than its row, so it need not grow. */
    STACK(record) records;
    size_t nameless, foreign; /* the rows that were passed over */
    size_t blocks_searched;
    bool has_later_table;
} reader;

/* ---- Rows and blocks ---- */

typedef enum { FITS, IS_ODD, IS_FOREIGN } row_fit;

/* Holds a row against the columns whose cells are all of one sort. Anyone may have a grade or a
 * dash in place of a number. */
static row_fit fit_of(const reader *self, const sheet_row *row) {
    size_t faults = row->filled == 1 && self->usual_cells > 1;
    for (size_t i = 0; i < word_min(row->count, self->width); i++) {
        const profile *column = &self->columns[i];
        const cell_sort sort = sort_of(row->cells[i]);
        const bool is_mark = sort == SORT_LETTER || sort == SORT_SIGN || sort == SORT_EMPTY;
        const bool is_uniform = column->cells_of[column->usual] == column->filled;
        if (sort != column->usual && !is_mark && is_uniform &&
            !(is_wordy(sort) && is_wordy(column->usual))) {
            faults += sort == SORT_LINK || (sort == SORT_TIME && column->filled > 0)
                          ? 2
                          : column->filled > 0;
        }
    }
    return (row_fit)word_min(faults, IS_FOREIGN);
}

static rondo_status add_row(reader *self, const sheet_row *row, column_list names,
                            standing verdict) {
    const layout *table = self->layout;
    const text lead = row_cell(row, names.items[0]);
    const text heading = table->has_header ? row_cell(table->top, names.items[0]) : (text){0};
    if (is_total(lead) || is_label(lead) || (lead.length > 0 && text_equals(lead, heading))) {
        return RONDO_OK;
    }
    text name = {self->joined.bytes + self->joined.length, 0};
    for (size_t i = 0; i < names.count; i++) {
        const text part = row_cell(row, names.items[i]);
        write_spaces(&self->joined, name.length > 0 && part.length > 0);
        write_text(&self->joined, part);
        name.length = (size_t)(self->joined.bytes + self->joined.length - name.bytes);
    }
    const bool is_named = name.length > 0;
    if (is_total(row->cells[0]) && !(is_named && lead.length > 0 && is_wordy(sort_of(name)))) {
        return RONDO_OK;
    }
    self->nameless += !is_named;
    return is_named
               ? PUSH(self->decoder->budget, self->records, (record){row, name, .verdict = verdict})
               : RONDO_OK;
}

/* Looks for a header in the first two rows of a block, other than the table's own again. */
static rondo_status find_later_header(reader *self, sheet *block, column_list *names) {
    enum { MOST_SEARCHED = 100 };
    for (size_t i = 0; i < 2 && i + 1 < block->count && self->blocks_searched++ < MOST_SEARCHED;
         i++) {
        const sheet_row *row = &block->rows[i];
        known_headings known;
        TRY(headings_find(self->decoder, row, &known));
        if (known.names.count > 0 && row->filled > 1 &&
            (!known.is_weak || fit_of(self, row) != FITS) &&
            !text_equals(row->line, self->layout->top->line)) {
            *block = sheet_below(*block, row);
            *names = known.names;
            break;
        }
    }
    return RONDO_OK;
}

/* A block after the first is more of the table, or another table, or a footer. */
static rondo_status add_block(reader *self, sheet block, bool is_first) {
    const sheet whole = block;
    column_list names = self->layout->names;
    row_fit best = is_first ? FITS : IS_FOREIGN;
    if (!is_first) {
        TRY(find_later_header(self, &block, &names));
    }
    const bool is_later_table = block.count < whole.count;
    self->has_later_table |= is_later_table;
    for (size_t i = 0; i < block.count && best != FITS; i++) {
        best = (row_fit)word_min(best, fit_of(self, &block.rows[i]));
    }
    if (best == IS_FOREIGN && !is_later_table && block.count < self->records.count) {
        self->foreign += block.count;
        return RONDO_OK;
    }
    const size_t before = self->records.count;
    for (size_t i = 0; i < block.count; i++) {
        TRY(add_row(self, &block.rows[i], names,
                    best == FITS && !is_later_table ? STANDING_PLAIN : DOUBT_APART));
    }
    for (size_t i = before; i < self->records.count; i++) {
        self->records.items[i].is_in_later_table = is_later_table;
    }
    return RONDO_OK;
}

/* Sorting can move a header down among its rows. With no header, a title may be a person. */
static rondo_status add_rows_above(reader *self) {
    const layout *table = self->layout;
    const sheet_row *row = table->top;
    while (row > table->all.rows &&
           (!table->has_header || (!row->follows_gap && row[-1].count == row->count &&
                                   fit_of(self, row - 1) == FITS && row[-1].filled > 1))) {
        row--;
    }
    for (; row < table->top; row++) {
        TRY(add_row(self, row, table->names, DOUBT_APART));
    }
    self->nameless = 0;
    return RONDO_OK;
}

/* ---- Doubts ---- */

static void doubt(record *self, standing reason) {
    self->verdict = self->verdict == STANDING_PLAIN ? reason : self->verdict;
}

/* Whether everyone should have a cell there. A pupil may lack a mark, and marks follow the name. */
static bool is_expected(const reader *self, size_t column) {
    const profile *cells = &self->columns[column];
    const sheet body = layout_body(self->layout);
    const bool is_short =
        text_span(row_cell(&body.rows[cells->rows / 2], column), "0123456789") <= 3;
    const bool has_marks = cells->usual == SORT_LETTER || cells->usual == SORT_SIGN ||
                           (cells->usual == SORT_NUMBER && is_short);
    return 2 * cells->filled > cells->rows && !(has_marks && column > self->layout->names.items[0]);
}

/* Doubts the rows at the top and bottom that lack a cell which all those between them have. */
static void doubt_short_rows(reader *self, size_t column) {
    record *records = self->records.items;
    size_t first = SIZE_MAX;
    size_t last = 0;
    size_t filled = 0;
    for (size_t i = 0; i < self->records.count; i++) {
        if (!records[i].is_in_later_table && row_cell(records[i].row, column).length > 0) {
            first = word_min(first, i);
            last = i;
            filled++;
        }
    }
    for (size_t i = 0; filled > 0 && filled == last + 1 - first && i < self->records.count; i++) {
        doubt(&records[i], i < first || i > last ? DOUBT_SHORT_ROW : STANDING_PLAIN);
    }
}

static void raise_doubts(reader *self) {
    const layout *table = self->layout;
    size_t expected = 0;
    for (size_t column = 0; column < word_min(self->width, CHECKED_COLUMNS); column++) {
        if (is_expected(self, column)) {
            expected++;
            doubt_short_rows(self, column);
        }
    }

    for (size_t i = 0; i < self->records.count; i++) {
        record *each = &self->records.items[i];
        const sheet_row *row = each->row;
        const cell_sort sort = sort_of(each->name);
        if (row->filled == 1 && (expected >= 3 || (row->count == 1 && self->usual_cells > 1))) {
            doubt(each, DOUBT_SHORT_ROW);
        }
        if (is_wordy(self->names.usual) &&
            ((!is_wordy(sort) && sort != SORT_ADDRESS) || text_starts(each->name, "# ") ||
             text_starts(each->name, "##"))) {
            doubt(each, DOUBT_UNLIKE);
        }
        if (i == 0 && !table->has_header && sort == SORT_CODE &&
            self->names.cells_of[SORT_CODE] == 1) {
            doubt(each, DOUBT_TITLE);
        }
        /* A comma that should have been in quotes moves the cells after it, and so the name. */
        if (table->has_header && table->names.items[0] > 0 && row->count > table->top->count &&
            row->cells[row->count - 1].length > 0 &&
            text_find(row->line, ", ") < row->line.length && table->top->is_tight) {
            doubt(each, DOUBT_LONG_ROW);
        }
    }
}

/* ---- One person on several rows ---- */

typedef struct {
    uint64_t identity, name; /* hashes */
    record *record;
    bool has_address;
} record_key;

static int compare_keys(const void *left, const void *right) {
    const record_key *a = left;
    const record_key *b = right;
    if (a->identity != b->identity) {
        return a->identity < b->identity ? -1 : 1;
    }
    if (a->name != b->name) {
        return a->name < b->name ? -1 : 1;
    }
    return (a->record > b->record) - (a->record < b->record);
}

static uint64_t hash_in_any_case(text content) {
    uint64_t hash = TEXT_HASH_START;
    for (size_t i = 0; i < content.length; i++) {
        hash = text_hash(hash, (text){&(char){ascii_lower(content.bytes[i])}, 1});
    }
    return hash;
}

/* Rows are one person if they have one name, and the same address or else the same cells. A later
 * table, such as a log of arrivals, need only have the name. */
static rondo_status mark_copies(reader *self, bool by_name) {
    const size_t count = self->records.count;
    size_t addresses = 0;
    while (addresses < self->width && self->columns[addresses].usual != SORT_ADDRESS) {
        addresses++;
    }
    record_key *keys;
    TRY(budget_spend(self->decoder->budget, count * word_bits(count) * WORK_PER_ENTRY));
    TRY(ALLOCATE(self->decoder->budget, keys, count));
    for (size_t i = 0; i < count; i++) {
        record *each = &self->records.items[i];
        const text address = row_cell(each->row, addresses);
        const bool has_address =
            !by_name && !each->is_in_later_table && sort_of(address) == SORT_ADDRESS;
        const uint64_t identity =
            by_name ? 0 : hash_in_any_case(has_address ? address : each->row->line);
        keys[i] = (record_key){identity, hash_in_any_case(each->name), each, has_address};
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t start = 0, end; start < count; start = end) {
        for (end = start + 1; end < count && keys[end].identity == keys[start].identity; end++) {
            keys[end].record->is_copy |= keys[end].name == keys[end - 1].name &&
                                         (!by_name || keys[end].record->is_in_later_table);
        }
        if (keys[start].has_address && keys[start].name == keys[end - 1].name) {
            doubt(keys[start].record, STANDING_OWN_ADDRESS);
        }
    }
    return RONDO_OK;
}

/* ---- The whole ---- */

static rondo_status gather(reader *self) {
    const layout *table = self->layout;
    rondo_budget *budget = self->decoder->budget;
    sheet body = layout_body(table);
    const sheet sample = first_block(body).count > 1 ? first_block(body) : body;
    for (size_t i = 0; i < word_min(sample.count, PROFILED_ROWS); i++) {
        self->width = word_max(self->width, word_min(sample.rows[i].count, PROFILED_COLUMNS));
    }
    for (size_t column = 0; column < self->width; column++) {
        TRY(profile_column(budget, sample, column, &self->columns[column]));
        self->usual_cells += 2 * self->columns[column].filled > self->columns[column].rows;
    }
    TRY(profile_column(budget, sample, table->names.items[0], &self->names));
    const text last = table->all.rows[table->all.count - 1].line;
    const size_t size = (size_t)(last.bytes + last.length - table->all.rows->line.bytes);
    char *store;
    TRY(ALLOCATE(budget, store, size));
    self->joined = writer_into(store, size);

    TRY(add_rows_above(self));
    for (bool is_first = true; body.count > 0; is_first = false) {
        const sheet block = first_block(body);
        TRY(add_block(self, block, is_first));
        body = sheet_after(body, block.count);
    }
    return self->joined.status;
}

static rondo_status warn_of_rows(const reader *self, size_t count, const char *what) {
    return count == 0 ? RONDO_OK
                      : warn(self->decoder->warnings, "In names, %zu %s %s %s passed over.", count,
                             count == 1 ? "row" : "rows", what, count == 1 ? "was" : "were");
}

rondo_status records_read(people *list, const layout *table, bool is_chosen) {
    reader self = {list->decoder, .layout = table};
    TRY(gather(&self));
    const size_t count = self.records.count;
    if (!is_chosen && 3 * self.nameless > count) {
        problem_set(self.decoder->problem, PROBLEM_INVALID_PARAMETER, "names_column", NULL,
                    "%zu of the %zu rows of names have no name in column %zu.", self.nameless,
                    self.nameless + count, table->names.items[0] + 1);
        return layout_ask(self.decoder, table);
    }
    raise_doubts(&self);
    TRY(mark_copies(&self, false));
    TRY(self.has_later_table ? mark_copies(&self, true) : RONDO_OK);
    for (size_t i = 0; i < count; i++) {
        const record *each = &self.records.items[i];
        TRY(each->is_copy ? RONDO_OK : people_add_entry(list, each->name, each->verdict));
    }
    TRY(warn_of_rows(&self, self.nameless, "with no name"));
    TRY(warn_of_rows(&self, self.foreign, "below the table"));
    return warn_of_rows(&self, count - list->names.count, "with someone who is listed above");
}
