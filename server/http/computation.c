#include "server/http/computation.h"

#include <assert.h>

#include "core/base/word.h"
#include "server/base/ticks.h"

enum {
    /* Longer input skips the quick tries, since merely to read it would use up their work. */
    QUICK_INPUT = 256 << 10,
    /* The first try may only learn the price. With more than two, a long batch would return to the
     * quick worker again and again. */
    QUICK_TRIES = 2,
    /* What malloc adds to each block. It matters for JSON, which has a small block per value. */
    BLOCK_OVERHEAD = 16,
};
#define TIMER_STOPPED UINT64_MAX

void computation_begin(computation *self, connection *client, memory_account *account,
                       api_request input) {
    *self = (computation){.client = client,
                          .account = account,
                          .input = input,
                          .time_left = client->shared->options.timeout,
                          .next_check = TIMER_STOPPED};
    if (input.query.length + input.body.length <= QUICK_INPUT) {
        self->quick_tries_left = QUICK_TRIES;
    }
}

void computation_free(computation *self) {
    rondo_budget_free(self->budget);
    self->budget = NULL;
}

/* ---- Time ----
 *
 * We count CPU time, so that a busy machine never makes a request time out. The CPU clock is costly
 * to read, so we read it only once enough real time has passed for the limit to be reached. */

void computation_start_timer(computation *self) {
    assert(self->next_check == TIMER_STOPPED);
    self->counted_to = ticks_computed();
    self->next_check = ticks_now() + self->time_left;
}

void computation_stop_timer(computation *self) {
    assert(self->next_check != TIMER_STOPPED);
    self->time_left -= word_min(ticks_computed() - self->counted_to, self->time_left);
    self->next_check = TIMER_STOPPED;
}

static bool is_out_of_time(computation *self) {
    if (self->next_check == TIMER_STOPPED || ticks_now() < self->next_check) {
        return false;
    }
    computation_stop_timer(self);
    computation_start_timer(self);
    return self->time_left == 0;
}

bool computation_must_stop(computation *self) {
    if (self->client->shared->phase >= PHASE_CANCELLING) {
        self->refusal = REFUSAL_SHUTTING_DOWN;
        return true;
    }
    if (is_out_of_time(self)) {
        self->refusal = REFUSAL_TIMED_OUT;
        return true;
    }
    return self->client->cancelled;
}

/* ---- The budget's hooks. One that says no leaves its reason in `refusal`. ---- */

static bool must_stop(void *context) {
    return computation_must_stop(context);
}

static bool reserve(void *context, size_t bytes) {
    computation *self = context;
    bytes += BLOCK_OVERHEAD;
    const memory_verdict verdict = self->is_long
                                       ? memory_await(self->account, bytes, must_stop, self)
                                       : memory_reserve(self->account, bytes);
    if (verdict != MEMORY_GRANTED) {
        self->refusal = refusal_of_memory(verdict);
    }
    return verdict == MEMORY_GRANTED;
}

static void release(void *context, size_t bytes) {
    computation *self = context;
    memory_release(self->account, bytes + BLOCK_OVERHEAD);
}

/* ---- Trying ---- */

static rondo_status ask_api(computation *self) {
    if (computation_must_stop(self)) {
        return RONDO_STOPPED;
    }
    assert(!self->budget);
    self->budget = rondo_budget_new(self->work, &(rondo_hooks){must_stop, reserve, release, self});
    if (!self->budget) {
        return RONDO_OUT_OF_MEMORY;
    }
    return api_answer(&self->input, self->budget, &self->answer);
}

static void try_once(computation *self) {
    const rondo_status status = ask_api(self);
    self->finished = true;
    switch (status) {
    case RONDO_OK:
        self->refusal = REFUSAL_NONE; /* the api may have been refused memory, and managed */
        return;
    case RONDO_OUT_OF_WORK:
        assert(self->work < self->input.work_limit);
        self->refusal = REFUSAL_NONE;
        self->finished = false;
        break;
    case RONDO_OUT_OF_MEMORY:
        if (self->refusal == REFUSAL_NONE) { /* malloc itself has failed */
            self->refusal = REFUSAL_MEMORY_IN_USE;
        }
        break;
    default:
        assert(status == RONDO_STOPPED);
    }
    computation_free(self);
}

static void try_on_worker(void *context) {
    computation *self = context;
    computation_start_timer(self);
    try_once(self);
    computation_stop_timer(self);
    /* Only a long job may wait for memory, so a quick one that found none is tried again as one. */
    if (self->refusal == REFUSAL_MEMORY_IN_USE && !self->is_long) {
        self->refusal = REFUSAL_NONE;
        self->finished = false;
        self->quick_tries_left = 0;
    }
}

/* The known work is only a lower bound, so a quick try gets twice that, and some for a search. If
 * that is no more than the last try had, the next is the long job. */
static void plan_next_try(computation *self) {
    const uint64_t known = self->answer.known_work;
    const uint64_t quick_work = QUICK_SEARCH_WORK + 2 * word_min(known, QUICK_KNOWN_WORK);
    self->is_long =
        self->quick_tries_left == 0 || known > QUICK_KNOWN_WORK || quick_work <= self->work;
    if (self->is_long) {
        self->work = self->input.work_limit;
    } else {
        self->work = word_min(quick_work, self->input.work_limit);
        self->quick_tries_left--;
    }
}

bool computation_advance(computation *self) {
    if (self->work == 0) {
        self->work = word_min(LOOP_WORK, self->input.work_limit);
        try_once(self);
    }
    if (self->finished) {
        return true;
    }
    plan_next_try(self);
    if (connection_defer(self->client, self->is_long ? JOB_LONG : JOB_QUICK, try_on_worker, self)) {
        return false;
    }
    self->refusal = REFUSAL_QUEUE_FULL;
    self->finished = true;
    return true;
}
