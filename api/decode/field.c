#include "api/decode/field.h"

#include <stdio.h>

bool is_whole_value(const decoder *self, const parameter *rules, text written) {
    const field *given = argument_named(self->arguments, rules->name)->field;
    return is_whole_list(given) && text_equals(given->value.text, written);
}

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

rondo_status check_encoding(decoder *self, const char *what, text source) {
    const size_t valid = text_valid_length(source);
    if (valid == source.length) {
        return decoder_poll(self, source.length);
    }
    /* These begin a zip archive, such as .xlsx and .ods are, and an .xls. */
    if (text_starts(source, "pk\3\4") || text_starts(source, "\xd0\xcf\x11\xe0")) {
        return refuse_malformed(self, what, source, source.bytes,
                                "this is a workbook or another packed file, not text. Save the "
                                "sheet as \"CSV UTF-8\", and send that");
    }
    char cause[API_DETAIL_SIZE];
    snprintf(cause, sizeof cause,
             "this is %s. Save a spreadsheet as \"CSV UTF-8\", or convert the file from its "
             "encoding, such as WINDOWS-1252 or UTF-16, with: iconv -f ENCODING -t UTF-8 old.csv "
             "> new.csv",
             source.bytes[valid] == '\0' ? "a NUL character, not text" : "not UTF-8");
    return refuse_malformed(self, what, source, source.bytes + valid, cause);
}

rondo_status fields_add(decoder *self, field_list *fields, field added) {
    /* JSON was checked whole. Any other value may be a file, with line numbers of its own. */
    if (added.source != FROM_JSON) {
        TRY(check_encoding(self, "name of a parameter", added.name));
        if (text_valid_length(added.value.text) < added.value.text.length) {
            char what[2 * EXCERPT_SIZE];
            snprintf(what, sizeof what, "value of %s", excerpt_of(added.name).string);
            return check_encoding(self, what, added.value.text);
        }
        if (text_is(added.name, "_charset_")) {
            return RONDO_OK; /* a browser adds this to a form that asks for it */
        }
    }
    TRY(check_value_count(self, fields->count + 1));
    return PUSH(self->budget, *fields, added);
}
