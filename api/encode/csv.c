#include "api/encode/csv.h"

#include "api/encode/escape.h"

static void write_header(table *self, writer *out) {
    for (const column *of = self->layout->columns; of->name; of++) {
        write_string(out, of->name);
        write_string(out, of->kind == COLUMN_SEAT && self->seats->names ? ",name" : "");
        write_char(out, of[1].name ? ',' : '\n');
    }
}

static void write_row(table *self, const void *row, writer *out) {
    for (const column *of = self->layout->columns; of->name; of++) {
        int_slot slot;
        if (of->kind == COLUMN_SEAT_LIST) {
            table_write_list(self, row_list(of, row), out);
        } else {
            write_cell(out, table_cell(self, of, row, &slot));
        }
        if (of->kind == COLUMN_SEAT && self->seats->names) {
            write_char(out, ',');
            write_for_csv(out, self->seats->names[row_seat(row).word]);
        }
        write_char(out, of[1].name ? ',' : '\n');
    }
}

const row_encoder CSV_TRACE = {0, table_row_size, write_header, write_row, NULL, NULL};
