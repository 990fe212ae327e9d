/* Chooses between serving and a command. */
#include <stdio.h>
#include <stdlib.h>

#include "server/command/command.h"
#include "server/command/help.h"
#include "server/runtime/runtime.h"

static bool run(const options *settings) {
    switch (settings->action) {
    case ACTION_SERVE:
        return serve(settings);
    case ACTION_HEALTHCHECK:
        return healthcheck_passes(settings);
    case ACTION_HELP:
        help_print();
        break;
    case ACTION_VERSION:
        printf("rondo %s\n", rondo_version());
        break;
    }
    return true;
}

int main(int argc, char **argv) {
    char **arguments = argv + (argc > 0);
    if (arguments[0] && arguments[0][0] != '-') {
        return (int)command_run(arguments);
    }
    options settings;
    if (!options_read(&settings, arguments)) {
        return EXIT_BAD_INPUT;
    }
    return run(&settings) ? EXIT_SUCCESS : EXIT_FAILURE;
}
