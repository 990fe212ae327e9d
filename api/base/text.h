/* A run of bytes that someone else owns. It may hold NULs, and need not end in one. */
#ifndef API_BASE_TEXT_H
#define API_BASE_TEXT_H

#include <rondo/common.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t length;
} text;

static inline text text_of(const char *string) {
    return (text){string, strlen(string)};
}

static inline bool text_equals(text a, text b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.bytes, b.bytes, a.length) == 0);
}

/* `count` is at most the length. */
static inline text text_first(text whole, size_t count) {
    return (text){whole.bytes, count};
}

static inline text text_after(text whole, size_t count) {
    return count ? (text){whole.bytes + count, whole.length - count} : whole;
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Whether a byte of UTF-8 is not the first of its character. */
static inline bool is_continuation(char c) {
    return ((unsigned char)c & 0xc0) == 0x80;
}

static inline char ascii_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* -1 if it is not one. */
static inline int hex_digit(char c) {
    const char lower = ascii_lower(c);
    if (is_digit(c)) {
        return c - '0';
    }
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

/* Comparisons with a lower-case string, which ignore the case of the text. */
bool text_starts(text whole, const char *lower);
bool text_ends(text whole, const char *lower);

static inline bool text_is(text whole, const char *lower) {
    size_t same = 0;
    while (same < whole.length && lower[same] && ascii_lower(whole.bytes[same]) == lower[same]) {
        same++;
    }
    return same == whole.length && !lower[same];
}

/* How many bytes at the start are in `set`, or are not. */
size_t text_span(text whole, const char *set);
size_t text_until(text whole, const char *set);

static inline bool text_has(text whole, const char *set) {
    return text_until(whole, set) < whole.length;
}

/* Whether it is one or more ASCII digits, and nothing else. */
static inline bool text_is_digits(text whole) {
    return whole.length > 0 && text_span(whole, "0123456789") == whole.length;
}

/* The offset of the first `part`, or the length if there is none. */
size_t text_find(text whole, const char *part);
/* Takes from `*rest` all before the first byte that is in `set`, and drops that byte. */
text text_split(text *rest, const char *set);

/* Spaces include those that come along unseen when text is pasted, such as U+00A0 and U+FEFF. */
size_t text_space_length(text whole);
text text_trim_start(text whole);
text text_trim(text whole);
/* What is inside the brackets, trimmed, if one pair encloses all of the list; else the list. */
text text_unwrap(text list);

/* Copies the text into the budget, with a NUL after it. */
rondo_status text_own(text *self, rondo_budget *budget);

/* The length of the UTF-8 character at the start, or 0 if there is no valid one. */
size_t text_character(text whole, uint32_t *code);
/* How many bytes at the start are valid UTF-8 other than NUL. */
size_t text_valid_length(text whole);

#define TEXT_HASH_START UINT64_C(0xcbf29ce484222325)

/* FNV-1a. `hash` is that of the text before, or TEXT_HASH_START. */
uint64_t text_hash(uint64_t hash, text more);

enum { NOT_ASCII = 0x7f };

/* The part of text_take_ascii for a character that is not ASCII. */
char text_take_wide(text *rest);

/* Takes one character from `*rest`, which is not empty. Numbers are typed on many keyboards, so one
 * that stands for an ASCII character, such as a full-width digit, is returned as that. */
static inline char text_take_ascii(text *rest) {
    const char first = rest->bytes[0];
    if ((unsigned char)first >= 0x80) {
        return text_take_wide(rest);
    }
    *rest = text_after(*rest, 1);
    return first;
}

/* Whether it holds nothing but what numbers and lists of numbers are written with. */
bool text_is_numeric(text whole);

#endif
