/* Gets the api's answer to one request, within the limits on work, memory and time.
 *
 * Only the api knows what a request costs. So it is tried with more and more work, each time from
 * the start, and a try that runs out tells us the least that the next one needs:
 *
 *     on the event loop   0.2 ms. Most need less, and a trip to a worker would double their cost
 *     as a quick job      10 ms, or enough for a known price of up to 0.25 s
 *     as a long job       all of --max-work
 */
#ifndef SERVER_HTTP_COMPUTATION_H
#define SERVER_HTTP_COMPUTATION_H

#include "api/api.h"
#include "server/http/connection.h"
#include "server/http/refusal.h"

/* In units of work, which are about a nanosecond. */
enum { LOOP_WORK = 200000, QUICK_SEARCH_WORK = 10000000, QUICK_KNOWN_WORK = 250000000 };

typedef struct {
    connection *client;
    memory_account *account;
    api_request input;

    uint64_t work; /* given to the latest try; 0 before the first */
    unsigned quick_tries_left;
    bool is_long;  /* the latest try is the long job, which may wait for memory */
    bool finished; /* there is an answer or a refusal, or the client has left */

    uint64_t time_left;  /* CPU time, of --timeout */
    uint64_t counted_to; /* the worker's CPU time when time_left was last brought up to date */
    uint64_t next_check; /* time_left cannot run out before then */

    rondo_budget *budget; /* owns the answer */
    api_reply answer;
    refusal refusal;
} computation;

void computation_begin(computation *self, connection *client, memory_account *account,
                       api_request input);
/* True when finished. On false a worker has it, so call again when the connection resumes. */
bool computation_advance(computation *self);
void computation_free(computation *self);

/* What a worker computes between these two calls counts against --timeout. */
void computation_start_timer(computation *self);
void computation_stop_timer(computation *self);
/* On true, `refusal` says why, unless the client has left. */
bool computation_must_stop(computation *self);

#endif
