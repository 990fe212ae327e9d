#include "server/runtime/serve.h"

#include <assert.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "core/base/word.h"
#include "server/base/ticks.h"
#include "server/config/machine.h"
#include "server/http/endpoint.h"
#include "server/runtime/listener.h"
#include "server/runtime/loop.h"

enum {
    MAX_LOOPS = 64,
    FEWEST_CONNECTIONS = 2048,
    MEMORY_PER_CONNECTION = 128 << 10, /* one takes about a quarter of this */
    DESCRIPTORS_PER_LOOP = 5,
    OTHER_DESCRIPTORS = 16,
    SURPLUS_DIVISOR = 8, /* surplus connections = limit / 8 */
    ACCEPTS_AT_ONCE = 256,
    LOOK_AGAIN_MS = 10,
};
/* Time allowed for sending the final 503s. */
#define CANCEL_TIME (500 * MILLISECOND)

typedef struct {
    service shared;
    int listener;
    int signals;
    loop *loops[MAX_LOOPS];
    size_t loop_count;
    size_t next_loop;
} process;

/* ---- Starting ---- */

/* Blocks SIGTERM and SIGINT, and returns a descriptor from which to read them. Threads inherit the
 * block, so this must come before any of them starts. */
static int catch_signals(void) {
    sigset_t ending;
    sigemptyset(&ending);
    sigaddset(&ending, SIGTERM);
    sigaddset(&ending, SIGINT);
    pthread_sigmask(SIG_BLOCK, &ending, NULL);
    signal(SIGPIPE, SIG_IGN);
    return signalfd(-1, &ending, SFD_NONBLOCK | SFD_CLOEXEC);
}

/* Memory and file descriptors each set a limit. The surplus connections, an eighth more, need
 * descriptors too, so a ninth of the unused ones is left for them. */
static uint64_t connection_limit(uint64_t max_memory, uint64_t loops) {
    const uint64_t descriptors = machine_claim_descriptors();
    const uint64_t taken = OTHER_DESCRIPTORS + loops * DESCRIPTORS_PER_LOOP;
    const uint64_t unused = descriptors - word_min(descriptors, taken);
    const uint64_t by_descriptors = unused - word_min(unused, unused / (SURPLUS_DIVISOR + 1) + 1);
    const uint64_t by_memory = word_max(max_memory / MEMORY_PER_CONNECTION, FEWEST_CONNECTIONS);
    return word_min(by_descriptors, by_memory);
}

static bool start_shared(service *shared, uint64_t loops) {
    const options *settings = &shared->options;
    memory_init(&shared->memory, settings->max_memory);
    shared->connection_limit = connection_limit(settings->max_memory, loops);
    shared->metrics = metrics_new(endpoint_count(), endpoint_name);
    shared->workers = workers_start(settings->workers);
    shared->log = settings->log == LOG_OFF ? NULL : log_writer_start();
    return shared->metrics && shared->workers && (shared->log || settings->log == LOG_OFF);
}

static bool start(process *self) {
    const uint64_t loops = word_min(machine_cores(), MAX_LOOPS);
    self->signals = catch_signals();
    bool started = self->signals >= 0 && start_shared(&self->shared, loops);
    while (started && self->loop_count < loops) {
        self->loops[self->loop_count] = loop_start(&self->shared);
        started = self->loops[self->loop_count] != NULL;
        self->loop_count += started;
    }
    return started;
}

/* ---- Serving ---- */

/* Probes must be answered at the limit too, and only its request shows that a client is one. So
 * some surplus connections are let in for a moment, while other clients wait in the backlog. */
static bool has_room(const service *shared) {
    const uint64_t limit = shared->connection_limit;
    return shared->connections <= limit + limit / SURPLUS_DIVISOR;
}

static void admit_waiting(process *self, size_t most) {
    service *shared = &self->shared;
    for (; most > 0 && has_room(shared); most--) {
        const int client = listener_accept(self->listener);
        if (client < 0) {
            return;
        }
        const bool surplus = ++shared->connections > shared->connection_limit;
        loop_adopt(self->loops[self->next_loop], client, surplus);
        self->next_loop = (self->next_loop + 1) % self->loop_count;
    }
}

/* Waits for clients and admits them. A timeout of -1 waits for ever. False if a signal came. */
static bool wait_for_clients(process *self, int timeout_ms) {
    struct pollfd watched[] = {{self->signals, POLLIN, 0}, {self->listener, POLLIN, 0}};
    if (has_room(&self->shared)) {
        poll(watched, 2, timeout_ms);
    } else {
        poll(watched, 1, LOOK_AGAIN_MS);
    }
    if (watched[1].revents) {
        admit_waiting(self, ACCEPTS_AT_ONCE);
    }
    struct signalfd_siginfo heard;
    return !watched[0].revents || read(self->signals, &heard, sizeof heard) < 0;
}

/* ---- Stopping ---- */

static void enter(process *self, phase next) {
    assert(next > self->shared.phase);
    self->shared.phase = next;
    for (size_t i = 0; i < self->loop_count; i++) {
        loop_wake(self->loops[i]);
    }
}

/* The phase ends early on another signal, or when the port and all connections are closed. */
static void spend_phase(process *self, phase current, uint64_t longest) {
    enter(self, current);
    const uint64_t deadline = ticks_now() + longest;
    while (ticks_now() < deadline && (self->listener >= 0 || self->shared.connections > 0)) {
        if (!wait_for_clients(self, LOOK_AGAIN_MS)) {
            return;
        }
    }
}

static void drain(process *self) {
    spend_phase(self, PHASE_UNREADY, self->shared.options.drain_delay);
    /* Closing the port would reset the clients that the kernel has already let in. */
    admit_waiting(self, LISTENER_BACKLOG);
    close(self->listener);
    self->listener = -1;
    spend_phase(self, PHASE_DRAINING, self->shared.options.drain_timeout);
    spend_phase(self, PHASE_CANCELLING, CANCEL_TIME);
}

/* A worker may still be writing to a loop's inbox, so the loops are freed after the workers. */
static void stop(process *self) {
    enter(self, PHASE_STOPPING);
    for (size_t i = 0; i < self->loop_count; i++) {
        loop_join(self->loops[i]);
    }
    workers_stop(self->shared.workers);
    assert(self->shared.memory.used == 0);
    for (size_t i = 0; i < self->loop_count; i++) {
        loop_free(self->loops[i]);
    }
    log_writer_stop(self->shared.log);
    free(self->shared.metrics);
}

bool serve(const options *settings) {
    process self = {.shared.options = *settings, .listener = listener_open(settings)};
    if (self.listener < 0) {
        return false;
    }
    const bool started = start(&self);
    if (started) {
        listener_announce(self.listener, settings);
        while (wait_for_clients(&self, -1)) {
        }
        drain(&self);
    } else {
        fputs("rondo: cannot start: the system is short of threads, memory or open files\n",
              stderr);
    }
    stop(&self);
    return started;
}
