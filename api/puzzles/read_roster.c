/* /read/roster: the people as any puzzle would seat them. Binding `names` has done all the work. */
#include "api/puzzles/circle.h"

static const parameter PARAMETERS[] = {ROSTER_PARAMETERS(.required = true), PARAMETER_BASE};

static rondo_status check(call *self) {
    const argument *names = argument_named(call_arguments(self), "names");
    const argument *base = argument_named(call_arguments(self), "base");
    self->seats = (seating){int_of(names->count), base->integer.word, names->names};
    return RONDO_OK;
}

static rondo_status solve(call *self) {
    (void)self;
    return RONDO_OK;
}

static void write_json(const call *self, writer *out) {
    write_char(json_key(out, "names"), '[');
    for (size_t i = 0; i < self->seats.n.word; i++) {
        json_string(json_entry(out), self->seats.names[i]);
    }
    write_char(out, ']');
    const people *list = self->people;
    if (list->width == 0) {
        return;
    }
    write_char(json_key(out, "columns"), '[');
    for (size_t i = 0; i < list->width; i++) {
        if (list->headings) {
            json_string(json_entry(out), list->headings[i]);
        } else {
            write_integer(json_entry(out), int_of(i + 1));
        }
    }
    write_string(out, "],\"names_column\":[");
    for (size_t i = 0; i < list->name_columns.count; i++) {
        write_integer(json_entry(out), int_of(list->name_columns.items[i] + 1));
    }
    write_char(out, ']');
}

static void write_sentences(const call *self, writer *out) {
    const column_list *used = &self->people->name_columns;
    for (size_t i = 0; i < used->count; i++) {
        const char *lead = used->count > 1 ? "The names are columns " : "The names are column ";
        write_format(out, "%s%zu%s", i ? list_separator(i, i + 1 == used->count, " and ") : lead,
                     used->items[i] + 1, i + 1 == used->count ? ".\n" : "");
    }
    write_seating(out, &self->seats);
    for (size_t i = 0; i < self->seats.n.word; i++) {
        write_seat_and_name(out, &self->seats, int_of(i));
        write_char(out, '\n');
    }
}

static void write_plain(const call *self, writer *out) {
    for (size_t i = 0; i < self->seats.n.word; i++) {
        plain_seat(out, &self->seats, int_of(i));
    }
}

const route ROSTER_ROUTE = {
    .path = "/read/roster",
    .summary = "The people in a roster, as a puzzle would seat them.",
    .example = "{\"names\":\"Name,Age\\nAda,7\\nBo,8\"}",
    .commands = {"rondo read roster names=Ada,Bo,Cy without=Bo"},
    .parameters = PARAMETERS,
    .parameter_count = COUNT_OF(PARAMETERS),
    .check = check,
    .cheaper = "Send fewer names.",
    .solve = solve,
    .write_json = write_json,
    .write_text = write_sentences,
    .write_plain = write_plain,
};
