#include "api/decode/defaults.h"

#include "api/base/prices.h"
#include "api/decode/json.h"
#include "api/roster/people.h"

typedef struct {
    bool is_refused;
    problem refusal;
    warning_list warnings;
    size_t entries;
    uint64_t price;         /* of each use */
    argument_set overrides; /* the defaults that give way when a call gives this argument */
} outcome;

struct defaults {
    argument *arguments;
    outcome *outcomes; /* for each argument */
    outcome matching;  /* refused if a default is no parameter */
    argument_set given, blank, twice;
    argument_set seating; /* the arguments that decide who sits where */
    argument_set seated;  /* the names and the seats, whose values depend on those */
    const people *people;
};

/* ---- Once ---- */

static rondo_status record(const decoder *reader, rondo_status status, outcome *kept) {
    kept->is_refused = status == API_REFUSED;
    if (kept->is_refused) {
        kept->refusal = *reader->problem;
    }
    return kept->is_refused ? RONDO_OK : status;
}

static rondo_status chain_fields(defaults *self, decoder *reader, field_list fields) {
    for (size_t i = fields.count; i-- > 0;) {
        argument *target = NULL;
        TRY(find_argument(reader, &fields.items[i], &target));
        if (!chain_field(reader, &fields.items[i], target, &self->blank)) {
            self->twice |= bit_of(reader, target);
        }
    }
    return RONDO_OK;
}

rondo_status defaults_match(decoder *reader, field_list fields, defaults **made) {
    defaults *self;
    TRY(ALLOCATE(reader->budget, self, 1));
    TRY(ALLOCATE(reader->budget, self->outcomes, reader->arguments.count));
    self->arguments = reader->arguments.items;
    TRY(record(reader, chain_fields(self, reader, fields), &self->matching));
    for (size_t i = 0; i < reader->arguments.count; i++) {
        const argument *each = &self->arguments[i];
        const parameter_kind kind = each->parameter->kind;
        self->outcomes[i].overrides = settled_by(reader, each);
        self->given |= each->given ? bit_of(reader, each) : 0;
        self->seating |= each->parameter->decides_seating ? bit_of(reader, each) : 0;
        self->seated |= kind == KIND_NAMES || kind_is_seat(kind) ? bit_of(reader, each) : 0;
    }
    *made = self;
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

rondo_status defaults_keep(defaults *self, decoder *reader, argument *target, rondo_status status) {
    outcome *kept = &self->outcomes[target - self->arguments];
    TRY(record(reader, status, kept));
    kept->warnings = *reader->warnings;
    kept->entries = reader->entries;
    reader->entries = 0;
    /* The defaults that are read later must not see half a value. */
    if (kept->is_refused) {
        *target = (argument){.parameter = target->parameter, .field = target->field};
        reader->people = target->parameter->kind == KIND_NAMES ? NULL : reader->people;
    }
    kept->price = price_of_use(target);
    self->people = reader->people;
    return RONDO_OK;
}

/* ---- For each call ---- */

static rondo_status replay(decoder *reader, const outcome *kept) {
    TRY(warnings_append(reader->warnings, &kept->warnings));
    if (kept->is_refused) {
        *reader->problem = kept->refusal;
        reader->problem->budget = reader->budget;
        return API_REFUSED;
    }
    reader->entries += kept->entries;
    return kept->entries > 0 ? check_value_count(reader, reader->entries) : RONDO_OK;
}

/* The defaults that hold as they were read, for a call that has its `own` values for some others.
 * Names and seats must be read again if the call changes who sits where. */
static argument_set unaffected_by(const defaults *self, argument_set own) {
    return self->given & ~own & ~(own & self->seating ? self->seated : 0);
}

rondo_status defaults_fill(decoder *reader, argument_set *ready, argument_set *blank) {
    const defaults *self = reader->defaults;
    argument_set settled = 0;
    for (size_t i = 0; i < reader->arguments.count; i++) {
        settled |= reader->arguments.items[i].given ? self->outcomes[i].overrides : 0;
    }
    TRY(replay(reader, &self->matching));
    *blank |= self->blank & ~settled;
    *ready = unaffected_by(self, settled);
    for (argument_set rest = self->given & ~settled; rest != 0; rest &= rest - 1) {
        const int row = __builtin_ctzll(rest);
        argument *target = &reader->arguments.items[row];
        if (self->twice & bit_of(reader, target)) {
            return refuse_twice(reader, target->parameter);
        }
        target->field = self->arguments[row].field;
        target->given = true;
        if (!(*ready & bit_of(reader, target))) {
            TRY(budget_spend(reader->budget,
                             json_length(target->field->value) * WORK_PER_REQUEST_BYTE));
        }
    }
    return RONDO_OK;
}

argument_set defaults_repeated(const decoder *reader, argument_set blank) {
    /* A seat that was taken for a blank may be a person named Null, which only reading the names
     * finds out. */
    argument_set own = blank ? blank | reader->defaults->seating : 0;
    for (size_t i = 0; i < reader->arguments.count; i++) {
        const argument *each = &reader->arguments.items[i];
        for (const field *given = each->field; given; given = given->next) {
            own |= given->is_shared ? 0 : bit_of(reader, each);
        }
    }
    return unaffected_by(reader->defaults, own);
}

rondo_status defaults_copy(decoder *reader, argument *target) {
    const defaults *self = reader->defaults;
    const ptrdiff_t row = target - reader->arguments.items;
    TRY(replay(reader, &self->outcomes[row]));
    *target = self->arguments[row];
    if (target->parameter->kind == KIND_NAMES) {
        /* The call may add an index to the list, so it gets a copy. */
        TRY(ALLOCATE(reader->budget, reader->people, 1));
        *reader->people = *self->people;
        reader->people->decoder = reader;
    }
    /* A request that repeats the fields has paid for them by size. */
    return budget_spend(reader->budget, reader->repeats_defaults ? 0 : self->outcomes[row].price);
}
