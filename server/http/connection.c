#include "server/http/connection.h"

#include <assert.h>
#include <sys/socket.h>

#include "core/base/word.h"
#include "server/base/ticks.h"

enum {
    PROGRESS = 16 << 10,     /* what a client must move within --client-timeout */
    IDLE_TIMEOUTS = 5,       /* 75 s by default, so that a gateway (60 s) closes first */
    READER_PACE = 256 << 10, /* a reader that takes this much in each timeout is never dropped */
    MOST_EXTRA_TIMEOUTS = 16,
};
/* A connection is not closed as idle before this, since its next request may be on its way. */
#define IDLE_GRACE (250 * MILLISECOND)
/* How long a surplus connection has to send its request. */
#define SURPLUS_GRACE (100 * MILLISECOND)

void connection_init(connection *self, struct MHD_Connection *handle, service *shared,
                     const inbox *home, bool surplus) {
    const uint64_t now = ticks_now();
    *self = (connection){
        .handle = handle,
        .socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
        .shared = shared,
        .home = home,
        .surplus = surplus,
        .opened = now,
        .awaited = AWAITING_REQUEST,
        .since = now,
        .deadline = now + shared->options.client_timeout,
    };
}

/* ---- Deadlines ---- */

/* A client may read up to 2 MiB from its own kernel's buffer before that kernel asks for more, and
 * until then we see no progress. So a reader also gets the time to read what we have already sent,
 * at the slowest pace allowed. */
static uint64_t timeouts_allowed(const connection *self) {
    if (self->awaited == AWAITING_READER) {
        return 1 + word_min((self->sent + READER_PACE / 2) / READER_PACE, MOST_EXTRA_TIMEOUTS);
    }
    return self->awaited == AWAITING_REQUEST ? IDLE_TIMEOUTS : 1;
}

void connection_await(connection *self, awaiting step, uint64_t now) {
    self->awaited = step;
    self->since = now;
    self->deadline = now + self->shared->options.client_timeout * timeouts_allowed(self);
    self->moved = 0;
}

void connection_count_progress(connection *self, size_t bytes) {
    self->moved += bytes;
    if (self->moved >= PROGRESS) {
        connection_await(self, self->awaited, ticks_now());
    }
}

static bool must_make_way(const connection *self, uint64_t now) {
    const service *shared = self->shared;
    if (self->surplus) {
        return now > self->opened + SURPLUS_GRACE;
    }
    const bool crowded = shared->connections > shared->connection_limit / 8 * 7;
    return self->awaited == AWAITING_REQUEST && now > self->since + IDLE_GRACE &&
           (crowded || shared->phase >= PHASE_DRAINING);
}

static bool has_unread_input(const connection *self) {
    char next;
    return recv(self->socket, &next, 1, MSG_PEEK) > 0;
}

bool connection_should_close(const connection *self, uint64_t now) {
    if (self->suspended) {
        return false;
    }
    if (now > self->deadline || self->shared->phase == PHASE_STOPPING) {
        return true;
    }
    if (self->awaited == AWAITING_READER) {
        return false;
    }
    /* libmicrohttpd overlooks an end of input that arrives together with the last bytes. */
    return (self->peer_closed || must_make_way(self, now)) && !has_unread_input(self);
}

/* ---- Closing ---- */

/* On Linux this drops what is unsent, and sends a reset at once. We cannot wait for close() to send
 * it: libmicrohttpd first calls shutdown(), which the client would take for a proper end. */
static void reset(const connection *self) {
    const struct sockaddr nobody = {.sa_family = AF_UNSPEC};
    (void)connect(self->socket, &nobody, sizeof nobody);
}

/* While this is on, the kernel resets the connection even if the process is killed. */
static void set_streaming(connection *self, bool streaming) {
    const struct linger no_time = {.l_onoff = streaming, .l_linger = 0};
    setsockopt(self->socket, SOL_SOCKET, SO_LINGER, &no_time, sizeof no_time);
    self->streaming = streaming;
}

void connection_begin_stream(connection *self) {
    assert(!self->streaming);
    set_streaming(self, true);
}

void connection_end_reply(connection *self, bool is_whole) {
    if (self->streaming && is_whole) {
        set_streaming(self, false);
    } else if (self->streaming) {
        reset(self);
    }
}

/* The socket is libmicrohttpd's, so we only make it fail. The library then ends the connection. */
void connection_close(connection *self) {
    assert(!self->suspended);
    if (self->awaited == AWAITING_READER) {
        reset(self);
    }
    shutdown(self->socket, SHUT_RDWR);
    self->closed_by_us |= !self->peer_closed;
}

/* ---- Trips to a worker ---- */

static void run_task(void *context) {
    connection *self = context;
    self->task(self->task_context);
    inbox_post(self->home, (message){.kind = MESSAGE_JOB_DONE, .connection = self});
}

bool connection_defer(connection *self, job_kind kind, void (*task)(void *context), void *context) {
    assert(!self->suspended);
    self->task = task;
    self->task_context = context;
    self->job = (job){.kind = kind, .run = run_task, .context = self};
    self->cancelled = self->peer_closed;
    self->suspended = workers_submit(self->shared->workers, &self->job);
    if (self->suspended) {
        MHD_suspend_connection(self->handle);
    }
    return self->suspended;
}

void connection_resume(connection *self) {
    assert(self->suspended);
    self->suspended = false;
    connection_await(self, AWAITING_READER, ticks_now());
    MHD_resume_connection(self->handle);
}

void connection_note_peer_closed(connection *self) {
    self->peer_closed = true;
    if (self->suspended) {
        self->cancelled = true;
        if (workers_withdraw(self->shared->workers, &self->job)) {
            connection_resume(self);
        }
    }
}
