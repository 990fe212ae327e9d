#include "api/encode/prose.h"

#include "api/encode/escape.h"
#include "api/encode/rows.h"

enum { LINE_WIDTH = 80, MOST_SEATS_PER_LINE = 20, GAP = 2 };

void write_seat(writer *out, const seating *seats, rondo_int seat) {
    int_slot slot;
    write_integer(out, seat_number(seats, seat, &slot));
}

void write_seat_and_name(writer *out, const seating *seats, rondo_int seat) {
    write_seat(out, seats, seat);
    if (seats->names) {
        write_string(out, " (");
        write_for_terminal(out, seats->names[seat.word]);
        write_char(out, ')');
    }
}

void write_count(writer *out, rondo_int count, const char *noun) {
    write_integer(out, count);
    write_format(out, " %s%s", noun, count.word == 1 ? "" : "s");
}

void write_seating(writer *out, const seating *seats) {
    write_count(out, seats->n, "seat");
    write_format(out, ", numbered from %d.\n", (int)seats->base);
}

void write_words(writer *out, const uint32_t *words, size_t count, uint64_t offset) {
    write_list(out, (seat_list){words, count}, offset);
    write_char(out, '\n');
}

/* A row ends with its person's name, if there are names. */
static void write_name(const listing *self, const void *row, writer *out) {
    if (self->seats->names) {
        write_spaces(out, GAP);
        write_for_terminal(out, self->seats->names[row_seat(row).word]);
    }
}

/* ---- The order: seats in aligned lines, or one a line with its name ---- */

static void begin_order(listing *self, writer *out) {
    (void)self;
    write_string(out, "\nOrder:");
}

static size_t seats_per_line(size_t width) {
    return word_min(MOST_SEATS_PER_LINE, word_max(1, LINE_WIDTH / width));
}

static void write_order_row(listing *self, const void *row, writer *out) {
    int_slot slot;
    const rondo_int number = seat_number(self->seats, row_seat(row), &slot);
    const size_t width = self->seat_width + 1;
    const bool starts_line = self->seats->names || self->written % seats_per_line(width) == 0;
    write_string(out, starts_line ? "\n" : "");
    write_spaces(out, width - decimal_width(number));
    write_integer(out, number);
    write_name(self, row, out);
}

static void end_order(listing *self, writer *out) {
    write_string(out, self->written > 0 ? "\n" : " none\n");
}

const row_encoder TEXT_ORDER = {0,   listing_person_size, begin_order, write_order_row, end_order,
                                NULL};

/* ---- The trace ---- */

/* Numbers go to the right and words to the left. Names come last, where they need no width. */
static void write_aligned(const listing *self, size_t index, cell content, writer *out) {
    const column *of = &self->layout->columns[index];
    const bool to_the_right = of->kind <= COLUMN_NUMBER;
    size_t used = 0;
    if (!content.is_word) {
        used = decimal_width(content.integer);
    } else if (content.word) {
        used = strlen(content.word);
    }
    const size_t padding = word_max(self->widths[index], strlen(of->name)) - used;
    write_spaces(out, (index > 0 ? GAP : 0) + (to_the_right ? padding : 0));
    write_cell(out, content);
    write_spaces(out, !to_the_right && (of[1].name || self->seats->names) ? padding : 0);
}

static void write_aligned_list(const listing *self, size_t index, const void *row, writer *out) {
    const column *of = &self->layout->columns[index];
    write_spaces(out, GAP);
    const size_t end = out->length + word_max(self->widths[index], strlen(of->name));
    write_list(out, row_list(of, row), self->seats->base);
    write_spaces(out, self->seats->names && end > out->length ? end - out->length : 0);
}

static void write_header(listing *self, writer *out) {
    write_char(out, '\n');
    for (size_t i = 0; self->layout->columns[i].name; i++) {
        write_aligned(self, i, (cell){true, .word = self->layout->columns[i].name}, out);
    }
    write_string(out, self->seats->names ? "  name\n" : "\n");
}

static void write_trace_row(listing *self, const void *row, writer *out) {
    for (size_t i = 0; self->layout->columns[i].name; i++) {
        const column *of = &self->layout->columns[i];
        int_slot slot;
        if (of->kind == COLUMN_SEAT_LIST) {
            write_aligned_list(self, i, row, out);
        } else {
            write_aligned(self, i, listing_cell(self, of, row, &slot), out);
        }
    }
    write_name(self, row, out);
    write_char(out, '\n');
}

const row_encoder TEXT_TRACE = {0, listing_row_size, write_header, write_trace_row, NULL, NULL};
