#include "api/encode/escape.h"

#include <uniwidth.h>

typedef struct {
    text bytes;
    uint32_t code;
    bool unsafe;
} character;

static bool between(uint32_t code, uint32_t first, uint32_t last) {
    return code >= first && code <= last;
}

/* A byte that is not UTF-8 becomes the replacement character. */
static character take_character(text *rest) {
    uint32_t code = 0;
    const size_t length = text_character(*rest, &code);
    const character taken = {
        .bytes = text_first(*rest, length ? length : 1),
        .code = length ? code : 0xfffd,
        .unsafe = length == 0 || code < ' ' || between(code, 0x7f, 0x9f) ||
                  between(code, 0x2028, 0x202e) || between(code, 0x2066, 0x2069),
    };
    *rest = text_after(*rest, taken.bytes.length);
    return taken;
}

static void write_code(writer *out, uint32_t code) {
    static const char HEX[] = "0123456789abcdef";
    const char escape[ESCAPED_BYTE_SIZE] = {
        '\\', 'u', HEX[code >> 12], HEX[code >> 8 & 15], HEX[code >> 4 & 15], HEX[code & 15]};
    write_text(out, (text){escape, sizeof escape});
}

/* Whether the byte is a character that no format escapes or quotes. */
static bool is_plain(char byte) {
    if (between((unsigned char)byte, ']', '~')) {
        return true;
    }
    return between((unsigned char)byte, ' ', '[') && byte != '"' && byte != ',' && byte != ';';
}

static size_t plain_length(text rest) {
    size_t length = 0;
    while (length < rest.length && is_plain(rest.bytes[length])) {
        length++;
    }
    return length;
}

/* Each byte of `special`, a quote or a backslash, gets `prefix` before it. */
static void write_escaped(writer *out, text rest, const char *special, char prefix) {
    while (rest.length > 0 && out->status == RONDO_OK) {
        const size_t plain = plain_length(rest);
        if (plain > 0) {
            write_text(out, text_first(rest, plain));
            rest = text_after(rest, plain);
            continue;
        }
        const character next = take_character(&rest);
        if (next.unsafe) {
            write_code(out, next.code);
            continue;
        }
        if (next.code < 0x80 && strchr(special, (int)next.code)) {
            write_char(out, prefix);
        }
        write_text(out, next.bytes);
    }
}

void write_for_json(writer *out, text raw) {
    write_escaped(out, raw, "\"\\", '\\');
}

void write_for_terminal(writer *out, text raw) {
    write_escaped(out, raw, "", '\0');
}

static bool begins_formula(text piece) {
    size_t blank;
    do {
        blank = text_space_length(piece) + text_span(piece, "\"");
        piece = text_after(piece, blank);
    } while (blank > 0);
    return text_span(piece, "=+-@") > 0;
}

/* Spreadsheets run a cell that begins like a formula, quoted or not; an apostrophe marks it as
 * text. In many countries they split at semicolons, so a cell may also begin after one. */
void write_for_csv(writer *out, text raw) {
    /* Most names begin with a letter and need no care. */
    if (raw.length > 0 && raw.bytes[0] >= 'A' && plain_length(raw) == raw.length) {
        write_text(out, raw);
        return;
    }
    const char *quote = text_has(raw, "\",;") ? "\"" : "";
    write_string(out, quote);
    while (raw.length > 0) {
        const text piece = text_first(raw, word_min(raw.length, text_until(raw, ";") + 1));
        write_string(out, begins_formula(piece) ? "'" : "");
        write_escaped(out, piece, "\"", '"');
        raw = text_after(raw, piece.length);
    }
    write_string(out, quote);
}

void write_for_header(writer *out, text raw) {
    while (raw.length > 0) {
        const character next = take_character(&raw);
        if (next.code >= 0x10000) {
            /* A surrogate pair, as in JSON. */
            write_code(out, 0xd800 + ((next.code - 0x10000) >> 10));
            write_code(out, 0xdc00 + (next.code & 0x3ff));
        } else if (next.unsafe || next.code > '~') {
            write_code(out, next.code);
        } else {
            write_text(out, next.bytes);
        }
    }
}

size_t escaped_size(text raw) {
    const size_t plain = plain_length(raw);
    size_t size = strlen("\"'\"") + plain;
    raw = text_after(raw, plain);
    while (raw.length > 0) {
        const character next = take_character(&raw);
        const size_t added = text_span(next.bytes, "\"\\;");
        size += next.unsafe ? ESCAPED_BYTE_SIZE : next.bytes.length + added;
    }
    return size;
}

size_t terminal_width(text raw) {
    size_t width = 0;
    while (raw.length > 0) {
        const character next = take_character(&raw);
        width += next.unsafe ? ESCAPED_BYTE_SIZE : (size_t)uc_width(next.code, "UTF-8");
    }
    return width;
}
