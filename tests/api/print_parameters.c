/* Prints the rows of every route's parameter table, as scripts/generator/rows.js describes them. */
#include <stdio.h>

#include "api/api.h"
#include "api/batch.h"
#include "api/encode/json.h"

static const char *const KINDS[] = {
    [KIND_BOOLEAN] = "boolean",   [KIND_WORD] = "word",       [KIND_STRING] = "string",
    [KIND_OBJECT] = "object",     [KIND_INTEGER] = "integer", [KIND_SEAT] = "seat",
    [KIND_INTEGERS] = "integers", [KIND_SEATS] = "seats",     [KIND_NAMES] = "names",
    [KIND_OBJECTS] = "objects",
};
static const char *const ECHO_RULES[] = {
    [ECHO_IF_SET] = "if_set",
    [ECHO_ALWAYS] = "always",
    [ECHO_IF_USED] = "if_used",
    [ECHO_NEVER] = "never",
};

static void write_member(writer *out, const char *key, const char *string) {
    json_string(json_key(out, key), text_of(string ? string : ""));
}

static void write_row(const route *of, size_t index, const parameter *row, writer *out) {
    write_char(out, '{');
    write_member(out, "path", of->path);
    write_member(out, "name", row->name);
    write_member(out, "kind", KINDS[row->kind]);
    /* The rows after the route's own shape the reply, and are not echoed. */
    write_member(out, "echo", ECHO_RULES[index < of->parameter_count ? row->echo : ECHO_NEVER]);
    write_member(out, "description", row->description);
    write_member(out, "details", row->details);
    write_member(out, "fallback", row->fallback);
    write_member(out, "replaces", row->replaces);
    write_member(out, "min", decimal_of(int_of(row->min)).string);
    write_member(out, "max", decimal_of(int_of(row->max)).string);
    json_integer(json_key(out, "fewest"), int_of(row->fewest));
    json_integer(json_key(out, "most"), int_of(row->most));
    json_integer(json_key(out, "choice"), int_of(row->choice));
    json_boolean(json_key(out, "required"), row->required && !row->choice);
    json_boolean(json_key(out, "takesAll"), row->takes_all);
    json_boolean(json_key(out, "takesNegative"), row->takes_negative);
    json_boolean(json_key(out, "blankIsNone"), row->blank_is_none);
    write_char(json_key(out, "words"), '[');
    for (size_t i = 0; row->words && row->words[i]; i++) {
        json_word(json_entry(out), row->words[i]);
    }
    write_string(out, "],\"conflicts\":[");
    for (size_t i = 0; i < of->conflict_count; i++) {
        if (of->conflicts[i].first == index) {
            json_word(json_entry(out), of->parameters[of->conflicts[i].second].name);
        }
    }
    write_string(out, "]}");
}

int main(void) {
    static char buffer[1 << 20];
    writer out = writer_into(buffer, sizeof buffer);
    for (size_t number = 0; number < api_route_count(); number++) {
        const parameter *row;
        for (size_t i = 0; (row = api_route_parameter(number, i)); i++) {
            write_row(ROUTES[number], i, row, out.length > 0 ? json_entry(&out) : &out);
        }
    }
    printf("[%s]\n", writer_string(&out));
    return out.status != RONDO_OK;
}
