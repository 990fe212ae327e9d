/* Finds the parameter that each field is for, and tells blanks from values. */
#ifndef API_DECODE_MATCH_H
#define API_DECODE_MATCH_H

#include "api/decode/field.h"

/* A set of the decoder's arguments, with bit i for the i-th. */
typedef uint64_t argument_set;
enum { MAX_ARGUMENTS = 64 };

static inline argument_set bit_of(const decoder *self, const argument *target) {
    return UINT64_C(1) << (target - self->arguments.items);
}

/* Chains each field to its argument, unless that is `ignored`. Blank ones go into `*blank`. */
rondo_status match_fields(decoder *self, field_list fields, argument_set ignored,
                          argument_set *blank);
rondo_status find_argument(decoder *self, field *given, argument **target);
/* Puts the field at the head of its argument's chain. False if the argument can take no more. */
bool chain_field(const decoder *self, field *given, argument *target, argument_set *blank);
rondo_status refuse_twice(decoder *self, const parameter *rules);
/* start=Null was taken for a blank, as nobody's name was known yet. If someone has that name, this
 * matches the fields of the seats again. */
rondo_status rematch_for_null(decoder *self, field_list fields, argument_set *blank);
rondo_status warn_of_blank(decoder *self, const argument *target);

bool are_alternatives(const parameter *a, const parameter *b);
/* The argument itself, and those that it stands in for. */
argument_set settled_by(const decoder *self, const argument *given);

#endif
