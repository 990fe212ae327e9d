#include "api/decode/list.h"

#include "api/decode/drawing.h"
#include "api/decode/json.h"
#include "api/decode/scalar.h"
#include "api/decode/split.h"
#include "api/limits.h"

enum { WORK_PER_ENTRY = 20 };

/* A list is walked twice: to count and measure it, and then to fill memory of the right size. */
typedef struct {
    decoder *decoder;
    const parameter *rules;
    size_t count;
    size_t name_bytes;
    void *entries; /* NULL on the first walk */
    char *names;   /* copies, so that the decoded request can be freed before solving */
} walk;

static rondo_status add_name(walk *self, raw_value entry) {
    const char *name = self->rules->name;
    if ((entry.kind != VALUE_STRING && entry.kind != VALUE_NUMBER) ||
        text_trim(entry.text).length == 0) {
        return REFUSE_INVALID(self->decoder->problem, name,
                              "Entry %zu of %s must be a name, but is %s.", self->count, name,
                              value_excerpt(entry).string);
    }
    if (entry.text.length > MAX_NAME_BYTES) {
        return REFUSE_LIMIT(self->decoder->problem, name, MAX_NAME_BYTES,
                            "Entry %zu of %s is longer than %d bytes. Shorten it, or separate the "
                            "names with commas or line breaks.",
                            self->count, name, MAX_NAME_BYTES);
    }
    if (self->entries) {
        char *copy = memcpy(self->names + self->name_bytes, entry.text.bytes, entry.text.length);
        ((text *)self->entries)[self->count - 1] = (text){copy, entry.text.length};
    }
    self->name_bytes += entry.text.length;
    return RONDO_OK;
}

static rondo_status add(walk *self, raw_value entry) {
    const parameter *rules = self->rules;
    if (++self->count > rules->most) {
        return REFUSE_LIMIT(self->decoder->problem, rules->name, rules->most,
                            "%s has more than %zu entries. Send fewer.", rules->name, rules->most);
    }
    TRY(budget_spend(self->decoder->budget, WORK_PER_ENTRY));
    if (rules->kind == KIND_NAMES) {
        return add_name(self, entry);
    }
    return !self->entries ? RONDO_OK
                          : scalar_read_integer(self->decoder, rules, entry, self->count,
                                                (rondo_int *)self->entries + self->count - 1);
}

static rondo_status add_string(walk *self, text entry) {
    return add(self, (raw_value){.kind = VALUE_STRING, .text = entry});
}

/* In brackets, as Python prints a list, the quotes are not part of a name. */
static rondo_status unquote(walk *self, text *name) {
    if (!text_span(text_first(*name, 1), "'\"")) {
        return RONDO_OK;
    }
    if (name->length < 2 || name->bytes[name->length - 1] != name->bytes[0]) {
        return REFUSE_INVALID(self->decoder->problem, self->rules->name,
                              "Entry %zu of %s has an unclosed quote. Send a JSON array, or one "
                              "name per line.",
                              self->count + 1, self->rules->name);
    }
    *name = (text){name->bytes + 1, name->length - 2};
    return RONDO_OK;
}

static rondo_status add_names(walk *self, text list) {
    text rest = split_unwrap(list);
    const bool bracketed = rest.length < list.length;
    const char *separators = split_name_separators(rest);
    while (rest.length > 0) {
        text name = text_trim(text_split(&rest, separators));
        TRY(bracketed && name.length ? unquote(self, &name) : RONDO_OK);
        TRY(name.length ? add_string(self, name) : budget_progress(self->decoder->budget, 1));
    }
    return RONDO_OK;
}

/* As in 1,000 or 12 050. A list that is padded with zeros throughout is not. */
static bool looks_like_thousands(text previous, text number) {
    return previous.length > 0 && previous.length <= 3 && previous.bytes[0] != '0' &&
           number.bytes == previous.bytes + previous.length + 1 && number.length == 3 &&
           number.bytes[0] == '0' && is_digit(number.bytes[1]);
}

static rondo_status add_numbers(walk *self, text rest) {
    const char *name = self->rules->name;
    size_t commas;
    for (text previous = {0}, number; (number = split_number(&rest, &commas)).length;) {
        if (commas > (previous.length > 0)) {
            return REFUSE_INVALID(
                self->decoder->problem, name,
                "Entry %zu of %s is blank. Fill it in, or remove the extra comma.", self->count + 1,
                name);
        }
        if (looks_like_thousands(previous, number)) {
            return REFUSE_INVALID(self->decoder->problem, name,
                                  "In %s, commas and spaces separate entries, but \"%.3s\" looks "
                                  "like part of a larger number. Write that as in 1000 or 1_000.",
                                  name, number.bytes);
        }
        TRY(add_string(self, number));
        previous = number;
    }
    return RONDO_OK;
}

static rondo_status add_digits(walk *self, text run) {
    for (size_t i = 0; i < run.length; i++) {
        TRY(add_string(self, (text){run.bytes + i, 1}));
    }
    return RONDO_OK;
}

/* `alone`: the field is the whole list, and not one entry or stretch of it. */
static rondo_status add_scalar(walk *self, raw_value given, bool alone) {
    if (self->rules->kind == KIND_NAMES) {
        return alone ? add_names(self, given.text) : add_string(self, given.text);
    }
    const text list = split_unwrap(given.text);
    if (self->rules->kind == KIND_DIGITS && alone) {
        const size_t digits = text_span(list, "0123456789");
        if (digits > 0 && digits + text_span(text_after(list, digits), ",;") == list.length) {
            return add_digits(self, text_first(list, digits));
        }
        TRY(drawing_refuse(self->decoder, self->rules->name, list));
    }
    TRY(budget_progress(self->decoder->budget, list.length));
    if (given.kind == VALUE_NUMBER) {
        return add(self, given);
    }
    return alone && text_is(given.text, "none") ? RONDO_OK : add_numbers(self, list);
}

static bool is_whole_list(const field *first) {
    return !first->next && !first->is_entry;
}

static rondo_status add_field(walk *self, const field *given, bool alone) {
    if (given->value.kind == VALUE_STRING || given->value.kind == VALUE_NUMBER) {
        return add_scalar(self, given->value, alone);
    }
    if (given->value.kind != VALUE_ARRAY) {
        return REFUSE_INVALID(self->decoder->problem, self->rules->name,
                              "%s must be a list, but is %s.", self->rules->name,
                              value_excerpt(given->value).string);
    }
    for (const struct cJSON *node = json_first(given->value); node; node = json_next(node)) {
        TRY(add(self, json_value(node)));
    }
    return RONDO_OK;
}

static rondo_status add_fields(walk *self, const field *first) {
    self->count = self->name_bytes = 0;
    for (const field *given = first; given; given = given->next) {
        TRY(budget_progress(self->decoder->budget, given->value.text.length));
        TRY(add_field(self, given, is_whole_list(first)));
    }
    return RONDO_OK;
}

/* A query may hold a JSON array, as in names=["Doe, Jo","Al"]. */
static rondo_status unpack_json(decoder *self, const char *name, field *given) {
    const text written = given->value.text;
    const bool is_array = given->value.kind == VALUE_STRING && text_starts(written, "[") &&
                          text_starts(text_trim_start(text_after(written, 1)), "\"");
    const rondo_status status = is_array ? json_decode(self, written, &given->value) : RONDO_OK;
    if (status == RONDO_INVALID && self->problem->code == PROBLEM_MALFORMED_REQUEST) {
        const problem inner = *self->problem;
        return REFUSE_INVALID(self->problem, name, "%s holds a JSON array. %s", name, inner.detail);
    }
    return status;
}

static rondo_status read_objects(walk *self, const field *given, argument *target) {
    if (given->value.kind != VALUE_ARRAY) {
        return REFUSE_INVALID(self->decoder->problem, self->rules->name,
                              "%s must be a JSON array of objects.", self->rules->name);
    }
    TRY(add_fields(self, given));
    target->objects = json_first(given->value);
    target->count = self->count;
    return RONDO_OK;
}

rondo_status list_read(decoder *self, field *first, argument *target) {
    walk list = {.decoder = self, .rules = target->parameter};
    if (list.rules->kind == KIND_OBJECTS) {
        return read_objects(&list, first, target);
    }
    if (is_whole_list(first)) {
        TRY(unpack_json(self, list.rules->name, first));
    }
    TRY(add_fields(&list, first));
    TRY(check_value_count(self, self->entries += list.count));
    if (list.count < list.rules->fewest) {
        return REFUSE_INVALID(self->problem, list.rules->name,
                              "%s is empty. Give at least one entry.", list.rules->name);
    }
    const bool names = list.rules->kind == KIND_NAMES;
    const size_t bytes = list.count * (names ? sizeof(text) : sizeof(rondo_int));
    list.entries = budget_alloc(self->budget, bytes + list.name_bytes, 1);
    if (!list.entries) {
        return RONDO_OUT_OF_MEMORY;
    }
    list.names = (char *)list.entries + bytes;
    target->count = list.count;
    target->was_array = first->value.kind == VALUE_ARRAY;
    if (names) {
        target->names = list.entries;
    } else {
        target->integers = list.entries;
    }
    return add_fields(&list, first);
}
