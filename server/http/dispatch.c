#include "server/http/dispatch.h"

#include <stdlib.h>

#include "server/http/etag.h"
#include "server/http/reply.h"
#include "server/http/solve.h"

/* ---- Puzzles ---- */

/* A cache knows a request by its URL alone. */
static bool is_cacheable(const exchange *self) {
    return !request_is(&self->request, "POST") && !self->received;
}

static etag tag_of_answer(const exchange *self) {
    return etag_of_request(route_name(self->route.number), self->request.query);
}

static bool send_answer(exchange *self) {
    if (self->refusal.detail) {
        return reply_problem(self, self->refusal);
    }
    if (!self->answer.repeatable || !is_cacheable(self)) {
        return reply_answer(self, NULL);
    }
    const etag tag = tag_of_answer(self);
    return etag_is_any(self->request.if_none_match) ? reply_not_modified(self, &tag)
                                                    : reply_answer(self, &tag);
}

static bool answer_puzzle(exchange *self) {
    /* Only a repeatable 200 gives out this tag, so whoever has it needs no work done. */
    if (self->request.if_none_match && is_cacheable(self)) {
        const etag tag = tag_of_answer(self);
        if (etag_is_listed(&tag, self->request.if_none_match)) {
            return reply_not_modified(self, &tag);
        }
    }
    return solve_begin(self) == SOLVE_DEFERRED || send_answer(self);
}

bool dispatch_solved(exchange *self) {
    return !self->connection->abandoned && send_answer(self);
}

/* ---- The service's own routes ---- */

static bool send_file(exchange *self) {
    const etag tag = etag_of_hash(self->route.file->hash);
    const char *known = self->request.if_none_match;
    return etag_is_any(known) || etag_is_listed(&tag, known) ? reply_not_modified(self, &tag)
                                                             : reply_file(self, &tag);
}

static bool send_metrics(exchange *self) {
    char *page = metrics_render(self->shared);
    const bool sent = page && reply_text(self, "text/plain; version=0.0.4; charset=utf-8", page);
    free(page);
    return sent;
}

static bool send_readiness(exchange *self) {
    return self->shared->phase == PHASE_SERVING
               ? reply_text(self, "application/json", "{\"status\":\"ready\"}\n")
               : reply_problem(self, problem_of_shutdown());
}

static bool serve_route(exchange *self) {
    switch (self->route.number) {
    case ROUTE_REDIRECT:
        return reply_redirect(self);
    case ROUTE_HEALTH:
        return reply_text(self, "application/json",
                          "{\"status\":\"ok\",\"version\":\"" RONDO_VERSION "\"}\n");
    case ROUTE_READY:
        return send_readiness(self);
    case ROUTE_METRICS:
        return send_metrics(self);
    default:
        return self->route.file ? send_file(self) : answer_puzzle(self);
    }
}

/* ---- Requests that fit no route ---- */

static bool send_not_found(exchange *self) {
    char buffer[API_DETAIL_SIZE];
    line detail = line_in(buffer, sizeof buffer);
    line_add(&detail, "There is nothing at this path. ");
    route_describe_all(self->shared->options.base_path, &detail);
    return reply_problem(self, (problem){PROBLEM_NOT_FOUND, detail.bytes, 0});
}

static bool send_wrong_method(exchange *self) {
    char buffer[API_DETAIL_SIZE];
    line detail = line_in(buffer, sizeof buffer);
    line_add(&detail, "Use one of the methods that this route takes: ");
    line_add(&detail, route_methods(self->route));
    line_add(&detail, ".");
    return reply_problem(self, (problem){PROBLEM_METHOD_NOT_ALLOWED, detail.bytes, 0});
}

bool dispatch(exchange *self) {
    if (self->refusal.detail) {
        return reply_problem(self, self->refusal);
    }
    if (self->route.number == ROUTE_NONE) {
        return send_not_found(self);
    }
    if (!route_takes(self->route, self->request.method)) {
        return send_wrong_method(self);
    }
    return request_is(&self->request, "OPTIONS") ? reply_options(self) : serve_route(self);
}
