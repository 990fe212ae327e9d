/* The entries of a list of integers: numbers, ranges, and the separators between them. */
#ifndef API_DECODE_INTEGERS_H
#define API_DECODE_INTEGERS_H

#include "api/decode/field.h"

/* A list of integers or of seats, as it is being read. */
typedef struct {
    decoder *decoder;
    const parameter *rules;
    STACK(rondo_int) integers;
    STACK(uint8_t) marks; /* an entry_mark for each, if the list takes any */
} integer_list;

rondo_status integers_make_room(integer_list *self, uint64_t more);
rondo_status integers_append(integer_list *self, rondo_int integer, entry_mark mark);
rondo_status integers_refuse_blank(integer_list *self);
/* Adds one integer, one range, or the seat of one name. */
rondo_status integers_add_entry(integer_list *self, raw_value entry);
/* Adds each entry of a text. */
rondo_status integers_add_numbers(integer_list *self, text rest);

/* A query turns 10^9+7 into 10^9 7. This writes the list with `restored` for each such space. */
rondo_status integers_restore_pluses(text rest, char restored, writer *out);

/* Entries are separated by commas, semicolons, spaces or line breaks. Takes the next from `*rest`,
 * or returns an empty text at the end. `*commas` counts the commas and semicolons before it. */
text integers_split(text *rest, size_t *commas);

#endif
