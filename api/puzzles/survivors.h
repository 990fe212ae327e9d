/* Those who are left at the end of a game: how many are wanted, and how each format shows them. */
#ifndef API_PUZZLES_SURVIVORS_H
#define API_PUZZLES_SURVIVORS_H

#include "api/base/limits.h"
#include "api/call/route.h"

/* `keep` has no fallback, as a client would send one from openapi.yaml and so cut an order short.
 */
#define PARAMETER_KEEP(its_description)                                                            \
    {                                                                                              \
        "keep", KIND_INTEGER, .max = MAX_LIST, .max_is_limit = true, .echo = ECHO_ALWAYS,          \
                              .description = its_description "; 1, or 0 for a plain order.",       \
                              .details = "With 0 no survivor is computed."                         \
    }

/* Fills in `keep` if it was not given, and returns it. */
size_t survivors_wanted(const call *self, argument *keep);

#endif
