#include "api/decode/drawing.h"

#include "api/decode/split.h"

enum { MAX_OFFERED = 100 };

/* The numbers in reading order: the top, then left and right of each line, then the bottom. */
typedef struct {
    text numbers[MAX_OFFERED];
    size_t count;
    bool has_words;
} drawing;

static size_t read_line(text line, drawing *self) {
    const size_t before = self->count;
    size_t commas;
    for (text number; self->count - before < 3 && (number = split_number(&line, &commas)).length;) {
        self->numbers[self->count++ % MAX_OFFERED] = number;
        self->has_words |= text_span(number, "0123456789") < number.length;
    }
    return self->count - before;
}

/* No drawing is this long, and looking through a longer text would take too long. */
enum { LONGEST_DRAWING = 1 << 16 };

static bool read_drawing(text rest, drawing *self) {
    self->count = 0;
    self->has_words = false;
    while (rest.length > 0) {
        const size_t before = self->count;
        const size_t on_line = read_line(text_split(&rest, "\r\n"), self);
        const bool fits = before == 0 ? on_line == 1 : before % 2 == 1 && on_line <= 2;
        if (on_line > 0 && !fits) {
            return false;
        }
    }
    return self->count >= 3 && !self->has_words;
}

static text clockwise(const drawing *self, size_t seat) {
    const size_t place = 2 * seat <= self->count ? word_min(2 * seat, self->count - 1)
                                                 : 2 * (self->count - seat) - 1;
    return self->numbers[place];
}

rondo_status drawing_refuse(decoder *self, const char *name, text source) {
    drawing shape;
    if (source.length > LONGEST_DRAWING || !read_drawing(source, &shape)) {
        return RONDO_OK;
    }
    char offer[API_DETAIL_SIZE - 150];
    writer out = writer_into(offer, sizeof offer);
    for (size_t seat = 0; seat < shape.count && shape.count <= MAX_OFFERED; seat++) {
        write_string(&out, seat ? "," : ": ");
        write_text(&out, clockwise(&shape, seat));
    }
    return REFUSE_INVALID(self->problem, name,
                          "%s looks like a drawing of the clock. Send the numbers on one line, "
                          "clockwise from the top%s",
                          name, out.status == RONDO_OK && out.length ? writer_string(&out) : ".");
}
