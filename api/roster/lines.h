/* Reads the rosters that are not tables: a list in a line or wrapped over several, and one person a
 * line. */
#ifndef API_ROSTER_LINES_H
#define API_ROSTER_LINES_H

#include "api/roster/people.h"
#include "api/roster/sheet.h"

/* Whether the rows are one list of words that runs on from line to line. */
bool lines_are_wrapped(sheet rows);
/* Each cell is a person, as it was typed. */
rondo_status lines_read_cells(people *list, sheet rows);
/* Each word is a person. */
rondo_status lines_read_words(people *list, text line);

/* Whether the row is a name such as `Byron, Ada`. */
bool line_is_inverted_name(const sheet_row *row);
/* Each row is a person. `heading` is the row that heads them, or NULL. */
rondo_status lines_read_column(people *list, sheet rows, const sheet_row *heading);

#endif
