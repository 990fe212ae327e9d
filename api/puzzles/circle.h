/* What the puzzles share: how many take part, who they are, and how their seats are numbered. */
#ifndef API_PUZZLES_CIRCLE_H
#define API_PUZZLES_CIRCLE_H

#include "api/base/limits.h"
#include "api/call/route.h"
#include "api/encode/json.h"
#include "api/encode/plain.h"
#include "api/encode/prose.h"
#include "api/roster/doubts.h"

/* The table of a puzzle that is played by people begins with these rows. */
enum { N, NAMES, NAMES_COLUMN, WITHOUT, DOUBTS, SHUFFLE, SHUFFLE_SEED, PEOPLE_PARAMETER_COUNT };

// clang-format off
/* The rows from NAMES to DOUBTS, to follow on in a table. */
#define ROSTER_PARAMETERS(...)                                                                     \
    {"names", KIND_NAMES, __VA_ARGS__, .fewest = 1, .most = MAX_LIST, .takes_body = true,          \
     .decides_seating = true, .description = "Their names in seat order: a list, or a roster.",    \
     .details = "Each has up to 256 bytes. A roster is one text: lines, cells or a table."},       \
    {"names_column", KIND_STRING, .decides_seating = true,                                         \
     .description = "Where a table has the names: a heading, or a number from 1.",                 \
     .details = "Up to four numbers, with commas between them, are joined, as in `1,2`."},         \
    {"without", KIND_SEATS, .most = MAX_LIST, .echo = ECHO_NEVER, .decides_seating = true,         \
     .description = "People to leave out of names, by name or by seat.",                           \
     .details = "These seats are those of `names` as it was read, doubtful entries included. "     \
                "Those who stay are numbered afresh, and every other parameter is about them."},   \
    {"doubts", KIND_WORD, .fallback = "ask", .words = DOUBTS_WORDS, .echo = ECHO_NEVER,            \
     .decides_seating = true,                                                                      \
     .description = "What to do with entries of a roster that may not be people.",                 \
     .details = "`ask` is a 400 that names them. `drop` leaves them out, and `keep` seats them."}

#define PEOPLE_PARAMETERS                                                                          \
    [N] = {"n", KIND_INTEGER, .min = 1, .leading = true, .echo = ECHO_ALWAYS,                      \
           .decides_seating = true, .description = "How many people.",                             \
           .details = "If `names` is given too, they must agree."},                                \
    ROSTER_PARAMETERS(.replaces = "n"),                                                            \
    [SHUFFLE] = {"shuffle", KIND_BOOLEAN, .fallback = "false", .echo = ECHO_NEVER,                 \
                 .decides_seating = true, .description = "Seat the people in a random order.",     \
                 .details = "It needs `names`, and comes after `without`. A name in another "      \
                            "parameter still means that person. The echo has them as seated."},    \
    [SHUFFLE_SEED] = {"seed", KIND_INTEGER, .max = UINT64_MAX, .echo = ECHO_NEVER,                 \
                      .decides_seating = true,                                                     \
                      .description = "Shuffle by this seed, which always gives the same seating.", \
                      .details = "One that is drawn is below 2^53. The answer has it."}
// clang-format on

#define PARAMETER_BASE                                                                             \
    {                                                                                              \
        "base", KIND_INTEGER, .fallback = "1", .max = 1, .decides_seating = true,                  \
                              .topic = TOPIC_OUTPUT,                                               \
                              .description = "The number of the first seat, 0 or 1."               \
    }
#define PARAMETER_DIRECTION                                                                        \
    {                                                                                              \
        "direction", KIND_WORD, .fallback = "clockwise", .words = DIRECTION_WORDS,                 \
                                .topic = TOPIC_RULES,                                              \
                                .description = "The way that counting goes at first."              \
    }

/* What books and judges call the step, for the `other_names` of k. */
extern const char *const STEP_NAMES[];

/* Sets `self->seats` from the people's rows and base, and shuffles if that was asked. It fills in n
 * from the names, unless the adapter has filled it in already. */
rondo_status circle_read(call *self);

/* The seat of an argument as the core numbers it. One that was not given becomes the first seat. */
rondo_status circle_read_seat(call *self, argument *given, rondo_int *seat);
/* The seats of a list as the core numbers them. It may be absent. For `all`, sets the count. */
rondo_status circle_read_seats(call *self, argument *given, const rondo_int **seats);
/* Refuses a count of people or of turns that is more than n. */
rondo_status circle_check_within_n(call *self, const char *name, rondo_int value);

#endif
