#include "server/http/reply.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "server/config/origins.h"

/* A longer body is handed over in parts, which lets us see whether the client keeps reading. */
enum { LONGEST_AT_ONCE = 64 << 10 };
/* Half of the room that libmicrohttpd has for a request's URL and headers. */
enum { LONG_URL = 16 << 10 };

static const char page_policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

static void add_header(const reply *self, const char *name, const char *value) {
    if (self->response) {
        MHD_add_response_header(self->response, name, value);
    }
}

static void add_type(const reply *self, const char *content_type) {
    add_header(self, "Content-Type", content_type);
    add_header(self, "X-Content-Type-Options", "nosniff");
}

static reply with_body(unsigned status, text content, enum MHD_ResponseMemoryMode mode) {
    return (reply){.status = status,
                   .response =
                       MHD_create_response_from_buffer(content.length, (void *)content.bytes, mode),
                   .body = content};
}

static reply without_body(unsigned status) {
    return with_body(status, text_of(""), MHD_RESPMEM_PERSISTENT);
}

/* NULL if the page that asks may not see the reply. */
static const char *allowed_origin(const request *asked, const options *settings) {
    if (asked->endpoint.number == ENDPOINT_METRICS) {
        return NULL;
    }
    return origins_allow(settings->cors_origin, asked->origin);
}

/* ---- Each kind ---- */

static reply streamed(const request *asked, delivery *content) {
    const api_reply *answer = &content->source->answer;
    const reply made = {.status = answer->status, .response = delivery_response(content)};
    if (made.response && answer->stream) {
        add_header(&made, "X-Accel-Buffering", "no");
        /* libmicrohttpd would send a last chunk even for HEAD, which may have no body. In the mode
         * of HTTP/1.0 it sends no chunks, and closes the connection after the headers. */
        if (request_is(asked, "HEAD")) {
            MHD_set_response_options(made.response, MHD_RF_HTTP_1_0_COMPATIBLE_STRICT, MHD_RO_END);
        }
    }
    return made;
}

reply reply_answer(const request *asked, delivery *content) {
    const api_reply *answer = &content->source->answer;
    const bool in_parts = answer->stream || answer->body.length > LONGEST_AT_ONCE;
    reply made = in_parts ? streamed(asked, content)
                          : with_body(answer->status, answer->body, MHD_RESPMEM_PERSISTENT);
    made.code = answer->code;
    add_type(&made, answer->content_type);
    for (size_t i = 0; i < answer->warning_count; i++) {
        add_header(&made, "Rondo-Warning", answer->warnings[i]);
    }
    return made;
}

reply reply_file(const asset *file, etag tag) {
    reply made = with_body(MHD_HTTP_OK, file->content, MHD_RESPMEM_PERSISTENT);
    made.tag = tag;
    add_header(&made, "Content-Security-Policy", page_policy);
    add_type(&made, file->content_type);
    return made;
}

reply reply_not_modified(etag tag) {
    reply made = without_body(MHD_HTTP_NOT_MODIFIED);
    made.tag = tag;
    return made;
}

static reply with_owned_body(unsigned status, const char *content_type, text content) {
    const reply made = with_body(status, content, MHD_RESPMEM_MUST_FREE);
    if (!made.response) {
        free((void *)content.bytes);
        return (reply){0};
    }
    add_type(&made, content_type);
    return made;
}

reply reply_text(const char *content_type, char *content) {
    return content ? with_owned_body(MHD_HTTP_OK, content_type, text_of(content)) : (reply){0};
}

reply reply_problem(const request *asked, problem_code code, const char *detail, uint64_t maximum) {
    char *buffer = malloc(API_PROBLEM_SIZE);
    if (!buffer) {
        return (reply){0};
    }
    const api_reply refused = api_problem(code, detail, maximum, buffer);
    reply made =
        with_owned_body(refused.status, refused.content_type, (text){buffer, refused.body.length});
    made.code = api_problem_name(code);
    if (code == PROBLEM_METHOD_NOT_ALLOWED) {
        add_header(&made, "Allow", endpoint_methods(asked->endpoint));
    } else if (code == PROBLEM_UNSUPPORTED_ENCODING) {
        add_header(&made, "Accept-Encoding", "identity");
    }
    return made;
}

reply reply_request_too_long(const request *asked) {
    const bool is_url = asked->path.length + asked->query.length > LONG_URL;
    const reply made = with_body(
        is_url ? MHD_HTTP_URI_TOO_LONG : MHD_HTTP_REQUEST_HEADER_FIELDS_TOO_LARGE,
        text_of("The URL and headers are too long. Send long input in the body of a POST.\n"),
        MHD_RESPMEM_PERSISTENT);
    add_type(&made, "text/plain; charset=utf-8");
    return made;
}

reply reply_options(const request *asked, const options *settings) {
    const reply made = without_body(MHD_HTTP_NO_CONTENT);
    add_header(&made, "Allow", endpoint_methods(asked->endpoint));
    if (allowed_origin(asked, settings)) {
        add_header(&made, "Access-Control-Allow-Methods", endpoint_methods(asked->endpoint));
        /* The star does not cover Authorization, which a gateway may want. */
        add_header(&made, "Access-Control-Allow-Headers",
                   "Content-Type, X-Request-Id, Authorization, *");
        add_header(&made, "Access-Control-Max-Age", "86400");
    }
    return made;
}

reply reply_redirect(const request *asked, const options *settings) {
    const size_t size =
        settings->base_path.length + strlen("%00") * asked->query.length + sizeof "/?";
    writer location = writer_into(malloc(size), size);
    if (!location.bytes) {
        return (reply){0};
    }
    write_text(&location, settings->base_path);
    write_string(&location, asked->query.length ? "/?" : "/");
    for (const char *byte = asked->query.bytes; *byte; byte++) {
        if (isgraph((unsigned char)*byte)) {
            write_char(&location, *byte);
        } else {
            write_format(&location, "%%%02x", (unsigned char)*byte);
        }
    }
    const reply made = without_body(MHD_HTTP_PERMANENT_REDIRECT);
    add_header(&made, "Location", writer_string(&location));
    free(location.bytes);
    return made;
}

/* ---- Sending ---- */

static bool is_cacheable(const reply *self) {
    return self->tag.quoted[0] != '\0';
}

static void add_caching(const reply *self, const request *asked) {
    if (!is_cacheable(self)) {
        add_header(self, "Cache-Control", "no-store");
        return;
    }
    const char *for_answer =
        self->tag.is_private ? "private, max-age=3600" : "public, max-age=3600";
    add_header(self, "ETag", self->tag.quoted);
    /* The page must not mix the files of two releases, so a browser checks each on every use. */
    add_header(self, "Cache-Control", asked->endpoint.file ? "no-cache" : for_answer);
}

static void add_cors(const reply *self, const request *asked, const options *settings) {
    const char *origin = allowed_origin(asked, settings);
    if (origin) {
        add_header(self, "Access-Control-Allow-Origin", origin);
    }
    /* A cache may later give this reply to a page, even if it was no page that asked for it. */
    if (origin && (asked->origin || is_cacheable(self))) {
        add_header(self, "Access-Control-Expose-Headers",
                   "X-Request-Id, ETag, Retry-After, Allow, Rondo-Warning");
    }
    if (origins_are_listed(settings->cors_origin)) {
        add_header(self, "Vary", "Origin");
    }
}

/* Adds the headers that all replies share, and notes how much of the body is to be sent. */
static void complete(const reply *self, const request *asked, connection *client, bool closing) {
    add_header(self, "X-Request-Id", asked->id);
    /* A link may have names in its query, which a browser would repeat in each Referer. */
    add_header(self, "Referrer-Policy", "no-referrer");
    add_caching(self, asked);
    add_cors(self, asked, &client->shared->options);
    if (self->status == MHD_HTTP_SERVICE_UNAVAILABLE) {
        add_header(self, "Retry-After", "1");
    }
    if (closing) {
        add_header(self, "Connection", "close");
    }
    client->sent = request_is(asked, "HEAD") ? 0 : self->body.length;
}

bool reply_queue(reply made, const request *asked, connection *client) {
    if (!made.response) {
        return false;
    }
    complete(&made, asked, client, client->surplus || client->shared->phase != PHASE_SERVING);
    const bool queued = MHD_queue_response(client->handle, made.status, made.response) == MHD_YES;
    MHD_destroy_response(made.response);
    return queued;
}

static enum MHD_Result print_header(void *out, enum MHD_ValueKind kind, const char *name,
                                    const char *value) {
    (void)kind;
    fprintf(out, "%s: %s\r\n", name, value);
    return MHD_YES;
}

/* The whole reply as a string from malloc, with the first `shown` bytes of its body; or NULL. */
static char *print_reply(const reply *self, size_t shown) {
    char *printed = NULL;
    size_t length;
    FILE *out = open_memstream(&printed, &length);
    if (out) {
        fprintf(out, "HTTP/1.1 %u %s\r\n", self->status, MHD_get_reason_phrase_for(self->status));
        MHD_get_response_headers(self->response, print_header, out);
        fprintf(out, "Content-Length: %zu\r\n\r\n%.*s", self->body.length, (int)shown,
                self->body.bytes);
        fclose(out);
    }
    return printed;
}

bool reply_send_directly(reply made, const request *asked, connection *client) {
    if (!made.response) {
        return false;
    }
    complete(&made, asked, client, true);
    char *printed = print_reply(&made, client->sent);
    const bool sent =
        printed && send(client->socket, printed, strlen(printed), 0) == (ssize_t)strlen(printed);
    shutdown(client->socket, SHUT_WR);
    free(printed);
    MHD_destroy_response(made.response);
    return sent;
}
