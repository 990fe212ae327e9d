#include "api/decode/list.h"

#include "api/decode/json.h"
#include "api/decode/literal.h"
#include "api/decode/names.h"
#include "api/decode/seats.h"
#include "api/roster/name_index.h"

/* A query may hold a JSON array, as in names=["Doe, Jo","Al"]. */
static rondo_status unpack_json(decoder *self, const char *name, field *given) {
    const text written = text_trim(given->value.text);
    if (given->value.kind != VALUE_STRING || !text_starts(written, "[")) {
        return RONDO_OK;
    }
    const text inside = text_trim_start(text_after(written, 1));
    if (!text_starts(inside, "\"") && !text_starts(inside, "{")) {
        return RONDO_OK;
    }
    const rondo_status status = json_decode(self, written, &given->value);
    if (status == API_REFUSED && self->problem->code == PROBLEM_MALFORMED_REQUEST) {
        const problem inner = *self->problem;
        return REFUSE_INVALID(self->problem, name, "%s holds a JSON array. %s", name, inner.detail);
    }
    return status;
}

static rondo_status read_objects(decoder *self, const field *given, argument *target) {
    const parameter *rules = target->parameter;
    if (given->value.kind != VALUE_ARRAY) {
        return REFUSE_INVALID(self->problem, rules->name, "%s must be a JSON array of objects.",
                              rules->name);
    }
    target->node = json_first(given->value);
    target->count = json_count(given->value);
    return check_list_length(self, rules, target->count);
}

static rondo_status add_text(integer_list *self, raw_value given, bool is_whole) {
    if (is_whole && text_is(given.text, "none")) {
        bool is_person;
        return seats_add_if_name(self, given.text, &is_person);
    }
    const text written = text_unwrap(given.text);
    text list = written;
    if (is_whole && self->rules->respell) {
        TRY(self->rules->respell(self->decoder, &list));
    }
    if (given.kind == VALUE_NUMBER && list.bytes == written.bytes) {
        return integers_add_entry(self, given);
    }
    if (list.length > 0 && may_be_name(self->decoder, self->rules, list)) {
        return seats_add_named(self, list);
    }
    return integers_add_numbers(self, list);
}

static rondo_status add_field(integer_list *self, const field *given, bool is_whole) {
    if (given->value.kind == VALUE_KEY_ONLY) {
        return integers_add_entry(self, given->value); /* to be refused */
    }
    if (given->value.kind != VALUE_ARRAY) {
        return add_text(self, given->value, is_whole);
    }
    TRY(integers_make_room(self, json_count(given->value)));
    for (const struct cJSON *node = json_first(given->value); node; node = json_next(node)) {
        const raw_value entry = json_value(node);
        rondo_int plain;
        /* A large clock is a million such entries, which need none of the other readings. */
        if (entry.kind == VALUE_NUMBER && literal_read_word(entry.text, &plain) &&
            plain.word >= self->rules->min &&
            (!self->rules->max || plain.word <= self->rules->max)) {
            TRY(integers_append(self, plain, MARK_NONE));
        } else {
            TRY(integers_add_entry(self, entry));
        }
    }
    return RONDO_OK;
}

static rondo_status read_integers(decoder *self, const field *first, argument *target) {
    integer_list list = {
        .decoder = self,
        .rules = target->parameter,
        .plus_may_be_lost = first->source == FROM_QUERY || first->source == FROM_FORM,
    };
    for (const field *given = first; given; given = given->next) {
        TRY(add_field(&list, given, is_whole_list(first)));
    }
    target->integers = list.integers.items;
    target->marks = list.marks.items;
    target->count = list.integers.count;
    return RONDO_OK;
}

rondo_status list_read(decoder *self, field *first, argument *target) {
    const parameter *rules = target->parameter;
    if (rules->kind == KIND_OBJECTS) {
        return read_objects(self, first, target);
    }
    if (is_whole_list(first)) {
        TRY(unpack_json(self, rules->name, first));
    }
    if (first->value.kind == VALUE_OBJECT || first->value.kind == VALUE_BOOLEAN) {
        return REFUSE_INVALID(self->problem, rules->name, "%s must be a list, but is %s.",
                              rules->name, value_excerpt(first->value).string);
    }
    if (rules->kind == KIND_NAMES) {
        TRY(names_read(self, first, target));
    } else {
        TRY(read_integers(self, first, target));
    }
    if (target->count < rules->fewest) {
        return REFUSE_INVALID(self->problem, rules->name, "%s is empty. Give at least one entry.",
                              rules->name);
    }
    self->entries += target->count;
    return check_value_count(self, self->entries);
}
