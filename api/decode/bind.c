#include "api/decode/bind.h"

#include <assert.h>

#include "api/base/prices.h"
#include "api/decode/json.h"
#include "api/decode/list.h"
#include "api/decode/literal.h"
#include "api/decode/match.h"
#include "api/decode/names.h"
#include "api/decode/scalar.h"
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
    /* These default to false and to the first word, which a zeroed argument already says. */
    if (rules->kind == KIND_BOOLEAN || rules->kind == KIND_WORD) {
        assert(strcmp(rules->fallback, rules->words ? rules->words[0] : "false") == 0);
        target->present = true;
        return RONDO_OK;
    }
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
    return names_settle(self, names);
}

/* Arguments are read in stages, as a roster needs n and names_column, and a seat needs the names.
 */
typedef enum { STAGE_INDEPENDENT, STAGE_PEOPLE, STAGE_SEATS, STAGE_COUNT } stage;

static stage stage_of(const parameter *rules) {
    if (rules->kind == KIND_NAMES) {
        return STAGE_PEOPLE;
    }
    return kind_is_seat(rules->kind) ? STAGE_SEATS : STAGE_INDEPENDENT;
}

/* Lists the rows that may have something to read, in the order of their stages. Returns how many.
 */
static size_t order_rows(argument_list arguments, uint8_t order[MAX_ARGUMENTS]) {
    argument_set stages[STAGE_COUNT] = {0};
    for (size_t i = 0; i < arguments.count; i++) {
        const argument *each = &arguments.items[i];
        /* Once there are names, a seat that seemed blank may turn out to be a person. */
        if (each->given || each->parameter->fallback || stages[STAGE_PEOPLE]) {
            stages[stage_of(each->parameter)] |= UINT64_C(1) << i;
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

/* ---- A batch's defaults ----
 *
 * They are read once, as if they were a request. What came of each is kept, be it a value, a
 * warning or a refusal, and is handed to every request that leaves that parameter open. */

typedef struct {
    bool is_refused;
    problem refusal;
    warning_list warnings;
    size_t entries;
} outcome;

typedef struct defaults {
    argument *arguments;
    outcome *outcomes; /* for each argument */
    outcome matching;  /* refused if a default is no parameter */
    argument_set blank, twice;
    argument_set seating; /* the arguments that decide who sits where */
    const people *people;
} defaults;

static rondo_status record(const decoder *self, rondo_status status, outcome *kept) {
    kept->is_refused = status == API_REFUSED;
    if (kept->is_refused) {
        kept->refusal = *self->problem;
    }
    return kept->is_refused ? RONDO_OK : status;
}

static rondo_status replay(decoder *self, const outcome *kept) {
    TRY(warnings_append(self->warnings, &kept->warnings));
    if (kept->is_refused) {
        *self->problem = kept->refusal;
        return API_REFUSED;
    }
    self->entries += kept->entries;
    return kept->entries > 0 ? check_value_count(self, self->entries) : RONDO_OK;
}

static rondo_status match_defaults(decoder *self, field_list fields, defaults *shared) {
    for (size_t i = fields.count; i-- > 0;) {
        argument *target = NULL;
        TRY(find_argument(self, &fields.items[i], &target));
        if (!chain_field(self, &fields.items[i], target, &shared->blank)) {
            shared->twice |= bit_of(self, target);
        }
    }
    return RONDO_OK;
}

static rondo_status read_default(decoder *self, argument *target, outcome *kept) {
    argument_set blank = 0;
    kept->warnings.budget = self->budget;
    self->warnings = &kept->warnings;
    TRY(record(self, read_in_turn(self, target, (field_list){0}, &blank), kept));
    kept->entries = self->entries;
    self->entries = 0;
    /* The defaults that are read later must not see half a value. */
    if (kept->is_refused) {
        *target = (argument){.parameter = target->parameter, .field = target->field};
        self->people = target->parameter->kind == KIND_NAMES ? NULL : self->people;
    }
    return RONDO_OK;
}

rondo_status bind_defaults(decoder *self, field_list fields, argument_list arguments) {
    defaults *shared;
    TRY(ALLOCATE(self->budget, shared, 1));
    TRY(ALLOCATE(self->budget, shared->outcomes, arguments.count));
    self->arguments = arguments;
    self->people = NULL;
    TRY(record(self, match_defaults(self, fields, shared), &shared->matching));
    uint8_t order[MAX_ARGUMENTS];
    for (size_t i = 0, count = order_rows(arguments, order); i < count; i++) {
        TRY(read_default(self, &arguments.items[order[i]], &shared->outcomes[order[i]]));
    }
    for (size_t i = 0; i < arguments.count; i++) {
        const argument *each = &arguments.items[i];
        shared->seating |= each->parameter->decides_seating ? bit_of(self, each) : 0;
    }
    shared->arguments = arguments.items;
    shared->people = self->people;
    self->defaults = shared;
    return RONDO_OK;
}

/* Gives each open argument its default. Names and seats must be read again, and paid for again, if
 * the request changes who sits where. The rest are `*ready` to be copied. */
static rondo_status take_defaults(decoder *self, argument_set *ready, argument_set *blank) {
    const defaults *shared = self->defaults;
    const argument_set settled = settled_arguments(self);
    TRY(replay(self, &shared->matching));
    *blank |= shared->blank & ~settled;
    for (size_t i = 0; i < self->arguments.count; i++) {
        argument *target = &self->arguments.items[i];
        if (!shared->arguments[i].field || (settled & bit_of(self, target))) {
            continue;
        }
        if (shared->twice & bit_of(self, target)) {
            return refuse_twice(self, target->parameter);
        }
        target->field = shared->arguments[i].field;
        target->given = true;
        if (stage_of(target->parameter) == STAGE_INDEPENDENT || !(settled & shared->seating)) {
            *ready |= bit_of(self, target);
        } else {
            TRY(budget_spend(self->budget,
                             json_length(target->field->value) * WORK_PER_REQUEST_BYTE));
        }
    }
    return RONDO_OK;
}

static uint64_t price_if_big(rondo_int integer) {
    return integer.big ? int_limbs(integer) * WORK_PER_ANSWER_LIMB : 0;
}

/* Though a default is read once, each call goes through its letters or entries, and may write its
 * large numbers in a message. */
static uint64_t price_of_use(const argument *value) {
    const parameter_kind kind = value->parameter->kind;
    if (kind == KIND_STRING) {
        return value->string.length * WORK_PER_VALUE_BYTE;
    }
    if (kind == KIND_INTEGER || kind == KIND_SEAT) {
        return price_if_big(value->integer);
    }
    uint64_t price = value->count * WORK_PER_ENTRY;
    for (size_t i = 0; i < value->count; i++) {
        price += kind == KIND_NAMES ? value->names[i].length * WORK_PER_VALUE_BYTE
                                    : price_if_big(value->integers[i]);
    }
    return price;
}

static rondo_status copy_default(decoder *self, size_t row) {
    const defaults *shared = self->defaults;
    argument *target = &self->arguments.items[row];
    TRY(replay(self, &shared->outcomes[row]));
    *target = shared->arguments[row];
    if (target->parameter->kind == KIND_NAMES) {
        /* The request may add an index to the list, so it gets a copy. */
        TRY(ALLOCATE(self->budget, self->people, 1));
        *self->people = *shared->people;
    }
    return budget_spend(self->budget, price_of_use(target));
}

/* ---- The whole ---- */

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
    if (self->defaults) {
        TRY(take_defaults(self, &ready, &blank));
    }
    uint8_t order[MAX_ARGUMENTS];
    for (size_t i = 0, count = order_rows(arguments, order); i < count; i++) {
        argument *target = &arguments.items[order[i]];
        TRY(ready & bit_of(self, target) ? copy_default(self, order[i])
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
        if (blank & bit_of(self, target)) {
            TRY(warn_of_blank(self, target));
        }
    }
    return RONDO_OK;
}
