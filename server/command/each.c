#include "server/command/command.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum { PATIENCE_MS = 100 };

static bool is_all_zeros(text line) {
    return text_span(line, "0 \t,") == line.length && text_find(line, "00") == line.length;
}

/* Whether anything but spaces is left to read. The sender may keep its end open until we exit, so
 * we wait only a moment. */
static bool input_remains(void) {
    poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, PATIENCE_MS);
    const int flags = fcntl(STDIN_FILENO, F_GETFL);
    fcntl(STDIN_FILENO, F_SETFL, flags | O_NONBLOCK);
    char next;
    const bool remains = scanf(" %c", &next) == 1;
    fcntl(STDIN_FILENO, F_SETFL, flags);
    if (remains) {
        ungetc((unsigned char)next, stdin);
    }
    return remains;
}

static void note_ending(size_t number, bool is_first) {
    if (is_first || input_remains()) {
        char sentence[API_DETAIL_SIZE];
        snprintf(sentence, sizeof sentence,
                 "Line %zu is a line of zeros, which ends the input, so no more was read. To ask "
                 "about 0, write 00.",
                 number);
        console_note(sentence);
    }
}

/* Values are separated by spaces, or if there are none, by commas. The last parameter takes the
 * rest of the line. Returns false unless there is one value for each, or for a last list, more. */
static bool bind_line(invocation *command, text line, bool ends_in_list) {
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
    return line.length > 0 && (ends_in_list || !text_has(line, " \t"));
}

static exit_code refuse_line(const invocation *command, text line, size_t number, bool is_first) {
    const bool is_count = is_first && text_is_digits(line);
    return console_refuse("line %zu: --each needs %zu value%s here, but the line is \"%.*s\".%s",
                          number, command->each_count, command->each_count == 1 ? "" : "s",
                          (int)word_min(line.length, 60), line.bytes,
                          is_count ? " If that is the number of questions, drop it with tail -n +2."
                                   : "");
}

exit_code each_line(invocation *command) {
    const text last_name = command->fields[command->first_each + command->each_count - 1].name;
    const parameter *last = invocation_parameter(command, last_name);
    const bool ends_in_list = !last || kind_is_list(last->kind);
    command->request.destination = API_TO_LINE;

    input_buffer input = {0};
    exit_code code = EXIT_ANSWERED;
    bool is_first = true;
    for (size_t number = 1; code == EXIT_ANSWERED && !ferror(stdout); number++) {
        code = invocation_read_input(command, stdin, "-", '\n', &input);
        if (code != EXIT_ANSWERED || input.count == 0) {
            break;
        }
        const text line = text_trim((text){input.items, input.count});
        if (line.length == 0) {
            continue;
        }
        if (is_all_zeros(line)) {
            note_ending(number, is_first);
            break;
        }
        if (bind_line(command, line, ends_in_list)) {
            code = console_answer(&command->request, number);
        } else {
            code = refuse_line(command, line, number, is_first);
        }
        is_first = false;
    }
    return code;
}
