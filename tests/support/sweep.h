/* Fault sweeps: refuse the N-th allocation, and stop at the N-th poll, for every N. */
#ifndef TESTS_SUPPORT_SWEEP_H
#define TESTS_SUPPORT_SWEEP_H

#include <rondo/common.h>

typedef rondo_status sweep_job(rondo_budget *budget, const void *context);

/* Each faulted run must report its fault and give back all that it reserved. Without a fault the
 * job must give RONDO_OK, after at least one allocation or poll. */
void sweep_allocations(sweep_job *job, const void *context);
void sweep_polls(sweep_job *job, const void *context);

#endif
