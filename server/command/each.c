#include "server/command/each.h"

#include <unistd.h>

typedef struct {
    invocation *command;
    bool takes_rest; /* the last parameter is a list or a text, which may hold spaces */
    size_t number;   /* of the current line, from 1 */
    bool has_asked;  /* an earlier line was not blank */
    bool has_ended;
} line_reader;

/* Whether the line holds only zeros, however they are written: 0 0, 00,00 or 0.0. */
static bool is_all_zeros(text line) {
    return text_span(line, "0 \t,;.+-") == line.length && text_has(line, "0");
}

/* Waits for the input to end, or for anything but spaces to come. Someone who types the input is
 * not kept waiting, and a program that sends it gets its answers first. */
static bool input_remains(void) {
    console_flush();
    char next;
    return !isatty(STDIN_FILENO) && scanf(" %c", &next) == 1;
}

/* Values are separated by spaces, or if there are none, by commas. The last parameter takes the
 * rest of the line. Returns false if a parameter gets no value, or if one that takes only one gets
 * several. */
static bool bind_line(invocation *command, text line, bool takes_rest) {
    const char *separators = text_has(line, " \t") ? " \t" : ",;";
    api_field *last = &command->fields[command->first_each + command->each_count - 1];
    for (api_field *field = &command->fields[command->first_each]; field < last; field++) {
        field->value = text_split(&line, separators);
        field->value.length -= text_ends(field->value, ",");
        line = text_trim_start(line);
        if (field->value.length == 0) {
            return false;
        }
    }
    last->value = line;
    return line.length > 0 && (takes_rest || !text_has(line, " \t"));
}

static exit_code refuse_line(const line_reader *self, text line) {
    const size_t wanted = self->command->each_count;
    const bool is_count = !self->has_asked && text_is_digits(line) && !is_all_zeros(line);
    return console_refuse(
        "line %zu: --each needs %zu value%s here, but the line is \"%.*s\".%s", self->number,
        wanted, wanted == 1 ? "" : "s", (int)word_min(line.length, 60), line.bytes,
        is_count ? " If that is the number of questions, drop it with tail -n +2." : "");
}

static exit_code answer_line(line_reader *self, text line) {
    api_request *request = &self->command->request;
    const bool is_bound = bind_line(self->command, line, self->takes_rest);
    /* Judges end their input with a line of zeros, but such a line may also be a question. */
    if (is_all_zeros(line)) {
        bool is_invalid = !is_bound;
        const exit_code code =
            is_bound ? console_answer(request, self->number, &is_invalid) : EXIT_BAD_INPUT;
        if (!is_invalid) {
            return code;
        }
        self->has_ended = !input_remains();
        if (self->has_ended) {
            return EXIT_ANSWERED;
        }
    }
    return is_bound ? console_answer(request, self->number, NULL) : refuse_line(self, line);
}

exit_code each_line(invocation *command) {
    const text last_name = command->fields[command->first_each + command->each_count - 1].name;
    const parameter *last = invocation_parameter(command, last_name);
    line_reader self = {command, .takes_rest = !last || kind_is_list(last->kind) ||
                                               last->kind == KIND_STRING};
    command->request.destination = API_TO_LINE;
    rondo_budget *shared = rondo_budget_new(command->request.work_limit, NULL);
    if (shared) {
        api_share(&command->request, shared);
    }

    input_buffer input = {0};
    exit_code code = EXIT_ANSWERED;
    while (code == EXIT_ANSWERED && !self.has_ended && !ferror(stdout)) {
        self.number++;
        code = invocation_read_input(command, stdin, "-", '\n', &input);
        if (code != EXIT_ANSWERED || input.count == 0) {
            break;
        }
        const text line = text_trim((text){input.items, input.count});
        if (line.length > 0) {
            code = answer_line(&self, line);
            self.has_asked = true;
        }
    }
    rondo_budget_free(shared);
    return code;
}
