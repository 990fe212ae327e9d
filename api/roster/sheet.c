#include "api/roster/sheet.h"

#include <csv.h>
#include <limits.h>

#include "api/base/prices.h"
#include "api/encode/writer.h"

/* ---- The separator ---- */

/* This byte, which UTF-8 never uses, stands for the commas of East Asian scripts. */
#define WIDE_COMMA '\xff'

/* Where two are on as many lines, the earlier is taken. */
static const unsigned char SEPARATORS[] = {'\t', '|', ';', (unsigned char)WIDE_COMMA, ',', '\0'};

/* Takes one character, and gives WIDE_COMMA or its first byte. */
static char take_character(text *rest) {
    const char first = rest->bytes[0];
    const char ascii = text_take_ascii(rest);
    return (char)(ascii != first && (ascii == ',' || ascii == ';') ? WIDE_COMMA : first);
}

/* Counts each separator that the line has outside quotes. A tab after a comma is only spacing. */
static void count_separators(text line, bool *is_quoted, size_t *lines_with) {
    bool has[UCHAR_MAX + 1] = {false};
    for (char previous = '\t'; line.length > 0;) {
        const char c = take_character(&line);
        *is_quoted ^= c == '"' && (*is_quoted || strchr("\t,;\"", previous));
        has[(unsigned char)c] |= !*is_quoted && !(c == '\t' && strchr(",;", previous));
        previous = (char)(c == ' ' ? previous : c);
    }
    for (const unsigned char *each = SEPARATORS; *each; each++) {
        lines_with[*each] += has[*each];
    }
}

/* The one that most of the first lines have. */
static char choose_separator(text rest) {
    enum { MOST_LINES = 100 };
    size_t lines_with[UCHAR_MAX + 1] = {0};
    size_t lines = 0;
    for (bool is_quoted = false; rest.length > 0 && lines < MOST_LINES;) {
        const text line = text_trim(text_split(&rest, "\r\n"));
        count_separators(line, &is_quoted, lines_with);
        lines += line.length > 0;
    }
    /* A bar may be part of a name. */
    if (3 * lines_with['|'] < lines || (lines == 1 && lines_with[','] > 0)) {
        lines_with['|'] = 0;
    }
    unsigned char best = '\t';
    for (const unsigned char *each = SEPARATORS; *each; each++) {
        best = lines_with[*each] > lines_with[best] ? *each : best;
    }
    return (char)(lines_with[best] > 0 ? best : ',');
}

/* ---- Cells and rows ---- */

typedef struct {
    rondo_budget *budget;
    struct csv_parser csv;
    writer store; /* holds the cells. They are no longer than the text, so it never moves. */
    STACK(text) cells;
    STACK(sheet_row) rows;
    sheet_row row;       /* the one that is being read */
    size_t rows_ended;   /* the empty ones too */
    size_t empty_cells;  /* at the end of the row so far */
    bool is_within_cell; /* libcsv has been given only a part of it */
    rondo_status status; /* of the callbacks, which cannot return one */
} parser;

static void end_cell(void *bytes, size_t length, void *context) {
    parser *self = context;
    const text content = text_trim((text){bytes, length});
    const text cell = {self->store.bytes + self->store.length, content.length};
    if (self->status == RONDO_OK) {
        self->status = PUSH(self->budget, self->cells, cell);
    }
    self->is_within_cell = false;
    self->row.count++;
    self->empty_cells = cell.length > 0 ? 0 : self->empty_cells + 1;
    self->row.filled += cell.length > 0;
    write_text(&self->store, content);
}

static void end_row(int ending, void *context) {
    (void)ending;
    parser *self = context;
    self->row.ends_open = self->empty_cells > 0;
    self->row.count -= (uint32_t)self->empty_cells;
    self->cells.count -= self->empty_cells;
    if (self->row.filled > 0 && self->status == RONDO_OK) {
        const text last_cell = self->cells.items[self->cells.count - 1];
        self->row.whole = self->row.filled == 1 ? last_cell : text_trim(self->row.whole);
        self->status = PUSH(self->budget, self->rows, self->row);
    }
    self->row = (sheet_row){.follows_gap = self->row.filled == 0};
    self->rows_ended++;
    self->empty_cells = 0;
    self->is_within_cell = false;
}

/* The quote that encloses a cell which begins with `piece`; or NUL. Left to itself, libcsv would
 * take `"Bud" Smith` for the start of a cell that runs on through the later rows. */
static char enclosing_quote(text piece, const char *quotes) {
    const char quote = (char)(text_span(piece, quotes) > 0 ? piece.bytes[0] : '\0');
    bool is_open = false;
    for (size_t i = 0; quote && i < piece.length; i++) {
        is_open ^= piece.bytes[i] == quote;
    }
    return (char)(quote && (is_open || piece.bytes[piece.length - 1] == quote) ? quote : '\0');
}

/* The text holds no NUL, so that is the `delimiter` for bytes that end no cell. */
static void feed(parser *self, text bytes, char delimiter) {
    csv_set_delim(&self->csv, (unsigned char)delimiter);
    if (!csv_error(&self->csv)) {
        csv_parse(&self->csv, bytes.bytes, bytes.length, end_cell, end_row, self);
    }
}

/* Gives libcsv a piece of a line and the separator after it, which ends a cell unless in quotes. */
static void feed_piece(parser *self, text *line, char separator, const char *quotes) {
    text piece = *line;
    text ending = {0};
    while (line->length > 0 && ending.length == 0) {
        const text here = *line;
        const char c = take_character(line);
        if (c == separator || (c == ',' && separator == WIDE_COMMA)) {
            ending = text_first(here, here.length - line->length);
            piece.length -= here.length;
        }
    }
    if (!self->is_within_cell) {
        piece = text_trim_start(piece);
        const char quote = enclosing_quote(text_trim(piece), quotes);
        self->row.ends_in_quote = quote != '\0';
        csv_set_quote(&self->csv, (unsigned char)quote);
        csv_set_opts(&self->csv, CSV_REPALL_NL);
    }
    self->is_within_cell = true;
    feed(self, piece, '\0');
    if (ending.length > 0) {
        feed(self, text_first(ending, 1), ending.bytes[0]);
        feed(self, self->is_within_cell ? text_after(ending, 1) : (text){0}, '\0');
    }
}

/* Whether some separator is other than a comma or a semicolon with a space after it. */
static bool is_tight(text line, char separator) {
    const char narrow[] = {(char)(separator == WIDE_COMMA ? ',' : separator), '\0'};
    do {
        text_split(&line, narrow);
    } while (strchr(",;", narrow[0]) && text_space_length(line) > 0);
    return line.length > 0;
}

static void feed_line(parser *self, text line, char separator, const char *quotes) {
    const char *start = self->is_within_cell ? self->row.whole.bytes : line.bytes;
    self->row.whole = (text){start, (size_t)(line.bytes - start) + line.length};
    self->row.is_tight |= is_tight(line, separator);
    /* The bar that opens a row of a drawn table makes no cell. */
    line = text_after(line, separator == '|' && text_starts(line, "|"));
    if (!self->is_within_cell && separator != WIDE_COMMA && !text_has(line, quotes)) {
        csv_set_quote(&self->csv, '\0');
        feed(self, line, separator);
    } else {
        while (line.length > 0) {
            feed_piece(self, &line, separator, quotes);
        }
    }
    feed(self, text_of("\n"), '\0');
    /* A cell that takes in more lines must keep to CSV's rules. */
    csv_set_opts(&self->csv, CSV_REPALL_NL | CSV_STRICT);
}

static rondo_status feed_text(decoder *owner, parser *self, text rest, const char *quotes) {
    const char separator = choose_separator(rest);
    while (rest.length > 0) {
        const bool has_crlf = text_starts(text_after(rest, text_until(rest, "\r\n")), "\r\n");
        const text line = text_split(&rest, "\r\n");
        rest = text_after(rest, has_crlf);
        feed_line(self, line, separator, quotes);
        TRY(self->status);
        TRY(check_value_count(owner, self->rows_ended));
        TRY(budget_spend(self->budget, WORK_PER_ROSTER_ROW + line.length * WORK_PER_CELL_BYTE));
    }
    if (csv_error(&self->csv) == CSV_ENOMEM) {
        return RONDO_OUT_OF_MEMORY;
    }
    return self->is_within_cell
               ? REFUSE_INVALID(owner->problem, "names",
                                "Row %zu of names opens a quote that does not close at the end of "
                                "a cell. Close it or take it out.",
                                self->rows_ended + 1)
               : RONDO_OK;
}

rondo_status sheet_parse(decoder *owner, text source, const char *quotes, sheet *parsed) {
    const size_t size = source.length + 1;
    char *store;
    TRY(ALLOCATE(owner->budget, store, size));
    TRY(budget_reserve(owner->budget, size)); /* for the buffer that libcsv allocates */
    parser self = {owner->budget, .store = writer_into(store, size)};
    csv_init(&self.csv, CSV_REPALL_NL);
    csv_set_blk_size(&self.csv, size);
    const rondo_status status = feed_text(owner, &self, source, quotes);
    csv_free(&self.csv);
    TRY(status);

    *parsed = (sheet){self.rows.items, self.rows.count};
    text *next = self.cells.items;
    for (size_t i = 0; i < parsed->count; i++) {
        parsed->rows[i].cells = next;
        next += parsed->rows[i].count;
    }
    return budget_spend(owner->budget, self.cells.count * WORK_PER_ENTRY);
}
