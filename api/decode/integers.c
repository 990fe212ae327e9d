#include "api/decode/integers.h"

#include "api/base/prices.h"
#include "api/decode/literal.h"
#include "api/decode/scalar.h"
#include "api/decode/seat.h"

rondo_status integers_make_room(integer_list *self, uint64_t more) {
    TRY(check_list_length(self->decoder, self->rules, saturating_add(self->integers.count, more)));
    return MAKE_ROOM(self->decoder->budget, self->integers, more);
}

rondo_status integers_append(integer_list *self, rondo_int integer, entry_mark mark) {
    rondo_budget *budget = self->decoder->budget;
    TRY(check_list_length(self->decoder, self->rules, self->integers.count + 1));
    TRY(PUSH(budget, self->integers, integer));
    if (self->rules->takes_negative || self->rules->takes_unknown ||
        self->rules->kind == KIND_SEATS) {
        TRY(PUSH(budget, self->marks, (uint8_t)mark));
    }
    return budget_spend(budget, WORK_PER_ENTRY);
}

rondo_status integers_refuse_blank(integer_list *self) {
    return REFUSE_INVALID(self->decoder->problem, self->rules->name,
                          "Entry %zu of %s is blank. Fill it in, or remove it.",
                          self->integers.count + 1, self->rules->name);
}

/* ---- One entry ---- */

static rondo_status read_marked(integer_list *self, raw_value entry, rondo_int *integer,
                                entry_mark *mark) {
    *mark = seat_mark(self->decoder, self->rules, entry);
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
    return scalar_read_integer(self->decoder, self->rules, entry, self->integers.count + 1,
                               integer);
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
    TRY(integers_make_room(self, count));
    TRY(budget_afford(self->decoder->budget, count * WORK_PER_ENTRY));
    TRY(integers_append(self, next, mark));
    for (uint64_t i = 1; i < count; i++) {
        next = upwards ? int_add(next, int_of(1), &slot) : int_sub(next, int_of(1), &slot);
        if (next.big) {
            TRY(budget_spend(self->decoder->budget,
                             WORK_PER_BIG_ENTRY + int_limbs(next) * WORK_PER_ENTRY));
            TRY(int_own(next, self->decoder->budget, &next));
        }
        TRY(integers_append(self, next, mark));
    }
    return RONDO_OK;
}

rondo_status integers_add_entry(integer_list *self, raw_value entry) {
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
    return integers_append(self, integer, mark);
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

rondo_status integers_restore_pluses(text rest, char restored, writer *out) {
    for (text previous = text_of(""); rest.length > 0;) {
        text gap = rest;
        size_t commas;
        const text number = integers_split(&rest, &commas);
        gap.length -= rest.length + number.length;
        const bool may_be_plus = text_span(gap, " ") == gap.length && literal_has_power(previous) &&
                                 text_is_numeric(previous) && text_is_numeric(number);
        write_text(out, may_be_plus ? (text){&restored, 1} : gap);
        write_text(out, number);
        previous = number;
    }
    return out->status;
}

rondo_status integers_add_numbers(integer_list *self, text rest) {
    const char *name = self->rules->name;
    size_t commas;
    for (text previous = text_of(""), number;
         (number = integers_split(&rest, &commas)).length > 0;) {
        if (commas > (previous.length > 0)) {
            return integers_refuse_blank(self);
        }
        if (looks_like_thousands(previous, number)) {
            return REFUSE_INVALID(self->decoder->problem, name,
                                  "In %s, commas and spaces separate entries, but \"%.3s\" looks "
                                  "like part of a larger number. Write that as in 1000 or 1_000.",
                                  name, number.bytes);
        }
        TRY(integers_add_entry(self, string_value(number)));
        previous = number;
    }
    return RONDO_OK;
}
