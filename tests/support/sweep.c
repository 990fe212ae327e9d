#include "tests/support/sweep.h"

#include "tests/support/suite.h"

typedef struct {
    rondo_status kind; /* RONDO_OK while the fault is not armed */
    size_t until_fault;
    bool struck;
    size_t reserved;
} fault;

static bool strikes(fault *self, rondo_status kind) {
    const bool now = self->kind == kind && !self->struck && self->until_fault-- == 0;
    self->struck |= now;
    return now;
}

static bool stop(void *context) {
    fault *self = context;
    return strikes(self, RONDO_STOPPED) || (self->struck && self->kind == RONDO_STOPPED);
}

static bool reserve(void *context, size_t bytes) {
    fault *self = context;
    if (strikes(self, RONDO_OUT_OF_MEMORY)) {
        return false;
    }
    self->reserved += bytes;
    return true;
}

static void release(void *context, size_t bytes) {
    ((fault *)context)->reserved -= bytes;
}

static void sweep(rondo_status kind, sweep_job *job, const void *context) {
    for (size_t n = 0;; n++) {
        fault self = {.until_fault = n};
        rondo_budget *budget =
            rondo_budget_new(RONDO_DEFAULT_WORK, &(rondo_hooks){stop, reserve, release, &self});
        self.kind = kind;
        const rondo_status status = job(budget, context);
        rondo_budget_free(budget);

        const rondo_status wanted = self.struck ? kind : RONDO_OK;
        EXPECT(status == wanted, "fault %zu gave status %d, not %d", n, status, wanted);
        EXPECT(self.reserved == 0, "fault %zu left %zu bytes reserved", n, self.reserved);
        if (!self.struck) {
            ck_assert_msg(n > 0, "the job never reached a point of failure");
            return;
        }
    }
}

void sweep_allocations(sweep_job *job, const void *context) {
    sweep(RONDO_OUT_OF_MEMORY, job, context);
}

void sweep_polls(sweep_job *job, const void *context) {
    sweep(RONDO_STOPPED, job, context);
}
