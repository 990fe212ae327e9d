/* The parameters of /solve/counting that say which numbers reverse, skip or are clapped. */
#ifndef API_PUZZLES_COUNTING_RULES_H
#define API_PUZZLES_COUNTING_RULES_H

#include <rondo/counting.h>

#include "api/puzzles/circle.h"

/* The rows of the route's parameter table. */
enum {
    TARGET = PEOPLE_PARAMETER_COUNT,
    SPOKEN,
    REVERSE_ON,
    SKIP_ON,
    REVERSE_ON_DIGIT,
    SKIP_ON_DIGIT,
    SKIP_SEATS,
    CLAP_ON,
    CLAP_ON_DIGIT,
    BASE,
    START,
    DIRECTION
};

/* Also sets `self->seats`, and fills in the echo of the rules that were not given. */
rondo_status counting_read_rules(call *self, rondo_counting *game);
/* A sentence for each rule, and its line break. */
void counting_write_rules(const rondo_counting *game, writer *out);

static inline bool counting_rule_is_on(const rondo_counting_rule *rule) {
    return rule->divisor_count > 0 || rule->digits != 0;
}

bool counting_rule_holds(const rondo_counting_rule *rule, rondo_int number);

#endif
