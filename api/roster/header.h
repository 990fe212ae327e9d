/* Finds the header of a table of people, and the columns that hold their names. */
#ifndef API_ROSTER_HEADER_H
#define API_ROSTER_HEADER_H

#include "api/roster/cells.h"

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

#endif
