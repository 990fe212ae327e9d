#include "api/api.h"

#include <assert.h>

#include "api/base/limits.h"
#include "api/batch.h"
#include "api/call/call.h"
#include "api/call/format.h"
#include "api/call/stream.h"
#include "api/decode/request.h"
#include "api/encode/escape.h"
#include "api/encode/notices.h"

/* One try at one request. */
typedef struct {
    const api_request *request;
    caller from;
    writer out;
} attempt;

static const char *body_parameter(const route *target) {
    for (size_t i = 0; i < target->parameter_count; i++) {
        if (target->parameters[i].takes_body) {
            return target->parameters[i].name;
        }
    }
    return NULL;
}

/* What decoding needs to know of the route, and of how its caller writes a request. */
static decoder decoder_for(const api_request *request, rondo_budget *budget, problem *refusal) {
    const route *target = ROUTES[request->route];
    const bool is_command = request->destination != API_TO_CLIENT;
    return (decoder){
        .budget = budget,
        .problem = refusal,
        .example = is_command ? target->commands[0] : target->example,
        .manual = is_command ? "--help" : "/openapi.yaml",
        .body_parameter = body_parameter(target),
        .defaults = request->shared,
        .repeats_defaults = request->shared != NULL,
    };
}

static rondo_status read_call(attempt *self, const route *target, call **asked) {
    decoder *reader = &self->from.reader;
    field_list fields = {0};
    const uint64_t before = budget_mark(reader->budget);
    TRY(request_decode(reader, self->request, &fields));
    const uint64_t after = budget_mark(reader->budget);
    TRY(call_prepare(&self->from, target, fields, asked));
    /* A large JSON tree takes as much memory as solving does. */
    budget_release_between(reader->budget, before, after);
    return RONDO_OK;
}

static rondo_status answer_puzzle(attempt *self, const route *target, api_reply *reply) {
    call *asked;
    TRY(read_call(self, target, &asked));
    TRY(call_solve(&self->from, asked));

    reply->content_type = asked->view.format->content_type;
    reply->repeatable = !asked->left_to_chance;
    reply->has_names = asked->people != NULL;
    if (!asked->view.notes) {
        TRY(warnings_attach(&asked->warnings, self->from.destination, reply));
    }
    call_write(asked, &self->out);
    if (call_has_rows(asked)) {
        return stream_open(asked, &self->out, reply);
    }
    write_string(&self->out, asked->view.format->ending);
    return self->out.status;
}

static rondo_status answer_batch(attempt *self, api_reply *reply) {
    field_list fields = {0};
    TRY(request_decode(&self->from.reader, self->request, &fields));
    return batch_answer(&self->from, fields, &self->out, reply);
}

static rondo_status refuse_work(const attempt *self, uint64_t needed) {
    const uint64_t limit = self->request->work_limit;
    const uint64_t times = needed / word_max(limit, 1);
    problem *refusal = self->from.reader.problem;
    if (times >= 2) {
        return REFUSE_ABOVE(refusal, PROBLEM_TOO_MUCH_WORK, NULL, int_of(limit),
                            "This takes at least %s times the work allowed for one request. %s",
                            decimal_of(int_of(times)).string, self->from.cheaper);
    }
    return REFUSE_ABOVE(refusal, PROBLEM_TOO_MUCH_WORK, NULL, int_of(limit),
                        "This takes more than the work allowed for one request. %s",
                        self->from.cheaper);
}

/* Turns the failures that are the request's own into a refusal. */
static rondo_status blame_request(const attempt *self, rondo_status status) {
    const uint64_t needed = self->from.reader.budget->charged;
    if (status == RONDO_OUT_OF_WORK &&
        (needed > self->request->work_limit || needed == UINT64_MAX)) {
        return refuse_work(self, needed);
    }
    if (status == API_WRITER_FULL) {
        return REFUSE_LIMIT(self->from.reader.problem, NULL, MAX_REPLY_BYTES,
                            "The reply would pass 2 GiB. Ask for less at a time.");
    }
    return status;
}

/* It uses fixed buffers, since there may be no work left to pay for a growing one. */
static rondo_status reply_with_problem(const attempt *self, api_reply *reply) {
    const decoder *reader = &self->from.reader;
    budget_release(reader->budget, self->out.bytes);
    const size_t size = problem_size(reader->problem);
    char *buffers;
    TRY(ALLOCATE(reader->budget, buffers, 2 * size));
    writer body = writer_into(buffers, size);
    *reply = problem_reply(reader->problem, &body);

    writer detail = writer_into(buffers + size, size);
    write_for_terminal(&detail, text_of(reader->problem->detail));
    reply->detail = writer_string(&detail);
    assert(body.status == RONDO_OK && detail.status == RONDO_OK);
    return RONDO_OK;
}

rondo_status api_answer(const api_request *request, rondo_budget *budget, api_reply *reply) {
    problem refusal;
    refusal.budget = budget;
    refusal.detail[0] = '\0';
    attempt self = {
        .request = request,
        .from = {.reader = decoder_for(request, budget, &refusal),
                 .destination = request->destination,
                 .cheaper = "Send a smaller request."},
        .out = {.budget = budget, .one_line = request->destination == API_TO_LINE},
    };
    *reply = (api_reply){.status = 200};
    rondo_status status = route_is_puzzle(ROUTES[request->route])
                              ? answer_puzzle(&self, ROUTES[request->route], reply)
                              : answer_batch(&self, reply);
    if (status == RONDO_OK && !reply->stream) {
        reply->body = writer_text(&self.out);
    }
    if (status == RONDO_OUT_OF_WORK) {
        reply->known_work = self.from.searching ? 0 : budget->charged;
    }
    status = blame_request(&self, status);
    if (status == API_REFUSED) {
        assert(refusal.detail[0] != '\0'); /* It did not come up from a solver. */
        return reply_with_problem(&self, reply);
    }
    assert(status == RONDO_OK || status == RONDO_OUT_OF_WORK || status == RONDO_STOPPED ||
           status == RONDO_OUT_OF_MEMORY);
    return status;
}

void api_share(api_request *request, rondo_budget *budget) {
    problem refusal = {.budget = budget};
    caller from = {.reader = decoder_for(request, budget, &refusal)};
    from.reader.repeats_defaults = true;
    field_list fields = {0};
    if (request_decode(&from.reader, request, &fields) == RONDO_OK &&
        call_set_defaults(&from, ROUTES[request->route], fields) == RONDO_OK) {
        request->shared = from.reader.defaults;
    }
}

api_reply api_problem(problem_code code, const char *detail, uint64_t maximum,
                      char buffer[API_PROBLEM_SIZE]) {
    problem self;
    const rondo_int ceiling = int_of(maximum);
    problem_set(&self, code, NULL, maximum ? &ceiling : NULL, "%.*s", API_DETAIL_SIZE, detail);
    writer out = writer_into(buffer, API_PROBLEM_SIZE);
    return problem_reply(&self, &out);
}
