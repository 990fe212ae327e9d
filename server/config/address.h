/* Makes a TCP socket for --host and --port. */
#ifndef SERVER_CONFIG_ADDRESS_H
#define SERVER_CONFIG_ADDRESS_H

#include <netdb.h>

#include "server/config/options.h"

/* This host stands for both families, or for IPv4 alone on a machine that has no IPv6. */
#define EVERY_ADDRESS "::"

/* Listens on the address or connects to it, and says whether that worked. */
typedef bool (*socket_user)(int socket, const struct addrinfo *address);

/* Tries each address of the host with a new socket, and returns the first for which `use` works.
 * IPv4 comes first, except for EVERY_ADDRESS. On -1, stderr has "cannot <purpose> HOST" and why. */
int address_open(const options *settings, socket_user use, const char *purpose);

#endif
