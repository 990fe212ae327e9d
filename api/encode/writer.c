#include "api/encode/writer.h"

#include <stdarg.h>
#include <stdio.h>

#include "api/limits.h"

enum {
    FIRST_CAPACITY = 512,
    INSTALMENT = 16384, /* bytes paid for at a time, which is also how often the budget is polled */
    WORK_PER_BYTE = 2,
    WORK_PER_LIMB = 100,
    WORD_WIDTH = 20,
};

static rondo_status grow(writer *out, size_t needed) {
    if (!out->budget || needed > MAX_REPLY_BYTES) {
        return RONDO_TOO_LARGE;
    }
    if (needed > out->capacity) {
        const size_t roomy = word_max(FIRST_CAPACITY, needed + needed / 2);
        const size_t capacity = word_min(roomy, MAX_REPLY_BYTES);
        char *bytes = budget_resize(out->budget, out->bytes, capacity, 1);
        if (!bytes) {
            return RONDO_OUT_OF_MEMORY;
        }
        out->bytes = bytes;
        out->capacity = capacity;
    }
    const size_t paid = word_min(out->capacity, needed + INSTALMENT);
    TRY(budget_spend(out->budget, (paid - out->paid) * WORK_PER_BYTE));
    out->paid = paid;
    return RONDO_OK;
}

static void note(writer *out, rondo_status status) {
    if (status != RONDO_OK) {
        out->status = status;
        out->paid = out->length;
    }
}

bool writer_extend(writer *out, size_t size) {
    note(out, out->status == RONDO_OK ? grow(out, out->length + size) : out->status);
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

static size_t word_width(uint64_t word) {
    static const uint64_t POWERS[WORD_WIDTH] = {
        0,
        10,
        100,
        1000,
        10000,
        100000,
        1000000,
        10000000,
        100000000,
        1000000000,
        10000000000,
        100000000000,
        1000000000000,
        10000000000000,
        100000000000000,
        1000000000000000,
        10000000000000000,
        100000000000000000,
        1000000000000000000,
        10000000000000000000U,
    };
    const size_t guess = word_bits(word) * 1233 >> 12; /* 1233 / 2^12 is log10(2) */
    return guess + (word >= POWERS[guess]);
}

/* Two digits at a time, from the last: this is most of the time of a long order. */
static void write_word(writer *out, uint64_t word) {
    static const char PAIRS[] = "00010203040506070809101112131415161718192021222324"
                                "25262728293031323334353637383940414243444546474849"
                                "50515253545556575859606162636465666768697071727374"
                                "75767778798081828384858687888990919293949596979899";
    const size_t width = word_width(word);
    char *room = writer_room(out, width);
    if (!room) {
        return;
    }
    out->length += width;
    char *end = room + width;
    for (; end - room >= 2; word /= 100) {
        end -= 2;
        memcpy(end, PAIRS + 2 * (word % 100), 2);
    }
    if (end > room) {
        *room = (char)('0' + word);
    }
}

void write_integer(writer *out, rondo_int value) {
    if (!value.big) {
        write_word(out, value.word);
    } else if (out->status == RONDO_OK) {
        note(out,
             out->budget ? budget_spend(out->budget, int_limbs(value) * WORK_PER_LIMB) : RONDO_OK);
        write_string(out, decimal_of(value).string);
    }
}

void write_format(writer *out, const char *format, ...) {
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

decimal decimal_of(rondo_int value) {
    decimal result;
    rondo_int_format(value, result.string);
    return result;
}

size_t decimal_width(rondo_int value) {
    return value.big ? strlen(decimal_of(value).string) : word_width(value.word);
}
