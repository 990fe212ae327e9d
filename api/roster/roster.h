/* Finds the people in one text, as people have it: a table from a spreadsheet, a line, a wrapped
 * list, a judge's input, or one person a line. Whatever is dropped or chosen gets a warning. */
#ifndef API_ROSTER_ROSTER_H
#define API_ROSTER_ROSTER_H

#include "api/base/decoder.h"
#include "api/encode/writer.h"

/* ---- cells.c: text as rows of cells, through libcsv. It holds one row at a time ---- */

typedef struct {
    /* The current row. Its cells are trimmed, and last until cells_go_to or cells_close. */
    text line; /* as it was written, but trimmed */
    STACK(text) cells;
    size_t filled; /* the cells that are not empty; 0 after the last row */

    decoder *decoder;
    text source, rest;
    char separator;
    bool splits_wide; /* the commas and semicolons of East Asian scripts separate too */
    char *store;      /* each row's cells are copied to the offset that the row has in `source` */
    char *unused;
    uint64_t opening, opened; /* the marks of the budget round what cells_open took */
    bool row_ended;
    rondo_status status; /* of libcsv's callbacks, which cannot return one */
} cell_reader;

rondo_status cells_open(cell_reader *self, decoder *owner, text source);
/* Reads afresh from the top, as far as row `number`, from 0. Empty rows are not counted. */
rondo_status cells_go_to(cell_reader *self, char separator, bool splits_wide, size_t number);
/* Moves to the next row that is not empty. */
rondo_status cells_next(cell_reader *self);
void cells_close(cell_reader *self);

/* ---- shape.c: the separator of a table, its header, and the columns that hold the names ---- */

/* A tab, a comma or a semicolon. */
char likely_separator(text source);

#define NO_COLUMN SIZE_MAX

typedef struct {
    size_t first; /* the whole name or its first part; NO_COLUMN if the row has no such heading */
    size_t last;  /* its last part; or NO_COLUMN */
    bool is_weak; /* the heading, such as Student or List of names, may also be data or a title */
} name_columns;

typedef struct {
    bool has_header;
    char separator;
    size_t header_row;
    size_t width; /* of the header, in cells that are not empty */
    name_columns columns;
} table_shape;

/* Both look for the heading `wanted` or, if that is empty, for any known one. The first looks in
 * the current row, and the second in the top rows, split at each separator in turn. */
name_columns header_columns(const cell_reader *rows, text wanted);
rondo_status header_find(cell_reader *rows, text wanted, table_shape *best);

/* ---- name_index.c: a seat by the name of who sits there, in any letter case ---- */

/* Whether the text is for a seat, the seats have names, and it is not numbers. */
bool may_be_name(const decoder *self, const parameter *rules, text written);
/* `*seat` is numbered as users do. A name that two people share is refused. */
rondo_status name_index_find(decoder *self, const parameter *rules, text name, bool *found,
                             rondo_int *seat);
/* Finds the seat of a name, and refuses one that nobody has or that two people share. */
rondo_status name_index_require(decoder *self, const parameter *rules, text name, rondo_int *seat);
void name_index_release(decoder *self);

/* ---- roster.c: the rules of reading ---- */

typedef struct {
    text column;        /* names_column; or empty */
    bool is_one_person; /* n is 1, so a line of words is not split */
    /* Called for each person, with the two parts of the name. Either may be empty. */
    rondo_status (*add)(void *context, text first, text last);
    void *context;
} roster_request;

rondo_status roster_read(decoder *owner, text source, const roster_request *request);

#endif
