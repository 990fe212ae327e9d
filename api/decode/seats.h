/* A list of seats in which names stand among the numbers. */
#ifndef API_DECODE_SEATS_H
#define API_DECODE_SEATS_H

#include "api/decode/integers.h"

/* Adds the seat of whoever has that name, if anyone has. */
rondo_status seats_add_if_name(integer_list *self, text piece, bool *added);
/* Adds each name, number and range of a text. */
rondo_status seats_add_named(integer_list *self, text list);

#endif
