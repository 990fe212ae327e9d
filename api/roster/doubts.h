/* Decides who stays: `without` takes people out, and `doubts` deals with the entries of a roster
 * that may not be people. */
#ifndef API_ROSTER_DOUBTS_H
#define API_ROSTER_DOUBTS_H

#include "api/roster/people.h"

/* The values of `doubts`, the default first. */
extern const char *const DOUBTS_WORDS[];

/* Afterwards the list has only those who stay. */
rondo_status people_settle(people *list, const argument *without);

#endif
