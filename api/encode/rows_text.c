#include "api/encode/escape.h"
#include "api/encode/rows.h"

enum { LINE_WIDTH = 80, GAP = 2 };

/* ---- The order: seats in aligned lines ---- */

static void begin_order(table *self, writer *out) {
    (void)self;
    write_string(out, "\nOrder:");
}

static void write_order_row(table *self, const void *row, writer *out) {
    int_slot slot;
    const rondo_int number = seat_number(self->seats, row_seat(row), &slot);
    const size_t width = self->seat_width + 1;
    const size_t per_line = width * 20 <= LINE_WIDTH ? 20 : word_max(1, LINE_WIDTH / width);
    write_string(out, self->written % per_line == 0 ? "\n" : "");
    write_spaces(out, width - decimal_width(number));
    write_integer(out, number);
}

static void end_order(table *self, writer *out) {
    write_string(out, self->written > 0 ? "\n" : " none\n");
}

const row_encoder TEXT_ORDER = {0, table_seat_size, begin_order, write_order_row, end_order, NULL};

/* ---- The trace: numbers to the right, words to the left, and names last, where they need no width
 * ---- */

static void write_aligned(const table *self, size_t index, cell content, writer *out) {
    const column *of = &self->layout->columns[index];
    const bool to_the_right = of->kind <= COLUMN_NUMBER;
    const size_t used = !content.is_word ? decimal_width(content.integer)
                        : content.word   ? strlen(content.word)
                                         : 0;
    const size_t padding = word_max(self->widths[index], strlen(of->name)) - used;
    write_spaces(out, (index > 0 ? GAP : 0) + (to_the_right ? padding : 0));
    write_cell(out, content);
    write_spaces(out, !to_the_right && (of[1].name || self->seats->names) ? padding : 0);
}

static void write_header(table *self, writer *out) {
    write_char(out, '\n');
    for (size_t i = 0; self->layout->columns[i].name; i++) {
        write_aligned(self, i, (cell){true, .word = self->layout->columns[i].name}, out);
    }
    write_string(out, self->seats->names ? "  name\n" : "\n");
}

static void write_trace_row(table *self, const void *row, writer *out) {
    for (size_t i = 0; self->layout->columns[i].name; i++) {
        int_slot slot;
        write_aligned(self, i, table_cell(self, &self->layout->columns[i], row, &slot), out);
    }
    if (self->seats->names) {
        write_spaces(out, GAP);
        write_for_terminal(out, self->seats->names[row_seat(row).word]);
    }
    write_char(out, '\n');
}

const row_encoder TEXT_TRACE = {0, table_row_size, write_header, write_trace_row, NULL, NULL};
