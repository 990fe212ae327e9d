/* Those who were read, from a roster or from a list. */
#ifndef API_ROSTER_PEOPLE_H
#define API_ROSTER_PEOPLE_H

#include "api/base/decoder.h"
#include "api/encode/writer.h"

enum { MAX_JOINED_COLUMNS = 4 };

/* The columns, from 0, whose cells are joined to make a name. */
typedef struct {
    size_t items[MAX_JOINED_COLUMNS];
    size_t count;
} column_list;

/* How sure a roster makes it that an entry is a person. */
typedef enum {
    STANDING_PLAIN,
    STANDING_OWN_ADDRESS, /* no other entry has its address, which tells it from a namesake */
    DOUBT_TITLE,          /* this and the rest are doubts */
    DOUBT_HEADING,
    DOUBT_UNLIKE,
    DOUBT_SHORT_ROW,
    DOUBT_LONG_ROW,
    DOUBT_WHOLE_ROW,
    DOUBT_APART,
    DOUBT_REPEAT,
} standing;

/* All of it is copied, so that the decoded request can be freed before solving. */
typedef struct people {
    decoder *decoder;
    const parameter *rules;
    STACK(text) names; /* only their lengths are set until people_close, as `bytes` may move */
    writer bytes;
    STACK(uint8_t) standings; /* one for each name; or none, if they are taken as they were typed */
    bool has_numbers;         /* some name is all digits, and so could be taken for a seat */
    bool is_reduced;          /* someone has been left out */
    struct name_index *index; /* made when it is first needed */

    /* These are set if the names come from a table. */
    size_t width;
    text *headings; /* `width` of them; or NULL if it has no header */
    column_list name_columns;
} people;

/* An empty name adds nobody. */
rondo_status people_add(people *self, text name);
/* Adds an entry of a roster, which may be doubted. Its name is not empty. */
rondo_status people_add_entry(people *self, text name, standing verdict);
/* Ends the adding, unless that has been done. */
void people_close(people *self);

/* An entry keeps the first reason that it was doubted for. */
void people_doubt(people *self, size_t entry, standing reason);

#endif
