#include "server/http/exchange.h"

#include <assert.h>

#include "server/base/ticks.h"
#include "server/http/dispatch.h"
#include "server/observe/log_entry.h"

enum {
    /* libmicrohttpd cannot reply in the middle of a body, and a client that is still sending would
     * miss an earlier reply. So we read a refused body to its end, unless it passes --max-body by
     * more than this. */
    LONGEST_EXCESS = 64 << 20,
    /* A redirect repeats the query. With a longer one it may not fit in libmicrohttpd's pool, so
     * we write it to the socket ourselves. */
    LONGEST_QUEUED_LOCATION = 2 << 10,
};

bool exchange_begin(exchange *self, const char *target, uint64_t random) {
    assert(self->state == EXCHANGE_IDLE);
    service *shared = self->client->shared;
    *self = exchange_on(self->client);
    self->began = ticks_now();
    self->account.pool = &shared->memory;
    if (!request_read_target(&self->request, target, shared->options.base_path, random)) {
        return false;
    }
    self->state = EXCHANGE_READING_HEADERS;
    self->client->sent = 0;
    connection_await(self->client, AWAITING_REST_OF_REQUEST, self->began);
    return true;
}

/* ---- Replying ---- */

static bool queue_reply(exchange *self, reply made) {
    assert(self->state != EXCHANGE_IDLE && self->state < EXCHANGE_REPLYING);
    self->status = made.status;
    self->code = made.code;
    const bool queued = reply_queue(made, &self->request, self->client);
    self->state = queued ? EXCHANGE_REPLYING : EXCHANGE_CLOSING;
    connection_await(self->client, AWAITING_READER, ticks_now());
    return queued;
}

static void send_directly(exchange *self, reply made) {
    assert(self->state == EXCHANGE_READING_HEADERS || self->state == EXCHANGE_READING_BODY);
    self->state = EXCHANGE_CLOSING;
    self->status = made.status;
    self->code = made.code;
    self->sent_directly = reply_send_directly(made, &self->request, self->client);
}

static void refuse(exchange *self, refusal reason) {
    self->refusal = reason;
    body_free(&self->body, &self->account);
}

static reply reply_of_refusal(const exchange *self) {
    return dispatch_refusal(&self->request, self->client->shared, self->refusal);
}

/* ---- Computing ---- */

static bool compute(exchange *self) {
    assert(self->state == EXCHANGE_COMPUTING);
    if (self->client->cancelled) {
        return false;
    }
    if (!computation_advance(&self->computation)) {
        return true;
    }
    body_free(&self->body, &self->account);
    self->refusal = self->computation.refusal;
    if (self->refusal == REFUSAL_NONE) {
        self->refusal = refusal_of_memory(delivery_open(&self->delivery, &self->computation));
    }
    if (self->refusal != REFUSAL_NONE) {
        return queue_reply(self, reply_of_refusal(self));
    }
    return queue_reply(self, dispatch_answer(&self->request, &self->delivery));
}

static api_request input_of(const exchange *self) {
    const request *asked = &self->request;
    return (api_request){
        .route = asked->endpoint.number - ENDPOINT_API,
        .query = asked->query,
        .body = self->body.length ? (text){self->body.bytes, self->body.length} : text_of(""),
        .content_type = text_of(asked->content_type ? asked->content_type : ""),
        .work_limit = self->client->shared->options.max_work,
    };
}

static bool respond(exchange *self) {
    const request *asked = &self->request;
    if (self->refusal != REFUSAL_NONE) {
        return queue_reply(self, reply_of_refusal(self));
    }
    reply made;
    if (!dispatch_at_once(asked, self->client->shared, &made)) {
        self->state = EXCHANGE_COMPUTING;
        computation_begin(&self->computation, self->client, &self->account, input_of(self));
        return compute(self);
    }
    if (made.status == MHD_HTTP_PERMANENT_REDIRECT &&
        asked->query.length > LONGEST_QUEUED_LOCATION) {
        send_directly(self, made);
        return false;
    }
    return queue_reply(self, made);
}

/* ---- Reading ---- */

/* Refuses a body that is too long. False if it is so long that we will not even discard it. */
static bool check_length(exchange *self, uint64_t length) {
    const uint64_t max_body = self->client->shared->options.max_body;
    if (length > max_body) {
        refuse(self, REFUSAL_BODY_TOO_LARGE);
    } else if (length > memory_ceiling(self->account.pool)) {
        refuse(self, REFUSAL_TOO_MUCH_MEMORY);
    }
    return length <= max_body + LONGEST_EXCESS;
}

/* A page sees a 503 only if its preflight has succeeded, so that is answered past the limit too. */
static bool is_turned_away(const exchange *self) {
    return self->client->surplus && !endpoint_is_monitoring(self->request.endpoint) &&
           !self->request.is_preflight;
}

/* libmicrohttpd closes the connection after a reply that comes before the body. So we reply this
 * early only when we do not want to read the body. */
static bool read_headers(exchange *self, const char *method) {
    request *asked = &self->request;
    request_read_headers(asked, self->client->handle, method);
    self->state = EXCHANGE_READING_BODY;
    if (asked->is_ambiguous) {
        refuse(self, REFUSAL_AMBIGUOUS_BODY);
        return respond(self);
    }
    if (is_turned_away(self)) {
        refuse(self, REFUSAL_TOO_MANY_CONNECTIONS);
    } else if (asked->has_body && asked->is_encoded && endpoint_is_api(asked->endpoint)) {
        refuse(self, REFUSAL_ENCODED_BODY);
    }
    const bool worth_reading = check_length(self, asked->declared_length);
    if (!worth_reading || (self->refusal != REFUSAL_NONE && asked->expects_continue)) {
        return respond(self);
    }
    return true;
}

static bool read_body(exchange *self, text upload) {
    connection_count_progress(self->client, upload.length);
    self->received += upload.length;
    const bool worth_reading = check_length(self, self->received);
    if (self->refusal == REFUSAL_NONE && endpoint_is_api(self->request.endpoint)) {
        const uint64_t declared = self->request.declared_length;
        const uint64_t longest = declared ? declared : self->client->shared->options.max_body;
        const memory_verdict verdict = body_append(&self->body, &self->account, upload, longest);
        if (verdict != MEMORY_GRANTED) {
            refuse(self, refusal_of_memory(verdict));
        }
    }
    return worth_reading;
}

bool exchange_advance(exchange *self, const char *method, text upload) {
    switch (self->state) {
    case EXCHANGE_READING_HEADERS:
        return read_headers(self, method);
    case EXCHANGE_READING_BODY:
        return upload.length ? read_body(self, upload) : respond(self);
    case EXCHANGE_COMPUTING:
        return compute(self);
    case EXCHANGE_CLOSING:
        /* We discard what is still coming. A close now would reset the client before it reads. */
        return upload.length > 0;
    default:
        return false;
    }
}

/* ---- Ending ---- */

static void interrupt_reading(exchange *self, refusal reason) {
    if (self->state == EXCHANGE_READING_HEADERS || self->state == EXCHANGE_READING_BODY) {
        refuse(self, reason);
        send_directly(self, reply_of_refusal(self));
    }
}

void exchange_enforce_limits(exchange *self, uint64_t now) {
    connection *client = self->client;
    if (client->shared->phase >= PHASE_CANCELLING) {
        interrupt_reading(self, REFUSAL_SHUTTING_DOWN);
    }
    if (connection_should_close(client, now)) {
        if (client->surplus) {
            interrupt_reading(self, REFUSAL_TOO_MANY_CONNECTIONS);
        }
        connection_close(client);
    }
}

/* libmicrohttpd builds a reply's headers in what the request has left of 32 KiB, and if they do not
 * fit it just closes the connection, so we send a 414 or 431 ourselves. A larger pool would slow
 * every request, as it is zeroed each time. The library fails this early for only one other cause,
 * a broken socket, and then our send fails too. */
static void explain_failure(exchange *self) {
    if (self->state != EXCHANGE_REPLYING || self->delivery.has_begun) {
        return;
    }
    const reply made = reply_request_too_long(&self->request);
    const uint64_t sent_before = self->client->sent;
    self->sent_directly = reply_send_directly(made, &self->request, self->client);
    if (self->sent_directly) {
        self->status = made.status;
        self->code = NULL;
    } else {
        self->client->sent = sent_before;
    }
}

static unsigned status_without_our_reply(const connection *client) {
    if (client->closed_by_us) {
        return STATUS_CLIENT_TOO_SLOW;
    }
    const union MHD_ConnectionInfo *library_reply =
        MHD_get_connection_info(client->handle, MHD_CONNECTION_INFO_HTTP_STATUS);
    return library_reply ? library_reply->http_status : STATUS_CLIENT_LEFT;
}

static void write_log(const exchange *self, uint64_t duration, bool is_whole) {
    const service *shared = self->client->shared;
    const log_entry entry = {.id = self->request.id,
                             .trace_id = self->request.trace_id,
                             .route = endpoint_name(self->request.endpoint.number),
                             .method = text_of(self->request.method),
                             .path = self->request.path,
                             .status = self->status,
                             .code = self->code,
                             .duration = duration,
                             .bytes = self->client->sent,
                             .broken_off = !is_whole};
    char buffer[LOG_ENTRY_SIZE];
    writer line = writer_into(buffer, sizeof buffer);
    log_entry_write(&entry, shared->options.log, &line);
    log_writer_add(shared->log, writer_text(&line));
}

static void record(exchange *self, uint64_t duration, bool is_whole) {
    service *shared = self->client->shared;
    if (!self->status) {
        self->status = status_without_our_reply(self->client);
    }
    /* A stream has sent its 200 before it can be stopped, so only the log can say why it was. */
    if (!self->code && self->computation.refusal != REFUSAL_NONE) {
        self->code = dispatch_code_of(self->computation.refusal);
    }
    if (self->refusal == REFUSAL_TOO_MANY_CONNECTIONS) {
        shared->refused_connections++;
    }
    metrics_count_request(shared->metrics, self->request.endpoint.number, self->status, duration);
    if (shared->log) {
        write_log(self, duration, is_whole);
    }
}

void exchange_end(exchange *self, enum MHD_RequestTerminationCode outcome) {
    if (self->state == EXCHANGE_IDLE) {
        return;
    }
    assert(!self->client->suspended);
    if (outcome == MHD_REQUEST_TERMINATED_WITH_ERROR) {
        explain_failure(self);
    }
    const uint64_t now = ticks_now();
    const bool is_whole = outcome == MHD_REQUEST_TERMINATED_COMPLETED_OK || self->sent_directly;
    connection_end_reply(self->client, is_whole);
    record(self, now - self->began, is_whole);
    delivery_close(&self->delivery);
    computation_free(&self->computation);
    body_free(&self->body, &self->account);
    request_free(&self->request);
    assert(self->account.held == 0);
    self->state = EXCHANGE_IDLE;
    connection_await(self->client, AWAITING_REQUEST, now);
}
