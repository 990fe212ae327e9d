#include "api/base/text.h"

#include <unistr.h>

#include "core/base/budget.h"
#include "core/base/word.h"

bool text_starts(text whole, const char *lower) {
    for (size_t i = 0; lower[i]; i++) {
        if (i == whole.length || ascii_lower(whole.bytes[i]) != lower[i]) {
            return false;
        }
    }
    return true;
}

bool text_ends(text whole, const char *lower) {
    const size_t length = strlen(lower);
    return whole.length >= length && text_is(text_after(whole, whole.length - length), lower);
}

static bool is_in(char c, const char *set) {
    while (*set && *set != c) {
        set++;
    }
    return *set != '\0';
}

static size_t run_length(text whole, const char *set, bool inside) {
    size_t length = 0;
    while (length < whole.length && is_in(whole.bytes[length], set) == inside) {
        length++;
    }
    return length;
}

size_t text_span(text whole, const char *set) {
    return run_length(whole, set, true);
}

size_t text_until(text whole, const char *set) {
    if (whole.length > 0 && set[0] && !set[1]) {
        const char *found = memchr(whole.bytes, set[0], whole.length);
        return found ? (size_t)(found - whole.bytes) : whole.length;
    }
    if (set[0] && set[1] && !set[2]) { /* above all, the two line breaks */
        size_t length = 0;
        while (length < whole.length && whole.bytes[length] != set[0] &&
               whole.bytes[length] != set[1]) {
            length++;
        }
        return length;
    }
    return run_length(whole, set, false);
}

size_t text_find(text whole, const char *part) {
    const size_t length = strlen(part);
    for (size_t i = 0; i + length <= whole.length; i++) {
        if (whole.bytes[i] == part[0] && memcmp(whole.bytes + i, part, length) == 0) {
            return i;
        }
    }
    return whole.length;
}

text text_split(text *rest, const char *set) {
    const text piece = text_first(*rest, text_until(*rest, set));
    *rest = text_after(*rest, piece.length + (piece.length < rest->length));
    return piece;
}

static bool is_wide_space(uint32_t code) {
    return code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x202f || code == 0x3000 ||
           code == 0xfeff;
}

static inline size_t space_length(text whole) {
    if (whole.length == 0) {
        return 0;
    }
    const unsigned char first = (unsigned char)whole.bytes[0];
    if (first < 0x80) {
        return first == ' ' || (first >= '\t' && first <= '\r');
    }
    uint32_t code = 0;
    const size_t length = text_character(whole, &code);
    return is_wide_space(code) ? length : 0;
}

size_t text_space_length(text whole) {
    return space_length(whole);
}

text text_trim_start(text whole) {
    for (size_t space; (space = space_length(whole)) > 0;) {
        whole = text_after(whole, space);
    }
    return whole;
}

static bool is_visible_ascii(char c) {
    return c > ' ' && c <= '~';
}

text text_trim(text whole) {
    if (whole.length > 0 && is_visible_ascii(whole.bytes[0]) &&
        is_visible_ascii(whole.bytes[whole.length - 1])) {
        return whole;
    }
    whole = text_trim_start(whole);
    while (whole.length > 0) {
        size_t last = whole.length - 1;
        while (last > 0 && is_continuation(whole.bytes[last])) {
            last--;
        }
        if (space_length(text_after(whole, last)) != whole.length - last) {
            break;
        }
        whole.length = last;
    }
    return whole;
}

text text_unwrap(text list) {
    static const char *const PAIRS[] = {"[]", "()", "{}"};
    const text trimmed = text_trim(list);
    for (size_t i = 0; i < COUNT_OF(PAIRS) && trimmed.length >= 2; i++) {
        const text inside = {trimmed.bytes + 1, trimmed.length - 2};
        if (trimmed.bytes[0] == PAIRS[i][0] && trimmed.bytes[trimmed.length - 1] == PAIRS[i][1] &&
            !text_has(inside, PAIRS[i])) {
            return text_trim(inside);
        }
    }
    return list;
}

rondo_status text_own(text *self, rondo_budget *budget) {
    char *copy;
    TRY(ALLOCATE(budget, copy, self->length + 1));
    self->bytes = self->length > 0 ? memcpy(copy, self->bytes, self->length) : copy;
    return RONDO_OK;
}

size_t text_character(text whole, uint32_t *code) {
    if (whole.length == 0) {
        return 0;
    }
    const int length = u8_mbtoucr(code, (const uint8_t *)whole.bytes, whole.length);
    return length > 0 ? (size_t)length : 0;
}

size_t text_valid_length(text whole) {
    if (whole.length == 0) {
        return 0;
    }
    const char *nul = memchr(whole.bytes, '\0', whole.length);
    const size_t length = nul ? (size_t)(nul - whole.bytes) : whole.length;
    const char *invalid = (const char *)u8_check((const uint8_t *)whole.bytes, length);
    return invalid ? (size_t)(invalid - whole.bytes) : length;
}

uint64_t text_hash(uint64_t hash, text more) {
    for (size_t i = 0; i < more.length; i++) {
        hash = (hash ^ (unsigned char)more.bytes[i]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

char text_take_wide(text *rest) {
    enum { FULL_WIDTH_SHIFT = 0xff01 - '!' };
    uint32_t code = 0;
    const size_t length = text_character(*rest, &code);
    *rest = text_after(*rest, length > 0 ? length : 1);
    if (code >= 0xff01 && code <= 0xff5e) {
        return (char)(code - FULL_WIDTH_SHIFT);
    }
    switch (code) {
    case 0x00d7: /* the multiplication sign */
        return '*';
    case 0x2212: /* the minus sign */
        return '-';
    case 0x3001: /* the ideographic comma */
        return ',';
    default:
        return is_wide_space(code) ? ' ' : NOT_ASCII;
    }
}

bool text_is_numeric(text whole) {
    bool has_digit = false;
    while (whole.length > 0) {
        const char c = text_take_ascii(&whole);
        const bool is_exponent = has_digit && ascii_lower(c) == 'e';
        if (!is_digit(c) && !is_exponent && !is_in(c, " \t\r\n,;.^*+-_")) {
            return false;
        }
        has_digit |= is_digit(c);
    }
    return has_digit;
}
