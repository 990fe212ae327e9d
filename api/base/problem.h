/* Why a request is refused. Whoever sets a problem returns API_REFUSED. */
#ifndef API_BASE_PROBLEM_H
#define API_BASE_PROBLEM_H

#include "api/base/message.h"
#include "core/base/integer.h"
#include "core/base/word.h"

/* This layer gives two of the core's statuses a meaning of its own. A solver's never get this far,
 * as adapters check their input first, and put a solver's verdict into words. */
#define API_REFUSED RONDO_INVALID       /* the request is at fault, and its problem says why */
#define API_WRITER_FULL RONDO_TOO_LARGE /* the output passed the most that its writer holds */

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

/* One reading of a request that has several. With this value, the request gets past its problem. */
typedef struct {
    const char *parameter;
    text value;
    text label; /* what a button would say */
} offer;

enum { PROBLEM_DETAIL_SIZE = 2400 }; /* a question may quote twenty names */

typedef struct {
    rondo_budget *budget; /* holds the offers */
    problem_code code;
    excerpt parameter; /* empty when none is at fault */
    bool has_maximum;
    rondo_int maximum;   /* if large, it lives in the budget */
    size_t line, column; /* of malformed text, from 1; or 0 */
    size_t entry;        /* of a list, from 1; or 0 */
    excerpt value;       /* what that entry was; or empty */
    size_t request;      /* of a batch, from 1; or 0 */
    STACK(offer) offers;
    char detail[PROBLEM_DETAIL_SIZE]; /* its first sentence is the cause; any advice follows */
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

/* Adds an offer to the problem that has been set, and names the first few in its detail. The
 * likeliest reading comes first. It copies the texts. */
rondo_status problem_offer(problem *self, const char *name, text value, text label);

/* Says which request of a batch the problem that has been set is about. */
void problem_set_request(problem *self, size_t place);

const char *problem_title(problem_code code);

#endif
