#include "server/command/healthcheck.h"

#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

#include "server/config/address.h"

/* Linux takes the addresses 0.0.0.0 and :: to mean loopback. */
static bool connect_to(int socket, const struct addrinfo *address) {
    const struct timeval patience = {.tv_sec = 3};
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    return connect(socket, address->ai_addr, address->ai_addrlen) == 0;
}

static bool answers_ok(int server) {
    static const char request[] =
        "GET /healthz HTTP/1.1\r\nHost: rondo\r\nConnection: close\r\n\r\n";
    static const char ok[] = "HTTP/1.1 200 ";
    char reply[1024] = "";
    return send(server, request, strlen(request), MSG_NOSIGNAL) > 0 &&
           recv(server, reply, sizeof reply, MSG_WAITALL) > 0 && memcmp(reply, ok, strlen(ok)) == 0;
}

bool healthcheck_passes(const options *settings) {
    const int server = address_open(settings, connect_to, "reach");
    if (server < 0) {
        return false;
    }
    const bool healthy = answers_ok(server);
    close(server);
    if (!healthy) {
        fputs("rondo: /healthz did not answer 200\n", stderr);
    }
    return healthy;
}
