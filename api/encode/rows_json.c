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

/* Seats that need no quotes, with the writer's state in registers. */
static size_t write_order_run(const table *self, const char *rows, size_t count, writer *out) {
    if (self->written == 0 || json_quotes(out, self->seats->n) || self->seats->n.big) {
        return 0;
    }
    const size_t row_size = self->layout->row_size;
    const uint64_t base = self->seats->base;
    char *end = out->bytes + out->length;
    count = word_min(count, (out->paid - out->length) / (1 + DIGITS_ROOM));
    for (size_t i = 0; i < count; i++) {
        *end++ = ',';
        end += put_digits(end, row_seat(rows + i * row_size).word + base);
    }
    out->length = (size_t)(end - out->bytes);
    return count;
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

const row_encoder JSON_ORDER = {0,         table_seat_size, begin_order, write_order_row,
                                end_array, write_order_run};
const row_encoder JSON_TRACE = {0, table_row_size, begin_trace, write_trace_row, end_array, NULL};
