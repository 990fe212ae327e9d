/* Whole requests: a line with the path and query, and then the body. */
#include "api/api.h"
#include "api/decode/json_check.h"
#include "tests/fuzz/fuzz.h"

static void require_printable(text body) {
    if (body.length == 0) {
        return; /* a plain batch of no requests */
    }
    REQUIRE(body.bytes && text_ends(body, "\n") && is_clean(body));
    for (size_t i = 0; i < body.length; i++) {
        REQUIRE(((unsigned char)body.bytes[i] >= ' ' && body.bytes[i] != 0x7f) ||
                body.bytes[i] == '\n' || body.bytes[i] == '\t');
    }
}

static void read_body(const api_reply *reply, writer *body) {
    write_text(body, reply->body);
    char piece[777];
    for (size_t length = 1; reply->stream && length > 0;) {
        REQUIRE(api_stream_read(reply->stream, piece, sizeof piece, &length) == RONDO_OK);
        write_text(body, (text){piece, length});
    }
    REQUIRE(body->status == RONDO_OK);
}

static void require_well_formed(const api_reply *reply) {
    problem flaw;
    decoder checker = {rondo_budget_new(RONDO_DEFAULT_WORK, NULL), .problem = &flaw};
    writer body = {.budget = checker.budget};
    read_body(reply, &body);
    require_printable(writer_text(&body));
    if (strstr(reply->content_type, "json")) {
        json_size size;
        REQUIRE(json_check(&checker, writer_text(&body), &size) == RONDO_OK);
        REQUIRE(!strstr(writer_string(&body), "\"detail\":\"\""));
    }
    for (size_t i = 0; i < reply->warning_count; i++) {
        for (const char *c = reply->warnings[i]; *c; c++) {
            REQUIRE(*c >= ' ' && *c <= '~');
        }
    }
    rondo_budget_free(checker.budget);
}

static void fuzz(decoder *reader, text input) {
    api_request request = {.query = text_split(&input, "\n"), .work_limit = FUZZ_WORK};
    request.body = input;
    request.content_type = text_of(text_starts(input, "--") ? "multipart/form-data" : "text/plain");
    const text path = text_split(&request.query, "?");
    while (request.route + 1 < api_route_count() && !text_is(path, api_route_path(request.route))) {
        request.route++;
    }
    api_reply reply;
    REQUIRE(api_answer(&request, reader->budget, &reply) == RONDO_OK);
    REQUIRE(reply.status == 200 || reply.status == 400 || reply.status == 422);
    require_well_formed(&reply);
}
