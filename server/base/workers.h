/* A fixed pool of threads behind one queue.
 *
 * The workers take jobs in order of arrival, and a long job can hold one for seconds. So there is
 * one more thread, the quick worker, which takes no long jobs and picks the most urgent kind. */
#ifndef SERVER_BASE_WORKERS_H
#define SERVER_BASE_WORKERS_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/queue.h>

/* From the most urgent to the least. The last two are the long jobs. A job that makes rows belongs
 * to a reply that has begun, so it is never refused. */
typedef enum {
    JOB_QUICK,      /* a try at a request, with little work */
    JOB_QUICK_ROWS, /* the next piece of a stream that is cheap as a whole */
    JOB_ROWS,       /* the next piece of a costly stream whose rows are each cheap */
    JOB_LONG_ROWS,  /* the next piece of a stream in which even one row is costly */
    JOB_LONG,       /* a try at a request, with all the work allowed */
    JOB_KINDS,
} job_kind;

typedef struct job {
    job_kind kind;
    void (*run)(void *context);
    void *context;
    bool queued; /* only the pool uses this and `link` */
    TAILQ_ENTRY(job) link;
} job;

typedef struct {
    size_t threads; /* this and `busy` leave out the quick worker */
    size_t busy;
    size_t quick_busy;
    size_t queued[JOB_KINDS];
    size_t capacity; /* how many quick tries may wait, and also how many long ones */
} workers_load;

typedef struct workers workers;

/* NULL on failure. */
workers *workers_start(size_t threads);
/* The queue must be empty. `self` may be NULL. */
void workers_stop(workers *self);

/* False when too many of its kind wait. The pool does not touch a job once `run` is called. */
bool workers_submit(workers *self, job *added);
/* False when a thread has already taken the job. */
bool workers_withdraw(workers *self, job *withdrawn);
workers_load workers_measure(workers *self);

#endif
