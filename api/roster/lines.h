/* Reads the rosters that are not tables: a list in a line or wrapped over several, and one person a
 * line. */
#ifndef API_ROSTER_LINES_H
#define API_ROSTER_LINES_H

#include "api/roster/people.h"
#include "api/roster/sheet.h"

/* Whether the rows are one list, in a line or running on from line to line. */
bool lines_are_list(sheet rows);
/* Each cell is a person, as it was typed. In the last, "and" separates too. */
rondo_status lines_read_cells(people *list, sheet rows);
/* The same for a single row, but if it has no separator, each word is a person. */
rondo_status lines_read_words(people *list, sheet line);

/* Whether each row is one entry, such as `Ada` or `Byron, Ada`. */
bool lines_are_column(sheet rows);
/* Each row is a person. `heading` is the row that heads them, or NULL. */
rondo_status lines_read_column(people *list, sheet rows, const sheet_row *heading);

#endif
