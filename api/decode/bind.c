#include "api/decode/bind.h"

#include "api/decode/list.h"
#include "api/decode/scalar.h"
#include "api/decode/suggest.h"

enum { WORK_PER_SUGGESTION = 10000 };

static const char *list_names(argument_list arguments, const char *conjunction,
                              char buffer[API_DETAIL_SIZE]) {
    writer out = writer_into(buffer, API_DETAIL_SIZE);
    for (size_t i = 0; i < arguments.count; i++) {
        write_string(&out, list_separator(i, i + 1 == arguments.count, conjunction));
        write_string(&out, arguments.items[i].parameter->name);
    }
    return writer_string(&out);
}

static void blame_unknown(decoder *self, text name, argument_list arguments) {
    char names[API_DETAIL_SIZE];
    const excerpt typed = excerpt_of(name);
    problem_set(
        self->problem, PROBLEM_UNKNOWN_PARAMETER, typed.string, NULL,
        "There is no parameter \"%s\"; the nearest is \"%s\". This route takes %s, as in %s",
        typed.string, suggest_name(text_of(typed.string), arguments),
        list_names(arguments, " and ", names), self->example);
}

static rondo_status find_argument(decoder *self, field *given, argument_list arguments,
                                  argument **target) {
    text name = text_trim(given->name);
    given->is_entry = text_ends(name, "[]");
    name.length -= given->is_entry ? strlen("[]") : 0;
    for (size_t i = 0; i < arguments.count; i++) {
        if (text_is(name, arguments.items[i].parameter->name)) {
            *target = &arguments.items[i];
            return budget_progress(self->budget, i);
        }
    }
    TRY(budget_spend(self->budget, WORK_PER_SUGGESTION));
    blame_unknown(self, name, arguments);
    return RONDO_INVALID;
}

/* A script that fills in a query writes null as a word. A bare key that takes `all` is a slip. */
static bool is_blank(const field *given, const parameter *rules) {
    const text content = given->value.text;
    if (given->value.kind == VALUE_BARE) {
        return rules->kind != KIND_BOOLEAN && !rules->takes_all;
    }
    return given->value.kind == VALUE_NULL || content.length == 0 ||
           (given->source != FROM_JSON && rules->kind != KIND_NAMES && text_is(content, "null"));
}

/* Only a list may be repeated, and only within one query or one form. */
static bool continues(const field *given, const argument *target) {
    const parameter_kind kind = target->parameter->kind;
    return kind_is_list(kind) && kind != KIND_OBJECTS && given->source != FROM_JSON &&
           given->source == target->field->source;
}

/* Trims each value, and chains its field to its argument, from the last to the first so that they
 * end up in order. */
static rondo_status match_fields(decoder *self, field_list fields, argument_list arguments) {
    for (size_t i = fields.count; i-- > 0;) {
        field *given = &fields.items[i];
        argument *target;
        TRY(find_argument(self, given, arguments, &target));
        given->value.text = text_trim(given->value.text);
        if (is_blank(given, target->parameter)) {
            continue;
        }
        if (target->given && !continues(given, target)) {
            return REFUSE_INVALID(self->problem, target->parameter->name,
                                  "%s is given twice. Give it once.", target->parameter->name);
        }
        given->next = target->field;
        target->field = given;
        target->given = true;
    }
    return RONDO_OK;
}

static bool are_alternatives(const parameter *a, const parameter *b) {
    return a != b && a->choice != 0 && a->choice == b->choice;
}

static const argument *given_alternative(const argument *target, argument_list arguments) {
    for (size_t i = 0; i < arguments.count && target->parameter->choice; i++) {
        const argument *other = &arguments.items[i];
        if (other->given && are_alternatives(target->parameter, other->parameter)) {
            return other;
        }
    }
    return NULL;
}

static rondo_status refuse_missing(decoder *self, argument_list from) {
    const parameter *rules = from.items[0].parameter;
    size_t count = 1;
    while (count < from.count && are_alternatives(rules, from.items[count].parameter)) {
        count++;
    }
    char names[API_DETAIL_SIZE];
    return REFUSE(self->problem, PROBLEM_MISSING_PARAMETER, rules->name, "Give %s, as in %s",
                  list_names((argument_list){from.items, count}, " or ", names), self->example);
}

static rondo_status read_argument(decoder *self, field *given, argument *target) {
    const parameter *rules = target->parameter;
    target->present = true;
    target->all = rules->takes_all && !given->next && text_is(given->value.text, "all");
    if (target->all) {
        return RONDO_OK;
    }
    const bool is_list = kind_is_list(rules->kind) && given->value.kind != VALUE_BARE;
    return is_list ? list_read(self, given, target) : scalar_read(self, given->value, target);
}

static rondo_status bind_argument(decoder *self, argument *target, argument_list arguments) {
    const parameter *rules = target->parameter;
    const argument *other = given_alternative(target, arguments);
    if (target->given && other) {
        return REFUSE_INVALID(self->problem, other->parameter->name,
                              "%s and %s are alternatives. Give only one of them.", rules->name,
                              other->parameter->name);
    }
    if (target->given) {
        return read_argument(self, target->field, target);
    }
    if (rules->fallback) {
        field fallback = {.value = {.kind = VALUE_STRING, .text = text_of(rules->fallback)}};
        return read_argument(self, &fallback, target);
    }
    return RONDO_OK;
}

rondo_status bind_fields(decoder *self, field_list fields, argument_list arguments) {
    TRY(match_fields(self, fields, arguments));
    for (size_t i = 0; i < arguments.count; i++) {
        TRY(bind_argument(self, &arguments.items[i], arguments));
    }
    for (size_t i = 0; i < arguments.count; i++) {
        const argument *target = &arguments.items[i];
        if (target->parameter->required && !target->given &&
            !given_alternative(target, arguments)) {
            return refuse_missing(self, (argument_list){arguments.items + i, arguments.count - i});
        }
    }
    return RONDO_OK;
}
