/* Finds the people in one text, as users have it: a table from a spreadsheet, a line, a wrapped
 * list, a judge's input, or one person a line. It reads what is plain, and asks about the rest.
 *
 *     sheet.c -> tidy.c -> layout.c -> records.c, for a table  -> doubts.c
 *                                      lines.c, for all else
 */
#ifndef API_ROSTER_ROSTER_H
#define API_ROSTER_ROSTER_H

#include "api/roster/people.h"

/* Adds the people to `list`, and closes it. `column` is names_column, or empty. If `is_one_person`,
 * a line is not split into its words. */
rondo_status roster_read(people *list, text source, text column, bool is_one_person);

#endif
