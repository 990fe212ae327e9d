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
/* To price a light request takes longer than to solve it. So each request adds to an allowance of
 * work, up to MOST_TRIAL_WORK, and they are answered unpriced for as long as it lasts. */
enum { ALLOWANCE_PER_REQUEST = 5000 };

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
    size_t values;      /* in the lists of the requests so far */
    uint64_t allowance; /* for the requests that are answered unpriced */
    bool is_priced;     /* that has run out, and the other requests are known to fit the budget */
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
    reader->entries = 0;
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

/* Adds the values of the latest request to `*total`. */
static rondo_status count_values(const batch *self, size_t *total) {
    *total += self->from->reader.entries;
    if (*total > MAX_VALUES) {
        return REFUSE_LIMIT(self->from->reader.problem, NULL, MAX_VALUES,
                            "The batch holds more than %d values in all%s. Split it.", MAX_VALUES,
                            self->from->reader.defaults
                                ? ", as a default counts once for each request that uses it"
                                : "");
    }
    return RONDO_OK;
}

/* Prices the requests from `node` on, so that a batch that costs too much is refused at once. */
static rondo_status afford_rest(const batch *self, const struct cJSON *node, size_t place) {
    rondo_budget *budget = self->out->budget;
    uint64_t total = 0;
    size_t values = self->values;
    for (; node; node = json_next(node), place++) {
        const uint64_t mark = budget_mark(budget);
        call *asked;
        uint64_t price = 0;
        rondo_status status = prepare(self, json_value(node), &asked);
        if (status == RONDO_OK) {
            status = call_price(self->from, asked, &price);
        }
        TRY(contain_refusal(self, status, place));
        total = saturating_add(total, price);
        budget_rewind(budget, mark);
        TRY(count_values(self, &values));
        TRY(budget_afford(budget, total));
    }
    return RONDO_OK;
}

/* Solves a request within the allowance. */
static rondo_status solve_unpriced(batch *self, call *asked) {
    rondo_budget *budget = self->out->budget;
    const uint64_t allowed = word_min(self->allowance + ALLOWANCE_PER_REQUEST, MOST_TRIAL_WORK);
    const uint64_t withheld = budget->left - word_min(allowed, budget->left);
    budget->left -= withheld;
    const rondo_status status = call_solve(self->from, asked);
    self->allowance = budget->left;
    budget->left += withheld;
    return status;
}

static rondo_status solve(batch *self, const struct cJSON *node, call **asked) {
    TRY(prepare(self, json_value(node), asked));
    return self->is_priced ? call_solve(self->from, *asked) : solve_unpriced(self, *asked);
}

/* Undoes a try that outran the allowance, so that it costs the batch nothing. */
static void undo_try(batch *self, const rondo_budget *before) {
    rondo_budget *budget = self->out->budget;
    budget_rewind(budget, budget_mark(before));
    budget->left = before->left;
    budget->charged = before->charged;
    self->from->searching = false;
}

static rondo_status write_result(batch *self, const call *asked) {
    writer *out = self->format->is_data_only ? self->out : json_entry(self->out);
    call_write(asked, out);
    if (call_has_rows(asked)) {
        const uint64_t left = out->budget->left;
        TRY(stream_write_rows(asked, out));
        self->allowance -= word_min(self->allowance, left - out->budget->left);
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

static rondo_status answer_one(batch *self, const struct cJSON *node, size_t place) {
    const decoder *reader = &self->from->reader;
    const rondo_budget before = *reader->budget;
    call *asked = NULL;
    rondo_status status = solve(self, node, &asked);
    if (status == RONDO_OUT_OF_WORK && !self->is_priced) {
        undo_try(self, &before);
        TRY(afford_rest(self, node, place));
        self->is_priced = true;
        status = solve(self, node, &asked);
    }
    TRY(contain_refusal(self, status, place));
    if (!self->is_priced) {
        TRY(count_values(self, &self->values));
    }
    if (status == API_REFUSED) {
        problem_write(reader->problem, json_entry(self->out));
    } else {
        TRY(write_result(self, asked));
    }
    const uint64_t after = budget_mark(reader->budget);
    if (status == RONDO_OK && !asked->view.notes) {
        TRY(keep_warnings(self, asked, place));
    }
    budget_release_between(reader->budget, budget_mark(&before), after);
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
        TRY(answer_one(self, node, ++place));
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

rondo_status batch_answer(caller *from, field_list fields, writer *out, api_reply *reply) {
    argument arguments[BATCH_PARAMETER_COUNT] = {0};
    for (size_t i = 0; i < BATCH_PARAMETER_COUNT; i++) {
        arguments[i].parameter = &BATCH_PARAMETERS[i];
    }
    batch self = {.from = from,
                  .out = out,
                  .warnings = {.budget = out->budget},
                  .allowance = MOST_TRIAL_WORK};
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

    const bool is_alone = arguments[REQUESTS].count <= 1;
    self.is_priced = is_alone; /* by call_solve */
    const rondo_status status = answer_all(&self);
    if (!is_alone) {
        from->cheaper =
            "The requests of a batch share one limit: split it, or leave out the costly ones.";
    }
    TRY(status);
    reply->content_type = self.format->content_type;
    return warnings_attach(&self.warnings, API_TO_CLIENT, reply);
}
