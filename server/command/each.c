#include "server/command/command.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static bool is_all_zeros(text line) {
    return text_span(line, "0 \t,") == line.length && text_find(line, "00") == line.length;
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

    char *bytes = NULL;
    size_t capacity = 0;
    exit_code code = EXIT_ANSWERED;
    bool is_first = true;
    ssize_t length;
    for (size_t number = 1; code == EXIT_ANSWERED && !ferror(stdout) &&
                            (length = getline(&bytes, &capacity, stdin)) >= 0;
         number++) {
        const text line = text_trim((text){bytes, (size_t)length});
        if (line.length == 0) {
            continue;
        }
        if (is_all_zeros(line)) {
            if (is_first) {
                console_note("The input begins with a line of zeros, which ends it.");
            }
            break;
        }
        if (bind_line(command, line, ends_in_list)) {
            code = console_answer(&command->request, number);
        } else {
            code = refuse_line(command, line, number, is_first);
        }
        is_first = false;
    }
    if (ferror(stdin)) {
        code = console_refuse("Cannot read standard input: %s.", strerror(errno));
    }
    free(bytes);
    return code;
}
