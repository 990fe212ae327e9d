/* Reads an integer exactly, in the forms people type:
 *
 *     a decimal    41   41.0   1_000   1,000,000
 *     a power      10^18   10**18   1e18   5*10^6
 *     a sum        10^9+7   2^64-1, which must begin with a power
 */
#ifndef API_DECODE_LITERAL_H
#define API_DECODE_LITERAL_H

#include <rondo/common.h>

#include "api/base/text.h"

typedef enum {
    LITERAL_JSON_NUMBER, /* a point is a decimal point, beyond doubt */
    LITERAL_ALONE,
    LITERAL_IN_LIST, /* commas separate entries, never thousands */
} literal_context;

/* With RONDO_INVALID, `*fault` completes a sentence that begins with the literal.
 * A number far beyond the limit is RONDO_TOO_LARGE from its spelling, and is never computed. */
rondo_status literal_read(text literal, literal_context context, rondo_budget *budget,
                          rondo_int *value, const char **fault);
/* False unless the literal is just digits, and few enough for a word. */
bool literal_read_word(text literal, rondo_int *value);

/* Whether a valid literal has a power in it. */
static inline bool literal_has_power(text literal) {
    return text_has(literal, "^*eE");
}

#endif
