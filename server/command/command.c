#include "server/command/command.h"

#include <stdio.h>

#include "api/base/suggest.h"
#include "api/base/text.h"
#include "server/command/each.h"
#include "server/command/help.h"
#include "server/command/invocation.h"

/* If the words begin with the name, returns how many of them it takes. Otherwise 0. */
static size_t words_of(const char *name, char *const *words) {
    text rest = text_of(name);
    size_t count = 0;
    for (; rest.length > 0; count++) {
        if (!words[count] || !text_equals(text_split(&rest, " "), text_of(words[count]))) {
            return 0;
        }
    }
    return count;
}

/* Returns how many words the command took, or 0 if there is none. */
static size_t find_command(char *const *words, size_t *route) {
    for (*route = 0; *route < api_route_count(); ++*route) {
        const command_name name = command_name_of(*route);
        const size_t count =
            word_max(words_of(name.full, words), words_of(usual_name(&name), words));
        if (count > 0 && api_route_commands(*route)[0]) {
            return count;
        }
    }
    return 0;
}

/* Looks for the command that was meant: a usual name that is near the first word, or a full name
 * that is near the first two. */
static exit_code refuse_command(char *const *words) {
    char both[2 * COMMAND_NAME_SIZE];
    snprintf(both, sizeof both, "%s %s", words[0], words[1] ? words[1] : "");
    size_t fewest = SIZE_MAX;
    command_name nearest = {0};
    for (size_t route = 0; route < api_route_count(); route++) {
        const command_name name = command_name_of(route);
        suggestion tries[] = {{.typed = text_of(words[0])}, {.typed = text_of(both)}};
        suggestion_consider(&tries[0], usual_name(&name));
        suggestion_consider(&tries[1], name.full);
        for (size_t i = 0; i < COUNT_OF(tries) && api_route_commands(route)[0]; i++) {
            if (tries[i].nearest && tries[i].edits < fewest) {
                fewest = tries[i].edits;
                nearest = name;
            }
        }
    }
    if (fewest == SIZE_MAX) {
        return console_refuse("There is no command \"%s\". rondo --help lists them.", words[0]);
    }
    return console_refuse("That is not a command; the nearest is \"rondo %s\".",
                          usual_name(&nearest));
}

exit_code command_run(char **words) {
    bool wants_help = strcmp(words[0], "help") == 0;
    words += wants_help;
    if (!words[0]) {
        help_print();
        return EXIT_ANSWERED;
    }
    size_t route;
    const size_t taken = find_command(words, &route);
    if (taken == 0) {
        return refuse_command(words);
    }
    for (char **word = words; *word && strcmp(*word, "--") != 0; word++) {
        wants_help |= strcmp(*word, "--help") == 0 || strcmp(*word, "-h") == 0;
    }
    if (wants_help) {
        help_print_command(route);
        return EXIT_ANSWERED;
    }
    invocation command;
    exit_code code = invocation_read(&command, route, words + taken);
    if (code == EXIT_ANSWERED) {
        console_open();
        code = command.each_count ? each_line(&command) : console_answer(&command.request, 0, NULL);
    }
    rondo_budget_free(command.memory);
    return code;
}
