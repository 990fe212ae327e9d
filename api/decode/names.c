#include "api/decode/bind.h"

#include "api/base/limits.h"
#include "api/base/prices.h"
#include "api/decode/json.h"
#include "api/roster/roster.h"

/* The names are copied, so that the decoded request can be freed before solving. */
typedef struct {
    decoder *decoder;
    const parameter *rules;
    STACK(text)
    names; /* only their lengths are set until the end, as `bytes` moves when it grows */
    writer bytes;
} name_list;

static rondo_status add_name(void *context, text first, text last) {
    name_list *self = context;
    const size_t gap = first.length > 0 && last.length > 0;
    const size_t length = first.length + gap + last.length;
    TRY(check_list_length(self->decoder, self->rules, self->names.count + 1));
    if (length > MAX_NAME_BYTES) {
        return REFUSE_LIMIT(self->decoder->problem, self->rules->name, MAX_NAME_BYTES,
                            "Entry %zu of %s is longer than %d bytes. Shorten it, or separate the "
                            "names with commas or line breaks.",
                            self->names.count + 1, self->rules->name, MAX_NAME_BYTES);
    }
    TRY(PUSH(self->decoder->budget, self->names, (text){.length = length}));
    write_text(&self->bytes, first);
    write_spaces(&self->bytes, gap);
    write_text(&self->bytes, last);
    TRY(self->bytes.status);
    return budget_spend(self->decoder->budget, WORK_PER_ENTRY);
}

/* `key` names the member of an object that holds the name. */
static rondo_status add_entry(name_list *self, raw_value entry, const char *key) {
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
    return add_name(self, entry.text, (text){0});
}

static rondo_status add_entries(name_list *self, const field *first, const argument *column) {
    const char *key = column->given ? column->string.bytes : "name";
    bool has_objects = false;
    if (first->value.kind == VALUE_ARRAY) {
        for (const struct cJSON *node = json_first(first->value); node; node = json_next(node)) {
            has_objects |= json_value(node).kind == VALUE_OBJECT;
            TRY(add_entry(self, json_value(node), key));
        }
    } else {
        for (const field *given = first; given; given = given->next) {
            TRY(add_entry(self, string_value(text_trim(given->value.text)), key));
        }
    }
    if (column->given && !has_objects) {
        return warn(self->decoder->warnings,
                    "names_column has no effect, as names is already a list and not a table.");
    }
    return RONDO_OK;
}

static bool is_two_people(text name) {
    return text_starts(name, "and ") || text_find(name, " and ") < name.length ||
           text_find(name, " & ") < name.length;
}

static bool has_stray_quote(text name) {
    bool is_open = false;
    for (size_t i = 0; i < name.length; i++) {
        is_open ^= name.bytes[i] == '"';
    }
    return is_open || text_has(name, "\r\n");
}

/* As in "Class list:" or "Participants (3)", where the next entry does not end like that. */
static bool is_title(text first, text second) {
    const bool has_count =
        text_ends(first, ")") && first.length > 1 && is_digit(first.bytes[first.length - 2]);
    return (text_ends(first, ":") || has_count) &&
           first.bytes[first.length - 1] != second.bytes[second.length - 1];
}

/* Some entries of a roster may not be one person each. */
static rondo_status warn_of_odd_entries(decoder *owner, const text *names, size_t count) {
    size_t numbers = 0;
    const text *numeric = NULL;
    const text *quoted = NULL;
    for (size_t i = count; i-- > 0;) {
        if (text_is_numeric(names[i])) {
            numeric = &names[i];
            numbers++;
        } else if (has_stray_quote(names[i])) {
            quoted = &names[i];
        }
        TRY(decoder_poll(owner, names[i].length));
    }
    const text *stray = numbers < count ? numeric : NULL;
    if (count > 1 && is_title(names[0], names[1])) {
        stray = &names[0];
    }
    if (stray) {
        TRY(warn(owner->warnings,
                 "In names, \"%s\" counts as a person. Remove it if it is not one.",
                 excerpt_of(*stray).string));
    }
    if (quoted) {
        TRY(warn(owner->warnings,
                 "In names, %s counts as one person, but has a stray quote or a line break.",
                 excerpt_of(*quoted).string));
    }
    if (count > 1 && is_two_people(names[count - 1])) {
        TRY(warn(owner->warnings,
                 "In names, \"%s\" counts as one person. To list two, put a comma or a line break "
                 "in place of the \"and\".",
                 excerpt_of(names[count - 1]).string));
    }
    return RONDO_OK;
}

rondo_status names_read(decoder *self, const field *first, argument *target) {
    name_list list = {self, target->parameter, .bytes = {.budget = self->budget}};
    const argument *column = argument_named(self->arguments, "names_column");
    const bool is_roster = is_whole_list(first) && first->value.kind != VALUE_ARRAY;
    if (is_roster) {
        const bool is_one_person = argument_named(self->arguments, "n")->integer.word == 1;
        const roster_request request = {column->string, is_one_person, add_name, &list};
        TRY(roster_read(self, first->value.text, &request));
    } else {
        TRY(add_entries(&list, first, column));
    }
    const char *next = list.bytes.bytes;
    for (size_t i = 0; i < list.names.count; next += list.names.items[i++].length) {
        list.names.items[i].bytes = next;
    }
    target->names = list.names.items;
    target->count = list.names.count;
    return is_roster ? warn_of_odd_entries(self, list.names.items, list.names.count) : RONDO_OK;
}
