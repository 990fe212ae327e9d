/* Those who are left at the end of a game: how many are wanted, and how each format shows them. */
#ifndef API_PUZZLES_SURVIVORS_H
#define API_PUZZLES_SURVIVORS_H

#include "api/base/limits.h"
#include "api/call/route.h"

/* It has no fallback, as a client would send that from openapi.yaml, and cut an order short. */
#define PARAMETER_KEEP(its_description)                                                            \
    {                                                                                              \
        "keep", KIND_INTEGER, .max = MAX_LIST, .max_is_limit = true, .echo = ECHO_ALWAYS,          \
                              .description = its_description "; 1, or 0 for a plain order.",       \
                              .details = "With 0 no survivor is computed."                         \
    }

/* Fills in `keep` if it was not given, and returns it. */
size_t survivors_wanted(const call *self, argument *keep);

/* Writes `survivors`, with `survivor` if there is just one, and `survivor_names` if they have
 * names. */
void survivors_write_json(writer *out, const seating *seats, const rondo_int *left, size_t count);
/* A sentence, and its line break. */
void survivors_write_text(writer *out, const seating *seats, const rondo_int *left, size_t count);
void survivors_write_plain(writer *out, const seating *seats, const rondo_int *left, size_t count);

#endif
