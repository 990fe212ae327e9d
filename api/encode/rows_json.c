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

static void write_value(const table *self, const column *of, const void *row, writer *out) {
    int_slot slot;
    const cell content = table_cell(self, of, row, &slot);
    if (!content.is_word) {
        json_integer(out, content.integer);
    } else if (of->kind == COLUMN_BOOLEAN) {
        write_cell(out, content);
    } else {
        json_word(out, content.word);
    }
    if (of->kind == COLUMN_SEAT && self->seats->names) {
        json_string(json_key(out, "name"), self->seats->names[row_seat(row).word]);
    }
}

static void write_trace_row(table *self, const void *row, writer *out) {
    if (self->written > 0) {
        write_char(out, ',');
    }
    write_char(out, '{');
    for (const column *of = self->layout->columns; of->name; of++) {
        write_text(out, text_after(of->key, of == self->layout->columns));
        write_value(self, of, row, out);
    }
    write_char(out, '}');
}

const row_encoder JSON_ORDER = {0, table_seat_size, begin_order, write_order_row, end_array};
const row_encoder JSON_TRACE = {0, table_row_size, begin_trace, write_trace_row, end_array};
