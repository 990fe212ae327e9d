/* Makes a TCP socket for --host and --port. */
#ifndef SERVER_CONFIG_ADDRESS_H
#define SERVER_CONFIG_ADDRESS_H

#include <netdb.h>

#include "server/config/options.h"

/* This host stands for both families, or for IPv4 alone on a machine that has no IPv6. */
#define EVERY_ADDRESS "::"

/* Calls `use` with a new socket for each address of the host, until it returns true. IPv4 comes
 * first, except for EVERY_ADDRESS. Returns that socket. If there is none, it says on stderr that
 * rondo cannot <purpose> the host, and returns -1. */
int address_open(const options *settings, bool (*use)(int socket, const struct addrinfo *address),
                 const char *purpose);

#endif
