#include "core/josephus/steps.h"

#include "core/josephus/prices.h"

enum { NUMBERS_PER_WORD = 128 };

/* From the sixth on, prime n is below n (ln n + ln ln n) by Rosser's bound, and so below n log2 n.
 * The 1 is for the first prime. */
static uint64_t limit_for(uint64_t count) {
    return count * word_bits(count) + 1;
}

uint64_t josephus_primes_cost(const josephus_rules *rules) {
    const bool needs_primes = rules->k_sequence == RONDO_PRIMES;
    return needs_primes ? limit_for(rules->n.word) * PRICE_SIEVED_NUMBER : 0;
}

/* The sieve of Eratosthenes, with a bit for each odd number. */
static rondo_status find_primes(josephus_rules *rules, rondo_budget *budget) {
    const uint64_t n = rules->n.word;
    const uint64_t limit = limit_for(n);
    uint32_t *primes;
    uint64_t *crossed_out; /* bit i stands for 2 i + 1 */
    TRY(ALLOCATE(budget, primes, n + 1));
    TRY(ALLOCATE(budget, crossed_out, limit / NUMBERS_PER_WORD + 1));
    primes[0] = 1; /* the step of `first_out` */
    primes[1] = 2;
    crossed_out[0] = 1;
    for (uint64_t found = 1, word = 0; found < n;) {
        if (crossed_out[word] == UINT64_MAX) {
            word++;
            continue;
        }
        const unsigned bit = (unsigned)__builtin_ctzll(~crossed_out[word]);
        const uint64_t prime = word * NUMBERS_PER_WORD + 2 * (uint64_t)bit + 1;
        assert(prime <= limit);
        primes[++found] = (uint32_t)prime;
        crossed_out[word] |= UINT64_C(1) << bit;
        uint64_t crossings = 1;
        for (uint64_t odd = prime * prime; odd <= limit; odd += 2 * prime, crossings++) {
            crossed_out[odd / NUMBERS_PER_WORD] |= UINT64_C(1) << (odd % NUMBERS_PER_WORD / 2);
        }
        TRY(budget_progress(budget, crossings * PRICE_SIEVED_NUMBER));
    }
    budget_release(budget, crossed_out);
    rules->primes = primes;
    return RONDO_OK;
}

static rondo_status list_deal(josephus_rules *rules, rondo_budget *budget) {
    rondo_int *steps;
    TRY(ALLOCATE(budget, steps, rules->step_count));
    size_t step = 0;
    for (const char *letter = rules->deal; *letter; letter++) {
        steps[step].word++;
        if (*letter == 'D') {
            step = step + 1 < rules->step_count ? step + 1 : 0;
        }
    }
    rules->steps = steps;
    return RONDO_OK;
}

rondo_status josephus_make_steps(josephus_rules *rules, rondo_budget *budget) {
    if (rules->k_sequence == RONDO_PRIMES) {
        return find_primes(rules, budget);
    }
    return rules->steps ? RONDO_OK : list_deal(rules, budget);
}
