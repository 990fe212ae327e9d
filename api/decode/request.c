#include "api/decode/request.h"

#include "api/base/prices.h"
#include "api/decode/json.h"

static rondo_status add_given_fields(decoder *self, const api_request *request,
                                     field_list *fields) {
    for (size_t i = 0; i < request->field_count; i++) {
        const api_field *given = &request->fields[i];
        const raw_value value = {given->is_key_only ? VALUE_KEY_ONLY : VALUE_STRING,
                                 .text = given->value};
        TRY(fields_add(self, fields,
                       (field){given->name, value, FROM_CALLER, .is_file = given->is_file}));
    }
    return RONDO_OK;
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

/* Whether it begins with a key, as n=41 and trace&n=41 do. */
static bool looks_like_form(text start) {
    start = text_trim(start);
    const size_t key = text_until(start, "=\r\n\t,;\"");
    if (key < start.length) {
        return key > 0 && start.bytes[key] == '=';
    }
    return text_span(start, "abcdefghijklmnopqrstuvwxyz_&") == start.length;
}

/* A body of plain text or CSV is the value of one parameter, such as a roster. */
static bool is_main_list(const decoder *self, text start, text content_type) {
    return self->body_parameter &&
           (text_starts(content_type, "text/plain") || text_starts(content_type, "text/csv")) &&
           !looks_like_form(start);
}

/* The first character says more than Content-Type does: `curl -d` calls everything a form. */
static bool is_json(text start, text content_type) {
    return text_span(text_first(start, 1), "[\"") ||
           (text_starts(content_type, "application/json") && !text_has(start, "="));
}

static rondo_status decode_body(decoder *self, text body, text content_type, field_list *fields) {
    const text start = text_trim_start(body);
    if (start.length == 0) {
        return RONDO_OK;
    }
    const bool is_object = start.bytes[0] == '{';
    if (!is_object && text_starts(content_type, "multipart/form-data")) {
        return multipart_decode(self, start, content_type, fields);
    }
    TRY(check_encoding(self, "body", body));
    if (is_object) {
        return decode_json(self, body, fields);
    }
    /* JSON behind a comment or in a code fence is still meant as JSON. */
    const char *slip = json_slip(start);
    if (is_main_list(self, start, content_type) && !(slip && text_has(start, "{"))) {
        const text name = text_of(self->body_parameter);
        return fields_add(self, fields, (field){name, string_value(body), .source = FROM_FORM});
    }
    if (is_json(start, content_type)) {
        return decode_json(self, body, fields);
    }
    if (slip) {
        return refuse_malformed(self, "body", body, start.bytes, slip);
    }
    return form_decode(self, body, FROM_FORM, fields);
}

static size_t request_size(const api_request *request) {
    size_t size = request->query.length + request->body.length;
    for (size_t i = 0; i < request->field_count; i++) {
        size += request->fields[i].name.length + request->fields[i].value.length;
    }
    return size;
}

rondo_status request_decode(decoder *self, const api_request *request, field_list *fields) {
    static const char BYTE_ORDER_MARK[] = "\ufeff";
    TRY(budget_charge(self->budget, request_size(request) * WORK_PER_REQUEST_BYTE));
    TRY(form_decode(self, request->query, FROM_QUERY, fields));
    TRY(add_given_fields(self, request, fields));
    text body = request->body;
    if (text_starts(body, BYTE_ORDER_MARK)) {
        body = text_after(body, strlen(BYTE_ORDER_MARK));
    }
    return decode_body(self, body, request->content_type, fields);
}
