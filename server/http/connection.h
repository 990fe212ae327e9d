/* One client's socket: how long we wait for it, and its trips to a worker.
 *
 * libmicrohttpd's own timeout counts only silence, so a byte a second would keep a connection for
 * ever. Here each step has a deadline, and only real progress moves it. */
#ifndef SERVER_HTTP_CONNECTION_H
#define SERVER_HTTP_CONNECTION_H

#include <microhttpd.h>

#include "server/base/inbox.h"
#include "server/http/service.h"

enum {
    /* While the kernel holds this many unsent bytes of a reply, it accepts no more of it. */
    CONNECTION_UNSENT_LIMIT = 32 << 10,
    /* The kernel checks that limit only between segments, and a segment may have 64 KiB. */
    CONNECTION_MOST_UNSENT = CONNECTION_UNSENT_LIMIT + (64 << 10),
};

typedef enum { AWAITING_REQUEST, AWAITING_REST_OF_REQUEST, AWAITING_READER } awaiting;

typedef struct {
    struct MHD_Connection *handle;
    int socket;
    service *shared;
    const inbox *home; /* of its event loop */
    bool surplus;      /* it came past the limit, and is let in only to see whether it is a probe */
    uint64_t opened;

    awaiting awaited;
    uint64_t since; /* when the deadline was set */
    uint64_t moved; /* bytes since then */
    uint64_t deadline;
    uint64_t sent;  /* bytes of the current reply's body */
    bool streaming; /* the current reply has no Content-Length */
    bool peer_closed;
    bool closed_by_us; /* before the peer did */

    bool suspended;        /* a worker has the request, and the loop must leave it alone */
    atomic_bool cancelled; /* tells that worker that the client has left */
    void (*task)(void *context);
    void *task_context;
    job job;
} connection;

void connection_init(connection *self, struct MHD_Connection *handle, service *shared,
                     const inbox *home, bool surplus);

/* Sets the deadline for the client's next step. */
void connection_await(connection *self, awaiting step, uint64_t now);
void connection_count_progress(connection *self, size_t bytes);
void connection_note_peer_closed(connection *self);
/* Whether the client is past its deadline, has left, or must make way for others. */
bool connection_should_close(const connection *self, uint64_t now);
void connection_close(connection *self);

/* In HTTP/1.0, which some gateways speak, a closed connection means that the stream is complete.
 * So from this call until connection_end_reply, every close is a reset, which shows as an error. */
void connection_begin_stream(connection *self);
/* `is_whole` says that the kernel has all of the reply, which it will then deliver. */
void connection_end_reply(connection *self, bool is_whole);

/* Suspends the connection while a worker runs `task`; afterwards libmicrohttpd repeats the call
 * that it was making. The task may never run if the client leaves. False when the queue is full. */
bool connection_defer(connection *self, job_kind kind, void (*task)(void *context), void *context);
void connection_resume(connection *self);

#endif
