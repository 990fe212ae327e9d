/* A buffer for the bytes of a reply. After a failure it ignores what it is given, so only the last
 * step needs to look at `status`. */
#ifndef API_ENCODE_WRITER_H
#define API_ENCODE_WRITER_H

#include "api/base/problem.h"
#include "api/base/text.h"
#include "api/encode/digits.h"
#include "core/base/integer.h"
#include "core/base/word.h"

typedef enum { INTEGERS_SAFE, INTEGERS_NUMBER, INTEGERS_STRING } integer_style;

typedef struct {
    char *bytes;
    size_t length;
    size_t paid; /* writing may go this far before more work is charged */
    size_t capacity;
    rondo_budget *budget;   /* NULL: the buffer is fixed, and writing is free */
    rondo_status status;    /* API_WRITER_FULL past MAX_REPLY_BYTES, or past a fixed buffer */
    integer_style integers; /* for JSON */
    bool one_line;          /* for plain: tabs take the place of line breaks */
} writer;

static inline writer writer_into(char *buffer, size_t size) {
    return (writer){.bytes = buffer, .paid = size, .capacity = size};
}

bool writer_extend(writer *out, size_t size);

/* Where the next `size` bytes go, or NULL. The caller adds what it used to `length`. */
static inline char *writer_room(writer *out, size_t size) {
    if (out->paid - out->length < size && !writer_extend(out, size)) {
        return NULL;
    }
    return out->bytes + out->length;
}

static inline text writer_text(const writer *out) {
    return (text){out->bytes, out->length};
}

/* What was written, as a C string; empty after a failure. */
const char *writer_string(writer *out);

static inline void write_text(writer *out, text piece) {
    char *room = piece.length ? writer_room(out, piece.length) : NULL;
    if (room) {
        memcpy(room, piece.bytes, piece.length);
        out->length += piece.length;
    }
}

static inline void write_string(writer *out, const char *string) {
    write_text(out, text_of(string));
}

static inline void write_char(writer *out, char c) {
    write_text(out, (text){&c, 1});
}

void write_big_integer(writer *out, rondo_int value);

static inline void write_integer(writer *out, rondo_int value) {
    if (value.big) {
        write_big_integer(out, value);
        return;
    }
    char *room = writer_room(out, DIGITS_ROOM);
    if (room) {
        out->length += put_digits(room, value.word);
    }
}

void write_spaces(writer *out, size_t count);
__attribute__((format(printf, 2, 3))) void write_format(writer *out, const char *format, ...);

/* What goes before the entry at `place` of "a, b and c". */
static inline const char *list_separator(size_t place, bool is_last, const char *conjunction) {
    if (place == 0) {
        return "";
    }
    return is_last ? conjunction : ", ";
}

size_t decimal_width(rondo_int value);

#endif
