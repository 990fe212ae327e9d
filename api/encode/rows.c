#include "api/encode/rows.h"

#include <assert.h>

enum { PUNCTUATION = 6 };       /* round one value and its name: ,"":"" */
enum { MAX_ALIGNED_LIST = 40 }; /* a wider list pushes what follows it out of line */

static size_t column_width(const listing *self, column_kind kind, rondo_int largest_number) {
    int_slot slot;
    switch (kind) {
    case COLUMN_TURN:
        return decimal_width(int_add(self->window.offset, int_of(self->window.count), &slot));
    case COLUMN_NUMBER:
        return decimal_width(largest_number);
    case COLUMN_DIRECTION:
        return strlen(direction_word(RONDO_COUNTERCLOCKWISE));
    case COLUMN_BOOLEAN:
    case COLUMN_WORD:
        return MAX_WORD_WIDTH;
    case COLUMN_SEAT_LIST:
        return word_min(self->longest_list * (self->seat_width + 1) - 1, MAX_ALIGNED_LIST);
    default:
        return self->seat_width;
    }
}

void listing_measure(listing *self, rondo_int largest_number) {
    self->seat_width = decimal_width(self->seats->n);
    for (size_t i = 0; self->layout->columns[i].name; i++) {
        if (self->layout->columns[i].kind == COLUMN_SEAT_LIST) {
            self->longest_list = word_min(self->seats->n.word, largest_number.word);
        }
        self->widths[i] = column_width(self, self->layout->columns[i].kind, largest_number);
    }
}

size_t listing_row_size(const listing *self) {
    size_t size = strlen(",{}") + (self->name_size ? self->name_size + strlen(",\"name\":") : 0);
    for (size_t i = 0; self->layout->columns[i].name; i++) {
        size += strlen(self->layout->columns[i].name) + self->widths[i] + PUNCTUATION;
    }
    return size;
}

size_t listing_seat_size(const listing *self) {
    return self->seat_width + strlen(",\"\"");
}

size_t listing_person_size(const listing *self) {
    return listing_seat_size(self) + self->name_size;
}

/* The loop keeps the writer's state in registers, as it is most of the time of a long order. */
size_t listing_write_seats(const listing *self, const char *rows, size_t count, char separator,
                           writer *out) {
    assert(!self->seats->n.big);
    const size_t stride = self->layout->stride;
    const uint64_t base = self->seats->base;
    char *end = out->bytes + out->length;
    count = word_min(count, (out->paid - out->length) / (1 + DIGITS_ROOM));
    for (size_t i = 0; i < count; i++) {
        *end++ = separator;
        end += put_digits(end, row_seat(rows + i * stride).word + base);
    }
    out->length = (size_t)(end - out->bytes);
    return count;
}

void write_list(writer *out, seat_list list, uint64_t base) {
    for (size_t i = 0; i < list.length; i++) {
        write_text(out, (text){" ", i > 0});
        write_integer(out, int_of(list.seats[i] + base));
    }
}

void write_cell(writer *out, cell content) {
    if (!content.is_word) {
        write_integer(out, content.integer);
    } else if (content.word) {
        write_string(out, content.word);
    }
}
