/* The values of a reply in JSON. cJSON is not used here: it rounds integers, and cannot stream. */
#ifndef API_ENCODE_JSON_H
#define API_ENCODE_JSON_H

#include "api/base/seating.h"
#include "api/encode/writer.h"
#include "core/base/compiler.h"

/* Both write a comma unless an object or array has just opened, and return `out` for the value. */
static inline writer *json_entry(writer *out) {
    if (out->length > 0 && out->bytes[out->length - 1] != '{' &&
        out->bytes[out->length - 1] != '[') {
        write_char(out, ',');
    }
    return out;
}

/* Inlined, so that the length of a constant key is known. */
ALWAYS_INLINE writer *json_key(writer *out, const char *key) {
    const text name = text_of(key);
    const size_t length = name.length;
    char *room = writer_room(json_entry(out), length + strlen("\"\":"));
    if (room) {
        room[0] = '"';
        memcpy(room + 1, name.bytes, length);
        room[length + 1] = '"';
        room[length + 2] = ':';
        out->length += length + strlen("\"\":");
    }
    return out;
}

void json_boolean(writer *out, bool value);
void json_string(writer *out, text raw);
/* A string of rondo's own, which needs no escapes; NULL is null. */
void json_word(writer *out, const char *word);
void json_signed(writer *out, bool negative, rondo_int magnitude);

/* JavaScript rounds integers beyond this. */
#define MAX_SAFE_INTEGER ((UINT64_C(1) << 53) - 1)

static inline bool json_quotes(const writer *out, rondo_int value) {
    if (out->integers == INTEGERS_SAFE) {
        return value.word > MAX_SAFE_INTEGER;
    }
    return out->integers == INTEGERS_STRING;
}

static inline void json_integer(writer *out, rondo_int value) {
    if (json_quotes(out, value)) {
        json_signed(out, false, value);
    } else {
        write_integer(out, value);
    }
}

static inline void json_seat(writer *out, const seating *seats, rondo_int seat) {
    int_slot slot;
    json_integer(out, seat_number(seats, seat, &slot));
}

/* The members `seat` and, if the seats have names, `name`. */
void json_seat_members(writer *out, const seating *seats, rondo_int seat);
/* An array of `offset` plus each word. */
void json_words(writer *out, const uint32_t *words, size_t count, uint64_t offset);

extern const struct row_encoder JSON_ORDER;

#endif
