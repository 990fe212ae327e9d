#include "api/encode/writer.h"

#include <stdarg.h>
#include <stdio.h>

#include "api/base/limits.h"
#include "api/base/prices.h"

enum {
    FIRST_CAPACITY = 512,
    INSTALMENT = 16384, /* bytes paid for at a time, which is also how often the budget is polled */
};

static rondo_status grow(writer *out, size_t needed) {
    if (!out->budget || needed > MAX_REPLY_BYTES) {
        return API_WRITER_FULL;
    }
    if (needed > out->capacity) {
        const size_t wanted = word_max(FIRST_CAPACITY, needed + needed / 2);
        const size_t capacity = word_min(wanted, MAX_REPLY_BYTES);
        char *bytes = budget_resize(out->budget, out->bytes, capacity, 1);
        if (!bytes) {
            return RONDO_OUT_OF_MEMORY;
        }
        out->bytes = bytes;
        out->capacity = capacity;
    }
    const size_t paid = word_min(out->capacity, needed + INSTALMENT);
    TRY(budget_spend(out->budget, (paid - out->paid) * WORK_PER_ANSWER_BYTE));
    out->paid = paid;
    return RONDO_OK;
}

/* A failure takes away the room that was left, so every later write goes to writer_extend, which
 * ignores it. */
static void record_status(writer *out, rondo_status status) {
    if (status != RONDO_OK) {
        out->status = status;
        out->paid = out->length;
    }
}

bool writer_extend(writer *out, size_t size) {
    if (out->status == RONDO_OK) {
        record_status(out, grow(out, out->length + size));
    }
    return out->status == RONDO_OK;
}

const char *writer_string(writer *out) {
    char *end = writer_room(out, 1);
    if (!end) {
        return "";
    }
    *end = '\0';
    return out->bytes;
}

void write_spaces(writer *out, size_t count) {
    char *room = count ? writer_room(out, count) : NULL;
    if (room) {
        memset(room, ' ', count);
        out->length += count;
    }
}

void write_big_integer(writer *out, rondo_int value) {
    if (out->budget && out->status == RONDO_OK) {
        record_status(out, budget_spend(out->budget, int_limbs(value) * WORK_PER_ANSWER_LIMB));
    }
    if (out->status == RONDO_OK) {
        write_string(out, decimal_of(value).string);
    }
}

void write_format(writer *out, const char *format, ...) {
    if (out->status != RONDO_OK) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *room = writer_room(out, size);
    if (room) {
        va_start(arguments, format);
        out->length += (size_t)vsnprintf(room, size, format, arguments);
        va_end(arguments);
    }
}

size_t decimal_width(rondo_int value) {
    char digits[DIGITS_ROOM];
    return value.big ? strlen(decimal_of(value).string) : put_digits(digits, value.word);
}
