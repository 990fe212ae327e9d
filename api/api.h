/* All that the server and the command line see of the puzzles: parameters in, bytes out.
 *
 * A request is answered inside one budget, which owns the reply and its stream. Freeing the budget
 * ends them at any point. A budget may pass between threads, but only one may use it at a time. */
#ifndef API_API_H
#define API_API_H

#include <rondo/common.h>

#include "api/base/message.h"
#include "api/base/parameter.h"
#include "api/base/text.h"

/* ---- Routes ---- */

/* Routes are numbered from 0. */
size_t api_route_count(void);
const char *api_route_path(size_t number);
/* Every route takes POST. */
bool api_route_takes_get(size_t number);
/* What it answers, in one line. */
const char *api_route_summary(size_t number);
/* Command lines that ask it, up to a NULL. A route that is no command has none. */
const char *const *api_route_commands(size_t number);
/* The rows of its parameter table, from 0. NULL after the last. */
const parameter *api_route_parameter(size_t number, size_t index);
/* A path and query worth trying first. */
const char *api_example_target(void);

/* ---- Answering ---- */

/* RONDO_OK: `reply` is ready, be it a 200 or a problem. It does not point into `request`.
 * RONDO_OUT_OF_WORK: the budget held less than work_limit, and a try with all of it may do.
 * RONDO_STOPPED, RONDO_OUT_OF_MEMORY: a hook of the budget said so, and only it knows why. */
rondo_status api_answer(const api_request *request, rondo_budget *budget, api_reply *reply);

/* For many requests that differ only in the fields that vary, which are blank for now: reads the
 * other fields once, and sets `shared`. The budget must last as long as the requests. If this
 * fails, it changes nothing, and each request meets the failure for itself. */
void api_share(api_request *request, rondo_budget *budget);

/* ---- Problems that the server finds ---- */

/* The reply's body is in `buffer`. `detail` may hold any bytes, and is cut at API_DETAIL_SIZE.
 * `maximum` is the ceiling that was exceeded, or 0 for none. */
api_reply api_problem(problem_code code, const char *detail, uint64_t maximum,
                      char buffer[API_PROBLEM_SIZE]);

#endif
