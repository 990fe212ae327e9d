#include "api/decode/form.h"

typedef struct {
    decoder *decoder;
    text source;
    const char *what;
    char *unused; /* where the next decoded byte goes */
} form;

/* The byte that %XX stands for; -1 if `escape` does not begin like that. */
static int escaped_byte(text escape) {
    if (escape.length < 3 || hex_digit(escape.bytes[1]) < 0 || hex_digit(escape.bytes[2]) < 0) {
        return -1;
    }
    return hex_digit(escape.bytes[1]) * 16 + hex_digit(escape.bytes[2]);
}

static rondo_status unescape(form *self, text piece, text *decoded) {
    char *const start = self->unused;
    for (size_t i = 0; i < piece.length; i++) {
        int byte = piece.bytes[i] == '+' ? ' ' : (unsigned char)piece.bytes[i];
        if (byte == '%') {
            byte = escaped_byte(text_after(piece, i));
            if (byte < 0) {
                return refuse_malformed(
                    self->decoder, self->what, self->source, piece.bytes + i,
                    "a % must be followed by two hexadecimal digits; write a percent "
                    "sign itself as %25");
            }
            i += 2;
        }
        *self->unused++ = (char)byte;
    }
    *decoded = (text){start, (size_t)(self->unused - start)};
    return decoder_poll(self->decoder, piece.length + 1);
}

static rondo_status add_pair(form *self, text pair, field_source origin, field_list *fields) {
    const size_t length = pair.length;
    const text name = text_split(&pair, "=");
    field added = {.value.kind = name.length == length ? VALUE_KEY_ONLY : VALUE_STRING,
                   .source = origin,
                   .had_plus = text_has(pair, "+")};
    TRY(unescape(self, name, &added.name));
    TRY(unescape(self, pair, &added.value.text));
    if (text_trim_start(added.name).length > 0 || text_trim_start(added.value.text).length > 0) {
        return fields_add(self->decoder, fields, added);
    }
    return RONDO_OK;
}

rondo_status form_decode(decoder *self, text source, field_source origin, field_list *fields) {
    if (source.length == 0) {
        return RONDO_OK;
    }
    form reader = {self, source, origin == FROM_QUERY ? "query" : "form", NULL};
    TRY(ALLOCATE(self->budget, reader.unused, source.length));
    for (text rest = source; rest.length > 0;) {
        TRY(add_pair(&reader, text_split(&rest, "&"), origin, fields));
    }
    return RONDO_OK;
}
