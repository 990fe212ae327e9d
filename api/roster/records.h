/* Reads the people of a table whose layout is known. */
#ifndef API_ROSTER_RECORDS_H
#define API_ROSTER_RECORDS_H

#include "api/roster/layout.h"

/* Unless the columns were chosen by the request, it asks for others when many rows
 * have no name. */
rondo_status records_read(people *list, const layout *table);

#endif
