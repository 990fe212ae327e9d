#include "api/call/view.h"

#include "api/call/format.h"

enum { FORMAT, INTEGERS, TRACE, ORDER, OFFSET, LIMIT, COUNTED };

const char *const INTEGER_STYLE_WORDS[] = {"safe", "number", "string", NULL};

/* In the order of format_id. */
static const char *const FORMAT_WORDS[] = {"json", "text", "plain", "csv", NULL};
static const char *const FORMAT_WORDS_WITHOUT_CSV[] = {"json", "text", "plain", NULL};

#define PARAMETER_FORMAT(its_words, about_csv)                                                     \
    {                                                                                              \
        "format", KIND_WORD,                                                                       \
            .fallback = "json", .words = (its_words), .topic = TOPIC_OUTPUT,                       \
            .description = "How to write the reply; plain is the values alone.",                   \
            .details = about_csv                                                                   \
            "`text` is for a terminal, and its wording may change. Errors stay JSON."              \
    }

static const parameter PARAMETERS[] = {
    [FORMAT] = PARAMETER_FORMAT(FORMAT_WORDS, "`csv` is the trace or table alone. "),
    [INTEGERS] = PARAMETER_INTEGERS,
    [TRACE] = {"trace", KIND_BOOLEAN, .fallback = "false",
               .description = "Add a row for each turn.", .topic = TOPIC_OUTPUT},
    [ORDER] = {"order", KIND_BOOLEAN, .fallback = "false",
               .description = "List the seat of each turn.", .topic = TOPIC_OUTPUT},
    [OFFSET] = {"offset", KIND_INTEGER, .fallback = "0",
                .description = "The turns of the trace or order to pass over.",
                .topic = TOPIC_OUTPUT},
    [LIMIT] = {"limit", KIND_INTEGER, .description = "The most turns to show.",
               .details = "By default all; a reply holds up to 10,000,000.", .topic = TOPIC_OUTPUT},
    [COUNTED] = {"counted", KIND_BOOLEAN, .fallback = "false",
                 .description = "Add a trace whose rows list the seats that counted.",
                 .details = "For up to 1,000,000 seats, and 10,000,000 counted seats in a reply.",
                 .topic = TOPIC_OUTPUT},
};

static const parameter FORMAT_WITHOUT_CSV = PARAMETER_FORMAT(FORMAT_WORDS_WITHOUT_CSV, "");

size_t view_parameter_count(const route *of) {
    if (!of->trace) {
        return TRACE;
    }
    return of->trace->takes_counted ? COUNT_OF(PARAMETERS) : COUNTED;
}

const parameter *view_parameter(const route *of, size_t index) {
    if (index == FORMAT && !of->trace && !of->write_csv) {
        return &FORMAT_WITHOUT_CSV;
    }
    return &PARAMETERS[index];
}

static format_id choose_format(const argument *given, api_destination destination, bool trace) {
    if (given->given || destination == API_TO_CLIENT) {
        return (format_id)given->word;
    }
    if (destination == API_TO_TERMINAL) {
        return FORMAT_TEXT;
    }
    return destination == API_TO_PIPE && trace ? FORMAT_CSV : FORMAT_PLAIN;
}

static rondo_status read_rows(call *self, const argument *arguments) {
    view *shown = &self->view;
    const format *style = shown->format;
    if (shown->trace && !style->trace) {
        return REFUSE_INVALID(self->problem, shown->counted ? "counted" : "trace",
                              "format=plain has no place for a trace. Use format=csv, or order.");
    }
    /* CSV has no place for the order, and is always the trace. */
    shown->trace = shown->trace || !style->order;
    shown->order = arguments[ORDER].boolean && style->order &&
                   !(style->is_data_only && self->trace->replays_answer);
    shown->offset = arguments[OFFSET].integer;
    shown->limit = arguments[LIMIT].given ? arguments[LIMIT].integer.word : UINT64_MAX;

    const argument *window = &arguments[shown->offset.word > 0 ? OFFSET : LIMIT];
    if (window->given && !shown->trace && !shown->order) {
        return REFUSE_INVALID(self->problem, window->parameter->name,
                              "%s picks rows of a trace. Add trace=true, order=true or format=csv.",
                              window->parameter->name);
    }
    return RONDO_OK;
}

static bool is_asked(const argument *given) {
    if (given->parameter->question == NO_QUESTION || !given->given) {
        return false;
    }
    if (given->parameter->kind == KIND_BOOLEAN) {
        return given->boolean;
    }
    return !kind_is_list(given->parameter->kind) || given->all || given->count > 0;
}

/* CSV or plain shows one thing. Every other question that was asked gets a warning. */
static rondo_status choose_question(call *self, format_id chosen) {
    view *shown = &self->view;
    for (size_t i = 0; i < self->route->parameter_count; i++) {
        const argument *given = &self->arguments[i];
        if (!is_asked(given)) {
            continue;
        }
        if (shown->answer && !shown->question && given->parameter->question == PLAIN_QUESTION) {
            shown->question = given;
            continue;
        }
        TRY(warn(&self->warnings,
                 "%s has no effect, as format=%s shows only one thing. Ask for it with "
                 "format=json or format=text.",
                 given->parameter->name, FORMAT_WORDS[chosen]));
    }
    return RONDO_OK;
}

rondo_status view_read(call *self, const argument *arguments, api_destination destination,
                       integer_style integers) {
    view *shown = &self->view;
    shown->counted = view_parameter_count(self->route) > COUNTED && arguments[COUNTED].boolean;
    shown->trace = shown->counted || (self->trace && arguments[TRACE].boolean);
    const format_id chosen = choose_format(&arguments[FORMAT], destination, shown->trace);
    const bool is_data_only = FORMATS[chosen].is_data_only;
    shown->format = &FORMATS[chosen];
    shown->notes = !is_data_only && (destination == API_TO_CLIENT || chosen == FORMAT_JSON);
    shown->integers = integers;
    if (arguments[INTEGERS].given) {
        shown->integers = (integer_style)arguments[INTEGERS].word;
    }
    if (self->trace) {
        TRY(read_rows(self, arguments));
    }
    shown->answer = !is_data_only || !(shown->trace || shown->order);
    return is_data_only ? choose_question(self, chosen) : RONDO_OK;
}
