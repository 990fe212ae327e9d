#include "api/decode/match.h"

#include "api/base/prices.h"
#include "api/base/suggest.h"
#include "api/decode/scalar.h"
#include "api/decode/seat.h"

static bool is_called(const parameter *rules, text typed) {
    for (const char *const *name = rules->other_names; name && *name; name++) {
        if (text_is(typed, *name)) {
            return true;
        }
    }
    return false;
}

static const char *nearest_parameter(argument_list arguments, text typed) {
    suggestion best = {.typed = typed};
    for (size_t i = 0; i < arguments.count; i++) {
        const parameter *rules = arguments.items[i].parameter;
        if (is_called(rules, typed)) {
            return rules->name;
        }
        suggestion_consider(&best, rules->name);
    }
    return best.nearest;
}

static rondo_status refuse_unknown(decoder *self, const field *given, text name) {
    TRY(budget_spend(self->budget, WORK_PER_SUGGESTION));
    const excerpt typed = excerpt_of(name);
    char advice[API_DETAIL_SIZE];
    writer out = writer_into(advice, sizeof advice);
    const char *nearest = nearest_parameter(self->arguments, name);
    if (nearest) {
        write_format(&out, " The nearest is \"%s\".", nearest);
    }
    /* `curl -d @FILE` strips the line breaks, so no Content-Type would mend that request. */
    if (self->body_parameter && given->source == FROM_FORM && given->value.kind == VALUE_KEY_ONLY) {
        const char *list = self->body_parameter;
        write_format(&out, " Name each value, as in %s, or send a file with curl -F %s=@%s.txt.",
                     self->example, list, strcmp(list, "names") == 0 ? "class" : list);
    } else if (!nearest) {
        write_format(&out, " See %s for the list.", self->manual);
    }
    return REFUSE(self->problem, PROBLEM_UNKNOWN_PARAMETER, typed.string,
                  "There is no parameter \"%s\".%s", typed.string, writer_string(&out));
}

rondo_status find_argument(decoder *self, field *given, argument **target) {
    text name = text_trim(given->name);
    given->is_entry = text_ends(name, "[]");
    name.length -= given->is_entry ? strlen("[]") : 0;
    const int initial = name.length > 0 ? ascii_lower(name.bytes[0]) : 0;
    for (size_t i = 0; i < self->arguments.count; i++) {
        const char *own = self->arguments.items[i].parameter->name;
        if (own[0] == initial && text_is(name, own)) {
            *target = &self->arguments.items[i];
            return decoder_poll(self, i);
        }
    }
    return refuse_unknown(self, given, name);
}

/* A script that fills in a query writes null as a word. */
static bool says_null(const field *given) {
    return given->source != FROM_JSON && text_is(text_trim(given->value.text), "null");
}

/* Whether the field says "not given". */
static bool is_blank(const decoder *self, const field *given, const parameter *rules) {
    const text content = text_trim(given->value.text);
    if (given->value.kind == VALUE_KEY_ONLY) {
        /* ?trace is true, and ?of_seat without a value is an error. */
        return rules->kind != KIND_BOOLEAN && !rules->takes_all;
    }
    if (given->value.kind == VALUE_NULL) {
        return true;
    }
    if (content.length == 0) {
        return !rules->blank_is_none;
    }
    if (rules->kind == KIND_BOOLEAN && !rules->fallback && scalar_is_false(content)) {
        return true;
    }
    /* Fields are matched after the names are read only if someone is named Null. */
    return says_null(given) && rules->kind != KIND_NAMES && !self->people;
}

/* Only a list may be repeated, and only within one query or one form. */
static bool continues(const field *given, const argument *target) {
    const parameter_kind kind = target->parameter->kind;
    return kind_is_list(kind) && kind != KIND_OBJECTS && given->source != FROM_JSON &&
           given->source == target->field->source;
}

bool are_alternatives(const parameter *a, const parameter *b) {
    return a != b && a->choice != 0 && a->choice == b->choice;
}

static bool replaces(const parameter *a, const parameter *b) {
    return a->replaces && strcmp(a->replaces, b->name) == 0;
}

argument_set settled_by(const decoder *self, const argument *given) {
    argument_set settled = 0;
    for (size_t i = 0; i < self->arguments.count; i++) {
        const parameter *a = given->parameter;
        const parameter *b = self->arguments.items[i].parameter;
        if (a == b || are_alternatives(a, b) || replaces(a, b) || replaces(b, a)) {
            settled |= bit_of(self, &self->arguments.items[i]);
        }
    }
    return settled;
}

rondo_status refuse_twice(decoder *self, const parameter *rules) {
    return REFUSE_INVALID(self->problem, rules->name, "%s is given twice. Give it once.",
                          rules->name);
}

bool chain_field(const decoder *self, field *given, argument *target, argument_set *blank) {
    if (given->value.kind == VALUE_KEY_ONLY && target->parameter->blank_is_none) {
        given->value = string_value(text_of(""));
    }
    /* A value follows this field. If it is blank, it is chained so that the list refuses it. */
    const bool is_inside =
        target->parameter->takes_no_gap && target->given && continues(given, target);
    if (!is_inside && is_blank(self, given, target->parameter)) {
        *blank |= given->value.kind == VALUE_NULL ? 0 : bit_of(self, target);
        return true;
    }
    if (target->given && !continues(given, target)) {
        return false;
    }
    /* A roster may begin with a tab, which is an empty cell. */
    if (target->parameter->kind != KIND_NAMES) {
        given->value.text = text_trim(given->value.text);
    }
    given->next = target->field;
    target->field = given;
    target->given = true;
    return true;
}

/* It goes from the last field to the first, so that each chain ends up in order. */
rondo_status match_fields(decoder *self, field_list fields, argument_set ignored,
                          argument_set *blank) {
    for (size_t i = fields.count; i-- > 0;) {
        argument *target = NULL;
        TRY(find_argument(self, &fields.items[i], &target));
        assert(target);
        if (!(ignored & bit_of(self, target)) &&
            !chain_field(self, &fields.items[i], target, blank)) {
            return refuse_twice(self, target->parameter);
        }
    }
    return RONDO_OK;
}

rondo_status warn_of_blank(decoder *self, const argument *target) {
    if (!kind_is_list(target->parameter->kind) || !target->given) {
        return RONDO_OK;
    }
    return warn(self->warnings, "A blank among the values given for %s was left out.",
                target->parameter->name);
}

static argument_set seat_arguments(const decoder *self) {
    argument_set seats = 0;
    for (size_t i = 0; i < self->arguments.count; i++) {
        const argument *each = &self->arguments.items[i];
        seats |= kind_is_seat(each->parameter->kind) ? bit_of(self, each) : 0;
    }
    return seats;
}

rondo_status rematch_for_null(decoder *self, field_list fields, argument_set *blank) {
    const argument_set seats = seat_arguments(self);
    bool is_person = false;
    for (size_t i = 0; i < fields.count && (*blank & seats) && !is_person; i++) {
        if (says_null(&fields.items[i])) {
            rondo_int seat;
            const parameter *rules =
                self->arguments.items[__builtin_ctzll(*blank & seats)].parameter;
            TRY(seat_find_name(self, rules, text_of("null"), &is_person, &seat));
        }
    }
    if (!is_person) {
        return RONDO_OK;
    }
    for (argument_set rest = seats; rest != 0; rest &= rest - 1) {
        argument *target = &self->arguments.items[__builtin_ctzll(rest)];
        *target = (argument){.parameter = target->parameter};
    }
    *blank &= ~seats;
    return match_fields(self, fields, ~seats, blank);
}
