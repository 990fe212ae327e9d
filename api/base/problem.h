/* Why a request is refused. Whoever sets a problem returns API_REFUSED. */
#ifndef API_BASE_PROBLEM_H
#define API_BASE_PROBLEM_H

#include "api/base/message.h"
#include "core/base/integer.h"
#include "core/base/word.h"

/* The core has no use for these two statuses. They pass through TRY like any other, and api_answer
 * turns each into a reply. */
#define API_REFUSED ((rondo_status)100)     /* the request is at fault, and its problem says why */
#define API_WRITER_FULL ((rondo_status)101) /* the output passed the most that its writer holds */

/* A number as a string, for use within the expression that made it. */
typedef struct {
    char string[RONDO_INT_TEXT_SIZE];
} decimal;

decimal decimal_of(rondo_int value);

enum { EXCERPT_SIZE = 64 };

/* The start of something long, for use within the expression that made it. */
typedef struct {
    char string[EXCERPT_SIZE];
} excerpt;

excerpt excerpt_of(text whole);
excerpt excerpt_of_int(rondo_int value);

typedef struct {
    problem_code code;
    excerpt parameter; /* empty when none is at fault */
    bool has_maximum;
    rondo_int maximum;   /* if large, it lives in the budget */
    size_t line, column; /* of malformed text, from 1; or 0 */
    size_t entry;        /* of a list, from 1; or 0 */
    excerpt value;       /* what that entry was; or empty */
    size_t request;      /* of a batch, from 1; or 0 */
    char detail[API_DETAIL_SIZE + 1];
} problem;

/* `name`, of the parameter at fault, and `maximum` may be NULL. */
__attribute__((format(printf, 5, 6))) void problem_set(problem *self, problem_code code,
                                                       const char *name, const rondo_int *maximum,
                                                       const char *format, ...);

/* Macros, so that the compiler can see that a refusal is never RONDO_OK. */
#define REFUSE(self, code, parameter, ...)                                                         \
    (problem_set(self, code, parameter, NULL, __VA_ARGS__), API_REFUSED)
#define REFUSE_INVALID(self, parameter, ...)                                                       \
    REFUSE(self, PROBLEM_INVALID_PARAMETER, parameter, __VA_ARGS__)
#define REFUSE_ABOVE(self, code, parameter, maximum, ...)                                          \
    (problem_set(self, code, parameter, (const rondo_int[]){maximum}, __VA_ARGS__), API_REFUSED)
#define REFUSE_LIMIT(self, parameter, limit, ...)                                                  \
    REFUSE_ABOVE(self, PROBLEM_LIMIT_EXCEEDED, parameter, int_of(limit), __VA_ARGS__)

/* Says which request of a batch the problem that has been set is about. */
void problem_set_request(problem *self, size_t place);

const char *problem_title(problem_code code);

#endif
