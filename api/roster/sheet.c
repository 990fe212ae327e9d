#include "api/roster/sheet.h"

#include <csv.h>

#include "api/base/prices.h"
#include "api/encode/writer.h"

/* ---- The separator ---- */

/* Where two are on as many lines, the earlier is taken. */
typedef enum { TAB, BAR, SEMICOLON, COMMA, WIDE_COMMA, WIDE_GAP, SEPARATOR_COUNT } separator;

static const char *const SPELLINGS[SEPARATOR_COUNT][5] = {
    [TAB] = {"\t"},  [BAR] = {"|", "\u2502"}, [SEMICOLON] = {";"},
    [COMMA] = {","}, [WIDE_GAP] = {"  "},     [WIDE_COMMA] = {"\uff0c", "\u3001", "\uff1b", ","},
};

/* The length of the separator that `rest` begins with; or 0. */
static size_t separator_length(separator kind, text rest) {
    for (const char *const *each = SPELLINGS[kind]; *each && rest.length > 0; each++) {
        if (rest.bytes[0] == **each && text_starts(rest, *each)) {
            return strlen(*each);
        }
    }
    return 0;
}

/* Returns a bit for each kind of separator that the line has outside quotes. A tab after a comma
 * or a semicolon is only spacing. */
static unsigned separators_in(text line, bool *is_quoted) {
    unsigned seen = 0;
    char previous = '\t';
    for (; line.length > 0; line = text_after(line, 1)) {
        const char c = line.bytes[0];
        *is_quoted ^= c == '"' && (*is_quoted || strchr("\t,;\"", previous));
        if (!*is_quoted && !(c == '\t' && strchr(",;", previous))) {
            for (separator kind = TAB; kind < SEPARATOR_COUNT; kind++) {
                seen |= (unsigned)(separator_length(kind, line) > 0) << kind;
            }
        }
        previous = (char)(c == ' ' ? previous : c);
    }
    return seen;
}

/* Takes the separator that most lines have. Bars and wide gaps also occur in names, so they must be
 * on a third of the lines, or on all of them. */
static separator choose_separator(text source) {
    enum { MOST_LINES = 100, MOST_BYTES = 2000 };
    size_t lines_with[SEPARATOR_COUNT] = {0};
    size_t lines = 0;
    bool is_quoted = false;
    for (text rest = source; rest.length > 0 && lines < MOST_LINES;) {
        const text line = text_trim(text_split(&rest, "\r\n"));
        const bool is_cut = line.length > MOST_BYTES;
        const unsigned seen =
            separators_in(is_cut ? text_first(line, MOST_BYTES) : line, &is_quoted);
        is_quoted &= !is_cut;
        for (separator kind = TAB; kind < SEPARATOR_COUNT; kind++) {
            lines_with[kind] += seen >> kind & 1;
        }
        lines += line.length > 0;
    }
    if (lines == 1) {
        lines_with[BAR] *= !lines_with[WIDE_COMMA];
        lines_with[COMMA] *= !text_has(source, "\xe3\xef"); /* Wide commas begin with these. */
    }
    lines_with[BAR] *= 3 * lines_with[BAR] >= lines;
    lines_with[WIDE_GAP] *= lines > 1 && lines_with[WIDE_GAP] == lines;
    separator best = COMMA;
    for (separator kind = SEPARATOR_COUNT; kind-- > TAB;) {
        best = lines_with[kind] > 0 && lines_with[kind] >= lines_with[best] ? kind : best;
    }
    return best;
}

/* ---- Cells and rows ---- */

typedef struct {
    decoder *decoder;
    struct csv_parser csv;
    separator separator;
    const char *quotes;
    text rest;
    uint32_t line_number;
    writer store;
    STACK(text) cells;
    STACK(sheet_row) rows;
    sheet_row row;       /* the one that is being read */
    bool is_within_cell; /* libcsv has been given only a part of it */
    rondo_status status; /* of the callbacks, which cannot return one */
} parser;

static void end_cell(void *bytes, size_t length, void *context) {
    parser *self = context;
    const text content = text_trim((text){bytes, length});
    const text copy = {self->store.bytes + self->store.length, content.length};
    write_text(&self->store, content);
    self->is_within_cell = false;
    if (self->status == RONDO_OK) {
        self->status = PUSH(self->decoder->budget, self->cells, copy);
        self->row.count++;
        self->row.filled += copy.length > 0;
    }
}

static void end_row(int ending, void *context) {
    (void)ending;
    parser *self = context;
    sheet_row *row = &self->row;
    row->line = text_trim((text){row->line.bytes, (size_t)(self->rest.bytes - row->line.bytes)});
    if (row->filled == 0) {
        self->cells.count -= row->count;
    } else if (self->status == RONDO_OK) {
        self->status = PUSH(self->decoder->budget, self->rows, *row);
    }
    *row = (sheet_row){.follows_gap = row->filled == 0};
    self->is_within_cell = false;
}

static rondo_status check_parser(parser *self) {
    if (csv_error(&self->csv) == CSV_EPARSE) {
        return REFUSE_INVALID(self->decoder->problem, "names",
                              "Row %u of names opens a quote that does not close at the end of a "
                              "cell. Close it or take it out.",
                              self->row.number);
    }
    return csv_error(&self->csv) ? RONDO_OUT_OF_MEMORY : self->status;
}

/* libcsv takes a `separator` of one byte. The text holds no NUL, so that stands for none. */
static rondo_status feed(parser *self, text bytes, char separator_byte) {
    csv_set_delim(&self->csv, (unsigned char)separator_byte);
    csv_parse(&self->csv, bytes.bytes, bytes.length, end_cell, end_row, self);
    return check_parser(self);
}

/* Tells libcsv whether the cell that begins with `piece` is quoted. Left to itself, it would take
 * `"Bud" Smith` for the start of a cell that runs on through the later rows. */
static text begin_cell(parser *self, text piece) {
    const text trimmed = text_trim(piece);
    const char quote = (char)(text_span(trimmed, self->quotes) > 0 ? trimmed.bytes[0] : '\0');
    bool is_open = false;
    for (size_t i = 0; quote && i < trimmed.length; i++) {
        is_open ^= trimmed.bytes[i] == quote;
    }
    const bool is_quoted = is_open || (quote && trimmed.bytes[trimmed.length - 1] == quote);
    csv_set_quote(&self->csv, (unsigned char)(is_quoted ? quote : '\0'));
    csv_set_opts(&self->csv, CSV_REPALL_NL);
    self->is_within_cell = true;
    return is_open ? text_trim_start(piece) : trimmed;
}

static size_t line_break_length(text rest) {
    if (rest.length == 0 || (rest.bytes[0] != '\r' && rest.bytes[0] != '\n')) {
        return 0;
    }
    return text_starts(rest, "\r\n") ? 2 : 1;
}

/* Reads as far as the next separator or line break, which ends a cell unless it is in quotes. */
static rondo_status read_piece(parser *self) {
    if (self->row.number == 0) {
        self->row.number = self->line_number;
        self->row.line.bytes = self->rest.bytes;
    }
    text piece =
        self->is_within_cell ? self->rest : text_after(self->rest, text_span(self->rest, " "));
    text ending = piece;
    while (ending.length > 0 && !line_break_length(ending) &&
           !separator_length(self->separator, ending)) {
        ending = text_after(ending, 1);
    }
    piece.length -= ending.length;
    const size_t line_break = line_break_length(ending);
    self->rest = text_after(ending, line_break + separator_length(self->separator, ending));
    ending.length -= self->rest.length;
    TRY(budget_spend(self->decoder->budget, WORK_PER_CELL + piece.length * WORK_PER_CELL_BYTE));
    TRY(check_value_count(self->decoder, self->rows.count));
    TRY(feed(self, self->is_within_cell ? piece : begin_cell(self, piece), '\0'));
    if (ending.length == 0) {
        return RONDO_OK;
    }
    self->line_number += line_break > 0;
    TRY(feed(self, text_first(ending, 1), (char)(line_break ? '\0' : ending.bytes[0])));
    if (self->is_within_cell && line_break) {
        csv_set_opts(&self->csv, CSV_REPALL_NL | CSV_STRICT);
    } else if (!self->is_within_cell && !line_break) {
        const bool is_spaced =
            text_has(ending, ",;") && (self->rest.length == 0 || text_space_length(self->rest) > 0);
        self->row.is_tight |= !is_spaced && (self->separator != WIDE_COMMA || ending.length == 1);
    }
    return self->is_within_cell ? feed(self, text_after(ending, 1), '\0') : RONDO_OK;
}

static rondo_status read_pieces(parser *self) {
    while (self->rest.length > 0) {
        TRY(read_piece(self));
    }
    csv_set_opts(&self->csv, CSV_STRICT | CSV_STRICT_FINI);
    csv_fini(&self->csv, end_cell, end_row, self);
    return check_parser(self);
}

rondo_status sheet_parse(decoder *owner, text source, const char *quotes, sheet *parsed) {
    char *store;
    TRY(ALLOCATE(owner->budget, store, source.length));
    TRY(budget_reserve(owner->budget, source.length)); /* for the buffer that libcsv allocates */
    parser self = {owner,
                   .separator = choose_separator(source),
                   .quotes = quotes,
                   .rest = source,
                   .line_number = 1,
                   .store = writer_into(store, source.length)};
    csv_init(&self.csv, 0);
    csv_set_blk_size(&self.csv, source.length + 1);
    const rondo_status status = read_pieces(&self);
    csv_free(&self.csv);
    TRY(status);

    *parsed = (sheet){self.rows.items, self.rows.count};
    text *next = self.cells.items;
    for (size_t i = 0; i < parsed->count; i++) {
        sheet_row *row = &parsed->rows[i];
        /* The bar that opens a row of a drawn table makes no cell, nor does the one that ends it.
         */
        const bool is_framed = self.separator == BAR && separator_length(BAR, row->line) > 0;
        row->cells = next + is_framed;
        next += row->count;
        row->count -= is_framed ? 1U + (next[-1].length == 0) : 0;
    }
    return RONDO_OK;
}
