#include "api/encode/notices.h"

#include "api/encode/escape.h"
#include "api/encode/json.h"

/* By default nginx refuses a reply whose headers pass 4 KiB in all. */
enum { MAX_HEADER_BYTES = 2500 };

static void write_offers(const problem *self, writer *out) {
    write_char(json_key(out, "offers"), '[');
    for (size_t i = 0; i < self->offers.count; i++) {
        const offer *each = &self->offers.items[i];
        write_char(json_entry(out), '{');
        json_word(json_key(out, "parameter"), each->parameter);
        json_string(json_key(out, "value"), each->value);
        json_string(json_key(out, "label"), each->label);
        write_char(out, '}');
    }
    write_char(out, ']');
}

size_t problem_size(const problem *self) {
    enum { FRAME_SIZE = 400, OFFER_FRAME_SIZE = 80 }; /* the keys, and words of rondo's own */
    size_t size = FRAME_SIZE + RONDO_INT_TEXT_SIZE +
                  ESCAPED_BYTE_SIZE * (strlen(self->detail) + 2 * sizeof(excerpt));
    for (size_t i = 0; i < self->offers.count; i++) {
        const offer *each = &self->offers.items[i];
        size += OFFER_FRAME_SIZE + ESCAPED_BYTE_SIZE * (each->value.length + each->label.length);
    }
    return size;
}

void problem_write(const problem *self, writer *out) {
    out->integers = INTEGERS_SAFE;
    write_format(out, "{\"type\":\"urn:rondo:%s\",\"title\":\"%s\",\"status\":%u",
                 api_problem_name(self->code), problem_title(self->code),
                 api_problem_status(self->code));
    json_string(json_key(out, "detail"), text_of(self->detail));
    json_word(json_key(out, "code"), api_problem_name(self->code));
    if (self->parameter.string[0]) {
        json_string(json_key(out, "parameter"), text_of(self->parameter.string));
    }
    if (self->has_maximum) {
        json_integer(json_key(out, "maximum"), self->maximum);
    }
    if (self->line) {
        write_format(out, ",\"line\":%zu,\"column\":%zu", self->line, self->column);
    }
    if (self->entry) {
        json_integer(json_key(out, "entry"), int_of(self->entry));
    }
    if (self->value.string[0]) {
        json_string(json_key(out, "value"), text_of(self->value.string));
    }
    if (self->request) {
        json_integer(json_key(out, "request"), int_of(self->request));
    }
    if (self->offers.count > 0) {
        write_offers(self, out);
    }
    write_char(out, '}');
}

api_reply problem_reply(const problem *self, writer *out) {
    problem_write(self, out);
    write_char(out, '\n');
    return (api_reply){.status = api_problem_status(self->code),
                       .code = api_problem_name(self->code),
                       .content_type = "application/problem+json",
                       .body = writer_text(out)};
}

void warnings_write_json(const warning_list *self, writer *out) {
    if (self->sentences.count > 0) {
        write_char(json_key(out, "warnings"), '[');
        for (size_t i = 0; i < self->sentences.count; i++) {
            json_string(json_entry(out), text_of(self->sentences.items[i].string));
        }
        write_char(out, ']');
    }
}

void warnings_write_text(const warning_list *self, writer *out) {
    for (size_t i = 0; i < self->sentences.count; i++) {
        write_string(out, "Note: ");
        write_for_terminal(out, text_of(self->sentences.items[i].string));
        write_string(out, i + 1 == self->sentences.count ? "\n\n" : "\n");
    }
}

rondo_status warnings_attach(const warning_list *self, api_destination destination,
                             api_reply *reply) {
    if (self->sentences.count == 0) {
        return RONDO_OK;
    }
    const char **sentences;
    TRY(ALLOCATE(self->budget, sentences, self->sentences.count));
    reply->warnings = sentences;
    size_t header_bytes = 0;
    for (size_t i = 0; i < self->sentences.count && header_bytes <= MAX_HEADER_BYTES; i++) {
        writer out = {.budget = self->budget};
        if (destination == API_TO_CLIENT) {
            write_for_header(&out, text_of(self->sentences.items[i].string));
            header_bytes += strlen("Rondo-Warning: \r\n") + out.length;
        } else {
            write_for_terminal(&out, text_of(self->sentences.items[i].string));
        }
        sentences[reply->warning_count++] = header_bytes <= MAX_HEADER_BYTES
                                                ? writer_string(&out)
                                                : "There are more warnings. format=json has all.";
        TRY(out.status);
    }
    return RONDO_OK;
}
