#include "api/decode/bind.h"

#include <assert.h>

#include "api/decode/defaults.h"
#include "api/decode/list.h"
#include "api/decode/literal.h"
#include "api/decode/match.h"
#include "api/decode/names.h"
#include "api/decode/scalar.h"
#include "api/encode/escape.h"
#include "api/roster/name_index.h"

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
    if (kind_is_list(rules->kind) && given->value.kind != VALUE_KEY_ONLY) {
        return list_read(self, given, target);
    }
    return scalar_read(self, given->value, target);
}

static rondo_status read_fallback(decoder *self, argument *target) {
    const parameter *rules = target->parameter;
    if (rules->kind == KIND_INTEGER) {
        target->present = literal_read_word(text_of(rules->fallback), &target->integer);
        assert(target->present);
        return RONDO_OK;
    }
    field fallback = {.value = string_value(text_of(rules->fallback))};
    return read_argument(self, &fallback, target);
}

static rondo_status bind_argument(decoder *self, argument *target) {
    if (!target->given) {
        return read_fallback(self, target);
    }
    const argument *other = given_alternative(target, self->arguments);
    if (other) {
        return REFUSE_INVALID(self->problem, other->parameter->name,
                              "%s and %s are alternatives. Give only one of them.",
                              target->parameter->name, other->parameter->name);
    }
    return read_argument(self, target->field, target);
}

/* Reads `names`, and takes out those of `without`. */
static rondo_status read_people(decoder *self, argument *names, field_list fields,
                                argument_set *blank) {
    argument *without = argument_named(self->arguments, "without");
    TRY(bind_argument(self, names));
    TRY(rematch_for_null(self, fields, blank));
    if (without->given) {
        TRY(bind_argument(self, without));
    }
    TRY(names_settle(self, names));
    for (size_t i = 0; i < names->count; i++) {
        names->name_size = word_max(names->name_size, escaped_size(names->names[i]));
    }
    return RONDO_OK;
}

/* Arguments are read in stages: a roster needs n and names_column, and a seat needs the names. */
typedef enum { STAGE_INDEPENDENT, STAGE_PEOPLE, STAGE_SEATS, STAGE_COUNT } stage;

static stage stage_of(const parameter *rules) {
    if (rules->kind == KIND_NAMES) {
        return STAGE_PEOPLE;
    }
    return kind_is_seat(rules->kind) ? STAGE_SEATS : STAGE_INDEPENDENT;
}

/* Lists the rows that may have something to read, in the order of their stages, and returns how
 * many. Defaults that need no reading are filled in on the way. */
static size_t order_rows(argument_list arguments, uint8_t order[MAX_ARGUMENTS]) {
    argument_set stages[STAGE_COUNT] = {0};
    for (size_t i = 0; i < arguments.count; i++) {
        argument *each = &arguments.items[i];
        const parameter *rules = each->parameter;
        if (!each->given && rules->fallback &&
            (rules->kind == KIND_BOOLEAN || rules->kind == KIND_WORD)) {
            /* The default is false, or the first word, which a zeroed argument already says. */
            assert(strcmp(rules->fallback, rules->words ? rules->words[0] : "false") == 0);
            each->present = true;
        } else if (each->given || rules->fallback || stages[STAGE_PEOPLE]) {
            /* Every row after the names is listed: start=Null looks blank until they are known. */
            stages[stage_of(rules)] |= UINT64_C(1) << i;
        }
    }
    size_t count = 0;
    for (size_t i = 0; i < STAGE_COUNT; i++) {
        for (argument_set rest = stages[i]; rest != 0; rest &= rest - 1) {
            order[count++] = (uint8_t)__builtin_ctzll(rest);
        }
    }
    return count;
}

static rondo_status read_in_turn(decoder *self, argument *target, field_list fields,
                                 argument_set *blank) {
    if (target->parameter->kind == KIND_NAMES) {
        return read_people(self, target, fields, blank);
    }
    if (target->parameter->kind == KIND_SEATS && target->given && !self->people &&
        strcmp(target->parameter->name, "without") == 0) {
        return REFUSE_INVALID(self->problem, "without",
                              "without leaves people out of names. Give names, or a smaller n.");
    }
    const bool has_value = target->given || target->parameter->fallback;
    return has_value && !target->present ? bind_argument(self, target) : RONDO_OK;
}

/* ---- The whole ---- */

rondo_status bind_defaults(decoder *self, field_list fields, argument_list arguments) {
    self->arguments = arguments;
    self->people = NULL;
    defaults *shared;
    TRY(defaults_match(self, fields, &shared));
    uint8_t order[MAX_ARGUMENTS];
    for (size_t i = 0, count = order_rows(arguments, order); i < count; i++) {
        argument *target = &arguments.items[order[i]];
        argument_set blank = 0;
        warning_list warnings = {.budget = self->budget};
        self->warnings = &warnings;
        const rondo_status status = defaults_keep(
            shared, self, target, read_in_turn(self, target, (field_list){0}, &blank));
        self->warnings = NULL;
        TRY(status);
    }
    self->defaults = shared;
    /* Each line of --each has a budget of its own, and would build the index of names anew. */
    const uint32_t *namesakes;
    return self->repeats_defaults && self->people ? name_index_namesakes(self->people, &namesakes)
                                                  : RONDO_OK;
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

rondo_status bind_fields(decoder *self, field_list fields, argument_list arguments) {
    assert(arguments.count <= MAX_ARGUMENTS);
    self->arguments = arguments;
    self->people = NULL;
    argument_set blank = 0;
    argument_set ready = 0;
    TRY(match_fields(self, fields, 0, &blank));
    if (self->repeats_defaults) {
        ready = defaults_repeated(self, blank);
    } else if (self->defaults) {
        TRY(defaults_fill(self, &ready, &blank));
    }
    uint8_t order[MAX_ARGUMENTS];
    for (size_t i = 0, count = order_rows(arguments, order); i < count; i++) {
        argument *target = &arguments.items[order[i]];
        TRY(ready >> order[i] & 1 ? defaults_copy(self, target)
                                  : read_in_turn(self, target, fields, &blank));
    }
    /* An index that came with the defaults is for the later requests too. */
    if (!self->defaults) {
        name_index_release(self->people);
    }

    for (size_t i = 0; i < arguments.count; i++) {
        const argument *target = &arguments.items[i];
        if (target->parameter->required && !target->given &&
            !given_alternative(target, arguments)) {
            return refuse_missing(self, (argument_list){arguments.items + i, arguments.count - i});
        }
        if (blank >> i & 1) {
            TRY(warn_of_blank(self, target));
        }
    }
    return RONDO_OK;
}
