#include "api/view.h"

enum { FORMAT, INTEGERS, TRACE, ORDER, OFFSET, LIMIT };

/* In the order of reply_format and integer_style. */
static const char *const FORMATS[] = {"json", "text", "csv", NULL};
static const char *const FORMATS_WITHOUT_TRACE[] = {"json", "text", NULL};
static const char *const STYLES[] = {"safe", "number", "string", NULL};

static const parameter WITH_TRACE[] = {
    [FORMAT] = {"format", KIND_WORD, .fallback = "json", .words = FORMATS},
    [INTEGERS] = {"integers", KIND_WORD, .fallback = "safe", .words = STYLES},
    [TRACE] = {"trace", KIND_BOOLEAN, .fallback = "false"},
    [ORDER] = {"order", KIND_BOOLEAN, .fallback = "false"},
    [OFFSET] = {"offset", KIND_INTEGER, .fallback = "0"},
    [LIMIT] = {"limit", .kind = KIND_INTEGER},
};

static const parameter WITHOUT_TRACE[] = {
    [FORMAT] = {"format", KIND_WORD, .fallback = "json", .words = FORMATS_WITHOUT_TRACE},
    [INTEGERS] = {"integers", KIND_WORD, .fallback = "safe", .words = STYLES},
};

const parameter *view_parameters(const route *of, size_t *count) {
    *count = of->trace ? COUNT_OF(WITH_TRACE) : COUNT_OF(WITHOUT_TRACE);
    return of->trace ? WITH_TRACE : WITHOUT_TRACE;
}

rondo_status view_read(call *self, const argument *arguments) {
    view *shown = &self->view;
    shown->format = (reply_format)arguments[FORMAT].word;
    shown->integers = (integer_style)arguments[INTEGERS].word;
    if (!self->route->trace) {
        return RONDO_OK;
    }
    shown->trace = arguments[TRACE].boolean || shown->format == FORMAT_CSV;
    shown->order = arguments[ORDER].boolean && shown->format != FORMAT_CSV;
    shown->offset = arguments[OFFSET].integer;
    shown->limit = arguments[LIMIT].given ? arguments[LIMIT].integer.word : UINT64_MAX;

    const argument *window = &arguments[arguments[OFFSET].given ? OFFSET : LIMIT];
    if (window->given && !shown->trace && !shown->order) {
        return REFUSE_INVALID(self->problem, window->parameter->name,
                              "%s picks rows of a trace. Add trace=true, order=true or format=csv.",
                              window->parameter->name);
    }
    return RONDO_OK;
}
