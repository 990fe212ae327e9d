#include "api/decode/seats.h"

#include "api/base/prices.h"
#include "api/roster/roster.h"

rondo_status seats_add_if_name(integer_list *self, text piece, bool *added) {
    rondo_int seat;
    TRY(name_index_find(self->decoder, self->rules, piece, added, &seat));
    return *added ? integers_append(self, seat, MARK_NONE) : RONDO_OK;
}

/* A name may hold commas and spaces, so a text is tried whole before it is split. */
static rondo_status add_named_cell(integer_list *self, text content) {
    if (text_is_numeric(content)) {
        return integers_add_numbers(self, content);
    }
    bool added;
    TRY(seats_add_if_name(self, content, &added));
    if (added) {
        return RONDO_OK;
    }
    /* It is a list of words if its first is a seat. Otherwise the error is about all of it. */
    text rest = content;
    size_t commas;
    const text first = integers_split(&rest, &commas);
    TRY(seats_add_if_name(self, first, &added));
    if (added) {
        return integers_add_numbers(self, text_after(rest, text_span(rest, ",;") > 0));
    }
    if (text_is_numeric(first)) {
        return integers_add_numbers(self, content);
    }
    return integers_add_entry(self, string_value(content));
}

rondo_status seats_add_named(integer_list *self, text list) {
    TRY(budget_spend(self->decoder->budget, list.length * WORK_PER_STUDIED_BYTE));
    cell_reader reader;
    TRY(cells_open(&reader, self->decoder, list));
    TRY(cells_go_to(&reader, likely_separator(list), true, 0));
    while (reader.filled > 0) {
        bool added;
        TRY(seats_add_if_name(self, reader.line, &added));
        for (size_t i = 0; !added && i < reader.cells.count; i++) {
            if (reader.cells.items[i].length > 0) {
                TRY(add_named_cell(self, reader.cells.items[i]));
            }
        }
        TRY(cells_next(&reader));
    }
    cells_close(&reader);
    return RONDO_OK;
}
