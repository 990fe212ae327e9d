#include "api/decode/form.h"

enum { WORK_PER_BYTE = 8 };

typedef struct {
    decoder *decoder;
    text source;
    const char *what;
    char *unused; /* where the next decoded byte goes */
} form;

static rondo_status malformed(const form *self, const char *at, const char *cause) {
    problem_set_malformed(self->decoder->problem, self->what, self->source,
                          (size_t)(at - self->source.bytes), cause);
    return RONDO_INVALID;
}

/* `at` is where `decoded` begins in the source. */
static rondo_status check_encoding(const form *self, const char *at, text decoded) {
    const size_t valid = text_valid_length(decoded);
    if (valid < decoded.length) {
        return malformed(self, at,
                         decoded.bytes[valid] ? "this field is not valid UTF-8"
                                              : "this field holds a NUL character");
    }
    return budget_progress(self->decoder->budget, (decoded.length + 1) * WORK_PER_BYTE);
}

static int escaped_byte(text escape) {
    const int high = escape.length >= 3 ? hex_digit(escape.bytes[1]) : -1;
    const int low = high >= 0 ? hex_digit(escape.bytes[2]) : -1;
    return low >= 0 ? high * 16 + low : -1;
}

static rondo_status unescape(form *self, text piece, text *decoded) {
    char *const start = self->unused;
    for (size_t i = 0; i < piece.length; i++) {
        int byte = piece.bytes[i] == '+' ? ' ' : (unsigned char)piece.bytes[i];
        if (byte == '%') {
            byte = escaped_byte(text_after(piece, i));
            if (byte < 0) {
                return malformed(self, piece.bytes + i,
                                 "a % must be followed by two hexadecimal digits; write a percent "
                                 "sign itself as %25");
            }
            i += 2;
        }
        *self->unused++ = (char)byte;
    }
    *decoded = (text){start, (size_t)(self->unused - start)};
    return check_encoding(self, piece.bytes, *decoded);
}

static rondo_status add_pair(form *self, text pair, field_source origin, field_list *fields) {
    const size_t length = pair.length;
    const text name = text_split(&pair, "=");
    field added = {.value.kind = name.length == length ? VALUE_BARE : VALUE_STRING,
                   .source = origin};
    TRY(unescape(self, name, &added.name));
    TRY(unescape(self, pair, &added.value.text));
    if (text_trim(added.name).length > 0 || text_trim(added.value.text).length > 0) {
        fields->items[fields->count++] = added;
    }
    return RONDO_OK;
}

static size_t count_byte(text source, char byte) {
    size_t count = 0;
    for (size_t i = 0; i < source.length; i++) {
        count += source.bytes[i] == byte;
    }
    return count;
}

rondo_status form_decode(decoder *self, text source, field_source origin, field_list *fields) {
    if (source.length == 0) {
        return RONDO_OK;
    }
    TRY(budget_charge(self->budget, source.length * WORK_PER_BYTE));
    TRY(fields_reserve(self, fields, count_byte(source, '&') + 1));
    form reader = {self, source, origin == FROM_QUERY ? "query" : "form",
                   budget_alloc(self->budget, source.length, 1)};
    if (!reader.unused) {
        return RONDO_OUT_OF_MEMORY;
    }
    for (text rest = source; rest.length > 0;) {
        TRY(add_pair(&reader, text_split(&rest, "&"), origin, fields));
    }
    return RONDO_OK;
}

/* ---- Multipart: --BOUNDARY, headers, a blank line, the value, and so on to --BOUNDARY-- ---- */

/* The offset of the first line of `rest`, other than its very first, that begins with `start`. */
static size_t find_line(text rest, text start) {
    for (size_t i = 0; i + 2 + start.length <= rest.length; i++) {
        if (rest.bytes[i] == '\r' && rest.bytes[i + 1] == '\n' &&
            text_equals((text){rest.bytes + i + 2, start.length}, start)) {
            return i;
        }
    }
    return rest.length;
}

static text part_name(text headers) {
    while (headers.length > 0) {
        text attribute = text_trim(text_split(&headers, ";\r"));
        if (text_starts(attribute, "name=")) {
            attribute = text_after(attribute, strlen("name="));
            attribute = text_after(attribute, text_span(attribute, "\""));
            return text_split(&attribute, "\"");
        }
    }
    return headers;
}

static rondo_status add_part(form *self, text part, field_list *fields) {
    const size_t headers = find_line(part, text_of("\r\n"));
    const text name = part_name(text_first(part, headers));
    if (headers == part.length || name.length == 0) {
        return malformed(self, part.bytes, "a part needs a name, and a blank line after it");
    }
    const text content = text_after(part, headers + strlen("\r\n\r\n"));
    TRY(check_encoding(self, name.bytes, name));
    TRY(check_encoding(self, content.bytes, content));
    TRY(fields_reserve(self->decoder, fields, 1));
    fields->items[fields->count++] = (field){
        .name = name, .value = {.kind = VALUE_STRING, .text = content}, .source = FROM_FORM};
    return RONDO_OK;
}

rondo_status form_decode_multipart(decoder *self, text body, field_list *fields) {
    TRY(budget_charge(self->budget, body.length * WORK_PER_BYTE));
    form reader = {self, body, "multipart form", NULL};
    const text boundary = text_first(body, text_until(body, "\r"));
    if (!text_starts(boundary, "--")) {
        return malformed(&reader, body.bytes, "it must begin with its boundary");
    }
    text rest = text_after(body, boundary.length);
    while (text_starts(rest, "\r\n")) {
        const size_t length = find_line(rest, boundary);
        if (length == rest.length) {
            return malformed(&reader, rest.bytes + length, "the closing boundary is missing");
        }
        TRY(add_part(&reader, text_first(rest, length), fields));
        rest = text_after(rest, length + strlen("\r\n") + boundary.length);
    }
    if (!text_starts(rest, "--") && !text_ends(boundary, "--")) {
        return malformed(&reader, rest.bytes, "the closing boundary is missing");
    }
    return RONDO_OK;
}
