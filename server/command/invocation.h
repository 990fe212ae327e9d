/* Turns the words after a command into the fields of a request. */
#ifndef SERVER_COMMAND_INVOCATION_H
#define SERVER_COMMAND_INVOCATION_H

#include <stdio.h>

#include "api/api.h"
#include "core/base/budget.h"
#include "server/command/console.h"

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
/* Replaces what is in `buffer` with the file's next bytes, up to and including `last`. It is left
 * empty only at the end of the file. `path` is for messages, and is "-" for standard input. */
exit_code invocation_read_input(const invocation *self, FILE *file, const char *path, char last,
                                input_buffer *buffer);

#endif
