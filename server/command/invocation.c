#include "server/command/invocation.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "server/config/options.h"
#include "server/config/quantity.h"

/* Returns from the caller unless all is well so far. */
#define PROCEED(call)                                                                              \
    do {                                                                                           \
        const exit_code code_ = (call);                                                            \
        if (code_ != EXIT_ANSWERED) {                                                              \
            return code_;                                                                          \
        }                                                                                          \
    } while (0)

enum {
    MAX_EACH = 16,
    /* Input that never ends must not fill the memory, so a file or a line has a limit. A high
     * --max-work raises it to the number of bytes that so much work can pay to read. */
    USUAL_INPUT_LIMIT = 128 << 20,
    WORK_PER_INPUT_BYTE = 40,
};

/* What the words say besides named parameters. */
typedef struct {
    char **positional;
    size_t positional_count;
    char *each;
    const char *max_work;
} extras;

const parameter *invocation_parameter(const invocation *self, text name) {
    const parameter *row;
    for (size_t i = 0; (row = api_route_parameter(self->request.route, i)); i++) {
        if (text_is(name, row->name)) {
            break;
        }
    }
    return row;
}

static text with_underscores(char *name, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (name[i] == '-') {
            name[i] = '_';
        }
    }
    return (text){name, length};
}

/* `value` is NULL for a name that stands alone, such as `order`. */
static void add_field(invocation *self, text name, const char *value) {
    self->fields[self->request.field_count++] =
        (api_field){name, text_of(value ? value : ""), .is_key_only = !value};
}

static bool is_letter(char c) {
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

/* Whether the word after --name is its value. A boolean takes only true or false. */
static bool is_value_of(const parameter *row, const char *next) {
    if (!next || text_starts(text_of(next), "--")) {
        return false;
    }
    return !row || row->kind != KIND_BOOLEAN || text_is(text_of(next), "true") ||
           text_is(text_of(next), "false");
}

/* Reads name, name=value, --name, --name=value or --name value, and moves past it. */
static exit_code read_named(invocation *self, char ***words, extras *more) {
    char *word = *(*words)++;
    const size_t dashes = strspn(word, "-");
    const size_t length = strcspn(word + dashes, "=");
    const text name = with_underscores(word + dashes, length);
    const parameter *row = invocation_parameter(self, name);
    char *value = word[dashes + length] ? word + dashes + length + 1 : NULL;
    if (!value && dashes > 0 && is_value_of(row, **words)) {
        value = *(*words)++;
    }
    const bool is_each = text_is(name, "each");
    const bool is_max_work = text_is(name, "max_work");
    if (!value && (is_each || is_max_work || (row && row->kind != KIND_BOOLEAN))) {
        return console_refuse("%s needs a value, as in %s=VALUE.", word, word);
    }
    if (is_each) {
        more->each = value;
    } else if (is_max_work) {
        more->max_work = value;
    } else {
        add_field(self, name, value);
    }
    return EXIT_ANSWERED;
}

/* The positional values are numbers, but people try Ada,Bo,Cy or class.csv in their place. */
static exit_code check_for_roster(const invocation *self, const char *word) {
    const text written = text_of(word);
    if (!invocation_parameter(self, text_of("names")) || text_has(written, "=@") ||
        word[0] == '-' || text_is_numeric(written)) {
        return EXIT_ANSWERED;
    }
    const bool is_file = text_has(written, "./") && access(word, R_OK) == 0;
    if (!is_file && !text_has(written, ",")) {
        return EXIT_ANSWERED;
    }
    return console_refuse("To give the people, write names=%s%s", is_file ? "@" : "", word);
}

static exit_code add_each(invocation *self, char *names) {
    for (text rest = with_underscores(names, strlen(names)); rest.length > 0;) {
        const text name = text_split(&rest, ", ");
        if (name.length > 0 && self->each_count < MAX_EACH) {
            self->each_count++;
            add_field(self, name, "");
            self->fields[self->request.field_count - 1].varies = true;
        }
    }
    if (self->each_count == 0 || self->each_count == MAX_EACH) {
        return console_refuse("--each takes a few names of parameters, as in --each n,k.");
    }
    return EXIT_ANSWERED;
}

/* ---- Positional values, such as 41 and 3 in `rondo josephus 41 3` ---- */

/* Whether the parameter was given. With `or_replaced`, one that makes it needless counts too, as
 * `names` does for `n`. */
static bool is_named(const invocation *self, const parameter *row, bool or_replaced) {
    for (size_t i = 0; i < self->request.field_count; i++) {
        const parameter *given = invocation_parameter(self, self->fields[i].name);
        const bool replaces = given && given->replaces && strcmp(given->replaces, row->name) == 0;
        if (given == row || (or_replaced && replaces)) {
            return true;
        }
    }
    return false;
}

enum { MAX_LEADING = 4 };

/* Lists the parameters that may be given by position and have not been given by name. */
static size_t find_open_leading(const invocation *self, bool skips_replaced,
                                const parameter *open[MAX_LEADING]) {
    size_t count = 0;
    const parameter *row;
    for (size_t i = 0; count < MAX_LEADING && (row = api_route_parameter(self->request.route, i));
         i++) {
        if (row->leading && !is_named(self, row, skips_replaced)) {
            open[count++] = row;
        }
    }
    return count;
}

static exit_code add_joined(invocation *self, const parameter *row, const extras *more) {
    input_buffer joined = {0};
    for (size_t i = 0; i < more->positional_count; i++) {
        const size_t size = strlen(more->positional[i]) + sizeof " ";
        if (MAKE_ROOM(self->memory, joined, size) != RONDO_OK) {
            return console_fail("Out of memory.");
        }
        joined.count +=
            (size_t)snprintf(joined.items + joined.count, size, "%s ", more->positional[i]);
    }
    add_field(self, text_of(row->name), joined.items);
    return EXIT_ANSWERED;
}

/* Gives the positional values, in order, to the parameters that are still open. If the only open
 * one is a list, it takes them all, as in `rondo clock 2 1 3 2`. */
static exit_code add_positional(invocation *self, const extras *more) {
    const parameter *open[MAX_LEADING];
    size_t count = find_open_leading(self, true, open);
    if (count < more->positional_count) {
        count = find_open_leading(self, false, open);
    }
    if (count == 1 && more->positional_count > 1 && kind_is_list(open[0]->kind)) {
        return add_joined(self, open[0], more);
    }
    if (more->positional_count > count) {
        return console_refuse(
            "\"%s\" is one value too many. Write NAME=%s; --help lists the names.",
            more->positional[count], more->positional[count]);
    }
    for (size_t i = 0; i < more->positional_count; i++) {
        add_field(self, text_of(open[i]->name), more->positional[i]);
    }
    return EXIT_ANSWERED;
}

/* ---- Values from files ---- */

static exit_code refuse_input(const char *path, const char *reason) {
    if (strcmp(path, "-") == 0) {
        return console_refuse("Cannot read standard input: %s.", reason);
    }
    return console_refuse("Cannot read \"%s\": %s.", path, reason);
}

exit_code invocation_read_input(const invocation *self, FILE *file, const char *path, char last,
                                input_buffer *buffer) {
    const size_t limit =
        word_max(USUAL_INPUT_LIMIT, self->request.work_limit / WORK_PER_INPUT_BYTE);
    buffer->count = 0;
    for (int byte; (byte = getc_unlocked(file)) != EOF;) {
        if (buffer->count == limit) {
            char reason[API_DETAIL_SIZE];
            snprintf(reason, sizeof reason,
                     "%s is longer than %zu MiB. A higher --max-work allows more",
                     last == '\n' ? "a line" : "it", limit >> 20);
            return refuse_input(path, reason);
        }
        if (PUSH(self->memory, *buffer, (char)byte) != RONDO_OK) {
            return console_fail("Out of memory.");
        }
        if (byte == last) {
            break;
        }
    }
    return ferror(file) ? refuse_input(path, strerror(errno)) : EXIT_ANSWERED;
}

/* Reads a whole file, but stops after a NUL: api refuses any value that holds one. */
static exit_code read_file(invocation *self, const char *path, text *content) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "r");
    if (!file) {
        return refuse_input(path, strerror(errno));
    }
    input_buffer buffer = {0};
    const exit_code code = invocation_read_input(self, file, path, '\0', &buffer);
    if (file != stdin) {
        fclose(file);
    }
    *content = (text){buffer.items, buffer.count};
    return code == EXIT_ANSWERED && buffer.count == 0 ? refuse_input(path, "it is empty") : code;
}

/* Replaces each value @FILE with that file's bytes, and @- with those of standard input. */
static exit_code read_files(invocation *self) {
    size_t stdin_readers = self->each_count > 0;
    for (size_t i = 0; i < self->request.field_count; i++) {
        text *value = &self->fields[i].value;
        if (text_is(*value, "@-") && ++stdin_readers > 1) {
            return console_refuse("Only one @- or --each can read standard input.");
        }
        self->fields[i].is_file = text_starts(*value, "@");
        if (self->fields[i].is_file) {
            PROCEED(read_file(self, value->bytes + 1, value));
        }
    }
    return EXIT_ANSWERED;
}

/* ---- The whole command ---- */

static exit_code read_max_work(invocation *self, const char *written) {
    uint64_t *limit = &self->request.work_limit;
    if (strcmp(written, "none") == 0) {
        *limit = UINT64_MAX - 1; /* so that a price too large to count is still refused */
    } else if (!quantity_parse(written, QUANTITY_COUNT, limit) || *limit == 0) {
        return console_refuse("--max-work takes a number such as 5e9, or none, but is \"%s\".",
                              written);
    }
    return EXIT_ANSWERED;
}

exit_code invocation_read(invocation *self, size_t route, char **words) {
    size_t count = 0;
    while (words[count]) {
        count++;
    }
    *self = (invocation){.request.route = route, .memory = rondo_budget_new(0, NULL)};
    if (!self->memory || ALLOCATE(self->memory, self->fields, count + MAX_EACH) != RONDO_OK) {
        return console_fail("Out of memory.");
    }
    self->request.fields = self->fields;

    /* The positional values are gathered at the front of `words`, over those already read. */
    extras more = {.positional = words, .max_work = DEFAULT_MAX_WORK};
    bool takes_flags = true;
    while (*words) {
        PROCEED(check_for_roster(self, *words));
        if (takes_flags && strcmp(*words, "--") == 0) {
            takes_flags = false;
            words++;
        } else if (is_letter((*words)[takes_flags ? strspn(*words, "-") : 0])) {
            PROCEED(read_named(self, &words, &more));
        } else {
            more.positional[more.positional_count++] = *words++;
        }
    }
    if (more.each) {
        self->first_each = self->request.field_count;
        PROCEED(add_each(self, more.each));
    }
    PROCEED(add_positional(self, &more));
    PROCEED(read_max_work(self, more.max_work));
    return read_files(self);
}
