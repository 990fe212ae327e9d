/* Asks the api layer a question, with no socket between. */
#ifndef TESTS_API_ASK_H
#define TESTS_API_ASK_H

#include "api/api.h"
#include "tests/support/suite.h"

/* `target` is a path and query; `body` may be NULL. */
api_request request_for(const char *target, const char *body);
/* Reads the reply to its end, `piece` bytes at a time, into the budget. */
rondo_status read_reply(const api_reply *reply, size_t piece, rondo_budget *budget, char **body);

/* The whole body of the reply. It lasts until the next question. */
const char *ask_request(api_request request, api_reply *reply);
const char *ask(const char *target, const char *body);

/* A request, and one or two pieces of text that its reply must contain. */
typedef struct {
    const char *target, *body, *wanted, *also;
} example;

/* How an error's offer begins. */
#define OFFERED(parameter, value) "{\"parameter\":\"" parameter "\",\"value\":\"" value "\""

void expect_examples(const example *examples, size_t count);
#define EXPECT_EXAMPLES(examples) expect_examples(examples, COUNT_OF(examples))

/* `before`, then `count` times `middle`, then `after`. It lasts until the next call. */
const char *repeated(const char *before, const char *middle, size_t count, const char *after);

#endif
