/* Finds a seat by the name of who sits there, in any letter case. */
#ifndef API_ROSTER_NAME_INDEX_H
#define API_ROSTER_NAME_INDEX_H

#include "api/roster/people.h"

/* Folding makes text at most three times as long, and so does decomposing it. */
enum { MAX_KEY_BYTES = 9 * MAX_NAME_BYTES };

/* Takes away the letter case of a name, and writes its accents in one way (NFD). */
rondo_status name_fold(decoder *self, text name, char buffer[MAX_KEY_BYTES], text *folded);

#define NOBODY SIZE_MAX

/* Finds the place of the first who has the name, or NOBODY. Zeros before a number do not count. */
rondo_status name_index_find(people *list, text name, size_t *place, bool *is_shared);
/* Finds who was most likely meant by a part of a name, or NOBODY. */
rondo_status name_index_nearest(people *list, text part, size_t *nearest);
/* Lends, for each person, the place of the first who has the same name. */
rondo_status name_index_namesakes(people *list, const uint32_t **firsts);
/* Takes out of the list each person whose flag is set, and drops an index of the old places. */
void name_index_remove(people *list, const bool *leaves);
void name_index_release(people *list);

#endif
