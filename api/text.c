#include "api/text.h"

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
    return run_length(whole, set, false);
}

text text_split(text *rest, const char *set) {
    const text piece = text_first(*rest, text_until(*rest, set));
    *rest = text_after(*rest, piece.length + (piece.length < rest->length));
    return piece;
}

static size_t wide_space_length(text whole) {
    uint32_t code = 0;
    const size_t length = text_character(whole, &code);
    const bool space = code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x202f ||
                       code == 0x3000 || code == 0xfeff;
    return space ? length : 0;
}

static inline size_t space_length(text whole) {
    if (whole.length == 0) {
        return 0;
    }
    const unsigned char first = (unsigned char)whole.bytes[0];
    return first < 0x80 ? first == ' ' || (first >= '\t' && first <= '\r')
                        : wide_space_length(whole);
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

text text_trim(text whole) {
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

size_t text_character(text whole, uint32_t *code) {
    static const uint32_t SMALLEST[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    if (whole.length == 0) {
        return 0;
    }
    const unsigned lead = (unsigned char)whole.bytes[0];
    if (lead < 0x80) {
        *code = lead;
        return 1;
    }
    const size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead >= 0xf8 || length > whole.length) {
        return 0;
    }
    *code = lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(whole.bytes[i])) {
            return 0;
        }
        *code = *code << 6 | ((unsigned char)whole.bytes[i] & 0x3fU);
    }
    const bool surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code >= SMALLEST[length] && *code <= 0x10ffff && !surrogate ? length : 0;
}

size_t text_valid_length(text whole) {
    size_t valid = 0;
    for (;;) {
        uint32_t code = 0;
        const size_t length = text_character(text_after(whole, valid), &code);
        if (length == 0 || code == 0) {
            return valid;
        }
        valid += length;
    }
}
