#include "api/encode/prose.h"

#include "api/encode/escape.h"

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
    for (size_t i = 0; i < count; i++) {
        write_spaces(out, i > 0);
        write_integer(out, int_of(words[i] + offset));
    }
    write_char(out, '\n');
}
