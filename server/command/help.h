/* The names of the commands, and --help, all from the routes and their parameter tables. */
#ifndef SERVER_COMMAND_HELP_H
#define SERVER_COMMAND_HELP_H

#include "api/base/text.h"

enum { COMMAND_NAME_SIZE = 64 };

typedef struct {
    char full[COMMAND_NAME_SIZE]; /* the path, with a space for its second slash */
} command_name;

command_name command_name_of(size_t route);
/* The name without `solve`. */
const char *usual_name(const command_name *name);

void help_print(void);
void help_print_command(size_t route);

#endif
