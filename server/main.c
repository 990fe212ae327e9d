#include <stdio.h>
#include <stdlib.h>

#include "server/healthcheck.h"
#include "server/service.h"

enum { EXIT_USAGE = 2 };

static bool obey(const options *settings) {
    switch (settings->command) {
    case COMMAND_SERVE:
        return service_run(settings);
    case COMMAND_HEALTHCHECK:
        return healthcheck_passes(settings);
    case COMMAND_HELP:
        options_print_help();
        break;
    case COMMAND_VERSION:
        puts("rondo " RONDO_VERSION);
        break;
    }
    return true;
}

int main(int argc, char **argv) {
    options settings;
    if (!options_read(&settings, argv + (argc > 0))) {
        return EXIT_USAGE;
    }
    return obey(&settings) ? EXIT_SUCCESS : EXIT_FAILURE;
}
