#include "core/josephus/play.h"

#include <assert.h>

enum { NUMBERS_PER_WORD = 128 };

/* From the sixth on, prime n is below n (ln n + ln ln n) by Rosser's bound, and so below n log2 n.
 * The 1 is for the first prime. */
static uint64_t limit_for(uint64_t count) {
    return count * word_bits(count) + 1;
}

static uint64_t bit_of(uint64_t odd) {
    return UINT64_C(1) << (odd % NUMBERS_PER_WORD / 2);
}

uint64_t prime_sieve_cost(uint64_t count) {
    return limit_for(count) * PRICE_SIEVED_NUMBER;
}

rondo_status prime_sieve_init(prime_sieve *sieve, uint64_t count, rondo_budget *budget) {
    const uint64_t limit = limit_for(count);
    uint64_t *crossed_out;
    TRY(ALLOCATE(budget, crossed_out, limit / NUMBERS_PER_WORD + 1));
    *sieve = (prime_sieve){limit, crossed_out};
    for (uint64_t prime = 3; prime * prime <= limit; prime = prime_after(sieve, prime)) {
        for (uint64_t multiple = prime * prime; multiple <= limit; multiple += 2 * prime) {
            crossed_out[multiple / NUMBERS_PER_WORD] |= bit_of(multiple);
        }
        TRY(budget_progress(budget, limit / prime / 2 * PRICE_SIEVED_NUMBER));
    }
    return RONDO_OK;
}

uint64_t prime_after(const prime_sieve *sieve, uint64_t number) {
    if (number < 2) {
        return 2;
    }
    uint64_t odd = (number + 1) | 1;
    while (sieve->crossed_out[odd / NUMBERS_PER_WORD] & bit_of(odd)) {
        odd += 2;
    }
    assert(odd <= sieve->limit);
    return odd;
}
