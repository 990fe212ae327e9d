#include "server/command/question.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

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

enum { MAX_EACH = 16 };

/* What the words say besides named parameters. */
typedef struct {
    char **bare_values;
    size_t bare_count;
    char *each;
    const char *max_work;
} extras;

const parameter *question_parameter(const question *self, text name) {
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

/* It stops after a NUL, which no value may hold, so the api layer then refuses the file. */
static exit_code read_file(question *self, const char *path, text *content) {
    const bool is_input = strcmp(path, "-") == 0;
    if (is_input && self->has_read_input) {
        return console_refuse("Standard input can be read only once.");
    }
    self->has_read_input |= is_input;
    FILE *file = is_input ? stdin : fopen(path, "r");
    char **bytes = &self->owned[self->owned_count++];
    size_t capacity = 0;
    const ssize_t length = file ? getdelim(bytes, &capacity, '\0', file) : -1;
    const int error = length >= 0 || (file && feof(file)) ? 0 : errno;
    if (file && !is_input) {
        fclose(file);
    }
    if (error) {
        return console_refuse("Cannot read \"%s\": %s.", path, strerror(error));
    }
    if (length <= 0) {
        return console_refuse("%s is empty.", is_input ? "Standard input" : path);
    }
    *content = (text){*bytes, (size_t)length};
    return EXIT_ANSWERED;
}

/* A NULL value is a bare name. */
static exit_code add_field(question *self, text name, const char *value) {
    api_field *added = &self->fields[self->request.field_count++];
    *added = (api_field){name, text_of(value ? value : ""), .is_key_only = !value};
    if (value && value[0] == '@') {
        return read_file(self, value + 1, &added->value);
    }
    return EXIT_ANSWERED;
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
static exit_code read_named(question *self, char ***words, extras *more) {
    char *word = *(*words)++;
    const size_t dashes = strspn(word, "-");
    const size_t length = strcspn(word + dashes, "=");
    const text name = with_underscores(word + dashes, length);
    const parameter *row = question_parameter(self, name);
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
        return add_field(self, name, value);
    }
    return EXIT_ANSWERED;
}

static exit_code add_each(question *self, char *names) {
    if (self->has_read_input) {
        return console_refuse("--each reads standard input, so @- cannot.");
    }
    for (text rest = with_underscores(names, strlen(names)); rest.length > 0;) {
        const text name = text_split(&rest, ", ");
        if (name.length > 0 && self->each < MAX_EACH) {
            self->each++;
            PROCEED(add_field(self, name, ""));
        }
    }
    if (self->each == 0 || self->each == MAX_EACH) {
        return console_refuse("--each takes a few names of parameters, as in --each n,k.");
    }
    return EXIT_ANSWERED;
}

/* ---- Bare values ---- */

/* Whether the parameter has a field, or with `or_replaced`, one that makes it needless. */
static bool is_named(const question *self, const parameter *row, bool or_replaced) {
    for (size_t i = 0; i < self->request.field_count; i++) {
        const parameter *given = question_parameter(self, self->fields[i].name);
        const bool replaces = given && given->replaces && strcmp(given->replaces, row->name) == 0;
        if (given == row || (or_replaced && replaces)) {
            return true;
        }
    }
    return false;
}

enum { MAX_LEADING = 4 };

static size_t find_open_leading(const question *self, bool skips_replaced,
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

static exit_code add_joined(question *self, const parameter *row, const extras *more) {
    char **joined = &self->owned[self->owned_count++];
    size_t length;
    FILE *out = open_memstream(joined, &length);
    for (size_t i = 0; out && i < more->bare_count; i++) {
        fprintf(out, "%s ", more->bare_values[i]);
    }
    if (!out || fclose(out) != 0) {
        return console_fail("Out of memory.");
    }
    return add_field(self, text_of(row->name), *joined);
}

/* They fill the leading parameters that have no value yet. A lone list takes them all. */
static exit_code add_bare_values(question *self, const extras *more) {
    const parameter *open[MAX_LEADING];
    size_t count = find_open_leading(self, true, open);
    if (count < more->bare_count) {
        count = find_open_leading(self, false, open);
    }
    if (count == 1 && more->bare_count > 1 && kind_is_list(open[0]->kind)) {
        return add_joined(self, open[0], more);
    }
    if (more->bare_count > count) {
        return console_refuse(
            "\"%s\" is one value too many. Write NAME=%s; --help lists the names.",
            more->bare_values[count], more->bare_values[count]);
    }
    for (size_t i = 0; i < more->bare_count; i++) {
        PROCEED(add_field(self, text_of(open[i]->name), more->bare_values[i]));
    }
    return EXIT_ANSWERED;
}

static exit_code read_max_work(question *self, const char *written) {
    uint64_t *limit = &self->request.work_limit;
    if (strcmp(written, "none") == 0) {
        *limit = UINT64_MAX - 1; /* UINT64_MAX is the price of what is beyond counting */
    } else if (!quantity_parse(written, QUANTITY_COUNT, limit) || *limit == 0) {
        return console_refuse("--max-work takes a number such as 5e9, or none, but is \"%s\".",
                              written);
    }
    return EXIT_ANSWERED;
}

exit_code question_read(question *self, size_t route, char **words) {
    size_t count = 0;
    while (words[count]) {
        count++;
    }
    *self = (question){.request.route = route,
                       .fields = calloc(count + MAX_EACH, sizeof(api_field)),
                       .owned = calloc(count + 2, sizeof(char *))};
    if (!self->fields || !self->owned) {
        return console_fail("Out of memory.");
    }
    self->request.fields = self->fields;

    /* The bare values are gathered at the front of `words`, behind the word being read. */
    extras more = {.bare_values = words, .max_work = DEFAULT_MAX_WORK};
    while (*words) {
        if (is_letter((*words)[strspn(*words, "-")])) {
            PROCEED(read_named(self, &words, &more));
        } else {
            more.bare_values[more.bare_count++] = *words++;
        }
    }
    if (more.each) {
        self->first_each = self->request.field_count;
        PROCEED(add_each(self, more.each));
        self->has_read_input = true;
    }
    PROCEED(add_bare_values(self, &more));
    return read_max_work(self, more.max_work);
}

void question_free(question *self) {
    for (size_t i = 0; i < self->owned_count; i++) {
        free(self->owned[i]);
    }
    free((void *)self->owned);
    free(self->fields);
}
