#include "api/encode/json.h"

#include "api/encode/escape.h"
#include "api/encode/rows.h"

void json_boolean(writer *out, bool value) {
    write_string(out, value ? "true" : "false");
}

void json_string(writer *out, text raw) {
    write_char(out, '"');
    write_for_json(out, raw);
    write_char(out, '"');
}

void json_word(writer *out, const char *word) {
    if (!word) {
        write_string(out, "null");
        return;
    }
    write_char(out, '"');
    write_string(out, word);
    write_char(out, '"');
}

void json_signed(writer *out, bool negative, rondo_int magnitude) {
    const text quote = {"\"", json_quotes(out, magnitude)};
    write_text(out, quote);
    write_text(out, (text){"-", negative});
    write_integer(out, magnitude);
    write_text(out, quote);
}

void json_seat_members(writer *out, const seating *seats, rondo_int seat) {
    json_seat(json_key(out, "seat"), seats, seat);
    if (seats->names) {
        json_string(json_key(out, "name"), seats->names[seat.word]);
    }
}

void json_words(writer *out, const uint32_t *words, size_t count, uint64_t offset) {
    write_char(out, '[');
    for (size_t i = 0; i < count; i++) {
        json_integer(json_entry(out), int_of(words[i] + offset));
    }
    write_char(out, ']');
}

/* ---- The order ---- */

static void begin_order(listing *self, writer *out) {
    (void)self;
    write_string(out, ",\"order\":[");
}

static void end_order(listing *self, writer *out) {
    (void)self;
    write_char(out, ']');
}

static void write_order_row(listing *self, const void *row, writer *out) {
    if (self->written > 0) {
        write_char(out, ',');
    }
    json_seat(out, self->seats, row_seat(row));
}

static size_t write_order_run(const listing *self, const char *rows, size_t count, writer *out) {
    if (self->written == 0 || json_quotes(out, self->seats->n) || self->seats->n.big) {
        return 0;
    }
    return listing_write_seats(self, rows, count, ',', out);
}

const row_encoder JSON_ORDER = {0,         listing_seat_size, begin_order, write_order_row,
                                end_order, write_order_run};
