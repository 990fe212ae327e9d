#include "api/decode/field.h"

rondo_status refuse_malformed(decoder *self, const char *what, text source, const char *at,
                              const char *cause) {
    size_t line = 1;
    size_t column = 1;
    for (const char *byte = source.bytes; byte < at; byte++) {
        if (*byte == '\n') {
            line++;
            column = 1;
        } else if (!is_continuation(*byte)) {
            column++;
        }
    }
    problem_set(self->problem, PROBLEM_MALFORMED_REQUEST, NULL, NULL,
                "The %s cannot be read at line %zu, column %zu: %s.", what, line, column, cause);
    self->problem->line = line;
    self->problem->column = column;
    return API_REFUSED;
}

const char *encoding_fault(text piece, const char **at) {
    const size_t valid = text_valid_length(piece);
    if (valid == piece.length) {
        return NULL;
    }
    *at = piece.bytes + valid;
    if (**at == '\0') {
        return "this is a NUL character, not text. Send UTF-8; save a spreadsheet as \"CSV UTF-8\"";
    }
    return "this is not UTF-8. Send UTF-8; save a spreadsheet as \"CSV UTF-8\"";
}

rondo_status fields_add(decoder *self, field_list *fields, field added) {
    TRY(check_value_count(self, fields->count + 1));
    return PUSH(self->budget, *fields, added);
}
