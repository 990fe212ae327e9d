#include "server/http/dispatch.h"

#include <assert.h>
#include <stdio.h>

#include "server/base/fingerprint.h"
#include "server/base/hex.h"

/* ---- Refusals ---- */

static const struct {
    problem_code code;
    const char *detail;
} refusals[] = {
    [REFUSAL_AMBIGUOUS_BODY] = {PROBLEM_MALFORMED_REQUEST,
                                "Send one Content-Length or Transfer-Encoding: chunked, not both, "
                                "and put no space in a header's name."},
    [REFUSAL_ENCODED_BODY] = {PROBLEM_UNSUPPORTED_ENCODING,
                              "This server cannot read a body that has a Content-Encoding. Send it "
                              "uncompressed, without that header."},
    [REFUSAL_BODY_TOO_LARGE] = {PROBLEM_BODY_TOO_LARGE,
                                "The body has more bytes than this server takes. Send less, or run "
                                "rondo with a larger --max-body."},
    [REFUSAL_TOO_MUCH_MEMORY] = {PROBLEM_LIMIT_EXCEEDED,
                                 "This request needs more bytes of memory than the server gives to "
                                 "one. Ask for less, or run rondo with a larger --max-memory."},
    [REFUSAL_TIMED_OUT] = {PROBLEM_TIMED_OUT,
                           "Computing this took longer than the server allows. Ask for less, or "
                           "run rondo with a longer --timeout."},
    [REFUSAL_MEMORY_IN_USE] =
        {PROBLEM_OVERLOADED,
         "Other requests hold the memory that this one needs. Try again in a moment."},
    [REFUSAL_QUEUE_FULL] = {PROBLEM_OVERLOADED,
                            "Too many costly requests are waiting. Try again in a moment."},
    [REFUSAL_TOO_MANY_CONNECTIONS] = {PROBLEM_OVERLOADED,
                                      "Too many connections are open. Try again in a moment."},
    [REFUSAL_SHUTTING_DOWN] = {PROBLEM_SHUTTING_DOWN,
                               "This server is shutting down. Try again, and another may answer."},
};

const char *dispatch_code_of(refusal reason) {
    return api_problem_name(refusals[reason].code);
}

reply dispatch_refusal(const request *asked, const service *shared, refusal reason) {
    assert(reason != REFUSAL_NONE);
    uint64_t maximum = 0;
    if (reason == REFUSAL_BODY_TOO_LARGE) {
        maximum = shared->options.max_body;
    } else if (reason == REFUSAL_TOO_MUCH_MEMORY) {
        maximum = memory_ceiling(&shared->memory);
    }
    return reply_problem(asked, refusals[reason].code, refusals[reason].detail, maximum);
}

static reply not_found(const request *asked, text base_path) {
    char buffer[2 * API_DETAIL_SIZE];
    writer detail = writer_into(buffer, sizeof buffer);
    write_string(&detail, "There is nothing at this path. ");
    endpoint_describe_all(base_path, &detail);
    return reply_problem(asked, PROBLEM_NOT_FOUND, writer_string(&detail), 0);
}

static reply wrong_method(const request *asked) {
    char detail[API_DETAIL_SIZE];
    snprintf(detail, sizeof detail, "Use one of the methods that this route takes: %s.",
             endpoint_methods(asked->endpoint));
    return reply_problem(asked, PROBLEM_METHOD_NOT_ALLOWED, detail, 0);
}

/* ---- Entity tags ---- */

static etag tag_of_hash(uint64_t hash, bool is_private) {
    etag tag = {"\"0123456789abcdef\"", is_private};
    put_hex(tag.quoted + 1, hash);
    return tag;
}

/* Within one build the same request gives the same bytes, so the tag needs no answer, and even a
 * stream has one. A client compares only the tags of one URL, so a collision is harmless.
 * The tag also shows whether the answer was private, since a 304 must say so again. */
static etag tag_of_answer(const request *asked, bool is_private) {
    const text path = text_of(endpoint_name(asked->endpoint.number));
    const uint64_t build = text_hash(TEXT_HASH_START, text_of(source_fingerprint));
    return tag_of_hash(text_hash(text_hash(build, path), asked->query) + is_private, is_private);
}

/* This also finds W/"…", which is what a gateway that compresses makes of a tag. */
static bool client_has_tag(const request *asked, etag tag) {
    return asked->if_none_match && strstr(asked->if_none_match, tag.quoted);
}

static bool client_has_any_tag(const request *asked) {
    return asked->if_none_match && strcmp(asked->if_none_match, "*") == 0;
}

/* ---- The server's own endpoints ---- */

static reply embedded_file(const request *asked) {
    const etag tag = tag_of_hash(asked->endpoint.file->hash, false);
    if (client_has_any_tag(asked) || client_has_tag(asked, tag)) {
        return reply_not_modified(tag);
    }
    return reply_file(asked->endpoint.file, tag);
}

static reply health(void) {
    char *content;
    if (asprintf(&content, "{\"status\":\"ok\",\"version\":\"%s\"}\n", rondo_version()) < 0) {
        content = NULL;
    }
    return reply_text("application/json", content);
}

static reply readiness(const request *asked, const service *shared) {
    if (shared->phase != PHASE_SERVING) {
        return dispatch_refusal(asked, shared, REFUSAL_SHUTTING_DOWN);
    }
    return reply_text("application/json", strdup("{\"status\":\"ready\"}\n"));
}

static reply metrics_page(service *shared) {
    const workers_load load = workers_measure(shared->workers);
    const simple_metric simple[] = {
        {"rondo_workers", load.threads, "Threads for costly requests."},
        {"rondo_workers_busy", load.busy, "Workers that are computing."},
        {"rondo_quick_worker_busy", load.quick_busy,
         "1 while the thread for short jobs is computing."},
        {"rondo_queue_length", load.queued[JOB_LONG], "Long jobs that wait for a worker."},
        {"rondo_quick_queue_length", load.queued[JOB_QUICK], "Quick jobs that wait for a worker."},
        {"rondo_stream_queue_length",
         load.queued[JOB_QUICK_ROWS] + load.queued[JOB_ROWS] + load.queued[JOB_LONG_ROWS],
         "Streams that wait for a worker to make their next piece."},
        {"rondo_queue_capacity", load.capacity, "Queue length that refuses new requests."},
        {"rondo_memory_reserved_bytes", shared->memory.used, "Memory held by requests."},
        {"rondo_memory_limit_bytes", shared->memory.limit, "Memory allowed to requests."},
        {"rondo_connections", shared->connections, "Open connections."},
        {"rondo_connections_limit", shared->connection_limit, "Connections allowed."},
        {"rondo_connections_refused_total", shared->refused_connections,
         "Connections turned away at the limit."},
        {"rondo_log_dropped_lines_total", log_writer_dropped(shared->log),
         "Lines lost because the log was read too slowly or could not be written."},
    };
    return reply_text("text/plain; version=0.0.4; charset=utf-8",
                      metrics_render(shared->metrics, simple, COUNT_OF(simple)));
}

static reply own_endpoint(const request *asked, service *shared) {
    switch (asked->endpoint.number) {
    case ENDPOINT_REDIRECT:
        return reply_redirect(asked, &shared->options);
    case ENDPOINT_HEALTH:
        return health();
    case ENDPOINT_READY:
        return readiness(asked, shared);
    case ENDPOINT_METRICS:
        return metrics_page(shared);
    default:
        return embedded_file(asked);
    }
}

/* ---- The api's routes ---- */

/* A cache knows a request by its URL alone, so the whole question must be there. */
static bool may_be_cached(const request *asked) {
    return !request_is(asked, "POST") && !asked->has_body;
}

/* Only a repeatable 200 gives out a tag, so a client that has this one has the answer too. */
static bool client_has_answer(const request *asked, bool is_private) {
    return asked->if_none_match && may_be_cached(asked) &&
           client_has_tag(asked, tag_of_answer(asked, is_private));
}

reply dispatch_answer(const request *asked, delivery *content) {
    const api_reply *answer = &content->source->answer;
    if (!answer->repeatable || !may_be_cached(asked)) {
        return reply_answer(asked, content);
    }
    const etag tag = tag_of_answer(asked, answer->has_names);
    if (client_has_any_tag(asked)) {
        return reply_not_modified(tag);
    }
    reply made = reply_answer(asked, content);
    made.tag = tag;
    return made;
}

/* A preflight succeeds at any path. If it failed, the browser would hide the 404 from the page. */
bool dispatch_at_once(const request *asked, service *shared, reply *chosen) {
    if (asked->endpoint.number == ENDPOINT_NONE && !asked->is_preflight) {
        *chosen = not_found(asked, shared->options.base_path);
    } else if (!endpoint_takes(asked->endpoint, asked->method)) {
        *chosen = wrong_method(asked);
    } else if (request_is(asked, "OPTIONS")) {
        *chosen = reply_options(asked, &shared->options);
    } else if (!endpoint_is_api(asked->endpoint)) {
        *chosen = own_endpoint(asked, shared);
    } else if (client_has_answer(asked, false)) {
        *chosen = reply_not_modified(tag_of_answer(asked, false));
    } else if (client_has_answer(asked, true)) {
        *chosen = reply_not_modified(tag_of_answer(asked, true));
    } else {
        return false;
    }
    return true;
}
