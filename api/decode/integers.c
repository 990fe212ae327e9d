#include "api/decode/bind.h"

#include <assert.h>

#include "api/base/prices.h"
#include "api/decode/json.h"
#include "api/decode/literal.h"
#include "api/roster/cells.h"
#include "api/roster/name_index.h"

typedef struct {
    decoder *decoder;
    const parameter *rules;
    rondo_int *integers;
    uint8_t *marks;
    size_t count, capacity;
    bool plus_may_be_lost; /* the text came from a query or a form, where + is a space */
} integer_list;

static rondo_status make_room(integer_list *self, uint64_t more) {
    const uint64_t needed = saturating_add(self->count, more);
    if (needed <= self->capacity) {
        return RONDO_OK;
    }
    TRY(check_list_length(self->decoder, self->rules, needed));
    rondo_budget *budget = self->decoder->budget;
    self->capacity = word_min(grown_capacity(self->capacity, needed), self->rules->most);
    self->integers = budget_resize(budget, self->integers, self->capacity, sizeof(rondo_int));
    if (self->integers && (self->rules->takes_negative || self->rules->takes_unknown)) {
        self->marks = budget_resize(budget, self->marks, self->capacity, 1);
        return self->marks ? RONDO_OK : RONDO_OUT_OF_MEMORY;
    }
    return self->integers ? RONDO_OK : RONDO_OUT_OF_MEMORY;
}

static rondo_status append(integer_list *self, rondo_int integer, entry_mark mark) {
    TRY(make_room(self, 1));
    assert(self->integers && self->count < self->capacity);
    assert(self->marks || mark == MARK_NONE);
    if (self->marks) {
        self->marks[self->count] = (uint8_t)mark;
    }
    self->integers[self->count++] = integer;
    return budget_spend(self->decoder->budget, WORK_PER_ENTRY);
}

/* ---- One entry ---- */

static rondo_status read_marked(integer_list *self, raw_value entry, rondo_int *integer,
                                entry_mark *mark) {
    *mark = MARK_NONE;
    text rest = entry.text;
    const char first = (char)(rest.length > 0 ? text_take_ascii(&rest) : '\0');
    if (self->rules->takes_unknown && first == '?' && rest.length == 0) {
        *mark = MARK_UNKNOWN;
        *integer = int_of(0);
        return RONDO_OK;
    }
    if (self->rules->takes_negative && first == '-' && rest.length > 0) {
        *mark = MARK_NEGATIVE;
        entry.text = rest;
    }
    return scalar_read_integer(self->decoder, self->rules, entry, self->count + 1, integer);
}

/* a..b is both ends and all between. Its length is held to the limit before any entry is made. */
static rondo_status add_range(integer_list *self, text range, size_t dots) {
    rondo_int next;
    rondo_int last;
    entry_mark mark;
    entry_mark last_mark;
    TRY(read_marked(self, string_value(text_trim(text_first(range, dots))), &next, &mark));
    TRY(read_marked(self, string_value(text_trim(text_after(range, dots + 2))), &last, &last_mark));
    if (mark != last_mark || mark == MARK_UNKNOWN) {
        return REFUSE_INVALID(self->decoder->problem, self->rules->name,
                              "In %s, both ends of the range %s must be integers of the same sign.",
                              self->rules->name, excerpt_of(range).string);
    }
    int_slot slot;
    const bool upwards = int_compare(next, last) <= 0;
    const rondo_int steps = upwards ? int_sub(last, next, &slot) : int_sub(next, last, &slot);
    const uint64_t count = saturating_add(steps.word, 1);
    TRY(make_room(self, count));
    TRY(budget_afford(self->decoder->budget, count * WORK_PER_ENTRY));
    TRY(append(self, next, mark));
    for (uint64_t i = 1; i < count; i++) {
        next = upwards ? int_add(next, int_of(1), &slot) : int_sub(next, int_of(1), &slot);
        if (next.big) {
            TRY(budget_spend(self->decoder->budget, int_limbs(next) * WORK_PER_ENTRY));
            TRY(int_own(&next, self->decoder->budget));
        }
        TRY(append(self, next, mark));
    }
    return RONDO_OK;
}

static rondo_status add_entry(integer_list *self, raw_value entry) {
    if (entry.kind == VALUE_STRING) {
        entry.text = text_trim(entry.text);
        const size_t dots = text_find(entry.text, "..");
        if (dots < entry.text.length && text_is_numeric(entry.text)) {
            return add_range(self, entry.text, dots);
        }
    }
    rondo_int integer;
    entry_mark mark;
    TRY(read_marked(self, entry, &integer, &mark));
    return append(self, integer, mark);
}

/* ---- Numbers in one text ---- */

static bool is_comma(char c) {
    return c == ',' || c == ';';
}

static bool is_separator(char c) {
    return is_comma(c) || c == ' ' || (c >= '\t' && c <= '\r');
}

static void skip_entry(text *rest) {
    for (text ahead = *rest; ahead.length > 0 && !is_separator(text_take_ascii(&ahead));) {
        *rest = ahead;
    }
}

text integers_split(text *rest, size_t *commas) {
    *commas = 0;
    for (text ahead = *rest; ahead.length > 0; *rest = ahead) {
        const char c = text_take_ascii(&ahead);
        if (!is_separator(c)) {
            break;
        }
        *commas += is_comma(c);
    }
    text entry = *rest;
    skip_entry(rest);
    /* The dots of a range may have a space on either side. */
    if (rest->length > 1 && rest->bytes[1] == '.' && text_starts(*rest, " ..")) {
        *rest = text_after(*rest, 1);
        skip_entry(rest);
    }
    const size_t length = entry.length - rest->length;
    if (length > 2 && rest->bytes[-1] == '.' && rest->bytes[-2] == '.' && text_starts(*rest, " ")) {
        *rest = text_after(*rest, 1);
        skip_entry(rest);
    }
    entry.length -= rest->length;
    return entry;
}

static bool follows_closely(text previous, text number) {
    return previous.length > 0 && number.bytes == previous.bytes + previous.length + 1;
}

/* As in 1,000 or 12 050. A list that is padded with zeros throughout is not. */
static bool looks_like_thousands(text previous, text number) {
    return number.length == 3 && number.bytes[0] == '0' && is_digit(number.bytes[1]) &&
           follows_closely(previous, number) && previous.length <= 3 && previous.bytes[0] != '0';
}

/* 10^9+7 arrives from a query as 10^9 7, which in a list is two entries. */
static rondo_status warn_of_lost_plus(integer_list *self, text previous, text number) {
    if (!self->plus_may_be_lost || !follows_closely(previous, number) || number.bytes[-1] != ' ' ||
        !literal_has_power(previous) || literal_has_power(number)) {
        return RONDO_OK;
    }
    self->plus_may_be_lost = false; /* one such warning is enough */
    const excerpt power = excerpt_of(previous);
    const excerpt addend = excerpt_of(number);
    return warn(self->decoder->warnings,
                "In %s, \"%s %s\" was read as two entries. A query turns + into a space, so for "
                "their sum write %s%%2B%s.",
                self->rules->name, power.string, addend.string, power.string, addend.string);
}

static rondo_status add_numbers(integer_list *self, text rest) {
    const char *name = self->rules->name;
    size_t commas;
    for (text previous = text_of(""), number;
         (number = integers_split(&rest, &commas)).length > 0;) {
        if (commas > (previous.length > 0)) {
            return REFUSE_INVALID(
                self->decoder->problem, name,
                "Entry %zu of %s is blank. Fill it in, or remove the extra comma.", self->count + 1,
                name);
        }
        if (looks_like_thousands(previous, number)) {
            return REFUSE_INVALID(self->decoder->problem, name,
                                  "In %s, commas and spaces separate entries, but \"%.3s\" looks "
                                  "like part of a larger number. Write that as in 1000 or 1_000.",
                                  name, number.bytes);
        }
        TRY(add_entry(self, string_value(number)));
        TRY(warn_of_lost_plus(self, previous, number));
        previous = number;
    }
    return RONDO_OK;
}

/* ---- Seats by name ---- */

/* A name may hold commas and spaces, so a text is tried whole before it is split. */
static rondo_status add_if_name(integer_list *self, text piece, bool *added) {
    rondo_int seat;
    *added = false;
    if (!text_is_numeric(piece)) {
        TRY(name_index_find(self->decoder, self->rules, piece, added, &seat));
    }
    return *added ? append(self, seat, MARK_NONE) : RONDO_OK;
}

static rondo_status add_named_cell(integer_list *self, text content) {
    if (text_is_numeric(content)) {
        return add_numbers(self, content);
    }
    bool added;
    TRY(add_if_name(self, content, &added));
    if (added) {
        return RONDO_OK;
    }
    /* It is a list of words if its first is a seat. Otherwise the error is about all of it. */
    text rest = content;
    size_t commas;
    const text first = integers_split(&rest, &commas);
    TRY(add_if_name(self, first, &added));
    if (added) {
        return add_numbers(self, text_after(rest, text_span(rest, ",;") > 0));
    }
    if (text_is_numeric(first)) {
        return add_numbers(self, content);
    }
    return add_entry(self, string_value(content));
}

static rondo_status add_named_seats(integer_list *self, text list) {
    cell_reader reader;
    TRY(cells_open(&reader, self->decoder, list));
    TRY(cells_go_to(&reader, cells_likely_separator(list), true, 0));
    while (reader.filled > 0) {
        bool added;
        TRY(add_if_name(self, reader.line, &added));
        for (size_t i = 0; !added && i < reader.count; i++) {
            if (reader.cells[i].length > 0) {
                TRY(add_named_cell(self, reader.cells[i]));
            }
        }
        TRY(cells_next(&reader));
    }
    cells_close(&reader);
    return RONDO_OK;
}

/* ---- Fields ---- */

static rondo_status add_text(integer_list *self, raw_value given, bool is_whole) {
    if (is_whole && text_is(given.text, "none")) {
        return RONDO_OK;
    }
    const text written = cells_unwrap(given.text);
    text list = written;
    if (is_whole && self->rules->respell) {
        TRY(self->rules->respell(self->decoder, &list));
    }
    if (given.kind == VALUE_NUMBER && list.bytes == written.bytes) {
        return add_entry(self, given);
    }
    if (list.length > 0 && may_be_name(self->decoder, self->rules, list)) {
        return add_named_seats(self, list);
    }
    return add_numbers(self, list);
}

static rondo_status add_field(integer_list *self, const field *given, bool is_whole) {
    if (given->value.kind == VALUE_KEY_ONLY) {
        return add_entry(self, given->value); /* to be refused */
    }
    if (given->value.kind != VALUE_ARRAY) {
        return add_text(self, given->value, is_whole);
    }
    TRY(make_room(self, json_count(given->value)));
    for (const struct cJSON *node = json_first(given->value); node; node = json_next(node)) {
        const raw_value entry = json_value(node);
        rondo_int plain;
        /* A large clock is a million such entries, which need none of the other readings. */
        if (entry.kind == VALUE_NUMBER && literal_read_word(entry.text, &plain) &&
            plain.word >= self->rules->min &&
            (!self->rules->max || plain.word <= self->rules->max)) {
            TRY(append(self, plain, MARK_NONE));
        } else {
            TRY(add_entry(self, entry));
        }
    }
    return RONDO_OK;
}

rondo_status integers_read(decoder *self, const field *first, argument *target) {
    integer_list list = {
        .decoder = self,
        .rules = target->parameter,
        .plus_may_be_lost = first->source == FROM_QUERY || first->source == FROM_FORM,
    };
    for (const field *given = first; given; given = given->next) {
        TRY(add_field(&list, given, is_whole_list(first)));
    }
    target->integers = list.integers;
    target->marks = list.marks;
    target->count = list.count;
    return RONDO_OK;
}
