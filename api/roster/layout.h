/* Finds a table's header and the columns that hold its names, or asks for them. */
#ifndef API_ROSTER_LAYOUT_H
#define API_ROSTER_LAYOUT_H

#include "api/roster/people.h"
#include "api/roster/sheet.h"

/* What the text shows a table's first row to be. */
typedef enum { TOP_UNKNOWN, TOP_MAYBE_HEADER, TOP_HEADER, TOP_PERSON } top_kind;

typedef struct {
    sheet all;
    const sheet_row *top; /* the table's first row, which stands below any titles */
    top_kind top_is;
    column_list names; /* empty until they are found */
    bool is_chosen;    /* they are those of names_column */
} layout;

/* The rows of people. */
static inline sheet layout_body(const layout *self) {
    return sheet_from(self->all, self->top + (self->top_is == TOP_HEADER));
}

/* Finds the top row, and the names as well if known headings stand over them. */
rondo_status layout_find(decoder *owner, sheet rows, layout *found);
/* Takes the columns that `names_column` gives. */
rondo_status layout_choose(decoder *owner, layout *self, text choice);
/* Takes the one column that can hold the names, or asks which it is. */
rondo_status layout_infer(decoder *owner, layout *self);
/* Adds the columns that could hold names to the problem's offers, and refuses the request. */
rondo_status layout_ask(decoder *owner, const layout *self);

#endif
