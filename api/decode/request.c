#include "api/decode/request.h"

#include "api/decode/form.h"
#include "api/decode/json.h"
#include "api/decode/json_check.h"

static bool is_utf16(text body) {
    return text_starts(body, "\xff\xfe") || text_starts(body, "\xfe\xff") ||
           (body.length >= 2 && (body.bytes[0] == '\0') != (body.bytes[1] == '\0'));
}

static rondo_status malformed(decoder *self, text body, text at, const char *cause) {
    problem_set_malformed(self->problem, "body", body, body.length - at.length, cause);
    return RONDO_INVALID;
}

static rondo_status decode_json(decoder *self, text body, field_list *fields) {
    raw_value root;
    TRY(json_decode(self, body, &root));
    if (root.kind != VALUE_OBJECT) {
        return REFUSE(self->problem, PROBLEM_MALFORMED_REQUEST, NULL,
                      "The body is a bare %s. Send an object that names its parameters, such as %s",
                      root.kind == VALUE_ARRAY ? "array" : "value", self->example);
    }
    return json_fields(self, root, fields);
}

/* The first character says more than Content-Type does: `curl -d` calls everything a form. */
static bool is_json(text start, text content_type) {
    return text_span(text_first(start, 1), "{[\"") ||
           (text_starts(content_type, "application/json") &&
            text_until(start, "=") == start.length);
}

rondo_status request_decode(decoder *self, const api_request *request, field_list *fields) {
    TRY(form_decode(self, request->query, FROM_QUERY, fields));

    const char *byte_order_mark = "\ufeff";
    const text body = text_after(
        request->body, text_starts(request->body, byte_order_mark) ? strlen(byte_order_mark) : 0);
    const text start = text_trim_start(body);
    if (is_utf16(body)) {
        return malformed(self, body, body, "it is UTF-16; save or send it as UTF-8");
    }
    if (start.length == 0) {
        return RONDO_OK;
    }
    if (is_json(start, request->content_type)) {
        return decode_json(self, body, fields);
    }
    if (json_slip(start)) {
        return malformed(self, body, start, json_slip(start));
    }
    return text_starts(request->content_type, "multipart/form-data")
               ? form_decode_multipart(self, start, fields)
               : form_decode(self, body, FROM_FORM, fields);
}
