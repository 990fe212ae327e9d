/* Makes a TCP socket for --host and --port. */
#ifndef SERVER_CONFIG_ADDRESS_H
#define SERVER_CONFIG_ADDRESS_H

#include <netdb.h>

#include "server/config/options.h"

/* Calls `use` with a new socket for each address of the host, IPv4 first, until it returns true.
 * Returns that socket, or prints "rondo: cannot <purpose> <host> ..." and returns -1. */
int address_open(const options *settings, bool (*use)(int socket, const struct addrinfo *address),
                 const char *purpose);

#endif
