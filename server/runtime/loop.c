/* libmicrohttpd's own epoll thread stalls when a multiple of 128 connections are ready at once, so
 * we wait in an epoll of our own and call MHD_run. We wait for three things: the library's epoll,
 * the inbox, and each client's hang-up, which the library misses on a connection that is suspended
 * or half read. */
#include "server/runtime/loop.h"

#include <assert.h>
#include <limits.h>
#include <netinet/in.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/random.h>
#include <unistd.h>

#include "core/base/random.h"
#include "server/base/ticks.h"
#include "server/http/exchange.h"

enum { CHECK_INTERVAL_MS = 50, EVENTS_AT_ONCE = 64 };

typedef struct client {
    message arrival;
    connection connection;
    exchange exchange;
    TAILQ_ENTRY(client) link;
} client;

struct loop {
    service *shared;
    pthread_t thread;
    struct MHD_Daemon *daemon;
    int epoll;
    inbox inbox;
    /* From version 1.0, libmicrohttpd starts a new connection only in its next MHD_run. Until then
     * the client is in `arriving`. shared->connections counts both lists. */
    TAILQ_HEAD(client_list, client) arriving, clients;
    uint64_t random;
    uint64_t next_check;
};

static void forget(loop *self, struct client_list *list, client *gone) {
    assert(self->shared->connections > 0);
    TAILQ_REMOVE(list, gone, link);
    free(gone);
    self->shared->connections--;
}

/* `owner` is the inbox, a connection, or NULL for libmicrohttpd's epoll. */
static bool watch(const loop *self, int descriptor, uint32_t events, void *owner) {
    struct epoll_event event = {events, {.ptr = owner}};
    return epoll_ctl(self->epoll, EPOLL_CTL_ADD, descriptor, &event) == 0;
}

/* ---- What libmicrohttpd tells us ---- */

static client *start_client(loop *self, struct MHD_Connection *handle) {
    const int socket =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    client *started = TAILQ_FIRST(&self->arriving);
    while (started->arrival.socket != socket) {
        started = TAILQ_NEXT(started, link);
    }
    TAILQ_REMOVE(&self->arriving, started, link);
    TAILQ_INSERT_TAIL(&self->clients, started, link);
    connection_init(&started->connection, handle, self->shared, &self->inbox,
                    started->arrival.surplus);
    started->exchange = exchange_on(&started->connection);
    watch(self, socket, EPOLLRDHUP | EPOLLONESHOT, &started->connection);
    return started;
}

static void on_connection(void *context, struct MHD_Connection *handle, void **slot,
                          enum MHD_ConnectionNotificationCode event) {
    loop *self = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *slot = start_client(self, handle);
    } else {
        client *gone = *slot;
        exchange_end(&gone->exchange, MHD_REQUEST_TERMINATED_CLIENT_ABORT);
        forget(self, &self->clients, gone);
    }
}

static void *on_request_line(void *context, const char *target, struct MHD_Connection *handle) {
    loop *self = context;
    client *sender =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    target = target ? target : ""; /* libmicrohttpd passes NULL for a line without one */
    const bool begun = exchange_begin(&sender->exchange, target, random_next(&self->random));
    return begun ? &sender->exchange : NULL;
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *handle, const char *url,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **slot) {
    (void)context, (void)handle, (void)url, (void)version;
    const text received = {upload, *upload_size};
    *upload_size = 0;
    return *slot && exchange_advance(*slot, method, received) ? MHD_YES : MHD_NO;
}

static void on_completed(void *context, struct MHD_Connection *handle, void **slot,
                         enum MHD_RequestTerminationCode outcome) {
    (void)context, (void)handle;
    if (*slot) {
        exchange_end(*slot, outcome);
    }
}

/* ---- The thread ---- */

static void add_client(loop *self, message arrival) {
    client *added = malloc(sizeof *added);
    if (!added) {
        close(arrival.socket);
        self->shared->connections--;
        return;
    }
    added->arrival = arrival;
    TAILQ_INSERT_TAIL(&self->arriving, added, link);
    const struct sockaddr_in unused = {.sin_family = AF_INET}; /* we never ask for the address */
    MHD_add_connection(self->daemon, arrival.socket, (const struct sockaddr *)&unused,
                       sizeof unused);
}

/* If a client is still arriving after MHD_run, libmicrohttpd has failed and closed its socket. */
static void forget_failed_arrivals(loop *self) {
    for (client *failed = TAILQ_FIRST(&self->arriving), *next; failed; failed = next) {
        next = TAILQ_NEXT(failed, link);
        forget(self, &self->arriving, failed);
    }
}

static void read_inbox(loop *self) {
    for (message next; inbox_take(&self->inbox, &next);) {
        if (next.kind == MESSAGE_NEW_CLIENT) {
            add_client(self, next);
        } else if (next.kind == MESSAGE_JOB_DONE) {
            connection_resume(next.connection);
        } else {
            assert(next.kind == MESSAGE_WAKE);
            self->next_check = 0; /* the phase has changed, so check every connection now */
        }
    }
}

static int longest_sleep_ms(const loop *self) {
    MHD_UNSIGNED_LONG_LONG wanted;
    if (MHD_get_timeout(self->daemon, &wanted) == MHD_YES && wanted < CHECK_INTERVAL_MS) {
        return (int)wanted;
    }
    return TAILQ_EMPTY(&self->clients) ? -1 : CHECK_INTERVAL_MS;
}

static void await_events(loop *self) {
    struct epoll_event events[EVENTS_AT_ONCE];
    const int count = epoll_wait(self->epoll, events, EVENTS_AT_ONCE, longest_sleep_ms(self));
    for (int i = 0; i < count; i++) {
        if (events[i].data.ptr == &self->inbox) {
            read_inbox(self);
        } else if (events[i].data.ptr) {
            connection_note_peer_closed(events[i].data.ptr);
        }
    }
}

static void enforce_limits(loop *self) {
    const uint64_t now = ticks_now();
    if (now >= self->next_check) {
        self->next_check = now + CHECK_INTERVAL_MS * MILLISECOND;
        for (client *each = TAILQ_FIRST(&self->clients); each; each = TAILQ_NEXT(each, link)) {
            exchange_enforce_limits(&each->exchange, now);
        }
    }
}

/* The loop runs until no connection is left, because MHD_stop_daemon aborts if one is suspended. */
static void *run(void *context) {
    loop *self = context;
    while (self->shared->phase != PHASE_STOPPING || !TAILQ_EMPTY(&self->clients)) {
        await_events(self);
        MHD_run(self->daemon);
        forget_failed_arrivals(self);
        enforce_limits(self);
    }
    return NULL;
}

/* ---- From other threads ---- */

static bool start_daemon(loop *self) {
    /* clang-format off */
    self->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        on_request, NULL,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, self,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, self,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX,
        MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
        MHD_OPTION_END);
    /* clang-format on */
    return self->daemon &&
           watch(self, MHD_get_daemon_info(self->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                 EPOLLIN, NULL);
}

loop *loop_start(service *shared) {
    loop *self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    *self = (loop){.shared = shared, .epoll = epoll_create1(EPOLL_CLOEXEC)};
    TAILQ_INIT(&self->arriving);
    TAILQ_INIT(&self->clients);
    if (inbox_open(&self->inbox) && watch(self, self->inbox.readable, EPOLLIN, &self->inbox) &&
        getrandom(&self->random, sizeof self->random, 0) > 0 && start_daemon(self) &&
        pthread_create(&self->thread, NULL, run, self) == 0) {
        return self;
    }
    loop_free(self);
    return NULL;
}

void loop_adopt(loop *self, int socket, bool surplus) {
    inbox_post(&self->inbox,
               (message){.kind = MESSAGE_NEW_CLIENT, .socket = socket, .surplus = surplus});
}

void loop_wake(loop *self) {
    inbox_post(&self->inbox, (message){.kind = MESSAGE_WAKE});
}

void loop_join(loop *self) {
    pthread_join(self->thread, NULL);
}

void loop_free(loop *self) {
    if (self->daemon) {
        MHD_stop_daemon(self->daemon);
    }
    inbox_close(&self->inbox);
    close(self->epoll);
    free(self);
}
