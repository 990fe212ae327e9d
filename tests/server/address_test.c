/* Which addresses a host stands for. No socket here is bound or connected. */
#include <errno.h>
#include <netinet/in.h>
#include <unistd.h>

#include "server/config/address.h"
#include "tests/support/suite.h"

static int ipv6_error;
static struct sockaddr_storage taken;

static bool take(int socket, const struct addrinfo *address) {
    (void)socket;
    memcpy(&taken, address->ai_addr, address->ai_addrlen);
    errno = ipv6_error;
    return address->ai_family != AF_INET6 || ipv6_error == 0;
}

static bool opens(const char *host, int error) {
    ipv6_error = error;
    return close(address_open(&(options){.host = host}, take, "try")) == 0;
}

START_TEST(every_address_is_ipv6_where_the_kernel_has_it) {
    const bool has_ipv6 = close(socket(AF_INET6, SOCK_STREAM, 0)) == 0;
    ck_assert(opens(EVERY_ADDRESS, 0));
    ck_assert_int_eq(taken.ss_family, has_ipv6 ? AF_INET6 : AF_INET);
}
END_TEST

START_TEST(every_address_is_all_of_ipv4_where_ipv6_fails) {
    ck_assert(opens(EVERY_ADDRESS, EADDRNOTAVAIL));
    ck_assert_int_eq(taken.ss_family, AF_INET);
    ck_assert_uint_eq(((const struct sockaddr_in *)&taken)->sin_addr.s_addr, htonl(INADDR_ANY));
}
END_TEST

START_TEST(no_other_ipv6_address_stands_for_ipv4) {
    ck_assert(!opens("::1", EADDRNOTAVAIL));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_address_is_ipv6_where_the_kernel_has_it);
    tcase_add_test(tests, every_address_is_all_of_ipv4_where_ipv6_fails);
    tcase_add_test(tests, no_other_ipv6_address_stands_for_ipv4);
}
