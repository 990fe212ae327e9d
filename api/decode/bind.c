#include "api/decode/bind.h"

#include <assert.h>

#include "api/base/prices.h"
#include "api/roster/roster.h"

/* A set of arguments, with bit i for the i-th. */
typedef uint64_t argument_set;

static argument_set bit_of(const decoder *self, const argument *target) {
    return UINT64_C(1) << (target - self->arguments.items);
}

/* ---- Matching fields to parameters ---- */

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
        write_format(&out, "; the nearest is \"%s\"", nearest);
    } else if (self->body_parameter && given->source == FROM_FORM &&
               given->value.kind == VALUE_KEY_ONLY) {
        write_format(&out,
                     ". If the body is %s, send it with Content-Type: text/plain, or as in %s",
                     self->body_parameter, self->example);
    } else {
        write_format(&out, ". See %s for the list", self->manual);
    }
    return REFUSE(self->problem, PROBLEM_UNKNOWN_PARAMETER, typed.string,
                  "There is no parameter \"%s\"%s.", typed.string, writer_string(&out));
}

static rondo_status find_argument(decoder *self, field *given, argument **target) {
    text name = text_trim(given->name);
    given->is_entry = text_ends(name, "[]");
    name.length -= given->is_entry ? strlen("[]") : 0;
    for (size_t i = 0; i < self->arguments.count; i++) {
        if (text_is(name, self->arguments.items[i].parameter->name)) {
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
    if (given->value.kind == VALUE_NULL || content.length == 0) {
        return true;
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

static bool are_alternatives(const parameter *a, const parameter *b) {
    return a != b && a->choice != 0 && a->choice == b->choice;
}

static bool replaces(const parameter *a, const parameter *b) {
    return a->replaces && strcmp(a->replaces, b->name) == 0;
}

/* The arguments that were given, and those that something given stands in for. */
static argument_set settled_arguments(const decoder *self) {
    const argument *items = self->arguments.items;
    argument_set settled = 0;
    for (size_t i = 0; i < self->arguments.count; i++) {
        for (size_t j = 0; items[i].given && j < self->arguments.count; j++) {
            const parameter *a = items[i].parameter;
            const parameter *b = items[j].parameter;
            if (a == b || are_alternatives(a, b) || replaces(a, b) || replaces(b, a)) {
                settled |= bit_of(self, &items[j]);
            }
        }
    }
    return settled;
}

/* Chains each field to its argument, from the last to the first so that they end up in order. */
static rondo_status match_fields(decoder *self, field_list fields, argument_set ignored,
                                 argument_set *blank) {
    for (size_t i = fields.count; i-- > 0;) {
        field *given = &fields.items[i];
        argument *target = NULL;
        TRY(find_argument(self, given, &target));
        if (ignored & bit_of(self, target)) {
            continue;
        }
        if (is_blank(self, given, target->parameter)) {
            *blank |= given->value.kind == VALUE_NULL ? 0 : bit_of(self, target);
            continue;
        }
        if (target->given && !continues(given, target)) {
            return REFUSE_INVALID(self->problem, target->parameter->name,
                                  "%s is given twice. Give it once.", target->parameter->name);
        }
        /* A roster may begin with a tab, which is an empty cell. */
        if (target->parameter->kind != KIND_NAMES) {
            given->value.text = text_trim(given->value.text);
        }
        given->next = target->field;
        target->field = given;
        target->given = true;
    }
    return RONDO_OK;
}

static rondo_status warn_of_blank(decoder *self, const argument *target) {
    const parameter *rules = target->parameter;
    if (!kind_is_list(rules->kind)) {
        return RONDO_OK;
    }
    if (target->given) {
        return warn(self->warnings, "A blank among the values given for %s was left out.",
                    rules->name);
    }
    if (!rules->fallback || strcmp(rules->fallback, "none") == 0) {
        return RONDO_OK;
    }
    TRY(warn(self->warnings, "%s is blank, so its default of %s applies. %s=none turns it off.",
             rules->name, rules->fallback, rules->name));
    return warning_offer(self->warnings, rules->name, text_of("none"), (text){0});
}

/* ---- Reading the values ---- */

static const argument *given_alternative(const argument *target, argument_list arguments) {
    for (size_t i = 0; i < arguments.count && target->parameter->choice; i++) {
        const argument *other = &arguments.items[i];
        if (other->given && are_alternatives(target->parameter, other->parameter)) {
            return other;
        }
    }
    return NULL;
}

static rondo_status read_argument(decoder *self, field *given, argument *target) {
    const parameter *rules = target->parameter;
    target->present = true;
    target->all = rules->takes_all && !given->next && text_is(given->value.text, "all");
    if (target->all) {
        return RONDO_OK;
    }
    /* A batch reads its defaults once for each request, but paid for their size only once. */
    TRY(budget_spend(self->budget, given->value.text.length * WORK_PER_VALUE_BYTE));
    if (kind_is_list(rules->kind) && given->value.kind != VALUE_KEY_ONLY) {
        return list_read(self, given, target);
    }
    return scalar_read(self, given->value, target);
}

static rondo_status read_default(decoder *self, argument *target) {
    const parameter *rules = target->parameter;
    /* These default to false and to the first word, which a zeroed argument already says. */
    if (rules->kind == KIND_BOOLEAN || rules->kind == KIND_WORD) {
        assert(strcmp(rules->fallback, rules->words ? rules->words[0] : "false") == 0);
        target->present = true;
        return RONDO_OK;
    }
    field fallback = {.value = string_value(text_of(rules->fallback))};
    return read_argument(self, &fallback, target);
}

static rondo_status bind_argument(decoder *self, argument *target) {
    if (!target->given) {
        return read_default(self, target);
    }
    const argument *other = given_alternative(target, self->arguments);
    if (other) {
        return REFUSE_INVALID(self->problem, other->parameter->name,
                              "%s and %s are alternatives. Give only one of them.",
                              target->parameter->name, other->parameter->name);
    }
    return read_argument(self, target->field, target);
}

static argument_set seat_arguments(const decoder *self) {
    argument_set seats = 0;
    for (size_t i = 0; i < self->arguments.count; i++) {
        const argument *each = &self->arguments.items[i];
        seats |= kind_is_seat(each->parameter->kind) ? bit_of(self, each) : 0;
    }
    return seats;
}

/* start=Null was taken for a blank, as nobody's name was known yet. If someone has that name, this
 * matches the fields of the seats again. */
static rondo_status rematch_for_null(decoder *self, field_list fields, argument_set *blank) {
    const argument_set seats = seat_arguments(self);
    bool is_person = false;
    for (size_t i = 0; i < fields.count && (*blank & seats) && !is_person; i++) {
        if (says_null(&fields.items[i])) {
            rondo_int seat;
            const parameter *rules = self->arguments.items[__builtin_ctzll(*blank & seats)].parameter;
            TRY(name_index_find(self, rules, text_of("null"), &is_person, &seat));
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

/* Reads `names`, and takes out those of `without`. */
static rondo_status read_people(decoder *self, field_list fields, argument_set *blank) {
    argument *names = argument_named(self->arguments, "names");
    argument *without = argument_named(self->arguments, "without");
    if (!names || !names->given) {
        return without && without->given
                   ? REFUSE_INVALID(self->problem, "without",
                                    "without leaves people out of names. Give names, or a smaller n.")
                   : RONDO_OK;
    }
    TRY(bind_argument(self, names));
    TRY(rematch_for_null(self, fields, blank));
    if (without->given) {
        TRY(bind_argument(self, without));
    }
    TRY(people_settle(self->people, without));
    names->count = self->people->names.count;
    return RONDO_OK;
}

/* Binds the seats, or else all that is neither a seat nor the names, but nothing a second time. */
static rondo_status bind_arguments(decoder *self, bool seats) {
    for (size_t i = 0; i < self->arguments.count; i++) {
        argument *target = &self->arguments.items[i];
        const parameter *rules = target->parameter;
        if ((target->given || rules->fallback) && !target->present &&
            rules->kind != KIND_NAMES && kind_is_seat(rules->kind) == seats) {
            TRY(bind_argument(self, target));
        }
    }
    return RONDO_OK;
}

static rondo_status refuse_missing(decoder *self, argument_list from) {
    const parameter *rules = from.items[0].parameter;
    size_t count = 1;
    while (count < from.count && are_alternatives(rules, from.items[count].parameter)) {
        count++;
    }
    char names[API_DETAIL_SIZE];
    writer out = writer_into(names, sizeof names);
    for (size_t i = 0; i < count; i++) {
        write_format(&out, "%s%s", list_separator(i, i + 1 == count, " or "),
                     from.items[i].parameter->name);
    }
    return REFUSE(self->problem, PROBLEM_MISSING_PARAMETER, rules->name, "Give %s, as in %s",
                  writer_string(&out), self->example);
}

rondo_status bind_fields(decoder *self, field_list fields, field_list defaults,
                         argument_list arguments) {
    assert(arguments.count <= 64);
    self->arguments = arguments;
    self->people = NULL;
    argument_set blank = 0;
    TRY(match_fields(self, fields, 0, &blank));
    if (defaults.count > 0) {
        TRY(match_fields(self, defaults, settled_arguments(self), &blank));
    }
    /* A roster needs n and names_column, and a seat needs the names and base. */
    TRY(bind_arguments(self, false));
    TRY(read_people(self, fields, &blank));
    TRY(bind_arguments(self, true));
    name_index_release(self->people);

    for (size_t i = 0; i < arguments.count; i++) {
        const argument *target = &arguments.items[i];
        if (target->parameter->required && !target->given &&
            !given_alternative(target, arguments)) {
            return refuse_missing(self, (argument_list){arguments.items + i, arguments.count - i});
        }
        if (blank & bit_of(self, target)) {
            TRY(warn_of_blank(self, target));
        }
    }
    return RONDO_OK;
}
