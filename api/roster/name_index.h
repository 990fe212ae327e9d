/* Finds a seat by the name of who sits there, in any letter case. */
#ifndef API_ROSTER_NAME_INDEX_H
#define API_ROSTER_NAME_INDEX_H

#include "api/roster/people.h"

/* Folding makes text at most three times as long, and so does decomposing it. */
enum { MAX_KEY_BYTES = 9 * MAX_NAME_BYTES };

/* Takes away the letter case of a name, and writes its accents in one way (NFD). */
rondo_status name_fold(decoder *self, text name, char buffer[MAX_KEY_BYTES], text *folded);

/* Whether the text is for a seat, the seats have names, and it is not numbers. */
bool may_be_name(const decoder *self, const parameter *rules, text written);
/* `*seat` is numbered as users do. A name that two people share is refused. */
rondo_status name_index_find(decoder *self, const parameter *rules, text name, bool *found,
                             rondo_int *seat);
/* Finds the seat of a name, and refuses one that nobody has or that two people share. */
rondo_status name_index_require(decoder *self, const parameter *rules, text name, rondo_int *seat);
/* Lends, for each person, the place of the first who has the same name. */
rondo_status name_index_namesakes(people *list, const uint32_t **firsts);
void name_index_release(people *list);

#endif
