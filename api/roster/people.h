/* Those who were read, from a roster or from a list. */
#ifndef API_ROSTER_PEOPLE_H
#define API_ROSTER_PEOPLE_H

#include "api/base/decoder.h"
#include "api/encode/writer.h"

/* The names are copied, so that the decoded request can be freed before solving. */
typedef struct people {
    decoder *decoder;
    const parameter *rules;
    STACK(text) names; /* only their lengths are set until people_close, as `bytes` may move */
    writer bytes;
    bool is_reduced;          /* `without` has taken someone out */
    struct name_index *index; /* made when it is first needed */

    /* What the doubts need to know of how they were read. */
    bool is_roster, is_single_column;
    STACK(uint8_t) cells; /* from a table: bit i is set if the person's row fills column i */
    unsigned usual_cells; /* the bits that a person's row is expected to have */
} people;

/* Adds a person, whose name has two parts. Either may be empty, and if both are, it adds nobody. */
rondo_status people_add(people *self, text first, text last);
/* Ends the adding. */
void people_close(people *self);
/* Warns of doubtful entries, and then takes out those whose seats are in `without`. */
rondo_status people_settle(people *self, const argument *without);

#endif
