/* Counting games for tests and benchmarks: written out, or drawn from a seed. */
#ifndef TESTS_CORE_MODELS_COUNTING_SAMPLE_H
#define TESTS_CORE_MODELS_COUNTING_SAMPLE_H

#include <rondo/counting.h>

/* The divisors of a rondo_counting_rule, inside its braces. */
#define DIVISORS(...)                                                                              \
    .divisors = (const uint64_t[]){__VA_ARGS__},                                                   \
    .divisor_count = sizeof((uint64_t[]){__VA_ARGS__}) / sizeof(uint64_t)

typedef struct {
    rondo_counting game;
    uint64_t divisors[2][4];
} counting_sample;

/* A number of so many digits, which lasts until the end of the test. */
rondo_int counting_random_number(uint64_t *seed, size_t length);
/* Any combination of options, with n and skip_seats on both sides of what a word holds. */
void counting_random_game(uint64_t *seed, uint64_t largest_divisor, counting_sample *out);

#endif
