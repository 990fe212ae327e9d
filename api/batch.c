#include "api/batch.h"

#include "api/call.h"
#include "api/decode/bind.h"
#include "api/decode/json.h"
#include "api/encode/json.h"
#include "api/limits.h"

enum { PATH, REQUESTS };

const parameter BATCH_PARAMETERS[] = {
    [PATH] = {"path", KIND_STRING, .required = true},
    [REQUESTS] = {"requests", KIND_OBJECTS, .required = true, .most = MAX_LIST},
};

typedef struct {
    decoder *reader;
    const route *target;
    const struct cJSON *first;
    uint64_t *entropy;
} batch;

static rondo_status find_route(batch *self, text path) {
    text bare = text_after(path, text_span(path, "/"));
    bare.length -= text_ends(bare, "/");
    char paths[API_DETAIL_SIZE];
    writer known = writer_into(paths, sizeof paths);
    for (size_t i = 0; i < puzzle_route_count(); i++) {
        self->target = puzzle_route(i);
        if (text_is(bare, self->target->path + 1)) {
            self->reader->example = self->target->example;
            return RONDO_OK;
        }
        write_format(&known, "%s%s", list_separator(i, i + 1 == puzzle_route_count(), " or "),
                     self->target->path);
    }
    return REFUSE_INVALID(self->reader->problem, "path", "path must be %s, but is \"%s\".",
                          writer_string(&known), excerpt_of(path).string);
}

static rondo_status prepare(const batch *self, raw_value request, call **question) {
    problem *refusal = self->reader->problem;
    if (request.kind != VALUE_OBJECT) {
        return REFUSE(refusal, PROBLEM_MALFORMED_REQUEST, NULL,
                      "Each request must be an object, such as %s", self->target->example);
    }
    field_list fields = {0};
    TRY(json_fields(self->reader, request, &fields));
    TRY(call_prepare(self->target, self->reader, fields, self->entropy, question));

    const view *shown = &(*question)->view;
    if (shown->format != FORMAT_JSON || shown->trace || shown->order) {
        const char *name = shown->format != FORMAT_JSON ? "format"
                           : shown->trace               ? "trace"
                                                        : "order";
        return REFUSE_INVALID(refusal, name,
                              "A request in a batch cannot ask for %s. Send it to %s.", name,
                              self->target->path);
    }
    return RONDO_OK;
}

/* A first pass, so that a batch that is known to cost too much is refused before any is solved. */
static rondo_status afford(const batch *self) {
    rondo_budget *budget = self->reader->budget;
    uint64_t cost = 0;
    for (const struct cJSON *node = self->first; node; node = json_next(node)) {
        const uint64_t mark = budget_mark(budget);
        call *question;
        const rondo_status status = prepare(self, json_value(node), &question);
        TRY(status == RONDO_INVALID ? RONDO_OK : status);
        cost = saturating_add(cost, status == RONDO_OK ? call_cost(question) : 0);
        budget_rewind(budget, mark);
        TRY(check_value_count(self->reader, self->reader->entries));
        TRY(budget_afford(budget, cost));
    }
    self->reader->entries = 0;
    return RONDO_OK;
}

static rondo_status answer_one(const batch *self, raw_value request, writer *out) {
    call *question = NULL;
    rondo_status status = prepare(self, request, &question);
    status = status == RONDO_OK ? self->target->solve(question) : status;
    if (status == RONDO_INVALID) {
        problem_write(self->reader->problem, out);
        return out->status;
    }
    TRY(status);
    call_write_json(question, out);
    write_char(out, '}');
    return out->status;
}

rondo_status batch_answer(decoder *reader, field_list fields, uint64_t *entropy, writer *out) {
    argument arguments[] = {{.parameter = &BATCH_PARAMETERS[PATH]},
                            {.parameter = &BATCH_PARAMETERS[REQUESTS]}};
    TRY(bind_fields(reader, fields, (argument_list){arguments, COUNT_OF(arguments)}));
    batch self = {.reader = reader, .first = arguments[REQUESTS].objects};
    self.entropy = entropy;
    TRY(find_route(&self, arguments[PATH].string));
    TRY(afford(&self));

    write_string(out, "{\"results\":[");
    for (const struct cJSON *node = self.first; node && out->status == RONDO_OK;
         node = json_next(node)) {
        const uint64_t mark = budget_mark(reader->budget);
        TRY(answer_one(&self, json_value(node), json_entry(out)));
        budget_rewind(reader->budget, mark);
    }
    write_string(out, "]}\n");
    return out->status;
}
