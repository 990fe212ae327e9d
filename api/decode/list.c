#include "api/decode/list.h"

#include "api/decode/json.h"
#include "api/decode/literal.h"
#include "api/decode/named_seats.h"
#include "api/decode/names.h"
#include "api/decode/seat.h"
#include "api/encode/json.h"

/* ---- JSON inside a query or a form ---- */

static bool begins_json(const field *given, const char *bracket, const char *followers) {
    const text written = text_trim_start(given->value.text);
    return given->value.kind == VALUE_STRING && text_starts(written, bracket) &&
           text_span(text_trim_start(text_after(written, 1)), followers) > 0;
}

static rondo_status decode_array(decoder *self, const char *name, text written, field *given) {
    const rondo_status status = json_decode(self, written, &given->value);
    if (status == API_REFUSED && self->problem->code == PROBLEM_MALFORMED_REQUEST) {
        const problem inner = *self->problem;
        return REFUSE_INVALID(self->problem, name, "%s holds a JSON array. %s", name, inner.detail);
    }
    given->next = NULL;
    given->is_entry = false;
    return status;
}

/* A client writes an array as names=["Doe, Jo","Al"], or leaves out its brackets if it holds
 * objects, as in names={"name":"Jo"}&names=Al. Either way, `first` becomes that array. */
static rondo_status unpack_json(decoder *self, const char *name, field *first) {
    if (is_whole_list(first) && begins_json(first, "[", "\"{")) {
        return decode_array(self, name, first->value.text, first);
    }
    bool has_objects = false;
    for (const field *given = first; given; given = given->next) {
        has_objects |= begins_json(given, "{", "\"");
        if (text_starts(given->value.text, "[object object]")) {
            return REFUSE_INVALID(self->problem, name,
                                  "%s holds \"[object Object]\", which is all that JavaScript "
                                  "keeps of an object in a form. Send the request as JSON.",
                                  name);
        }
    }
    if (!has_objects) {
        return RONDO_OK;
    }
    writer array = {.budget = self->budget};
    for (const field *given = first; given; given = given->next) {
        write_char(&array, given == first ? '[' : ',');
        (begins_json(given, "{", "\"") ? write_text : json_string)(&array, given->value.text);
    }
    write_char(&array, ']');
    TRY(array.status);
    return decode_array(self, name, writer_text(&array), first);
}

/* ---- A plus that a query may have turned into a space ---- */

static rondo_status join_parts(const field *first, char restored, writer *out) {
    for (const field *given = first; given; given = given->next) {
        write_string(out, given == first ? "" : ",");
        TRY(integers_restore_pluses(given->value.text, restored, out));
    }
    return RONDO_OK;
}

static rondo_status check_pluses(decoder *self, const char *name, const field *first) {
    bool may_be_lost = false;
    for (const field *given = first; given; given = given->next) {
        may_be_lost |= given->had_plus && literal_has_power(given->value.text);
    }
    if (!may_be_lost) {
        return RONDO_OK;
    }
    writer sums = {.budget = self->budget};
    writer entries = {.budget = self->budget};
    TRY(join_parts(first, '+', &sums));
    TRY(join_parts(first, ',', &entries));
    if (text_equals(writer_text(&sums), writer_text(&entries))) {
        return RONDO_OK;
    }
    problem_set(self->problem, PROBLEM_INVALID_PARAMETER, name, NULL,
                "In %s, the space after a power may have been a plus, as a query turns + into a "
                "space.",
                name);
    TRY(problem_offer(self->problem, name, writer_text(&sums), text_of("A sum, with %2B for +")));
    TRY(problem_offer(self->problem, name, writer_text(&entries), text_of("Separate entries")));
    return API_REFUSED;
}

/* ---- The entries ---- */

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
        return named_seats_try(self, given.text, &is_person);
    }
    text list = given.text;
    if (self->rules->respell && (is_whole || self->rules->kind == KIND_SEATS)) {
        TRY(self->rules->respell(self->decoder, self->rules, &list));
    }
    if (given.kind == VALUE_NUMBER && list.bytes == given.text.bytes) {
        return integers_add_entry(self, given);
    }
    list = text_unwrap(list);
    if (list.length > 0 && may_hold_name(self->decoder, self->rules, list)) {
        return named_seats_add(self, list);
    }
    return integers_add_numbers(self, list);
}

static rondo_status add_field(integer_list *self, const field *given, bool is_whole) {
    if (given->value.kind == VALUE_KEY_ONLY ||
        (self->rules->takes_no_gap && given->value.text.length == 0)) {
        return integers_refuse_blank(self);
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
    TRY(check_pluses(self, target->parameter->name, first));
    integer_list list = {.decoder = self, .rules = target->parameter};
    for (const field *given = first; given; given = given->next) {
        TRY(add_field(&list, given, is_whole_list(first)));
    }
    if (list.rules->kind == KIND_SEATS) {
        TRY(seat_settle_numbers(self, list.rules, list.integers.items, list.marks.items,
                                list.integers.count));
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
    TRY(unpack_json(self, rules->name, first));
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
