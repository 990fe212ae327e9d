/* The command line: a second caller of the api layer, with no socket.
 *
 * Every route is a command, named by its path: /inverse/josephus is `rondo inverse josephus`, and
 * the word `solve` may be left out. This folder only gives names to values; api reads them. */
#ifndef SERVER_COMMAND_COMMAND_H
#define SERVER_COMMAND_COMMAND_H

#include "server/command/console.h"

/* Runs the command that the program's arguments spell. `words` end with a NULL. */
exit_code command_run(char **words);

#endif
