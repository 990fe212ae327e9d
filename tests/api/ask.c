#include "tests/api/ask.h"

#include "api/encode/writer.h"

api_request request_for(const char *target, const char *body) {
    api_request request = {.query = text_of(target),
                           .body = text_of(body ? body : ""),
                           .work_limit = RONDO_DEFAULT_WORK};
    const text path = text_split(&request.query, "?");
    while (!text_is(path, api_route_path(request.route))) {
        EXPECT(++request.route < api_route_count(), "no route for %s", target);
    }
    return request;
}

rondo_status read_reply(const api_reply *reply, size_t piece, rondo_budget *budget, char **body) {
    writer out = {.budget = budget};
    write_text(&out, reply->body);
    for (size_t length = 1; reply->stream && length > 0; out.length += length) {
        char *room = writer_room(&out, piece);
        TRY(out.status);
        TRY(api_stream_read(reply->stream, room, piece, &length));
    }
    writer_string(&out);
    *body = out.bytes;
    return out.status;
}

const char *ask_request(api_request request, api_reply *reply) {
    rondo_budget *budget = fresh_budget();
    budget->left = request.work_limit;
    char *body = NULL;
    EXPECT(api_answer(&request, budget, reply) == RONDO_OK, "no reply");
    budget->left = RONDO_DEFAULT_WORK;
    EXPECT(read_reply(reply, 4096, budget, &body) == RONDO_OK, "the reply broke off");
    return body;
}

const char *ask(const char *target, const char *body) {
    api_reply reply;
    return ask_request(request_for(target, body), &reply);
}

void expect_examples(const example *examples, size_t count) {
    for (const example *each = examples; each < examples + count; each++) {
        const char *reply = ask(each->target, each->body);
        const char *also = each->also ? each->also : "";
        ck_assert_msg(strstr(reply, each->wanted) && strstr(reply, also),
                      "%.200s %.200s\nwanted: %s %s\ngot: %.900s", each->target,
                      each->body ? each->body : "", each->wanted, also, reply);
    }
}

const char *repeated(const char *before, const char *middle, size_t count, const char *after) {
    static rondo_budget *owner;
    rondo_budget_free(owner);
    owner = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    writer out = {.budget = owner};
    write_string(&out, before);
    for (size_t i = 0; i < count; i++) {
        write_string(&out, middle);
    }
    write_string(&out, after);
    return writer_string(&out);
}
