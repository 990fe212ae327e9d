/* The words that head a column of names. */
#ifndef API_ROSTER_HEADINGS_H
#define API_ROSTER_HEADINGS_H

#include "api/roster/people.h"
#include "api/roster/sheet.h"

typedef struct {
    column_list names; /* empty if there is no known heading */
    bool is_weak;      /* the heading, such as Student, could also be a person or a role */
} known_headings;

/* Looks in a row for the headings of a whole name, or of its first and last parts. */
rondo_status headings_find(decoder *owner, const sheet_row *row, known_headings *found);

#define NO_COLUMN SIZE_MAX

/* Finds the first column that has this heading, in any letter case, or NO_COLUMN. */
rondo_status headings_find_given(decoder *owner, const sheet_row *row, text wanted, size_t *column);

#endif
