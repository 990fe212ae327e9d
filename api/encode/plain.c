#include "api/encode/plain.h"

#include "api/encode/escape.h"
#include "api/encode/prose.h"
#include "api/encode/rows.h"

static char line_break(const writer *out) {
    return out->one_line ? '\t' : '\n';
}

/* Names are escaped, so a tab or a line break is always one that this file wrote. */
static void separate(writer *out, char separator) {
    if (out->length > 0 && out->bytes[out->length - 1] != '\n' &&
        out->bytes[out->length - 1] != '\t') {
        write_char(out, separator);
    }
}

static char seat_separator(const writer *out, const seating *seats) {
    return (char)(seats->names ? line_break(out) : ' ');
}

static void write_number_or_name(writer *out, const seating *seats, rondo_int seat) {
    if (seats->names) {
        write_for_terminal(out, seats->names[seat.word]);
    } else {
        write_seat(out, seats, seat);
    }
}

void plain_integer(writer *out, rondo_int value) {
    separate(out, ' ');
    write_integer(out, value);
}

void plain_seat(writer *out, const seating *seats, rondo_int seat) {
    separate(out, seat_separator(out, seats));
    write_number_or_name(out, seats, seat);
}

void plain_words(writer *out, const uint32_t *words, size_t count, uint64_t offset) {
    for (size_t i = 0; i < count; i++) {
        plain_integer(out, int_of(words[i] + offset));
    }
}

void plain_break(writer *out) {
    separate(out, line_break(out));
}

/* ---- The order ---- */

static void write_order_row(listing *self, const void *row, writer *out) {
    if (self->written > 0) {
        write_char(out, seat_separator(out, self->seats));
    }
    write_number_or_name(out, self->seats, row_seat(row));
}

static size_t write_order_run(const listing *self, const char *rows, size_t count, writer *out) {
    if (self->written == 0 || self->seats->names || self->seats->n.big) {
        return 0;
    }
    return listing_write_seats(self, rows, count, ' ', out);
}

const row_encoder PLAIN_ORDER = {0,    listing_person_size, NULL, write_order_row,
                                 NULL, write_order_run};
