/* Finds the people in one text, as people have it: a table from a spreadsheet, a line, a wrapped
 * list, a judge's input, or one person a line. Whatever is dropped or chosen gets a warning. */
#ifndef API_ROSTER_ROSTER_H
#define API_ROSTER_ROSTER_H

#include "api/decode/field.h"

typedef struct {
    text column;        /* names_column; or empty */
    bool is_one_person; /* n is 1, so a line of words is not split */
    /* Called for each person, with the two parts of the name. Either may be empty. */
    rondo_status (*add)(void *context, text first, text last);
    void *context;
} roster_request;

rondo_status roster_read(decoder *owner, text source, const roster_request *request);

#endif
