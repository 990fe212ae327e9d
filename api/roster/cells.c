#include "api/roster/roster.h"

#include <assert.h>
#include <csv.h>

#include "api/base/prices.h"

rondo_status cells_open(cell_reader *self, decoder *owner, text source) {
    *self = (cell_reader){.decoder = owner, .source = source};
    self->opening = budget_mark(owner->budget);
    TRY(budget_reserve(owner->budget, source.length)); /* for the buffer that libcsv allocates */
    TRY(ALLOCATE(owner->budget, self->store, source.length));
    self->opened = budget_mark(owner->budget);
    return RONDO_OK;
}

rondo_status cells_go_to(cell_reader *self, char separator, bool splits_wide, size_t number) {
    self->rest = self->source;
    self->separator = separator;
    self->splits_wide = splits_wide && separator != MARKDOWN_BAR;
    for (size_t i = 0; i <= number; i++) {
        TRY(cells_next(self));
    }
    return RONDO_OK;
}

void cells_close(cell_reader *self) {
    budget_release(self->decoder->budget, self->cells.items);
    budget_release_between(self->decoder->budget, self->opening, self->opened);
}

/* ---- One cell ---- */

/* The length of the separator or line break that `rest` begins with; or 0. */
static size_t break_length(const cell_reader *self, text rest) {
    enum { FIRST_WIDE_BYTE = 0xe3 }; /* East Asian punctuation begins with no lower byte */
    const char first = rest.bytes[0];
    if (self->splits_wide && (unsigned char)first >= FIRST_WIDE_BYTE) {
        text after = rest;
        const char c = text_take_ascii(&after);
        return c == ',' || c == ';' ? rest.length - after.length : 0;
    }
    return first == self->separator || first == '\n' || first == '\r';
}

/* The next cell as it is written. Between two of `quote`, nothing ends it. */
static text written_cell(const cell_reader *self, char quote) {
    size_t length = 0;
    for (bool is_quoted = false; length < self->rest.length; length++) {
        is_quoted ^= self->rest.bytes[length] == quote;
        if (!is_quoted && break_length(self, text_after(self->rest, length)) > 0) {
            break;
        }
    }
    return text_first(self->rest, length);
}

static void copy_cell(void *bytes, size_t length, void *context) {
    write_text(context, (text){bytes, length});
}

/* libcsv is given one cell at a time, so that a cell whose quotes it refuses, such as
 * `"Bud" Smith`, spoils no other. That cell is then RONDO_INVALID. */
static rondo_status unquote(const cell_reader *self, text quoted, text *content) {
    writer out = writer_into(self->store + (quoted.bytes - self->source.bytes), quoted.length);
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, (unsigned char)self->separator);
    csv_set_blk_size(&parser, quoted.length);
    if (csv_parse(&parser, quoted.bytes, quoted.length, copy_cell, NULL, &out) == quoted.length) {
        csv_fini(&parser, copy_cell, NULL, &out);
    }
    const int error = csv_error(&parser);
    csv_free(&parser);
    assert(out.status == RONDO_OK);
    if (error) {
        return error == CSV_EPARSE ? RONDO_INVALID : RONDO_OUT_OF_MEMORY;
    }
    *content = text_trim(writer_text(&out));
    return RONDO_OK;
}

static rondo_status take_cell(cell_reader *self) {
    rondo_budget *budget = self->decoder->budget;
    text written = written_cell(self, '\0');
    text content = text_trim(written);
    if (text_starts(content, "\"") && self->separator != MARKDOWN_BAR) {
        const text quoted = written_cell(self, '"');
        TRY(budget_spend(budget, WORK_PER_QUOTED_CELL + quoted.length * WORK_PER_VALUE_BYTE));
        const rondo_status status = unquote(self, text_trim(quoted), &content);
        if (status != RONDO_INVALID) {
            TRY(status);
            written = quoted;
        }
    }
    self->rest = text_after(self->rest, written.length);
    self->filled += content.length > 0;
    TRY(check_value_count(self->decoder, self->cells.count));
    TRY(PUSH(budget, self->cells, content));
    return budget_spend(budget, WORK_PER_ENTRY + written.length * WORK_PER_VALUE_BYTE);
}

/* ---- One row ---- */

static rondo_status split_row(cell_reader *self) {
    self->cells.count = self->filled = 0;
    self->is_tight = false;
    for (char ending = self->separator; ending != '\n' && ending != '\r';) {
        TRY(take_cell(self));
        if (self->rest.length == 0) {
            break;
        }
        ending = self->rest.bytes[0];
        self->rest = text_after(self->rest, break_length(self, self->rest));
        const bool is_spaced = (ending == ',' || ending == ';') && text_starts(self->rest, " ");
        self->is_tight |= ending == self->separator && !is_spaced;
    }
    return RONDO_OK;
}

bool is_markdown_rule(text line) {
    return text_span(line, "|-: \t") == line.length && text_has(line, "|") && text_has(line, "-");
}

/* The ruled line of a Markdown table is no row, and its outer bars make no cells. */
static void drop_markup(cell_reader *self) {
    if (is_markdown_rule(self->line)) {
        self->filled = 0;
    } else if (self->filled > 0) {
        const size_t leading = text_starts(self->line, "|");
        self->cells.count -= leading + text_ends(self->line, "|");
        memmove(self->cells.items, self->cells.items + leading, self->cells.count * sizeof(text));
    }
}

rondo_status cells_next(cell_reader *self) {
    self->cells.count = self->filled = 0;
    while (self->filled == 0 && self->rest.length > 0) {
        const text start = self->rest;
        TRY(split_row(self));
        self->line = text_trim(text_first(start, start.length - self->rest.length));
        if (self->separator == MARKDOWN_BAR) {
            drop_markup(self);
        }
    }
    return RONDO_OK;
}

text cells_first_filled(const cell_reader *self) {
    assert(self->filled > 0);
    const text *cell = self->cells.items;
    while (cell->length == 0) {
        cell++;
    }
    return *cell;
}

text cells_whole_row(const cell_reader *self) {
    return self->filled == 1 ? cells_first_filled(self) : self->line;
}
