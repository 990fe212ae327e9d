/* One seat, as users write it: 5, seat:5, or the name of who sits there. */
#ifndef API_DECODE_SEAT_H
#define API_DECODE_SEAT_H

#include "api/base/seating.h"
#include "api/decode/field.h"

/* Says that a number is a seat, even if it is someone's name too. */
#define SEAT_PREFIX "seat:"
/* Gives a person by the seat that they would have without a shuffle. */
#define ENTRY_PREFIX "entry:"

static inline bool seat_has_prefix(text written) {
    return text_starts(written, SEAT_PREFIX);
}

/* Whether the text is for seats that have names, and is not just numbers. */
static inline bool may_hold_name(const decoder *self, const parameter *rules, text written) {
    return self->people && kind_is_seat(rules->kind) && !text_is_numeric(written);
}

/* `*seat` is numbered as users do. A name that two people share is refused. */
rondo_status seat_find_name(decoder *self, const parameter *rules, text name, bool *found,
                            rondo_int *seat);
/* The same, but it also refuses a name that nobody has. */
rondo_status seat_require_name(decoder *self, const parameter *rules, text name, rondo_int *seat);

/* MARK_TYPED, MARK_PERSON or MARK_NONE. */
static inline entry_mark seat_mark(const decoder *self, const parameter *rules, raw_value given) {
    if (!self->people || !kind_is_seat(rules->kind) || given.kind != VALUE_STRING ||
        seat_has_prefix(given.text)) {
        return MARK_NONE;
    }
    return text_is_numeric(given.text) ? MARK_TYPED : MARK_PERSON;
}

/* People may have numbers for names. A typed number that is only a name becomes that person's seat.
 * One that is also another's seat is refused, unless a shuffle is to change the seats. */
rondo_status seat_settle_numbers(decoder *self, const parameter *rules, rondo_int *seats,
                                 uint8_t *marks, size_t count);
/* Whether some seat's number, if it were sent as text, could be someone else's name. */
bool seat_numbers_are_ambiguous(const seating *seats);

#endif
