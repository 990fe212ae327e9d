#include "api/roster/roster.h"

#include <assert.h>
#include <csv.h>

#include "api/base/prices.h"

enum { BUFFER_STEP = 1000 }; /* libcsv's buffer for a cell grows by at least so much */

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
    self->splits_wide = splits_wide;
    for (size_t i = 0; i <= number; i++) {
        TRY(cells_next(self));
    }
    return RONDO_OK;
}

void cells_close(cell_reader *self) {
    budget_release(self->decoder->budget, self->cells.items);
    budget_release_between(self->decoder->budget, self->opening, self->opened);
}

static rondo_status add_cell(cell_reader *self, text content) {
    const text trimmed = text_trim(content);
    TRY(check_value_count(self->decoder, self->cells.count));
    TRY(PUSH(self->decoder->budget, self->cells, trimmed));
    self->filled += trimmed.length > 0;
    return decoder_poll(self->decoder, WORK_PER_ENTRY + content.length);
}

static rondo_status split_at_wide_separators(cell_reader *self, text *content) {
    for (text rest = *content; rest.length > 0;) {
        const text before = text_first(*content, content->length - rest.length);
        const bool is_wide = (unsigned char)rest.bytes[0] >= 0x80;
        const char c = text_take_ascii(&rest);
        if (is_wide && (c == ',' || c == ';')) {
            TRY(add_cell(self, before));
            *content = rest;
        }
    }
    return RONDO_OK;
}

static void on_cell(void *bytes, size_t length, void *context) {
    cell_reader *self = context;
    text content = {self->unused, length};
    assert(self->unused + length <= self->store + self->source.length);
    if (length > 0) {
        memcpy(self->unused, bytes, length);
        self->unused += length;
    }
    if (self->status == RONDO_OK && self->splits_wide) {
        self->status = split_at_wide_separators(self, &content);
    }
    if (self->status == RONDO_OK) {
        self->status = add_cell(self, content);
    }
}

static void on_row_end(int terminator, void *context) {
    (void)terminator;
    ((cell_reader *)context)->row_ended = true;
}

/* Feeds libcsv line after line of `*rest` until a row ends. False if its quotes are not CSV's. */
static bool split_row(cell_reader *self, bool has_quotes, text *rest) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, (unsigned char)self->separator);
    csv_set_quote(&parser, has_quotes ? '"' : '\0');
    self->cells.count = self->filled = 0;
    self->row_ended = false;
    self->unused = self->store + (self->source.length - rest->length);

    bool is_valid = true;
    while (is_valid && !self->row_ended && rest->length > 0) {
        const size_t length = word_min(text_until(*rest, "\r\n") + 1, rest->length);
        csv_set_blk_size(&parser, word_max(length, BUFFER_STEP));
        is_valid = csv_parse(&parser, rest->bytes, length, on_cell, on_row_end, self) == length;
        *rest = text_after(*rest, length);
    }
    if (is_valid && !self->row_ended) {
        is_valid = csv_fini(&parser, on_cell, on_row_end, self) == 0;
    }
    if (csv_error(&parser) == CSV_ENOMEM) {
        self->status = RONDO_OUT_OF_MEMORY;
    }
    csv_free(&parser);
    return is_valid;
}

rondo_status cells_next(cell_reader *self) {
    self->cells.count = self->filled = 0;
    while (self->filled == 0 && self->rest.length > 0) {
        const text start = self->rest;
        /* In a line such as `"Bud" Smith`, the quotes are just part of the text. */
        if (!split_row(self, true, &self->rest)) {
            TRY(budget_spend(self->decoder->budget,
                             (start.length - self->rest.length) * WORK_PER_VALUE_BYTE));
            self->rest = start;
            split_row(self, false, &self->rest);
        }
        TRY(self->status);
        self->line = text_trim(text_first(start, start.length - self->rest.length));
    }
    return RONDO_OK;
}
