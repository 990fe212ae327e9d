#include "tests/core/models/counting_sample.h"

#include "core/base/integer.h"
#include "core/base/random.h"
#include "tests/support/suite.h"

rondo_int counting_random_number(uint64_t *seed, size_t length) {
    char digits[RONDO_MAX_DIGITS + 1] = {0};
    const uint64_t style = random_below(seed, 4); /* long runs of 9 or 0 bring carries near */
    for (size_t i = 0; i < length; i++) {
        const bool run = style < 2 && i > 0 && i + 2 < length;
        digits[i] = (char)('0' + (run ? 9 * style : (i == 0) + random_below(seed, 10 - (i == 0))));
    }
    return number(digits);
}

static rondo_counting_rule random_rule(uint64_t *seed, uint64_t divisors[4], uint64_t largest) {
    rondo_counting_rule rule = {divisors, random_below(seed, 2) ? 1 : random_below(seed, 4), 0};
    for (size_t i = 0; i < rule.divisor_count; i++) {
        divisors[i] =
            1 + random_below(seed, random_below(seed, 2) ? word_min(largest, 12) : largest);
    }
    for (uint64_t count = random_below(seed, 5); count > 2; count--) {
        rule.digits |= 1U << (random_below(seed, 4) ? random_below(seed, 10) : 0);
    }
    return rule;
}

void counting_random_game(uint64_t *seed, uint64_t largest_divisor, counting_sample *out) {
    const uint64_t skips[] = {0, 1, 1, 2, 37, UINT64_C(1) << 50, UINT64_MAX - 1, UINT64_MAX};
    const rondo_int sizes[] = {int_of(1),
                               int_of(2 + random_below(seed, 12)),
                               int_of(1337),
                               int_of(UINT64_MAX),
                               number("18446744073709551616"),
                               counting_random_number(seed, 21 + random_below(seed, 980))};
    rondo_counting *game = &out->game;
    game->n = sizes[random_below(seed, COUNT_OF(sizes))];
    game->start =
        int_of(random_below(seed, 3) ? random_below(seed, game->n.word) : game->n.word - 1);
    game->direction = random_below(seed, 2) ? RONDO_CLOCKWISE : RONDO_COUNTERCLOCKWISE;
    game->reverse = random_rule(seed, out->divisors[0], largest_divisor);
    game->skip = random_rule(seed, out->divisors[1], largest_divisor);
    game->skip_seats = skips[random_below(seed, COUNT_OF(skips))];
    game->clap = (rondo_counting_rule){0};
}
