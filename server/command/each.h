/* --each: answers a request for each line of standard input, as a judge sets them. */
#ifndef SERVER_COMMAND_EACH_H
#define SERVER_COMMAND_EACH_H

#include "server/command/invocation.h"

/* Stops at the end of the input, or at the first line that has no answer. */
exit_code each_line(invocation *command);

#endif
