/* A list of seats in which names stand among the numbers. */
#ifndef API_DECODE_NAMED_SEATS_H
#define API_DECODE_NAMED_SEATS_H

#include "api/decode/integers.h"

/* Adds the seat of whoever has that name, if anyone has. */
rondo_status named_seats_try(integer_list *self, text name, bool *added);
/* Adds each name, number and range of a text. */
rondo_status named_seats_add(integer_list *self, text list);

#endif
