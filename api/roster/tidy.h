/* Takes from a sheet what is never a person, whatever the sheet's shape. */
#ifndef API_ROSTER_TIDY_H
#define API_ROSTER_TIDY_H

#include "api/roster/sheet.h"

/* Drops comments, ruled lines, titles, a first line that counts the rest, and bullets. */
void tidy_sheet(sheet *self);

bool is_comment(text line);
/* Whether it ends in a colon. */
bool is_label(text cell);
/* Whether it sums a table up, as `Total: 28`, `Average` and `(28 rows)` do. */
bool is_total(text cell);

#endif
