/* A line that has been checked, and what is known about it before it is played. */
#ifndef CORE_LINE_RULES_H
#define CORE_LINE_RULES_H

#include <rondo/line.h>

#include "core/base/integer.h"

/* Points into itself, so it is not to be copied. */
typedef struct {
    rondo_line line; /* always has a k_cycle, and a limit on the passes */
    rondo_int smallest_step, largest_step;
    rondo_int fewest;     /* no pass begins with so many left, or fewer; at most n */
    uint64_t wide_passes; /* at most so many begin with a length that does not fit a word */
    int_slot fewest_slot;
} line_rules;

/* Returns whether the line is valid. */
bool line_rules_init(line_rules *rules, const rondo_line *line);

/* An upper bound on the passes that take the line from `longer` people down to `shorter`, or to the
 * end of the game. UINT64_MAX stands for that or more. */
uint64_t line_most_passes(const line_rules *rules, rondo_int longer, rondo_int shorter);

#endif
