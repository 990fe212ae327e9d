#include "server/command/help.h"

#include <stdio.h>

#include "api/api.h"
#include "server/config/options.h"

command_name command_name_of(size_t route) {
    command_name name;
    snprintf(name.full, sizeof name.full, "%s", api_route_path(route) + 1);
    char *slash = strchr(name.full, '/');
    if (slash) {
        *slash = ' ';
    }
    return name;
}

const char *usual_name(const command_name *name) {
    return name->full + (text_starts(text_of(name->full), "solve ") ? strlen("solve ") : 0);
}

void help_print(void) {
    puts("Solve a puzzle:\n");
    for (size_t route = 0; route < api_route_count(); route++) {
        const char *example = api_route_commands(route)[0];
        if (example) {
            printf("  %s\n      %s\n", example, api_route_summary(route));
        }
    }
    puts("\nrondo COMMAND --help lists a command's parameters.\n"
         "\nOr serve the same over HTTP until SIGTERM or SIGINT, with rondo [FLAG]...\n");
    options_print_flags();
}

static void print_parameter(const parameter *row) {
    printf("  %-17s %s", row->name, row->description);
    /* The default format depends on where the output goes. */
    if (row->fallback && row->kind != KIND_BOOLEAN && strcmp(row->name, "format") != 0) {
        printf(" (%s)", row->fallback);
    }
    for (size_t i = 0; row->words && row->words[i]; i++) {
        printf(i == 0 ? "\n                    %s" : " | %s", row->words[i]);
    }
    putchar('\n');
}

/* Prints nothing, not even the heading, if the route has no parameter on that topic. */
static void print_topic(size_t route, help_topic topic) {
    static const char *const HEADINGS[TOPIC_COUNT] = {
        [TOPIC_COMMON] = "",
        [TOPIC_RULES] = "Other rules:\n",
        [TOPIC_OUTPUT] = "Numbering and output:\n",
    };
    size_t printed = 0;
    const parameter *row;
    for (size_t i = 0; (row = api_route_parameter(route, i)); i++) {
        if (row->topic != topic) {
            continue;
        }
        if (printed++ == 0) {
            printf("\n%s", HEADINGS[topic]);
        }
        print_parameter(row);
    }
}

void help_print_command(size_t route) {
    for (const char *const *example = api_route_commands(route); *example; example++) {
        printf("  %s\n", *example);
    }
    printf("\n%s\n", api_route_summary(route));
    for (help_topic topic = TOPIC_COMMON; topic < TOPIC_COUNT; topic++) {
        print_topic(route, topic);
    }
    puts("\nFlags:"
         "\n  --each NAMES      Ask once for each line of input, which gives these values."
         "\n  --max-work UNITS  Give up after so much work, or none. (" DEFAULT_MAX_WORK
         ", or 5 to 10 s)\n"
         "\nWrite name=value or --name value. A name alone is true, and @FILE or @- reads a"
         "\nvalue. The format is text on a terminal; in a pipe it is plain, or csv for a trace.");
}
