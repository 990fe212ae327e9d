/* libmicrohttpd's own reader needs a connection, which this layer does not have. A body is:
 *
 *     a preamble, which is ignored
 *     --BOUNDARY
 *     Content-Disposition: form-data; name="k"
 *
 *     3
 *     --BOUNDARY--
 */
#include "api/decode/multipart.h"

enum { MAX_BOUNDARY = 200 }; /* RFC 2046 allows 70 */

/* The value of `name`, given in lower case with its equals sign, in a header such as
 * `form-data; filename="a; name=b"; name="names"`. Empty if it is not there. */
static text header_attribute(text header, const char *name) {
    while (header.length > 0) {
        header = text_trim_start(header);
        const bool is_wanted = text_starts(header, name);
        header = text_after(header, text_until(header, "=;"));
        text value = {0};
        if (text_starts(header, "=\"")) {
            header = text_after(header, strlen("=\""));
            value = text_split(&header, "\"");
        } else if (text_starts(header, "=")) {
            value = text_trim(text_after(text_first(header, text_until(header, ";")), 1));
        }
        if (is_wanted) {
            return value;
        }
        text_split(&header, ";");
    }
    return header;
}

/* The value of a header, whose `name` is given in lower case with its colon. Empty if it is not
 * there. */
static text header_value(text headers, const char *name) {
    while (headers.length > 0) {
        const text header = text_trim_start(text_split(&headers, "\n"));
        if (text_starts(header, name)) {
            return text_after(header, strlen(name));
        }
    }
    return headers;
}

typedef struct {
    bool found, is_last;
    text before; /* up to the line break that the delimiter begins with */
    text after;  /* from the line break that ends its line */
} delimiter;

/* Finds the first line that is --BOUNDARY or --BOUNDARY--. Spaces may pad it. */
static delimiter find_delimiter(text whole, text boundary) {
    for (text rest = whole; rest.length > 0;) {
        const size_t start = whole.length - rest.length;
        const text line = text_split(&rest, "\n");
        if (!text_starts(line, "--") || line.length < 2 + boundary.length ||
            !text_equals((text){line.bytes + 2, boundary.length}, boundary)) {
            continue;
        }
        const text ending = text_trim(text_after(line, 2 + boundary.length));
        if (ending.length == 0 || text_starts(ending, "--")) {
            text before = text_first(whole, start);
            before.length -= text_ends(before, "\r\n") ? 2 : start > 0;
            const size_t end = start + line.length - text_ends(line, "\r");
            return (delimiter){true, ending.length > 0, before, text_after(whole, end)};
        }
    }
    return (delimiter){.found = false};
}

/* Why the part's bytes are not simply its value; or NULL. */
static const char *wrapping_of(text headers) {
    if (text_starts(text_trim_start(header_value(headers, "content-type:")), "multipart/")) {
        return "this part holds several files. Join them into one";
    }
    const text encoding = text_trim_start(header_value(headers, "content-transfer-encoding:"));
    if (text_starts(encoding, "quoted-printable") || text_starts(encoding, "base64")) {
        return "this part is quoted-printable or base64. Send it with no Content-Transfer-Encoding";
    }
    return NULL;
}

static rondo_status add_part(decoder *self, text body, text part, field_list *fields) {
    const text headers = text_first(part, text_find(part, "\r\n\r\n"));
    const text disposition = header_value(headers, "content-disposition:");
    const text name = header_attribute(disposition, "name=");
    const char *fault = wrapping_of(headers);
    if (headers.length == part.length || name.length == 0) {
        fault = "a part needs a name, and a blank line after it";
    }
    if (fault) {
        return refuse_malformed(self, "multipart form", body, part.bytes, fault);
    }
    const text content = text_after(part, headers.length + strlen("\r\n\r\n"));
    const bool is_file = header_attribute(disposition, "filename=").length > 0;
    TRY(decoder_poll(self, part.length));
    return fields_add(self, fields,
                      (field){name, string_value(content), FROM_RAW_BODY, .is_file = is_file});
}

rondo_status multipart_decode(decoder *self, text body, text content_type, field_list *fields) {
    const text boundary = header_attribute(content_type, "boundary=");
    delimiter next = {.found = false};
    if (boundary.length > 0 && boundary.length <= MAX_BOUNDARY) {
        next = find_delimiter(body, boundary);
    }
    if (!next.found) {
        return refuse_malformed(self, "multipart form", body, body.bytes,
                                "no line has a boundary that Content-Type gives. Let the client "
                                "set that header itself");
    }
    while (!next.is_last) {
        next = find_delimiter(next.after, boundary);
        if (!next.found) {
            return refuse_malformed(self, "multipart form", body, body.bytes + body.length,
                                    "the closing boundary is missing");
        }
        TRY(add_part(self, body, next.before, fields));
    }
    return RONDO_OK;
}
