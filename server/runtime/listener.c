#include "server/runtime/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <stdio.h>

#include "api/api.h"
#include "server/base/ticks.h"
#include "server/config/address.h"
#include "server/http/connection.h"

enum { URL_SIZE = 300 + OPTIONS_MAX_BASE_PATH };

static bool listen_on(int socket, const struct addrinfo *address) {
    const int yes = 1;
    const int no = 0;
    const int unsent_limit = CONNECTION_UNSENT_LIMIT; /* each accepted socket inherits it */
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    /* An IPv6 socket is to take IPv4 too, even where net.ipv6.bindv6only is set. */
    setsockopt(socket, IPPROTO_IPV6, IPV6_V6ONLY, &no, sizeof no);
    setsockopt(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &unsent_limit, sizeof unsent_limit);
    return bind(socket, address->ai_addr, address->ai_addrlen) == 0 &&
           listen(socket, LISTENER_BACKLOG) == 0 && fcntl(socket, F_SETFL, O_NONBLOCK) == 0;
}

int listener_open(const options *settings) {
    return address_open(settings, listen_on, "listen on");
}

static void print_url(char url[URL_SIZE], const char *host, const char *port, text base_path) {
    const bool ipv6 = strchr(host, ':');
    snprintf(url, URL_SIZE, "http://%s%s%s:%s%.*s", ipv6 ? "[" : "", host, ipv6 ? "]" : "", port,
             (int)base_path.length, base_path.bytes);
}

void listener_announce(int listener, const options *settings) {
    struct sockaddr_storage address;
    socklen_t length = sizeof address;
    char port[NI_MAXSERV] = "", url[URL_SIZE], url_to_try[URL_SIZE];
    getsockname(listener, (struct sockaddr *)&address, &length);
    getnameinfo((struct sockaddr *)&address, length, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    print_url(url, settings->host, port, settings->base_path);
    /* [::] cannot be tried on a machine that has no IPv6, but localhost always can. */
    const bool everywhere = strcmp(settings->host, EVERY_ADDRESS) == 0;
    print_url(url_to_try, everywhere ? "localhost" : settings->host, port, settings->base_path);
    fprintf(stderr, "rondo %s listening on %s - try: curl '%s%s'\n", rondo_version(), url,
            url_to_try, api_example_target());
}

int listener_accept(int listener) {
    const int client = accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (client < 0 && errno != EAGAIN && errno != ECONNABORTED) {
        ticks_sleep(10 * MILLISECOND); /* the system is short of something: do not spin on it */
    }
    return client;
}
