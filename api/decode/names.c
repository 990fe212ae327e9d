#include "api/decode/names.h"

#include "api/decode/json.h"
#include "api/roster/doubts.h"
#include "api/roster/roster.h"

/* `key` names the member of an object that holds the name. */
static rondo_status add_entry(people *self, raw_value entry, const char *key) {
    const char *name = self->rules->name;
    if (entry.kind == VALUE_OBJECT && !json_member(entry, key, &entry)) {
        return REFUSE_INVALID(self->decoder->problem, name,
                              "Entry %zu of %s is an object with no \"%s\". Give names_column, "
                              "the member that holds the name.",
                              self->names.count + 1, name, excerpt_of(text_of(key)).string);
    }
    if ((entry.kind != VALUE_STRING && entry.kind != VALUE_NUMBER) ||
        text_trim(entry.text).length == 0) {
        return REFUSE_INVALID(self->decoder->problem, name,
                              "Entry %zu of %s must be a name, but is %s.", self->names.count + 1,
                              name, value_excerpt(entry).string);
    }
    return people_add(self, entry.text);
}

static rondo_status add_entries(people *self, const field *first, const argument *column) {
    const char *key = column->given ? column->string.bytes : "name";
    bool has_objects = false;
    if (first->value.kind == VALUE_ARRAY) {
        for (const struct cJSON *node = json_first(first->value); node; node = json_next(node)) {
            has_objects |= json_value(node).kind == VALUE_OBJECT;
            TRY(add_entry(self, json_value(node), key));
        }
    } else {
        for (const field *given = first; given; given = given->next) {
            const text name = text_trim(given->value.text);
            if (given->is_file || text_has(name, "\r\n")) {
                return REFUSE_INVALID(self->decoder->problem, self->rules->name,
                                      "names is given in several parts, so each must be one name, "
                                      "but part %zu is a file or has several lines. Join the files "
                                      "into one.",
                                      self->names.count + 1);
            }
            TRY(add_entry(self, string_value(name), key));
        }
    }
    people_close(self);
    if (column->given && !has_objects) {
        return warn(self->decoder->warnings,
                    "names_column has no effect, as names is already a list and not a table.");
    }
    return RONDO_OK;
}

rondo_status names_read(decoder *self, const field *first, argument *target) {
    people *list;
    TRY(ALLOCATE(self->budget, list, 1));
    *list = (people){self, target->parameter, .bytes = {.budget = self->budget}};
    const argument *column = argument_named(self->arguments, "names_column");
    const bool is_array = first->value.kind == VALUE_ARRAY;
    if (is_whole_list(first) && !is_array) {
        /* With `without`, n counts only those who stay. */
        const argument *n = argument_named(self->arguments, "n");
        const bool is_one_person =
            n && n->integer.word == 1 && !argument_named(self->arguments, "without")->given;
        TRY(roster_read(list, first->value.text, text_trim(column->string), is_one_person));
    } else {
        TRY(add_entries(list, first, column));
    }
    self->people = list;
    target->names = list->names.items;
    target->count = list->names.count;
    target->is_lone_name = !is_array && target->count == 1;
    return RONDO_OK;
}

rondo_status names_settle(decoder *self, argument *names) {
    TRY(people_settle(self->people, argument_named(self->arguments, "without")));
    names->count = self->people->names.count;
    return RONDO_OK;
}
