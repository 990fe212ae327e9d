/* A seating at random, which anyone can repeat from its seed. */
#ifndef RONDO_SHUFFLE_H
#define RONDO_SHUFFLE_H

#include <rondo/common.h>

/* Fills `order` with 0 to n - 1 and shuffles it, so that order[seat] is who sits there.
 *
 * A seed gives the same order in every release. The state of SplitMix64 begins at the seed. Then
 * for i from n - 1 down to 1, places i and j change over, where j = floor(next * (i + 1) / 2^64).
 * It takes a few nanoseconds a seat and no memory, so it needs no budget. */
RONDO_API void rondo_shuffle(uint64_t seed, size_t n, size_t *order);

#endif
