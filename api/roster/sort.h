/* What a cell looks like, and what the cells of a column have in common. */
#ifndef API_ROSTER_SORT_H
#define API_ROSTER_SORT_H

#include "api/roster/sheet.h"

typedef enum {
    SORT_WORD,
    SORT_CODE, /* a word with a digit, such as 7B */
    SORT_MARK, /* a grade, an initial or a sign, such as B+ or a tick */
    SORT_NUMBER,
    SORT_TIME,
    SORT_ADDRESS,
    SORT_LINK,
    SORT_EMPTY,
} cell_sort;

cell_sort sort_of(text cell);

/* Whether names are usually of this sort. */
static inline bool is_wordy(cell_sort sort) {
    return sort == SORT_WORD || sort == SORT_CODE;
}

static inline bool is_data(cell_sort sort) {
    return sort >= SORT_NUMBER && sort != SORT_EMPTY;
}

/* The value of up to nine digits; 0 for anything else. */
size_t small_number(text cell);

/* A column is judged by its first rows, and a table by its first columns. */
enum { PROFILED_ROWS = 60, PROFILED_COLUMNS = 60 };

typedef struct {
    size_t rows, filled, distinct;
    size_t cells_of[SORT_EMPTY + 1]; /* which does not count the empty ones */
    cell_sort usual;                 /* the commonest sort of those that are filled */
} profile;

profile profile_of(sheet rows, size_t column);
/* Whether one of the first `count` rows has this cell in that column. */
bool column_has(sheet rows, size_t count, size_t column, text cell);

#endif
