/* cJSON accepts 007 and raw control characters, silently cuts a string at \u0000 or a bad escape,
 * recurses without bound, and cannot say what is wrong or how much memory it will take. So this
 * reads the text first. */
#include "api/decode/json_check.h"

#include "api/base/limits.h"
#include "api/base/prices.h"

typedef struct {
    decoder *decoder;
    text source, rest;
    json_size size;
    char closers[MAX_NESTING]; /* of the arrays and objects that are open */
    size_t depth;
} checker;

static rondo_status malformed(const checker *self, const char *cause) {
    return refuse_malformed(self->decoder, "JSON", self->source, self->rest.bytes, cause);
}

const char *json_slip(text rest) {
    if (text_starts(rest, "//") || text_starts(rest, "/*") || text_starts(rest, "#")) {
        return "JSON has no comments; remove this comment";
    }
    if (text_starts(rest, "`")) {
        return "this is a Markdown code fence; send only what is inside it";
    }
    if (text_starts(rest, "'")) {
        return "JSON needs double quotes, not single ones (in cmd.exe, write \"{\\\"n\\\":41}\")";
    }
    if (text_starts(rest, "\u201c") || text_starts(rest, "\u201d") || text_starts(rest, "\u2018")) {
        return "JSON needs straight double quotes, not curly ones";
    }
    return NULL;
}

static rondo_status unexpected(const checker *self, const char *otherwise) {
    const char *slip = self->rest.length ? json_slip(self->rest) : "the text ends too early";
    return malformed(self, slip ? slip : otherwise);
}

static char peek(const checker *self) {
    return (char)(self->rest.length ? self->rest.bytes[0] : '\0');
}

static void advance(checker *self, size_t count) {
    self->rest = text_after(self->rest, count);
}

static bool take(checker *self, char wanted) {
    const bool there = peek(self) == wanted;
    advance(self, there);
    return there;
}

static void skip_space(checker *self) {
    while (take(self, ' ') || take(self, '\n') || take(self, '\r') || take(self, '\t')) {
    }
}

static bool take_digits(checker *self) {
    const bool any = is_digit(peek(self));
    while (is_digit(peek(self))) {
        advance(self, 1);
    }
    return any;
}

static rondo_status check_number(checker *self) {
    take(self, '-');
    if (peek(self) == '0' && self->rest.length > 1 && is_digit(self->rest.bytes[1])) {
        return malformed(self, "a JSON number cannot have a leading zero; put it in quotes");
    }
    bool complete = take_digits(self) && (!take(self, '.') || take_digits(self));
    if (complete && (take(self, 'e') || take(self, 'E'))) {
        advance(self, peek(self) == '+' || peek(self) == '-');
        complete = take_digits(self);
    }
    if (peek(self) == '^' || peek(self) == '_') {
        return malformed(self, "a number such as 10^18 or 1_000 must be in quotes");
    }
    return complete ? RONDO_OK : unexpected(self, "a digit is missing from this number");
}

/* The code of the \uXXXX that `escape` begins with; 0 if it is not one. */
static unsigned unicode_escape(text escape) {
    unsigned code = 0;
    if (escape.length < 6 || escape.bytes[0] != '\\' || escape.bytes[1] != 'u') {
        return 0;
    }
    for (size_t i = 2; i < 6; i++) {
        if (hex_digit(escape.bytes[i]) < 0) {
            return 0;
        }
        code = code * 16 + (unsigned)hex_digit(escape.bytes[i]);
    }
    return code;
}

static bool is_high_surrogate(unsigned code) {
    return code >= 0xd800 && code <= 0xdbff;
}

static bool is_low_surrogate(unsigned code) {
    return code >= 0xdc00 && code <= 0xdfff;
}

/* 0 if the escape is not valid. */
static size_t escape_length(text escape) {
    if (text_span(text_first(text_after(escape, 1), escape.length > 1), "\"\\/bfnrt")) {
        return 2;
    }
    const unsigned code = unicode_escape(escape);
    if (is_high_surrogate(code)) {
        return is_low_surrogate(unicode_escape(text_after(escape, 6))) ? 12 : 0;
    }
    return code == 0 || is_low_surrogate(code) ? 0 : 6;
}

/* The opening quote has been taken. */
static rondo_status check_string(checker *self) {
    const size_t before = self->rest.length;
    while (!take(self, '"')) {
        if ((unsigned char)peek(self) < ' ') {
            return unexpected(self, "a string holds a raw control character; close the string, or "
                                    "write a line break as \\n and a tab as \\t");
        }
        const size_t length = peek(self) == '\\' ? escape_length(self->rest) : 1;
        if (length == 0 && text_starts(self->rest, "\\u0000")) {
            return malformed(self, "a string cannot hold \\u0000, the NUL character");
        }
        if (length == 0) {
            return malformed(self, "this is not a valid escape; write a backslash as \\\\");
        }
        advance(self, length);
        TRY(decoder_poll(self->decoder, length));
    }
    self->size.strings++;
    self->size.string_bytes += before - self->rest.length;
    return RONDO_OK;
}

static rondo_status check_word(checker *self) {
    static const char *const WORDS[] = {"true", "false", "null"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        const text word = text_of(WORDS[i]);
        if (text_equals(word, text_first(self->rest, word_min(word.length, self->rest.length)))) {
            advance(self, word.length);
            return RONDO_OK;
        }
    }
    return unexpected(self, "a value should be here; a word needs double quotes, and true, false "
                            "and null are in lower case");
}

static rondo_status check_key(checker *self) {
    if (!take(self, '"')) {
        return unexpected(self, "a name in double quotes should be here");
    }
    TRY(check_string(self));
    skip_space(self);
    return take(self, ':') ? RONDO_OK : unexpected(self, "a colon should follow the name");
}

static rondo_status open_container(checker *self, char closer) {
    if (self->depth == MAX_NESTING) {
        return REFUSE_LIMIT(self->decoder->problem, NULL, MAX_NESTING,
                            "The JSON is nested more than %d deep. Send a flat object.",
                            MAX_NESTING);
    }
    self->closers[self->depth++] = closer;
    return RONDO_OK;
}

/* A whole scalar, or the opening of an array or object; in an object, with its key. */
static rondo_status check_member(checker *self) {
    if (self->depth > 0 && self->closers[self->depth - 1] == '}') {
        TRY(check_key(self));
    }
    TRY(check_value_count(self->decoder, ++self->size.values));
    TRY(decoder_poll(self->decoder, WORK_PER_ENTRY));
    skip_space(self);
    if (is_digit(peek(self)) || peek(self) == '-') {
        return check_number(self);
    }
    if (take(self, '"')) {
        return check_string(self);
    }
    if (take(self, '[')) {
        return open_container(self, ']');
    }
    if (take(self, '{')) {
        return open_container(self, '}');
    }
    return check_word(self);
}

/* The closing brackets and the comma that lead to the next member. */
static rondo_status check_punctuation(checker *self, bool just_opened) {
    for (skip_space(self); self->depth > 0; skip_space(self), just_opened = false) {
        const char closer = self->closers[self->depth - 1];
        if (take(self, closer)) {
            self->depth--;
            continue;
        }
        const text comma = self->rest;
        if (!just_opened && !take(self, ',')) {
            return unexpected(self, closer == '}' ? "a comma or } should be here"
                                                  : "a comma or ] should be here");
        }
        skip_space(self);
        if (peek(self) == closer) {
            self->rest = comma;
            return malformed(self, "JSON allows no trailing comma; remove it");
        }
        break;
    }
    return RONDO_OK;
}

rondo_status json_check(decoder *self, text source, json_size *size) {
    checker reader = {self, source, text_trim_start(source), {0}, {0}, 0};
    do {
        const size_t depth = reader.depth;
        TRY(check_member(&reader));
        TRY(check_punctuation(&reader, reader.depth > depth));
    } while (reader.depth > 0);

    if (text_trim_start(reader.rest).length > 0) {
        return unexpected(&reader, "there is trailing text after the end of the JSON; to ask "
                                   "several questions, use /batch");
    }
    *size = reader.size;
    return RONDO_OK;
}

static bool continues_number(char c) {
    return is_digit(c) || c == '.' || c == 'e' || c == 'E' || c == '+' || c == '-';
}

text json_next_number_or_null(text *rest) {
    size_t start = 0;
    for (bool in_string = false; start < rest->length; start++) {
        const char c = rest->bytes[start];
        if (!in_string && (is_digit(c) || c == '-' || c == 'n')) {
            break;
        }
        in_string ^= c == '"';
        start += c == '\\';
    }
    size_t end = start;
    if (end < rest->length && rest->bytes[end] == 'n') {
        end += strlen("null");
    }
    while (end < rest->length && continues_number(rest->bytes[end])) {
        end++;
    }
    const text number = text_after(text_first(*rest, end), start);
    *rest = text_after(*rest, end);
    return number;
}
