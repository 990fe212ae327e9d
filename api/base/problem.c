#include "api/base/problem.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include "api/base/prices.h"

static const struct {
    unsigned status;
    const char *name, *title;
} CODES[] = {
    [PROBLEM_MALFORMED_REQUEST] = {400, "malformed_request", "Malformed request"},
    [PROBLEM_MISSING_PARAMETER] = {400, "missing_parameter", "Missing parameter"},
    [PROBLEM_UNKNOWN_PARAMETER] = {400, "unknown_parameter", "Unknown parameter"},
    [PROBLEM_INVALID_PARAMETER] = {400, "invalid_parameter", "Invalid parameter"},
    [PROBLEM_NOT_FOUND] = {404, "not_found", "Not found"},
    [PROBLEM_METHOD_NOT_ALLOWED] = {405, "method_not_allowed", "Method not allowed"},
    [PROBLEM_BODY_TOO_LARGE] = {413, "body_too_large", "Body too large"},
    [PROBLEM_UNSUPPORTED_ENCODING] = {415, "unsupported_encoding", "Unsupported encoding"},
    [PROBLEM_LIMIT_EXCEEDED] = {422, "limit_exceeded", "Limit exceeded"},
    [PROBLEM_TOO_MUCH_WORK] = {422, "too_much_work", "Too much work"},
    [PROBLEM_TIMED_OUT] = {422, "timed_out", "Timed out"},
    [PROBLEM_OVERLOADED] = {503, "overloaded", "Overloaded"},
    [PROBLEM_SHUTTING_DOWN] = {503, "shutting_down", "Shutting down"},
};

const char *api_problem_name(problem_code code) {
    return CODES[code].name;
}

unsigned api_problem_status(problem_code code) {
    return CODES[code].status;
}

const char *problem_title(problem_code code) {
    return CODES[code].title;
}

decimal decimal_of(rondo_int value) {
    decimal result;
    rondo_int_format(value, result.string);
    return result;
}

excerpt excerpt_of(text whole) {
    excerpt result;
    const size_t room = EXCERPT_SIZE - sizeof "...";
    const size_t shown = text_valid_length(text_first(whole, word_min(whole.length, room)));
    snprintf(result.string, sizeof result.string, "%.*s%s", (int)shown, shown ? whole.bytes : "",
             shown < whole.length ? "..." : "");
    return result;
}

excerpt excerpt_of_int(rondo_int value) {
    return excerpt_of(text_of(decimal_of(value).string));
}

void problem_set(problem *self, problem_code code, const char *name, const rondo_int *maximum,
                 const char *format, ...) {
    self->code = code;
    self->parameter = excerpt_of(text_of(name ? name : ""));
    self->has_maximum = maximum != NULL;
    self->maximum = maximum ? *maximum : int_of(0);
    self->line = self->column = self->entry = self->request = 0;
    self->value.string[0] = '\0';
    memset(&self->offers, 0, sizeof self->offers);

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->detail, sizeof self->detail, format, arguments);
    va_end(arguments);
}

/* Someone at a terminal sees only the detail. A value that could not be typed as it stands, in a
 * query and in a shell alike, is left for its label to describe. */
static void name_offer(problem *self, const offer *latest) {
    const bool is_first = self->offers.count == 0;
    const size_t kept = strlen(self->detail) - (is_first ? 0 : strlen("."));
    char *end = self->detail + kept;
    const size_t room = sizeof self->detail - kept;
    const char *lead = is_first ? " Try" : " or";
    const excerpt label = excerpt_of(latest->label);
    if (latest->value.length > EXCERPT_SIZE || text_has(latest->value, "+&%\"\r\n")) {
        snprintf(end, room, "%s \"%s\".", lead, label.string);
        return;
    }
    const char *quote = text_has(latest->value, " '?;()[]") ? "\"" : "";
    snprintf(end, room, "%s %s=%s%s%s (%s).", lead, latest->parameter, quote, latest->value.bytes,
             quote, label.string);
}

rondo_status problem_offer(problem *self, const char *name, text value, text label) {
    enum { MOST_NAMED = 4 };
    assert(value.length > 0 && label.length > 0);
    TRY(budget_spend(self->budget, WORK_PER_WARNING + value.length * WORK_PER_VALUE_BYTE));
    offer added = {name, value, label};
    TRY(text_own(&added.value, self->budget));
    TRY(text_own(&added.label, self->budget));
    if (self->offers.count < MOST_NAMED) {
        name_offer(self, &added);
    }
    return PUSH(self->budget, self->offers, added);
}

void problem_set_request(problem *self, size_t place) {
    const problem inner = *self;
    const int room = PROBLEM_DETAIL_SIZE - (int)sizeof "Request 18446744073709551615: ";
    snprintf(self->detail, sizeof self->detail, "Request %zu: %.*s", place, room, inner.detail);
    self->request = place;
}
