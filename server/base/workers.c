#include "server/base/workers.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>

enum {
    QUEUE_PER_THREAD = 32,
    NICENESS = 5, /* a worker gets a quarter of a core that an event loop also wants */
};

struct workers {
    pthread_mutex_t lock;
    pthread_cond_t any_job;   /* wakes a worker */
    pthread_cond_t quick_job; /* wakes the quick worker */
    TAILQ_HEAD(, job) queue;
    workers_load load;
    bool stopping;
    size_t started;
    pthread_t threads[];
};

/* ---- The threads, which hold the lock except while they wait or run a job ---- */

static void dequeue(workers *self, job *taken) {
    assert(taken->queued && self->load.queued[taken->kind] > 0);
    TAILQ_REMOVE(&self->queue, taken, link);
    taken->queued = false;
    self->load.queued[taken->kind]--;
}

static void run_job(workers *self, job *taken, size_t *busy) {
    dequeue(self, taken);
    ++*busy;
    pthread_mutex_unlock(&self->lock);
    taken->run(taken->context);
    pthread_mutex_lock(&self->lock);
    --*busy;
}

static void *work(void *context) {
    workers *self = context;
    /* On Linux, this changes only the calling thread. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    pthread_mutex_lock(&self->lock);
    while (!self->stopping) {
        if (TAILQ_EMPTY(&self->queue)) {
            pthread_cond_wait(&self->any_job, &self->lock);
        } else {
            job *first = TAILQ_FIRST(&self->queue);
            /* We may have been woken for a later job, which then needs another worker. */
            if (TAILQ_NEXT(first, link)) {
                pthread_cond_signal(&self->any_job);
            }
            run_job(self, first, &self->load.busy);
        }
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

/* The oldest job of the most urgent kind; NULL if only long jobs wait. */
static job *most_urgent(workers *self) {
    for (job_kind kind = JOB_QUICK; kind < JOB_LONG_ROWS; kind++) {
        if (self->load.queued[kind] > 0) {
            job *found = TAILQ_FIRST(&self->queue);
            while (found->kind != kind) {
                found = TAILQ_NEXT(found, link);
            }
            return found;
        }
    }
    return NULL;
}

static void *work_quickly(void *context) {
    workers *self = context;
    pthread_mutex_lock(&self->lock);
    while (!self->stopping) {
        job *next = most_urgent(self);
        if (next) {
            run_job(self, next, &self->load.quick_busy);
        } else {
            pthread_cond_wait(&self->quick_job, &self->lock);
        }
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

/* ---- From other threads ---- */

workers *workers_start(size_t threads) {
    workers *self = calloc(1, sizeof *self + (threads + 1) * sizeof *self->threads);
    if (!self) {
        return NULL;
    }
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->any_job, NULL);
    pthread_cond_init(&self->quick_job, NULL);
    TAILQ_INIT(&self->queue);
    self->load = (workers_load){.threads = threads, .capacity = threads * QUEUE_PER_THREAD};
    for (; self->started <= threads; self->started++) {
        void *(*routine)(void *) = self->started < threads ? work : work_quickly;
        if (pthread_create(&self->threads[self->started], NULL, routine, self) != 0) {
            workers_stop(self);
            return NULL;
        }
    }
    return self;
}

void workers_stop(workers *self) {
    if (!self) {
        return;
    }
    pthread_mutex_lock(&self->lock);
    assert(TAILQ_EMPTY(&self->queue));
    self->stopping = true;
    pthread_cond_broadcast(&self->any_job);
    pthread_cond_signal(&self->quick_job);
    pthread_mutex_unlock(&self->lock);
    for (size_t i = 0; i < self->started; i++) {
        pthread_join(self->threads[i], NULL);
    }
    free(self);
}

bool workers_submit(workers *self, job *added) {
    const bool rows = added->kind != JOB_QUICK && added->kind != JOB_LONG;
    pthread_mutex_lock(&self->lock);
    assert(!added->queued);
    /* The quick worker is woken only if it would take this job at once. */
    const bool for_quick_worker =
        added->kind < JOB_LONG_ROWS && !self->load.quick_busy && !most_urgent(self);
    const bool accepted = rows || self->load.queued[added->kind] < self->load.capacity;
    if (accepted) {
        TAILQ_INSERT_TAIL(&self->queue, added, link);
        added->queued = true;
        self->load.queued[added->kind]++;
    }
    pthread_mutex_unlock(&self->lock);
    if (accepted) {
        pthread_cond_signal(for_quick_worker ? &self->quick_job : &self->any_job);
    }
    return accepted;
}

bool workers_withdraw(workers *self, job *withdrawn) {
    pthread_mutex_lock(&self->lock);
    const bool was_queued = withdrawn->queued;
    if (was_queued) {
        dequeue(self, withdrawn);
    }
    pthread_mutex_unlock(&self->lock);
    return was_queued;
}

workers_load workers_measure(workers *self) {
    pthread_mutex_lock(&self->lock);
    const workers_load load = self->load;
    pthread_mutex_unlock(&self->lock);
    return load;
}
