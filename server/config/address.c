#include "server/config/address.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static int try_address(const struct addrinfo *address, socket_user use) {
    const int made = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (made < 0 || use(made, address)) {
        return made;
    }
    const int cause = errno;
    close(made);
    errno = cause;
    return -1;
}

/* Tries one family's addresses, and then the other's. A port in use ends the search, because to
 * listen on another address of the host would hide the clash. */
static int try_all(const struct addrinfo *addresses, bool ipv4_first, socket_user use) {
    for (int pass = 0; pass < 2; pass++) {
        const bool ipv4 = (pass == 0) == ipv4_first;
        for (const struct addrinfo *each = addresses; each; each = each->ai_next) {
            if ((each->ai_family == AF_INET) == ipv4) {
                const int opened = try_address(each, use);
                if (opened >= 0 || errno == EADDRINUSE) {
                    return opened;
                }
            }
        }
    }
    return -1;
}

int address_open(const options *settings, socket_user use, const char *purpose) {
    char port[sizeof "65535"];
    snprintf(port, sizeof port, "%u", (uint16_t)settings->port);
    const bool everywhere = strcmp(settings->host, EVERY_ADDRESS) == 0;
    /* With no host, AI_PASSIVE gives both :: and 0.0.0.0. */
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM,
                                    .ai_flags = AI_NUMERICSERV | AI_PASSIVE};
    struct addrinfo *addresses;
    const int lookup_error =
        getaddrinfo(everywhere ? NULL : settings->host, port, &wanted, &addresses);
    if (lookup_error) {
        fprintf(stderr, "rondo: cannot %s %s port %s: %s\n", purpose, settings->host, port,
                gai_strerror(lookup_error));
        return -1;
    }
    const int opened = try_all(addresses, !everywhere, use);
    if (opened < 0) {
        fprintf(stderr, "rondo: cannot %s %s port %s: %s%s\n", purpose, settings->host, port,
                strerror(errno), errno == EADDRINUSE ? " (choose another with --port)" : "");
    }
    freeaddrinfo(addresses);
    return opened;
}
