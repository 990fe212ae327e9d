/* Chooses between serving and a command. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "server/command/command.h"
#include "server/command/healthcheck.h"
#include "server/command/help.h"
#include "server/runtime/serve.h"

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

static void exit_as_if_killed(int signal_number) {
    _exit(128 + signal_number);
}

/* In a container we may be process 1, which ignores any signal that it has no handler for. These
 * handlers are for commands: the server later blocks both signals, so that it can drain. */
static void let_signals_end_process_one(void) {
    if (getpid() == 1) {
        signal(SIGINT, exit_as_if_killed);
        signal(SIGTERM, exit_as_if_killed);
    }
}

int main(int argc, char **argv) {
    let_signals_end_process_one();
    char **arguments = argv + (argc > 0);
    /* Flags start the server. Any other first word, or any word after "--", is a command. */
    const bool ends_flags = arguments[0] && strcmp(arguments[0], "--") == 0;
    arguments += ends_flags;
    const bool is_command = arguments[0] && (ends_flags || arguments[0][0] != '-');
    return (int)console_close(is_command ? command_run(arguments) : run_flags(arguments));
}
