#include "api/batch.h"

#include "api/base/limits.h"
#include "api/base/prices.h"
#include "api/call/format.h"
#include "api/call/stream.h"
#include "api/call/view.h"
#include "api/decode/bind.h"
#include "api/decode/json.h"
#include "api/encode/json.h"
#include "api/encode/notices.h"

enum { PATH, REQUESTS, DEFAULTS, FORMAT, INTEGERS };
enum { MAX_PLAIN_WARNINGS = 5 };

static const char *const FORMAT_WORDS[] = {"json", "plain", NULL};

const parameter BATCH_PARAMETERS[] = {
    [PATH] = {"path", KIND_STRING, .required = true,
              .description = "The route that every request goes to."},
    [REQUESTS] = {"requests", KIND_OBJECTS, .required = true, .most = MAX_LIST,
                  .description = "The parameters of each request."},
    [DEFAULTS] = {"defaults", KIND_OBJECT,
                  .description =
                      "Parameters for each request that gives no others in their place."},
    [FORMAT] = {"format", KIND_WORD, .fallback = "json", .words = FORMAT_WORDS,
                .description = "How to write the reply; plain is a line for each request."},
    [INTEGERS] = PARAMETER_INTEGERS,
};

typedef struct {
    caller *from;
    const route *target;
    const struct cJSON *first;
    const format *format;
    writer *out;
    warning_list warnings; /* of the requests, where the format has no place for them */
    size_t warnings_left_out;
} batch;

static rondo_status find_route(batch *self, text path) {
    text trimmed = text_after(path, text_span(path, "/"));
    trimmed.length -= text_ends(trimmed, "/");
    char paths[API_DETAIL_SIZE];
    writer known = writer_into(paths, sizeof paths);
    for (size_t i = 0; route_is_puzzle(ROUTES[i]); i++) {
        self->target = ROUTES[i];
        if (text_is(trimmed, self->target->path + 1)) {
            self->from->reader.example = self->target->example;
            return RONDO_OK;
        }
        write_format(&known, "%s%s", list_separator(i, !route_is_puzzle(ROUTES[i + 1]), " or "),
                     self->target->path);
    }
    return REFUSE_INVALID(self->from->reader.problem, "path", "path must be %s, but is \"%s\".",
                          writer_string(&known), excerpt_of(path).string);
}

static rondo_status prepare(const batch *self, raw_value request, call **asked) {
    decoder *reader = &self->from->reader;
    if (request.kind != VALUE_OBJECT) {
        return REFUSE(reader->problem, PROBLEM_MALFORMED_REQUEST, NULL,
                      "Each request must be an object, such as %s", self->target->example);
    }
    field_list fields = {0};
    TRY(json_fields(reader, request, &fields));
    TRY(call_prepare(self->from, self->target, fields, asked));

    const view *shown = &(*asked)->view;
    if (shown->format != self->format || shown->trace) {
        const char *rows = shown->counted ? "counted" : "trace";
        const char *name = shown->format != self->format ? "format" : rows;
        return REFUSE_INVALID(reader->problem, name,
                              "A request in a batch cannot ask for %s. Send it to %s.", name,
                              self->target->path);
    }
    return RONDO_OK;
}

/* JSON has room for the problem of each request. With plain, one bad request fails the batch. */
static rondo_status contain_refusal(const batch *self, rondo_status status, size_t place) {
    if (status != API_REFUSED) {
        return status;
    }
    if (!self->format->is_data_only) {
        return budget_spend(self->out->budget, WORK_PER_REFUSAL);
    }
    problem_set_request(self->from->reader.problem, place);
    return API_REFUSED;
}

/* A first pass, so that a batch that is known to cost too much is refused before any is solved. */
static rondo_status afford(const batch *self) {
    decoder *reader = &self->from->reader;
    uint64_t total = 0;
    size_t place = 0;
    for (const struct cJSON *node = self->first; node; node = json_next(node)) {
        const uint64_t mark = budget_mark(reader->budget);
        call *asked;
        uint64_t price = 0;
        rondo_status status = prepare(self, json_value(node), &asked);
        if (status == RONDO_OK) {
            status = call_price(self->from, asked, &price);
        }
        TRY(contain_refusal(self, status, ++place));
        total = saturating_add(total, price);
        budget_rewind(reader->budget, mark);
        TRY(check_value_count(reader, reader->entries));
        TRY(budget_afford(reader->budget, total));
    }
    reader->entries = 0;
    return RONDO_OK;
}

static rondo_status write_result(const batch *self, const call *asked) {
    writer *out = self->format->is_data_only ? self->out : json_entry(self->out);
    call_write(asked, out);
    if (call_has_rows(asked)) {
        TRY(stream_write_rows(asked, out));
    }
    write_char(out, self->format->is_data_only ? '\n' : '}');
    return out->status;
}

static rondo_status keep_warnings(batch *self, const call *asked, size_t place) {
    for (size_t i = 0; i < asked->warnings.sentences.count; i++) {
        if (self->warnings.sentences.count == MAX_PLAIN_WARNINGS) {
            self->warnings_left_out++;
            continue;
        }
        TRY(warn(&self->warnings, "Request %zu: %s", place,
                 asked->warnings.sentences.items[i].string));
    }
    return RONDO_OK;
}

static rondo_status answer_one(batch *self, raw_value request, size_t place) {
    const decoder *reader = &self->from->reader;
    const uint64_t before = budget_mark(reader->budget);
    call *asked = NULL;
    rondo_status status = prepare(self, request, &asked);
    if (status == RONDO_OK) {
        status = call_solve(self->from, asked);
    }
    TRY(contain_refusal(self, status, place));
    if (status == API_REFUSED) {
        problem_write(reader->problem, json_entry(self->out));
    } else {
        TRY(write_result(self, asked));
    }
    const uint64_t after = budget_mark(reader->budget);
    if (status == RONDO_OK && !asked->view.notes) {
        TRY(keep_warnings(self, asked, place));
    }
    budget_release_between(reader->budget, before, after);
    return self->out->status;
}

static rondo_status answer_all(batch *self) {
    writer *out = self->out;
    /* The output must get its block now, as the blocks made during each request are released. */
    writer_room(out, 1);
    if (!self->format->is_data_only) {
        write_format(out, "{\"path\":\"%s\",\"results\":[", self->target->path);
    }
    size_t place = 0;
    for (const struct cJSON *node = self->first; node; node = json_next(node)) {
        TRY(out->status);
        TRY(answer_one(self, json_value(node), ++place));
    }
    if (!self->format->is_data_only) {
        write_string(out, "]}\n");
    }
    if (self->warnings_left_out > 0) {
        TRY(warn(&self->warnings, "There are %zu more warnings. format=json has all.",
                 self->warnings_left_out));
    }
    return out->status;
}

/* Several requests are priced together first, and share the blame if the work runs out. */
static rondo_status answer_several(batch *self) {
    rondo_status status = afford(self);
    if (status == RONDO_OK) {
        status = answer_all(self);
    }
    self->from->cheaper =
        "The requests of a batch share one limit: split it, or leave out the costly ones.";
    return status;
}

rondo_status batch_answer(caller *from, field_list fields, writer *out, api_reply *reply) {
    argument arguments[BATCH_PARAMETER_COUNT] = {0};
    for (size_t i = 0; i < BATCH_PARAMETER_COUNT; i++) {
        arguments[i].parameter = &BATCH_PARAMETERS[i];
    }
    batch self = {.from = from, .out = out, .warnings = {.budget = out->budget}};
    from->reader.warnings = &self.warnings;
    const rondo_status bound =
        bind_fields(&from->reader, fields, (argument_list){arguments, BATCH_PARAMETER_COUNT});
    from->reader.warnings = NULL;
    TRY(bound);
    TRY(find_route(&self, arguments[PATH].string));

    const bool is_plain = arguments[FORMAT].word != 0;
    self.first = arguments[REQUESTS].node;
    self.format = &FORMATS[is_plain ? FORMAT_PLAIN : FORMAT_JSON];
    from->destination = is_plain ? API_TO_LINE : API_TO_CLIENT;
    from->integers = (integer_style)arguments[INTEGERS].word;
    out->one_line = true;
    if (arguments[DEFAULTS].given) {
        field_list defaults = {0};
        TRY(json_fields(&from->reader, json_value(arguments[DEFAULTS].node), &defaults));
        TRY(call_set_defaults(from, self.target, defaults));
    }

    TRY(arguments[REQUESTS].count > 1 ? answer_several(&self) : answer_all(&self));
    reply->content_type = self.format->content_type;
    return warnings_attach(&self.warnings, API_TO_CLIENT, reply);
}
