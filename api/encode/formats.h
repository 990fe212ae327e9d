/* The pieces from which an answer is written, in JSON, plain and text. */
#ifndef API_ENCODE_FORMATS_H
#define API_ENCODE_FORMATS_H

#include "api/base/seating.h"
#include "api/base/warning.h"
#include "api/encode/writer.h"

/* ---- JSON. cJSON is not used here: it rounds integers, and cannot stream ---- */

/* Both write a comma unless an object or array has just opened, and return `out` for the value. */
static inline writer *json_entry(writer *out) {
    if (out->length > 0 && out->bytes[out->length - 1] != '{' &&
        out->bytes[out->length - 1] != '[') {
        write_char(out, ',');
    }
    return out;
}

static inline writer *json_key(writer *out, const char *key) {
    write_char(json_entry(out), '"');
    write_string(out, key);
    write_string(out, "\":");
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

/* ---- Plain: each function first writes what separates its value from the one before ---- */

void plain_integer(writer *out, rondo_int value);
/* The number of the seat; or, if the seats have names, its name on a line of its own. */
void plain_seat(writer *out, const seating *seats, rondo_int seat);
/* `offset` plus each word. */
void plain_words(writer *out, const uint32_t *words, size_t count, uint64_t offset);
/* Begins another line of the same answer, unless nothing has been written yet. */
void plain_break(writer *out);

/* ---- Text: pieces of sentences ---- */

/* "31" */
void write_seat(writer *out, const seating *seats, rondo_int seat);
/* "31", or "31 (Ann)" */
void write_seat_and_name(writer *out, const seating *seats, rondo_int seat);
/* "1 seat", "2 seats" */
void write_count(writer *out, rondo_int count, const char *noun);
/* "41 seats, numbered from 1." and a line break */
void write_seating(writer *out, const seating *seats);
/* `offset` plus each word, with spaces between and a line break after. */
void write_words(writer *out, const uint32_t *words, size_t count, uint64_t offset);

/* ---- notices.c: problems and warnings ---- */

/* The most bytes that the problem takes as a reply. */
size_t problem_size(const problem *self);
void problem_write(const problem *self, writer *out);
/* Writes the problem to an empty writer, and returns it as a reply. */
api_reply problem_reply(const problem *self, writer *out);

/* The members `warnings` and `offers`, where there are any. */
void warnings_write_json(const warning_list *self, writer *out);
void warnings_write_text(const warning_list *self, writer *out);
/* Sets the warnings of a reply whose body has no place for them. */
rondo_status warnings_attach(const warning_list *self, api_destination destination,
                             api_reply *reply);

#endif
