#include "api/decode/bind.h"

#include "api/decode/json.h"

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
    target->was_array = first->value.kind == VALUE_ARRAY;
    if (rules->kind == KIND_NAMES) {
        TRY(names_read(self, first, target));
    } else {
        TRY(integers_read(self, first, target));
    }
    if (target->count < rules->fewest) {
        return REFUSE_INVALID(self->problem, rules->name, "%s is empty. Give at least one entry.",
                              rules->name);
    }
    self->entries += target->count;
    return check_value_count(self, self->entries);
}
