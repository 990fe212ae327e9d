#include <rondo/shuffle.h>

#include "core/base/word.h"
#include "tests/support/suite.h"

/* The first outputs of SplitMix64 from the seed 1234567, as Rosetta Code publishes them. */
static const uint64_t PUBLISHED[] = {6457827717110365317U, 3203168211198807973U,
                                     9817491932198370423U, 4593380528125082431U,
                                     16408922859458223821U};

START_TEST(it_follows_the_published_method) {
    for (size_t n = 0; n <= COUNT_OF(PUBLISHED) + 1; n++) {
        size_t wanted[] = {0, 1, 2, 3, 4, 5};
        size_t order[] = {0, 1, 2, 3, 4, 5};
        for (size_t drawn = 0; drawn < COUNT_OF(PUBLISHED) && drawn + 1 < n; drawn++) {
            const size_t i = n - 1 - drawn;
            const size_t j = (size_t)((uint128)PUBLISHED[drawn] * (i + 1) >> 64);
            const size_t at_j = wanted[j];
            wanted[j] = wanted[i];
            wanted[i] = at_j;
        }
        rondo_shuffle(1234567, n, order);
        for (size_t i = 0; i < COUNT_OF(order); i++) {
            ck_assert_uint_eq(order[i], wanted[i]);
        }
    }
}
END_TEST

/* People choose seeds such as 1, 2, 3, so those must be fair too. */
START_TEST(every_seating_of_four_comes_about_equally_often) {
    enum { SEATINGS = 24, EACH = 10000, CHI_SQUARED_AT_ONE_IN_1000 = 50 };
    int times[4 * 4 * 4 * 4] = {0};
    for (uint64_t seed = 0; seed < (uint64_t)SEATINGS * EACH; seed++) {
        size_t order[4];
        rondo_shuffle(seed, 4, order);
        times[order[0] << 6 | order[1] << 4 | order[2] << 2 | order[3]]++;
    }
    int seen = 0;
    int squares = 0;
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        seen += times[i] > 0;
        squares += times[i] > 0 ? (times[i] - EACH) * (times[i] - EACH) : 0;
    }
    ck_assert_int_eq(seen, SEATINGS);
    ck_assert_int_lt(squares / EACH, CHI_SQUARED_AT_ONE_IN_1000);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, it_follows_the_published_method);
    tcase_add_test(tests, every_seating_of_four_comes_about_equally_often);
}
