#include "server/observe/log_writer.h"

#include <assert.h>
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "server/base/ticks.h"

enum { BATCH_SIZE = 1 << 20, SECONDS_TO_FINISH = 1 };
/* Lines gather for this long, so that a busy server pays for few wake-ups and writes. */
#define GATHER_TIME (10 * MILLISECOND)

typedef struct {
    size_t length;
    char bytes[BATCH_SIZE];
} batch;

struct log_writer {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool stopping;
    _Atomic uint64_t dropped;
    bool line_is_cut; /* a write failed in the middle of a line */
    batch *filling;   /* the other one is being written */
    batch batches[2];
};

/* Returns what could not be written, as when the disk is full or the pipe has no reader. */
static text write_out(text rest) {
    while (rest.length > 0) {
        const ssize_t written = write(STDOUT_FILENO, rest.bytes, rest.length);
        if (written >= 0) {
            rest = text_after(rest, (size_t)written);
        } else if (errno == EAGAIN || errno == EINTR) {
            ticks_sleep(GATHER_TIME);
        } else {
            break;
        }
    }
    return rest;
}

static void write_batch(log_writer *self, batch *full) {
    text lost = {full->bytes, full->length};
    /* A line that was cut must be ended, or it would spoil the next one too. */
    if (!self->line_is_cut || write_out(text_of("\n")).length == 0) {
        lost = write_out(lost);
        self->line_is_cut = lost.length < full->length && lost.bytes[-1] != '\n';
    }
    for (; lost.length > 0; text_split(&lost, "\n")) {
        self->dropped++;
    }
    full->length = 0;
}

/* NULL once the writer is stopping and nothing is left. */
static batch *take_batch(log_writer *self) {
    pthread_mutex_lock(&self->lock);
    while (!self->filling->length && !self->stopping) {
        pthread_cond_wait(&self->changed, &self->lock);
    }
    batch *full = self->filling;
    self->filling = &self->batches[full == &self->batches[0]];
    pthread_mutex_unlock(&self->lock);
    return full->length ? full : NULL;
}

static void *write_batches(void *context) {
    for (batch *full; (full = take_batch(context));) {
        write_batch(context, full);
        ticks_sleep(GATHER_TIME);
    }
    return NULL;
}

log_writer *log_writer_start(void) {
    log_writer *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    self->filling = &self->batches[0];
    if (pthread_create(&self->thread, NULL, write_batches, self) != 0) {
        free(self);
        return NULL;
    }
    return self;
}

void log_writer_stop(log_writer *self) {
    if (!self) {
        return;
    }
    pthread_mutex_lock(&self->lock);
    self->stopping = true;
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);

    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += SECONDS_TO_FINISH;
    if (pthread_timedjoin_np(self->thread, NULL, &deadline) == 0) {
        free(self);
    } else {
        pthread_detach(self->thread); /* it is stuck in write, and ends with the process */
    }
}

void log_writer_add(log_writer *self, text line) {
    assert(text_until(line, "\n") == line.length - 1);
    pthread_mutex_lock(&self->lock);
    batch *filling = self->filling;
    if (line.length <= BATCH_SIZE - filling->length) {
        memcpy(filling->bytes + filling->length, line.bytes, line.length);
        filling->length += line.length;
        pthread_cond_signal(&self->changed);
    } else {
        self->dropped++;
    }
    pthread_mutex_unlock(&self->lock);
}

uint64_t log_writer_dropped(const log_writer *self) {
    return self ? self->dropped : 0;
}
