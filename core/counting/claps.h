/* Which numbers are clapped. */
#ifndef CORE_COUNTING_CLAPS_H
#define CORE_COUNTING_CLAPS_H

#include "core/counting/effects.h"

/* It points into itself, so it must not be copied. Read it with scanner_read, which gives each
 * clapped number some effect, and the others none. */
typedef struct {
    counting_scanner scanner;
    counting_rules rules;
    counting_divisor divisors[MAX_DIVISORS];
} counting_claps;

/* `self` is zeroed on entry. */
void counting_claps_start(counting_claps *self, const rondo_counting *game, rondo_int after);
/* The work of finding out whether one more number is clapped. */
uint64_t counting_clap_price(const rondo_counting *game);

#endif
