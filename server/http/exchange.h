/* One request and its reply, from the request line to the line in the log. Only exchange.c changes
 * an exchange, and it moves it through these states:
 *
 *     IDLE -> READING_HEADERS -> READING_BODY -> COMPUTING -> REPLYING -> IDLE
 *                request.c         body.c      computation.c  dispatch.c, reply.c, delivery.c
 *
 * A reply that needs no more of the request, or no computing, skips ahead to REPLYING. One that
 * libmicrohttpd cannot send is written to the socket, and leads to CLOSING. Any state may end in
 * IDLE. */
#ifndef SERVER_HTTP_EXCHANGE_H
#define SERVER_HTTP_EXCHANGE_H

#include "server/http/body.h"
#include "server/http/delivery.h"
#include "server/http/request.h"

typedef enum {
    EXCHANGE_IDLE,
    EXCHANGE_READING_HEADERS,
    EXCHANGE_READING_BODY,
    EXCHANGE_COMPUTING,
    EXCHANGE_REPLYING,
    EXCHANGE_CLOSING,
} exchange_state;

typedef struct {
    exchange_state state;
    connection *client;
    uint64_t began;
    memory_account account;

    request request;
    uint64_t received; /* bytes of body, kept or not */
    body body;
    refusal refusal; /* kept until the reply can be sent */
    computation computation;
    delivery delivery;

    unsigned status;  /* of the reply; 0 until there is one */
    const char *code; /* the name of its problem, or NULL */
    bool sent_directly;
} exchange;

/* Makes an idle exchange, which serves each request of the connection in turn. */
static inline exchange exchange_on(connection *client) {
    return (exchange){.state = EXCHANGE_IDLE, .client = client};
}

/* False when out of memory. */
bool exchange_begin(exchange *self, const char *target, uint64_t random);
/* Called after the headers, for each part of the body, and then until there is a reply.
 * False closes the connection. */
bool exchange_advance(exchange *self, const char *method, text upload);
/* Called every so often, to end a request that is too slow or that a shutdown cancels. */
void exchange_enforce_limits(exchange *self, uint64_t now);
/* Logs the request and frees all that it holds. It does nothing to an idle exchange. */
void exchange_end(exchange *self, enum MHD_RequestTerminationCode outcome);

#endif
