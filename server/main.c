/* Chooses between serving and a command. */
#include <stdio.h>

#include "server/command/command.h"
#include "server/command/help.h"
#include "server/runtime/runtime.h"

static exit_code run_flags(char **arguments) {
    options settings;
    if (!options_read(&settings, arguments)) {
        return EXIT_BAD_INPUT;
    }
    switch (settings.action) {
    case ACTION_SERVE:
        return serve(&settings) ? EXIT_ANSWERED : EXIT_GAVE_UP;
    case ACTION_HEALTHCHECK:
        return healthcheck_passes(&settings) ? EXIT_ANSWERED : EXIT_GAVE_UP;
    case ACTION_HELP:
        help_print();
        break;
    case ACTION_VERSION:
        printf("rondo %s\n", rondo_version());
        break;
    }
    return EXIT_ANSWERED;
}

int main(int argc, char **argv) {
    char **arguments = argv + (argc > 0);
    const bool ends_flags = arguments[0] && strcmp(arguments[0], "--") == 0;
    arguments += ends_flags;
    const bool is_command = arguments[0] && (ends_flags || arguments[0][0] != '-');
    return (int)console_close(is_command ? command_run(arguments) : run_flags(arguments));
}
