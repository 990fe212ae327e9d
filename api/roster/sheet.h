/* A text as rows of cells. */
#ifndef API_ROSTER_SHEET_H
#define API_ROSTER_SHEET_H

#include "api/base/decoder.h"

typedef struct {
    text line;              /* as it was written, but trimmed */
    text *cells;            /* trimmed, and without CSV's quotes */
    uint32_t count, filled; /* all its cells, and those that are not empty */
    uint32_t number;        /* of its first line, from 1 */
    bool is_tight;          /* it is separated as a program writes: `Ada,7` but not `Byron, Ada` */
    bool follows_gap;       /* an empty row stands above it */
    bool is_underlined, lacks_bullet; /* These two are for tidy.c to set. */
} sheet_row;

/* Some rows in order, none of them empty. */
typedef struct {
    sheet_row *rows;
    size_t count;
} sheet;

/* Finds the separator, and splits the text. A cell may stand between any of `quotes`. */
rondo_status sheet_parse(decoder *owner, text source, const char *quotes, sheet *parsed);

/* All but the first `count` rows. */
static inline sheet sheet_after(sheet whole, size_t count) {
    return (sheet){whole.rows + count, whole.count - count};
}

/* The rows that stand below `row`, which is one of them. */
static inline sheet sheet_below(sheet whole, const sheet_row *row) {
    return sheet_after(whole, (size_t)(row - whole.rows) + 1);
}

/* The rows as far as the next empty one. */
static inline sheet first_block(sheet rows) {
    size_t count = rows.count > 0;
    while (count < rows.count && !rows.rows[count].follows_gap) {
        count++;
    }
    return (sheet){rows.rows, count};
}

/* Empty if the row has no such column. */
static inline text row_cell(const sheet_row *row, size_t column) {
    return column < row->count ? row->cells[column] : (text){0};
}

/* The row as one name, such as `Byron, Ada`. */
static inline text row_whole(const sheet_row *row) {
    const text *cell = row->cells;
    while (cell->length == 0) {
        cell++;
    }
    return row->filled == 1 ? *cell : row->line;
}

#endif
