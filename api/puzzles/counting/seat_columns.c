#include "api/puzzles/counting/seat_columns.h"

#include "api/encode/escape.h"

enum { MAX_WIDTH = 160, GAP = 1, MAX_SEATS = MAX_WIDTH / (2 + GAP) };

/* A line is held back until it ends, because counterclockwise play fills it from the right. */
typedef struct {
    size_t cell_width;
    uint64_t said[MAX_SEATS]; /* 0 where a seat said nothing */
    size_t used;              /* seats up to the last that spoke */
    rondo_counting_row last;
} line;

static size_t number_width(const seating *seats, rondo_window window) {
    return decimal_width(int_of(word_max(seats->n.word, window.offset.word + window.count)));
}

static bool fits(const seating *seats, size_t cell_width) {
    return seats->n.word <= MAX_SEATS && seats->n.word * (cell_width + GAP) <= MAX_WIDTH;
}

static size_t name_width(const seating *seats) {
    size_t widest = 0;
    for (size_t i = 0; seats->names && i < seats->n.word; i++) {
        widest = word_max(widest, terminal_width(seats->names[i]));
    }
    return widest;
}

static void write_number(const line *current, uint64_t number, writer *out) {
    write_spaces(out, GAP + current->cell_width - decimal_width(int_of(number)));
    write_integer(out, int_of(number));
}

/* Names head the columns too, if there is room for them. */
static void write_header(listing *self, writer *out) {
    line *current = self->state;
    const seating *seats = self->seats;
    const bool named = seats->names && fits(seats, name_width(seats));
    current->cell_width =
        word_max(number_width(seats, self->window), named ? name_width(seats) : 0);
    write_char(out, '\n');
    for (size_t i = 0; i < seats->n.word; i++) {
        write_number(current, i + seats->base, out);
    }
    write_char(out, '\n');
    for (size_t i = 0; named && i < seats->n.word; i++) {
        write_spaces(out, GAP + current->cell_width - terminal_width(seats->names[i]));
        write_for_terminal(out, seats->names[i]);
    }
    write_string(out, named ? "\n" : "");
    for (size_t i = 0; i < seats->n.word * (GAP + current->cell_width); i++) {
        write_char(out, '-');
    }
    write_char(out, '\n');
}

static void end_line(listing *self, writer *out) {
    line *current = self->state;
    for (size_t seat = 0; seat < current->used; seat++) {
        if (current->said[seat]) {
            write_number(current, current->said[seat], out);
        } else {
            write_spaces(out, GAP + current->cell_width);
        }
        current->said[seat] = 0;
    }
    write_string(out, current->used > 0 ? "\n" : "");
    current->used = 0;
}

static bool continues_line(const listing *self, const rondo_counting_row *row) {
    const rondo_counting_row *last = &((const line *)self->state)->last;
    const bool onward = row->direction == RONDO_CLOCKWISE ? row->seat.word > last->seat.word
                                                          : row->seat.word < last->seat.word;
    return onward && !last->reverses;
}

static void write_row(listing *self, const void *any_row, writer *out) {
    const rondo_counting_row *row = any_row;
    line *current = self->state;
    if (!continues_line(self, row)) {
        end_line(self, out);
    }
    current->said[row->seat.word] = row->turn.word;
    current->used = word_max(current->used, row->seat.word + 1);
    current->last = *row;
}

/* A skip of a whole lap or more passes the edge, wherever it lands. */
static void write_row_with_long_skips(listing *self, const void *row, writer *out) {
    const line *current = self->state;
    if (current->last.skips) {
        end_line(self, out);
    }
    write_row(self, row, out);
}

static size_t row_size(const listing *self) {
    (void)self;
    return MAX_WIDTH + 1;
}

const row_encoder *seat_columns_encoder(const rondo_counting *game, const seating *seats,
                                        rondo_window window) {
    static const row_encoder USUAL = {sizeof(line), row_size, write_header,
                                      write_row,    end_line, NULL};
    static const row_encoder WITH_LONG_SKIPS = {
        sizeof(line), row_size, write_header, write_row_with_long_skips, end_line, NULL};
    if (saturating_add(window.offset.word, window.count) == UINT64_MAX ||
        !fits(seats, number_width(seats, window))) {
        return NULL;
    }
    return game->skip_seats < game->n.word ? &USUAL : &WITH_LONG_SKIPS;
}
