/* The words that head a column of names. */
#ifndef API_ROSTER_HEADINGS_H
#define API_ROSTER_HEADINGS_H

#include "api/roster/people.h"
#include "api/roster/sheet.h"

typedef struct {
    column_list names; /* empty if there is no known heading */
    bool is_weak;      /* the heading, such as Student, could also be a person or a role */
    bool is_role;      /* a cell is such a word, or one such as Teacher */
} known_headings;

/* Looks in a row for the headings of a whole name, or of its first and last parts. */
rondo_status headings_find(decoder *owner, const sheet_row *row, known_headings *found);
/* Finds the first column that has this heading, in any letter case; or gives SIZE_MAX. */
rondo_status headings_find_given(decoder *owner, const sheet_row *row, text heading,
                                 size_t *column);

#endif
