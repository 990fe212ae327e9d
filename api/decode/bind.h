/* Matches fields to parameters, reads each value, and fills in the defaults. */
#ifndef API_DECODE_BIND_H
#define API_DECODE_BIND_H

#include "api/decode/field.h"

/* Each argument has its `parameter` set, and is otherwise zero. Afterwards only KIND_OBJECT and
 * KIND_OBJECTS still need the memory of the fields. */
rondo_status bind_fields(decoder *self, field_list fields, argument_list arguments);
/* Reads a batch's defaults. From then on, bind_fields uses each unless it is given that parameter,
 * or something in its place. The fields and the arguments must last as long. */
rondo_status bind_defaults(decoder *self, field_list fields, argument_list arguments);

/* ---- match.c ---- */

/* A set of the decoder's arguments, with bit i for the i-th. */
typedef uint64_t argument_set;
enum { MAX_ARGUMENTS = 64 };

static inline argument_set bit_of(const decoder *self, const argument *target) {
    return UINT64_C(1) << (target - self->arguments.items);
}

/* Chains each field to its argument, unless that is `ignored`. Adds those left blank to `*blank`.
 */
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
/* The arguments that were given, and those that something given stands in for. */
argument_set settled_arguments(const decoder *self);

/* ---- list.c ---- */

/* Reads the chain of fields that begins with `first`. */
rondo_status list_read(decoder *self, field *first, argument *target);

/* ---- scalar.c ---- */

rondo_status scalar_read(decoder *self, raw_value given, argument *target);
/* `entry` is its place in a list, from 1; or 0 when it stands alone. */
rondo_status scalar_read_integer(decoder *self, const parameter *rules, raw_value given,
                                 size_t entry, rondo_int *integer);
bool scalar_is_false(text written);

/* ---- integers.c ---- */

/* A list of integers or of seats, as it is being read. */
typedef struct {
    decoder *decoder;
    const parameter *rules;
    STACK(rondo_int) integers;
    STACK(uint8_t) marks;  /* an entry_mark for each, if the list takes any */
    bool plus_may_be_lost; /* the text came from a query or a form, where + is a space */
} integer_list;

rondo_status integers_make_room(integer_list *self, uint64_t more);
rondo_status integers_append(integer_list *self, rondo_int integer, entry_mark mark);
/* Adds one integer, one range, or the seat of one name. */
rondo_status integers_add_entry(integer_list *self, raw_value entry);
/* Adds each entry of a text. */
rondo_status integers_add_numbers(integer_list *self, text rest);

/* Entries are separated by commas, semicolons, spaces or line breaks. Takes the next from `*rest`,
 * or returns an empty text at the end. `*commas` is how many commas and semicolons came before it.
 */
text integers_split(text *rest, size_t *commas);

/* ---- seats.c ---- */

/* Adds the seat of whoever has that name, if anyone has. */
rondo_status seats_add_if_name(integer_list *self, text piece, bool *added);
/* Adds each name, number and range of a text. */
rondo_status seats_add_named(integer_list *self, text list);

/* ---- names.c ---- */

/* A JSON array or a repeated key is taken as it stands. One text is a roster: see roster.h. */
rondo_status names_read(decoder *self, const field *first, argument *target);

#endif
