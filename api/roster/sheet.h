/* A text as rows of cells. */
#ifndef API_ROSTER_SHEET_H
#define API_ROSTER_SHEET_H

#include "api/base/decoder.h"

typedef struct {
    text *cells;            /* trimmed, and without CSV's quotes */
    text whole;             /* the row as one name: its only cell, or a line such as `Byron, Ada` */
    uint32_t count, filled; /* its cells up to the last that is filled, and those that are filled */
    bool is_tight;          /* it is separated as a program writes: `Ada,7` but not `Byron, Ada` */
    bool ends_open;         /* it ends in a separator */
    bool ends_in_quote;
    bool follows_gap;                 /* an empty row stands above it */
    bool is_underlined, lacks_bullet; /* These two are for tidy.c to set. */
} sheet_row;

/* Some rows in order, none of them empty. */
typedef struct {
    sheet_row *rows;
    size_t count;
} sheet;

/* Finds the separator, and splits the text. A cell may stand between any of `quotes`. */
rondo_status sheet_parse(decoder *owner, text source, const char *quotes, sheet *parsed);

/* The rows from `first` on. It is one of them, or just past the last. */
static inline sheet sheet_from(sheet all, const sheet_row *first) {
    const size_t skipped = (size_t)(first - all.rows);
    return (sheet){all.rows + skipped, all.count - skipped};
}

/* Empty if the row has no such column. */
static inline text row_cell(const sheet_row *row, size_t column) {
    return column < row->count ? row->cells[column] : (text){0};
}

#endif
