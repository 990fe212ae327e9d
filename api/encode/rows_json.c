#include "api/encode/json.h"
#include "api/encode/rows.h"

static void begin_order(table *self, writer *out) {
    (void)self;
    write_string(out, ",\"order\":[");
}

static void begin_trace(table *self, writer *out) {
    (void)self;
    write_string(out, ",\"trace\":[");
}

static void end_array(table *self, writer *out) {
    (void)self;
    write_char(out, ']');
}

static void write_order_row(table *self, const void *row, writer *out) {
    if (self->written > 0) {
        write_char(out, ',');
    }
    json_seat(out, self->seats, row_seat(row));
}

static void write_member(const table *self, const column *of, const void *row, writer *out) {
    int_slot slot;
    const cell content = table_cell(self, of, row, &slot);
    if (of->kind == COLUMN_SEAT) {
        json_seat_members(out, self->seats, row_seat(row));
    } else if (of->kind == COLUMN_BOOLEAN) {
        write_cell(json_key(out, of->name), content);
    } else if (content.is_word) {
        json_word(json_key(out, of->name), content.word);
    } else {
        json_integer(json_key(out, of->name), content.integer);
    }
}

static void write_trace_row(table *self, const void *row, writer *out) {
    write_string(out, self->written > 0 ? ",{" : "{");
    for (const column *of = self->layout->columns; of->name; of++) {
        write_member(self, of, row, out);
    }
    write_char(out, '}');
}

const row_encoder JSON_ORDER = {0, table_seat_size, begin_order, write_order_row, end_array};
const row_encoder JSON_TRACE = {0, table_row_size, begin_trace, write_trace_row, end_array};
