/* The command line: a second caller of the api layer, with no socket.
 *
 * Every route is a command, named by its path: /inverse/josephus is `rondo inverse josephus`, and
 * the word `solve` may be left out. This folder only gives names to values; api reads them. */
#ifndef SERVER_COMMAND_COMMAND_H
#define SERVER_COMMAND_COMMAND_H

#include <stdio.h>

#include "api/api.h"
#include "core/base/budget.h"
#include "server/config/options.h"

typedef enum { EXIT_ANSWERED, EXIT_GAVE_UP, EXIT_BAD_INPUT } exit_code;

/* Runs the command that the program's arguments spell. `words` end with a NULL. */
exit_code command_run(char **words);
/* Whether /healthz gives a 200. On false, one line on stderr has said why not. */
bool healthcheck_passes(const options *settings);

/* ---- invocation.c turns the words after a command into the fields of a request ---- */

typedef struct {
    api_request request;
    api_field *fields;             /* the request's fields, which we may change */
    size_t first_each, each_count; /* the fields whose values --each takes from a line */
    rondo_budget *memory;          /* owns the fields, and all that is read from files */
} invocation;

typedef STACK(char) input_buffer;

/* The words may be changed. Free `memory` whatever it returns. */
exit_code invocation_read(invocation *self, size_t route, char **words);
/* The route's parameter with that name; or NULL. */
const parameter *invocation_parameter(const invocation *self, text name);
/* Replaces what is in `buffer` with the file's next bytes, up to and with `last`. It is left empty
 * only at the end of the file. `path` is for messages, and is "-" for standard input. */
exit_code invocation_read_input(const invocation *self, FILE *file, const char *path, char last,
                                input_buffer *buffer);

/* ---- each.c answers a request for each line of standard input, as a judge sets them ---- */

/* Stops at the end of the input, at a line of zeros, or at the first line that has no answer. */
exit_code each_line(invocation *command);

/* ---- console.c writes answers to stdout, and sentences and progress to stderr ---- */

/* Finds out whether stdout and stderr are terminals. Call it before console_answer. */
void console_open(void);
/* Prints the answer to a request, or its refusal. `line` is the input's for --each, or else 0.
 * Unless the request's destination is API_TO_LINE, this sets it from what stdout is. */
exit_code console_answer(api_request *request, size_t line);
/* Every run ends here. Returns `code`, or EXIT_GAVE_UP if output was lost to anything but a closed
 * pipe. */
exit_code console_close(exit_code code);

/* Says why the input is bad. It escapes control characters, so it may quote the user. */
__attribute__((format(printf, 1, 2))) exit_code console_refuse(const char *format, ...);
exit_code console_fail(const char *sentence);
void console_note(const char *sentence);

#endif
