/* Finds the people in one text, as users have it: a table from a spreadsheet, a line, a wrapped
 * list, a judge's input, or one person a line.
 *
 *     text -> cells.c -> shape.c -> roster.c or table.c -> people.c -> doubts.c
 *             rows       header     the rules of reading   the list    what looks wrong
 *
 * No rules fit every export, so the people are checked after they are read. Whatever is dropped,
 * chosen or doubted gets a warning. */
#ifndef API_ROSTER_ROSTER_H
#define API_ROSTER_ROSTER_H

#include "api/roster/name_index.h"

/* ---- cells.c: text as rows of cells. It holds one row at a time ---- */

enum { MARKDOWN_BAR = '|' };

typedef struct {
    /* The current row. Its cells are trimmed, and last until cells_go_to or cells_close. */
    text line; /* as it was written, but trimmed */
    STACK(text) cells;
    size_t filled; /* the cells that are not empty; 0 after the last row */
    bool is_tight; /* it is separated as a program would write it: `Ada,7` but not `Byron, Ada` */

    decoder *decoder;
    text source, rest;
    char separator;
    bool splits_wide;         /* the commas and semicolons of East Asian scripts separate too */
    char *store;              /* a quoted cell is copied to the offset that it has in `source` */
    uint64_t opening, opened; /* the marks of the budget round what cells_open took */
} cell_reader;

rondo_status cells_open(cell_reader *self, decoder *owner, text source);
/* Reads afresh from the top, as far as row `number`, from 0. Empty rows are not counted. */
rondo_status cells_go_to(cell_reader *self, char separator, bool splits_wide, size_t number);
/* Moves to the next row that is not empty. */
rondo_status cells_next(cell_reader *self);
void cells_close(cell_reader *self);

/* Empty if the row has no such column. */
static inline text cell_at(const cell_reader *rows, size_t column) {
    return column < rows->cells.count ? rows->cells.items[column] : (text){0};
}

text cells_first_filled(const cell_reader *self);
/* The row as one name: Lovelace, Ada. */
text cells_whole_row(const cell_reader *self);
/* Whether it is the line under the header of a Markdown table, such as |---|---|. */
bool is_markdown_rule(text line);

/* ---- shape.c: the separator of a table, its header, and the columns that hold the names ---- */

/* A tab, a comma, a semicolon or MARKDOWN_BAR. */
char likely_separator(text source);

#define NO_COLUMN SIZE_MAX

typedef struct {
    size_t first;   /* the whole name or its first part; NO_COLUMN if the row has no such heading */
    size_t last;    /* its last part; or NO_COLUMN */
    bool is_weak;   /* the heading, such as Student, may also be data or a title */
    bool is_phrase; /* it only has the word "name" in it, as "What is your name?" does */
} name_columns;

typedef struct {
    bool has_header;
    char separator;
    size_t header_row;
    size_t width; /* of the header, in cells that are not empty */
    name_columns columns;
} table_shape;

/* Looks among some cells for the known headings of names. */
rondo_status known_columns(decoder *self, const text *cells, size_t count, name_columns *found);
/* Looks in the top rows for the heading `wanted` or, if that is empty, for any known one. */
rondo_status header_find(cell_reader *rows, text wanted, table_shape *best);

/* ---- roster.c and table.c: the rules of reading ---- */

typedef struct {
    people *list;
    text column;        /* names_column; or empty */
    bool is_one_person; /* n is 1, so a line of words is not split */

    decoder *decoder;
    cell_reader rows;
    bool is_bracketed; /* as Python prints a list */
} roster;

/* The caller sets the first three members. It adds the people to `list`, and closes it. */
rondo_status roster_read(roster *self, text source);

rondo_status table_read(roster *self, const table_shape *shape);
rondo_status table_refuse_column(roster *self, char separator);

typedef enum { BY_HEADING, BY_NUMBER } column_naming;

/* Adds an offer of names_column to the latest warning for each cell of the current row, but the one
 * `in_use`. */
rondo_status table_offer_columns(roster *self, column_naming naming, size_t in_use);

/* ---- doubts.c ---- */

/* Warns of the entries that may not be people, but for those that are `left_out` already. */
rondo_status doubts_raise(people *list, const bool *left_out, uint64_t base);

#endif
