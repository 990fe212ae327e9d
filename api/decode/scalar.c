#include "api/decode/scalar.h"

#include <inttypes.h>
#include <stdio.h>

#include "api/decode/literal.h"
#include "api/decode/seat.h"

/* What an error is about: "n", or "Entry 3 of values". */
static excerpt subject(const parameter *rules, size_t entry) {
    excerpt result = excerpt_of(text_of(rules->name));
    if (entry) {
        snprintf(result.string, sizeof result.string, "Entry %zu of %s", entry, rules->name);
    }
    return result;
}

static const char *or_all(const parameter *rules) {
    return rules->takes_all ? " The word all, by itself, will also do." : "";
}

static rondo_status check_range(decoder *self, const parameter *rules, size_t entry,
                                rondo_int integer) {
    if (integer.word < rules->min && rules->takes_negative) {
        return REFUSE_INVALID(self->problem, rules->name,
                              "%s cannot be %" PRIu64 ". Give at least %" PRIu64
                              ", with or without a minus sign.",
                              subject(rules, entry).string, integer.word, rules->min);
    }
    if (integer.word < rules->min) {
        return REFUSE_INVALID(self->problem, rules->name,
                              "%s must be at least %" PRIu64 ", but is %" PRIu64 ".",
                              subject(rules, entry).string, rules->min, integer.word);
    }
    if (rules->max && int_compare(integer, int_of(rules->max)) > 0) {
        return REFUSE_ABOVE(
            self->problem, rules->max_is_limit ? PROBLEM_LIMIT_EXCEEDED : PROBLEM_INVALID_PARAMETER,
            rules->name, int_of(rules->max), "%s can be at most %" PRIu64 ", but is %s.",
            subject(rules, entry).string, rules->max, excerpt_of_int(integer).string);
    }
    return RONDO_OK;
}

/* 20-10 is no difference, and may have been meant as a range. */
static rondo_status refuse_dash(decoder *self, const parameter *rules, size_t entry, text written) {
    const size_t dash = text_until(written, "-");
    excerpt ends[] = {excerpt_of(text_trim(text_first(written, dash))),
                      excerpt_of(text_trim(text_after(written, dash + 1)))};
    const size_t lengths[] = {strlen(ends[0].string), strlen(ends[1].string)};
    const bool descends = lengths[0] == lengths[1] ? strcmp(ends[0].string, ends[1].string) > 0
                                                   : lengths[0] > lengths[1];
    return REFUSE_INVALID(self->problem, rules->name,
                          "%s: \"%s\" is not an integer, as only a power takes a sum or a "
                          "difference. In a list, write a range as %s..%s.",
                          subject(rules, entry).string, excerpt_of(written).string,
                          ends[descends].string, ends[!descends].string);
}

static bool is_dashed_pair(text written) {
    const text first = text_trim(text_split(&written, "-"));
    return text_is_digits(first) && text_is_digits(text_trim(written));
}

/* Whether it is several numbers, as 3,1,7,2 is. */
static bool is_list(text written) {
    const bool is_range = text_find(written, "..") < written.length;
    return text_is_numeric(text_unwrap(written)) && (is_range || text_has(written, ",; "));
}

static rondo_status refuse_list(decoder *self, const parameter *rules, raw_value given) {
    return REFUSE_INVALID(self->problem, rules->name,
                          "%s must be one integer, but is %s. For a list, use %s in its place.",
                          rules->name, value_excerpt(given).string, rules->plural);
}

static rondo_status read_integer(decoder *self, const parameter *rules, raw_value given,
                                 size_t entry, rondo_int *integer) {
    if (given.kind == VALUE_ARRAY && rules->plural) {
        return refuse_list(self, rules, given);
    }
    if (given.kind != VALUE_NUMBER && given.kind != VALUE_STRING) {
        return REFUSE_INVALID(self->problem, rules->name, "%s must be one integer, but is %s.%s",
                              subject(rules, entry).string, value_excerpt(given).string,
                              or_all(rules));
    }
    if (given.kind == VALUE_STRING && kind_is_seat(rules->kind)) {
        if (seat_has_prefix(given.text)) {
            given.text = text_trim(text_after(given.text, strlen(SEAT_PREFIX)));
        } else if (may_hold_name(self, rules, given.text)) {
            return seat_require_name(self, rules, given.text, integer);
        } else if (rules->respell) {
            TRY(rules->respell(self, rules, &given.text));
        }
    }
    literal_context context = entry ? LITERAL_IN_LIST : LITERAL_ALONE;
    if (given.kind == VALUE_NUMBER) {
        context = LITERAL_JSON_NUMBER;
    }
    const char *fault = NULL;
    const rondo_status status = literal_read(given.text, context, self->budget, integer, &fault);
    if (status == RONDO_INVALID && rules->plural && is_list(given.text)) {
        return refuse_list(self, rules, given);
    }
    if (status == RONDO_INVALID && is_dashed_pair(given.text)) {
        return refuse_dash(self, rules, entry, given.text);
    }
    if (status == RONDO_INVALID) {
        return REFUSE_INVALID(self->problem, rules->name, "%s: \"%s\" %s.%s",
                              subject(rules, entry).string, excerpt_of(given.text).string, fault,
                              or_all(rules));
    }
    if (status == RONDO_TOO_LARGE) {
        return REFUSE_LIMIT(self->problem, rules->name, RONDO_MAX_DIGITS,
                            "%s has more than %d digits. Give a smaller number.",
                            subject(rules, entry).string, RONDO_MAX_DIGITS);
    }
    TRY(status);
    return check_range(self, rules, entry, *integer);
}

rondo_status scalar_read_integer(decoder *self, const parameter *rules, raw_value given,
                                 size_t entry, rondo_int *integer) {
    const rondo_status status = read_integer(self, rules, given, entry, integer);
    if (status == API_REFUSED && entry > 0) {
        self->problem->entry = entry;
        self->problem->value = excerpt_of(given.text);
    }
    return status;
}

static bool find_word(const char *const *words, text given, size_t *place) {
    for (*place = 0; words[*place]; ++*place) {
        if (text_is(given, words[*place])) {
            return true;
        }
    }
    return false;
}

/* Those at even places mean false, and those at odd places true. */
static const char *const BOOLEAN_WORDS[] = {"false", "true", "0",  "1", "no",
                                            "yes",   "off",  "on", NULL};

bool scalar_is_false(text written) {
    size_t place;
    return find_word(BOOLEAN_WORDS, written, &place) && place % 2 == 0;
}

static rondo_status read_boolean(decoder *self, raw_value given, argument *target) {
    size_t place = 1;
    if (given.kind != VALUE_KEY_ONLY && !find_word(BOOLEAN_WORDS, given.text, &place)) {
        return REFUSE_INVALID(self->problem, target->parameter->name,
                              "%s must be true or false, but is \"%s\".", target->parameter->name,
                              excerpt_of(given.text).string);
    }
    target->boolean = place % 2;
    return RONDO_OK;
}

static rondo_status read_word(decoder *self, raw_value given, argument *target) {
    const parameter *rules = target->parameter;
    if (find_word(rules->words, given.text, &target->word)) {
        return RONDO_OK;
    }
    char choices[API_DETAIL_SIZE];
    writer out = writer_into(choices, sizeof choices);
    for (size_t i = 0; rules->words[i]; i++) {
        write_format(&out, "%s%s", list_separator(i, !rules->words[i + 1], " or "),
                     rules->words[i]);
    }
    return REFUSE_INVALID(self->problem, rules->name, "%s must be %s, but is \"%s\".", rules->name,
                          writer_string(&out), excerpt_of(given.text).string);
}

static rondo_status read_string(decoder *self, raw_value given, argument *target) {
    const char *name = target->parameter->name;
    if (given.kind != VALUE_STRING && given.kind != VALUE_NUMBER) {
        return REFUSE_INVALID(self->problem, name, "%s must be a string, but is %s.", name,
                              value_excerpt(given).string);
    }
    target->string = given.text;
    return text_own(&target->string, self->budget);
}

static rondo_status read_object(decoder *self, raw_value given, argument *target) {
    const char *name = target->parameter->name;
    if (given.kind != VALUE_OBJECT) {
        return REFUSE_INVALID(self->problem, name, "%s must be a JSON object, but is %s.", name,
                              value_excerpt(given).string);
    }
    target->node = given.node;
    return RONDO_OK;
}

static rondo_status read_seat(decoder *self, raw_value given, argument *target) {
    const parameter *rules = target->parameter;
    uint8_t *mark;
    TRY(read_integer(self, rules, given, 0, &target->integer));
    if (!self->people) {
        return RONDO_OK;
    }
    TRY(ALLOCATE(self->budget, mark, 1));
    *mark = (uint8_t)seat_mark(self, rules, given);
    target->marks = mark;
    return seat_settle_numbers(self, rules, &target->integer, mark, 1);
}

rondo_status scalar_read(decoder *self, raw_value given, argument *target) {
    switch (target->parameter->kind) {
    case KIND_BOOLEAN:
        return read_boolean(self, given, target);
    case KIND_WORD:
        return read_word(self, given, target);
    case KIND_STRING:
        return read_string(self, given, target);
    case KIND_OBJECT:
        return read_object(self, given, target);
    case KIND_SEAT:
        return read_seat(self, given, target);
    default:
        return scalar_read_integer(self, target->parameter, given, 0, &target->integer);
    }
}
