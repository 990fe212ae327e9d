#include "api/decode/request.h"

#include "api/base/prices.h"
#include "api/decode/form.h"
#include "api/decode/json.h"
#include "api/decode/json_check.h"
#include "api/decode/multipart.h"

static rondo_status add_given_fields(decoder *self, const api_request *request,
                                     field_list *fields) {
    for (size_t i = 0; i < request->field_count; i++) {
        const api_field *given = &request->fields[i];
        const raw_value value = {given->is_key_only ? VALUE_KEY_ONLY : VALUE_STRING,
                                 .text = given->value};
        const field added = {given->name, value, FROM_CALLER, .is_file = given->is_file,
                             .is_shared = request->shared && !given->varies};
        if (added.is_shared) {
            TRY(PUSH(self->budget, *fields, added)); /* its text has been checked */
        } else {
            TRY(fields_add(self, fields, added));
        }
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

typedef enum { BODY_FORM, BODY_MULTIPART, BODY_JSON, BODY_MAIN_LIST } body_kind;

/* Whether it begins with a key and an equals sign, as n=41 and trace&n=41 do. */
static bool begins_with_key(text start) {
    const size_t key = text_until(start, "=\r\n\t,;\"");
    return key > 0 && key < start.length && start.bytes[key] == '=';
}

/* Content-Type decides. But `curl -d` calls every body a form, and a bare `fetch` calls every one
 * plain text, so those may be JSON, and plain text may be a form. */
static body_kind kind_of_body(const decoder *self, text start, text content_type) {
    if (text_starts(content_type, "multipart/form-data")) {
        return BODY_MULTIPART;
    }
    if (text_starts(content_type, "text/csv")) {
        return BODY_MAIN_LIST;
    }
    if (text_starts(content_type, "application/json") || start.bytes[0] == '{') {
        return BODY_JSON;
    }
    if (text_starts(content_type, "text/plain") && self->body_parameter &&
        !begins_with_key(start)) {
        return BODY_MAIN_LIST;
    }
    /* No form begins as broken JSON does, and JSON's errors will fit better. */
    return start.bytes[0] == '[' || json_slip(start) ? BODY_JSON : BODY_FORM;
}

static rondo_status decode_body(decoder *self, text body, text content_type, field_list *fields) {
    const text start = text_trim_start(body);
    if (start.length == 0) {
        return RONDO_OK;
    }
    const body_kind kind = kind_of_body(self, start, content_type);
    if (kind == BODY_MULTIPART) {
        return multipart_decode(self, start, content_type, fields);
    }
    TRY(check_encoding(self, "body", body));
    if (kind == BODY_JSON) {
        return decode_json(self, body, fields);
    }
    if (kind == BODY_FORM) {
        return form_decode(self, body, FROM_FORM, fields);
    }
    if (!self->body_parameter) {
        return REFUSE(self->problem, PROBLEM_MALFORMED_REQUEST, NULL,
                      "This route takes no CSV. Send JSON, such as %s", self->example);
    }
    const text name = text_of(self->body_parameter);
    return fields_add(self, fields, (field){name, string_value(body), .source = FROM_RAW_BODY});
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
