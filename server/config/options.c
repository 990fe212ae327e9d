#include "server/config/options.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/encode/escape.h"
#include "core/base/word.h"
#include "server/config/machine.h"
#include "server/config/origins.h"
#include "server/config/quantity.h"

/* ---- Kinds of value ---- */

/* A kind either has its own `parse`, or is a quantity, which by default is a plain count. */
typedef struct {
    const char *placeholder;
    const char *expected;
    quantity_kind quantity;
    uint64_t least, most; /* a `most` of 0 sets no limit */
    bool (*parse)(const char *written, void *field);
} value_kind;

static bool parse_quantity(const value_kind *kind, const char *written, uint64_t *field) {
    return quantity_parse(written, kind->quantity, field) && *field >= kind->least &&
           (kind->most == 0 || *field <= kind->most);
}

static bool is_made_of(const char *written, const char *punctuation) {
    while (isalnum((unsigned char)*written) || (*written && strchr(punctuation, *written))) {
        written++;
    }
    return !*written;
}

static bool parse_host(const char *written, void *field) {
    *(const char **)field = written;
    return *written && is_made_of(written, ".:-_%");
}

static bool parse_path(const char *written, void *field) {
    text path = text_of(written);
    if (text_ends(path, "/")) {
        path.length--;
    }
    *(text *)field = path;
    return (!*written || *written == '/') && strlen(written) <= OPTIONS_MAX_BASE_PATH &&
           !strstr(written, "//") && is_made_of(written, "/-._~");
}

static bool parse_origins(const char *written, void *field) {
    *(const char **)field = written;
    return origins_are_valid(written);
}

static bool parse_log(const char *written, void *field) {
    static const char *const names[] = {
        [LOG_JSON] = "json", [LOG_TEXT] = "text", [LOG_OFF] = "off"};
    for (log_format format = LOG_JSON; format <= LOG_OFF; format++) {
        if (strcmp(written, names[format]) == 0) {
            *(log_format *)field = format;
            return true;
        }
    }
    return false;
}

static const value_kind a_host = {"HOST", "a host name or an IP address", .parse = parse_host};
static const value_kind a_port = {"PORT", "a number from 0 to 65535", .most = UINT16_MAX};
static const value_kind a_path = {"PATH", "a path such as /puzzles", .parse = parse_path};
static const value_kind origins = {"LIST", "*, none, or origins such as https://a.example",
                                   .parse = parse_origins};
static const value_kind threads = {"N", "a number from 1 to 1024", .least = 1, .most = 1024};
static const value_kind memory = {"SIZE", "a size of at least 1M, such as 256M", QUANTITY_BYTES,
                                  .least = 1U << 20};
static const value_kind a_size = {"SIZE", "a size such as 65536 or 16M", QUANTITY_BYTES,
                                  .least = 1};
static const value_kind work = {"UNITS", "a whole number from 1 to 1e18", .least = 1};
static const value_kind a_timeout = {"TIME", "a time above 0, such as 30 or 500ms", QUANTITY_TICKS,
                                     .least = 1};
static const value_kind a_delay = {"TIME", "a time such as 0, 5 or 500ms", QUANTITY_TICKS,
                                   .least = 0};
static const value_kind a_format = {"FORMAT", "json, text or off", .parse = parse_log};

/* ---- The flags ---- */

/* A test checks that the manual and the man page give each row's description and default. */
typedef struct {
    const char *name;
    const value_kind *kind;
    size_t offset;
    const char *description;
    const char *preset;  /* the default, as a user would write it; or NULL */
    const char *derived; /* in words, a default that depends on the machine; or NULL */
} flag;

#define AT(field) offsetof(options, field)

static const flag flags[] = {
    {"--host", &a_host, AT(host), "the address to listen on", .preset = "127.0.0.1"},
    {"--port", &a_port, AT(port), "the port to listen on; 0 takes a free one", .preset = "8080"},
    {"--base-path", &a_path, AT(base_path), "a prefix for every route", .preset = NULL},
    {"--cors-origin", &origins, AT(cors_origin), "the origins whose pages may call, or none",
     .preset = "*"},
    {"--workers", &threads, AT(workers), "threads for costly requests",
     .derived = "one for each core that the process may use"},
    {"--max-memory", &memory, AT(max_memory), "memory for all requests together",
     .derived = "two thirds of the container's limit, or else 1G"},
    {"--max-body", &a_size, AT(max_body), "the largest request body", .preset = "16M"},
    {"--max-work", &work, AT(max_work), "work for one request. A unit is about a nanosecond",
     .preset = DEFAULT_MAX_WORK},
    {"--timeout", &a_timeout, AT(timeout), "computing time for one request", .preset = "30s"},
    {"--client-timeout", &a_timeout, AT(client_timeout), "time for a client to send or read 16K",
     .preset = "15s"},
    {"--drain-delay", &a_delay, AT(drain_delay), "how long to serve on after a signal",
     .preset = "0s"},
    {"--drain-timeout", &a_delay, AT(drain_timeout), "time for the work in flight to finish",
     .preset = "20s"},
    {"--log", &a_format, AT(log), "the request log on standard output: json, text or off",
     .preset = "json"},
};

static const struct {
    const char *name;
    const char *description;
} actions[] = {
    [ACTION_HEALTHCHECK] = {"--healthcheck", "exit 0 if rondo answers at this host and port"},
    [ACTION_HELP] = {"--help", "show this help"},
    [ACTION_VERSION] = {"--version", "show the version"},
};

enum { FLAG_COUNT = COUNT_OF(flags), NAME_SIZE = 32, LONGEST_QUOTE = 200 };

void options_print_flags(void) {
    for (const flag *each = flags; each < flags + FLAG_COUNT; each++) {
        char usage[NAME_SIZE];
        snprintf(usage, sizeof usage, "%s %s", each->name, each->kind->placeholder);
        printf("  %-22s %s", usage, each->description);
        if (each->preset) {
            printf(" (%s)", each->preset);
        } else if (each->derived) {
            printf("\n  %-22s (%s)", "", each->derived);
        }
        putchar('\n');
    }
    for (action each = ACTION_HEALTHCHECK; each <= ACTION_VERSION; each++) {
        printf("  %-22s %s\n", actions[each].name, actions[each].description);
    }
    puts("\nA flag with a value is also a variable: --max-body is RONDO_MAX_BODY. PORT works too.");
}

/* ---- Reading ---- */

static bool complain(const char *complaint, const char *written) {
    char buffer[LONGEST_QUOTE * ESCAPED_BYTE_SIZE + 1];
    writer quote = writer_into(buffer, sizeof buffer);
    write_for_terminal(&quote, (text){written, strnlen(written, LONGEST_QUOTE)});
    fprintf(stderr, "rondo: %s: \"%s\" (see rondo --help)\n", complaint, writer_string(&quote));
    return false;
}

static bool set(options *self, const flag *which, const char *source, const char *written) {
    const value_kind *kind = which->kind;
    void *field = (char *)self + which->offset;
    if (kind->parse ? kind->parse(written, field) : parse_quantity(kind, written, field)) {
        return true;
    }
    char complaint[128];
    snprintf(complaint, sizeof complaint, "%s takes %s, but got", source, kind->expected);
    return complain(complaint, written);
}

/* NULL if it is unset, empty or a URL. Kubernetes sets RONDO_PORT=tcp://... in every pod beside a
 * Service named rondo. */
static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value && strncmp(value, "tcp://", strlen("tcp://")) != 0 ? value : NULL;
}

/* For a flag that was not given: takes its variable, or else its default. */
static bool set_from_environment(options *self, const flag *which) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "RONDO_%s", which->name + strlen("--"));
    for (char *letter = name; *letter; letter++) {
        *letter = (char)(*letter == '-' ? '_' : toupper(*letter));
    }
    if (variable(name)) {
        return set(self, which, name, variable(name));
    }
    if (which->kind == &a_port && variable("PORT")) {
        return set(self, which, "PORT", variable("PORT"));
    }
    return !which->preset || set(self, which, which->name, which->preset);
}

static bool read_action(options *self, const char *argument) {
    argument = strcmp(argument, "-h") == 0 ? "--help" : argument;
    for (action each = ACTION_HEALTHCHECK; each <= ACTION_VERSION; each++) {
        if (strcmp(argument, actions[each].name) == 0) {
            self->action = each;
            return true;
        }
    }
    return complain("there is no such flag", argument);
}

/* Reads "--name value" or "--name=value", and moves past it. */
static bool read_argument(options *self, char ***rest, bool given[FLAG_COUNT]) {
    const char *argument = *(*rest)++;
    if (strcmp(argument, "--") == 0) {
        return !**rest || complain("a command must come before any flag", **rest);
    }
    const text name = {argument, strcspn(argument, "=")};
    for (size_t i = 0; i < FLAG_COUNT; i++) {
        if (text_equals(name, text_of(flags[i].name))) {
            const char *written = argument[name.length] ? argument + name.length + 1 : *(*rest)++;
            if (!written) {
                return complain("a value must follow", argument);
            }
            given[i] = true;
            return set(self, &flags[i], flags[i].name, written);
        }
    }
    return read_action(self, argument);
}

/* Requests get two thirds of the limit. The rest is for the connections and the program itself. */
static uint64_t default_max_memory(void) {
    const uint64_t limit = machine_group_limits("").memory;
    return limit == UINT64_MAX ? 1U << 30 : limit / 3 * 2;
}

bool options_read(options *self, char **arguments) {
    *self = (options){
        .base_path = text_of(""), .workers = machine_cores(), .max_memory = default_max_memory()};
    bool given[FLAG_COUNT] = {false};
    bool valid = true;
    while (valid && *arguments) {
        valid = read_argument(self, &arguments, given);
    }
    const bool needs_values = self->action != ACTION_HELP && self->action != ACTION_VERSION;
    for (size_t i = 0; valid && needs_values && i < FLAG_COUNT; i++) {
        valid = given[i] || set_from_environment(self, &flags[i]);
    }
    return valid;
}
