/* Writes answers to stdout, and sentences and progress to stderr. */
#ifndef SERVER_COMMAND_CONSOLE_H
#define SERVER_COMMAND_CONSOLE_H

#include "api/api.h"

typedef enum { EXIT_ANSWERED, EXIT_GAVE_UP, EXIT_BAD_INPUT } exit_code;

/* Finds out whether stdout and stderr are terminals. Call it before console_answer. */
void console_open(void);
/* Prints the answer to a request, or its refusal. `line` is the input's for --each, or else 0.
 * Unless the request's destination is API_TO_LINE, this sets it from what stdout is.
 * With `is_invalid`, a refusal for an invalid value is not printed, and sets that flag. */
exit_code console_answer(api_request *request, size_t line, bool *is_invalid);
/* Sends the answers that stdout still holds in its buffer. */
void console_flush(void);
/* Every run ends here. Returns `code`, or EXIT_GAVE_UP if output was lost to anything but a closed
 * pipe. */
exit_code console_close(exit_code code);

/* Says why the input is bad. It escapes control characters, so it may quote the user. */
__attribute__((format(printf, 1, 2))) exit_code console_refuse(const char *format, ...);
/* Says why rondo gives up on good input. */
exit_code console_fail(const char *sentence);

#endif
