/* Reads text as rows of cells, through libcsv. It holds one row at a time. */
#ifndef API_ROSTER_CELLS_H
#define API_ROSTER_CELLS_H

#include "api/decode/field.h"

typedef struct {
    /* The current row. Its cells are trimmed, and last until cells_go_to or cells_close. */
    text line; /* as it was written, but trimmed */
    text *cells;
    size_t count;
    size_t filled; /* the cells that are not empty; 0 after the last row */

    decoder *decoder;
    text source, rest;
    char separator;
    bool splits_wide; /* the commas and semicolons of East Asian scripts separate too */
    char *store;      /* each row's cells are copied to the offset that the row has in `source` */
    char *unused;
    size_t capacity;
    bool row_ended;
    rondo_status status; /* of libcsv's callbacks, which cannot return one */
} cell_reader;

rondo_status cells_open(cell_reader *self, decoder *owner, text source);
/* Reads afresh from the top, as far as row `number`, from 0. Empty rows are not counted. */
rondo_status cells_go_to(cell_reader *self, char separator, bool splits_wide, size_t number);
/* Moves to the next row that is not empty. */
rondo_status cells_next(cell_reader *self);
void cells_close(cell_reader *self);

/* A tab, a comma or a semicolon. */
char cells_likely_separator(text source);
/* What is inside the brackets, trimmed, if one pair encloses all of the list; else the list. */
text cells_unwrap(text list);

#endif
