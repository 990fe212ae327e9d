#include "api/decode/request.h"
#include "tests/fuzz/fuzz.h"

static void decode_as(decoder *reader, text body, const char *content_type) {
    const api_request request = {.body = body, .content_type = text_of(content_type)};
    field_list fields = {0};
    if (accepted(reader, request_decode(reader, &request, &fields))) {
        require_clean_fields(fields);
    }
}

static void fuzz(decoder *reader, text input) {
    decode_as(reader, input, "application/x-www-form-urlencoded");
    decode_as(reader, input, "multipart/form-data; boundary=b");
}
