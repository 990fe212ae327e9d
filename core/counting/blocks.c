/* For digit rules, which never repeat.
 *
 * The 10^d numbers that begin with a prefix p make a block of level d. Its move depends only on p
 * modulo the lcm of the divisors (its row), and on the effects of the digits of p (its state). A
 * block is ten blocks of the level below, and the numbers below 2,043 are
 *
 *     level 3:  1 to 999, 1xxx      level 1:  200x, 201x, 202x, 203x
 *     level 2:  nothing             level 0:  2040, 2041, 2042
 *
 * Leading zeros are not digits, so each level has one more cell, for the numbers 1 to 10^d - 1.
 * Cost: digits * lcm * states * 10 additions. */

#include "core/counting/blocks.h"

#include <string.h>

#include "core/counting/effects.h"
#include "core/counting/method.h"
#include "core/counting/move.h"

/* The digits that ten neighbouring blocks have in common. */
typedef struct {
    uint32_t first_row; /* the row of the first of those blocks */
    uint8_t state;
    bool empty; /* there are no such digits, so a 0 after them would be a leading zero */
} prefix;

/* ---- Cells ---- */

static mp_limb_t *cell_at(const counting_blocks *self, const blocks_level *level, size_t row,
                          unsigned state) {
    assert(row <= level->rows && state < self->states);
    return level->cells + (row * self->states + state) * level->width;
}

/* The cell for the numbers 1 to 10^d - 1, which follows the last row. */
static mp_limb_t *short_numbers_cell(const counting_blocks *self, const blocks_level *level) {
    return cell_at(self, level, level->rows, 0);
}

/* move_then for cells. */
static inline void cell_then(mp_limb_t *result, const mp_limb_t *first, const mp_limb_t *next,
                             size_t width) {
    if (width == 1) {
        /* (x ^ turned) - turned is -x or x. A branch here would often be mispredicted. */
        const mp_limb_t turned = -(first[0] & 1);
        result[0] = first[0] + ((next[0] ^ turned) - turned);
    } else if (first[0] & 1) {
        mpn_sub_n(result, first, next, (mp_size_t)width);
    } else {
        mpn_add_n(result, first, next, (mp_size_t)width);
    }
}

static bool cell_is_negative(const mp_limb_t *cell, size_t width) {
    return cell[width - 1] >> 63;
}

static void cell_widen(mp_limb_t *cell, size_t width, size_t new_width) {
    for (size_t i = width; i < new_width; i++) {
        cell[i] = -(mp_limb_t)cell_is_negative(cell, width);
    }
}

/* Overwrites the cell. */
static void cell_to_move(mp_limb_t *cell, size_t width, mpz_ptr move) {
    const mp_size_t size = (mp_size_t)width;
    const bool negative = cell_is_negative(cell, width);
    if (negative) {
        mpn_neg(cell, cell, size);
    }
    mpz_t view;
    mpz_set(move, mpz_roinit_n(view, cell, negative ? -size : size));
}

static unsigned state_after(const counting_blocks *self, unsigned state, unsigned digit) {
    return state | (unsigned)self->rules.digit_effects[digit] >> self->shift;
}

static inline void join_cells(const counting_blocks *self, const blocks_level *level, prefix from,
                              unsigned end, mp_limb_t *restrict sum, size_t width) {
    memset(sum, 0, width * sizeof *sum);
    size_t row = from.first_row;
    for (unsigned digit = 0; digit < end; digit++) {
        const mp_limb_t *part = cell_at(self, level, row, state_after(self, from.state, digit));
        if (from.empty && digit == 0) {
            part = short_numbers_cell(self, level);
        }
        cell_then(sum, sum, part, width);
        if (++row == level->rows) {
            row = 0;
        }
    }
}

/* Sets `sum` to the move of the blocks of `level` that continue the prefix with 0 to end - 1. */
static inline void join(const counting_blocks *self, const blocks_level *level, prefix from,
                        unsigned end, mp_limb_t *sum, size_t sum_width) {
    assert(level->width <= sum_width);
    if (level->width == 1) {
        join_cells(self, level, from, end, sum, 1); /* the constant keeps the sum in a register */
    } else {
        join_cells(self, level, from, end, sum, level->width);
    }
    cell_widen(sum, level->width, sum_width);
}

/* ---- Layout and cost ---- */

/* Writes count + 1, whose digits say which blocks make up 1 to `count`. Returns their number. */
static size_t format_end(rondo_int count, char digits[RONDO_INT_TEXT_SIZE]) {
    int_slot slot;
    return rondo_int_format(int_add(count, int_of(1), &slot), digits);
}

void counting_blocks_init(counting_blocks *self, const counting_rules *rules, rondo_int last,
                          bool reusable) {
    char digits[RONDO_INT_TEXT_SIZE];
    self->rules = *rules;
    self->reusable = reusable;
    self->shift = rules->by_digit == SKIPS;
    self->states = (rules->by_digit >> self->shift) + 1;
    self->level_count = format_end(last, digits);
    self->built = 0;

    /* A prefix p counts as p * 10^d, so each level can drop a factor 2 and a 5 from the modulus. */
    const uint128 period = counting_period(rules);
    uint32_t modulus = period < UINT32_MAX ? (uint32_t)period : UINT32_MAX;
    for (size_t d = 0; d < self->level_count; d++) {
        /* Ten blocks move at most 2 * 10^(d+1) * (1 + skip_seats) + 1, and log2(10) < 3.322. */
        const size_t bits = (d + 1) * 3322 / 1000 + 3 + word_bits(rules->skip_seats);
        self->levels[d] = (blocks_level){.rows = modulus, .width = (uint32_t)(bits + 63) / 64};
        if (modulus % 2 == 0) {
            modulus /= 2;
        }
        if (modulus % 5 == 0) {
            modulus /= 5;
        }
    }
    /* The highest levels have fewer prefixes than residues. */
    uint64_t largest = 0;
    for (size_t d = self->level_count; d-- > 0 && largest < UINT32_MAX;) {
        largest = largest * 10 + (uint64_t)(digits[self->level_count - 1 - d] - '0');
        self->levels[d].rows = (uint32_t)word_min(self->levels[d].rows, largest + 1);
    }
}

static size_t level_limbs(const counting_blocks *self, size_t d) {
    return ((size_t)self->levels[d].rows * self->states + 1) * self->levels[d].width;
}

static uint64_t row_cost(const counting_blocks *self, size_t d) {
    const uint64_t memory = PRICE_TABLE_LIMB * (uint64_t)self->levels[d].width;
    if (d == 0) {
        return self->states * (memory + PRICE_TABLE_NUMBER);
    }
    return self->states * (memory + price_of_join(self->levels[d - 1].width));
}

uint64_t counting_blocks_build_cost(const counting_blocks *self) {
    uint64_t cost = PRICE_TABLE + multiples_cost(&self->rules, self->levels[0].rows);
    size_t held = 0;
    for (size_t d = 0; d < self->level_count; d++) {
        held += level_limbs(self, d);
        if (d >= 2 && !self->reusable) {
            held -= level_limbs(self, d - 2);
        }
        if (held > BLOCKS_MAX_BYTES / sizeof(mp_limb_t)) {
            return UINT64_MAX;
        }
        cost += PRICE_TABLE_LEVEL + self->levels[d].rows * row_cost(self, d);
    }
    return cost;
}

uint64_t counting_blocks_look_up_cost(const counting_blocks *self) {
    /* An average digit joins half of the ten cells. */
    const uint64_t half_a_join = price_of_join(self->levels[self->level_count - 1].width) / 2;
    return PRICE_LOOK_UP + self->level_count * (PRICE_LOOK_UP_LEVEL + half_a_join);
}

/* ---- Building ---- */

static rondo_status fill_single_numbers(const counting_blocks *self, rondo_budget *budget) {
    const blocks_level *level = &self->levels[0];
    assert(level->width <= 2);
    counting_multiples multiples;
    multiples_start(&multiples, &self->rules, int_of(0));
    unsigned effects = 0;
    for (size_t i = 0; i < self->rules.divisor_count; i++) {
        effects |= self->rules.divisors[i].effects; /* every divisor divides the numbers of row 0 */
    }
    for (size_t row = 0; row < level->rows; row++) {
        for (unsigned state = 0; state < self->states; state++) {
            const uint128 move = (uint128)move_of(&self->rules, effects | state << self->shift);
            mp_limb_t *cell = cell_at(self, level, row, state);
            cell[level->width - 1] = (mp_limb_t)(move >> 64); /* overwritten if the width is 1 */
            cell[0] = (mp_limb_t)move;
        }
        effects = multiples_step(&multiples);
        TRY(budget_progress(budget, row_cost(self, 0)));
    }
    return RONDO_OK;
}

static rondo_status fill_from_below(const counting_blocks *self, size_t d, rondo_budget *budget) {
    const blocks_level *level = &self->levels[d];
    const blocks_level *below = level - 1;
    const uint64_t units = row_cost(self, d);
    join(self, below, (prefix){.empty = true}, 10, short_numbers_cell(self, level), level->width);
    for (uint32_t row = 0; row < level->rows; row++) {
        const uint32_t first_row = row * 10 % below->rows;
        for (uint8_t state = 0; state < self->states; state++) {
            join(self, below, (prefix){first_row, state, false}, 10,
                 cell_at(self, level, row, state), level->width);
        }
        TRY(budget_progress(budget, units));
    }
    return RONDO_OK;
}

static rondo_status build_next_level(counting_blocks *self, rondo_budget *budget) {
    const size_t d = self->built++;
    if (d >= 2 && !self->reusable) {
        budget_release(budget, self->levels[d - 2].cells);
    }
    TRY(ALLOCATE(budget, self->levels[d].cells, level_limbs(self, d)));
    if (d == 0) {
        return fill_single_numbers(self, budget);
    }
    return fill_from_below(self, d, budget);
}

/* ---- Looking up ---- */

/* Sets prefixes[d] to the digits that stand before the digit of level d. */
static void find_prefixes(const counting_blocks *self, const char *digits, size_t length,
                          prefix *prefixes) {
    uint32_t row = 0;
    unsigned state = 0;
    for (size_t d = length; d-- > 0; digits++) {
        const unsigned digit = (unsigned)(*digits - '0');
        prefixes[d] = (prefix){row * 10 % self->levels[d].rows, (uint8_t)state, d == length - 1};
        row = (row * 10 + digit) % self->levels[d].rows;
        state = state_after(self, state, digit);
    }
}

rondo_status counting_blocks_look_up(counting_blocks *self, rondo_int count, rondo_budget *budget,
                                     mpz_ptr move) {
    char digits[RONDO_INT_TEXT_SIZE];
    prefix prefixes[RONDO_INT_TEXT_SIZE];
    const size_t length = format_end(count, digits);
    assert(length <= self->level_count && (self->reusable || self->built == 0));
    find_prefixes(self, digits, length, prefixes);

    const size_t width = self->levels[length - 1].width;
    mp_limb_t total[INT_MAX_LIMBS];
    mp_limb_t earlier[INT_MAX_LIMBS];
    mpn_zero(total, (mp_size_t)width);
    /* Levels are built from the lowest up, so each one's blocks go in front of the total. */
    for (size_t d = 0; d < length; d++) {
        if (d == self->built) {
            TRY(build_next_level(self, budget));
        }
        const unsigned digit = (unsigned)(digits[length - 1 - d] - '0');
        join(self, &self->levels[d], prefixes[d], digit, earlier, width);
        cell_then(total, earlier, total, width);
    }
    cell_to_move(total, width, move);
    return budget_progress(budget, counting_blocks_look_up_cost(self));
}

/* ---- As a method of its own ---- */

static uint64_t cost(const counting_run *run) {
    counting_blocks blocks;
    counting_blocks_init(&blocks, &run->rules, run->count, false);
    return saturating_add(counting_blocks_build_cost(&blocks),
                          counting_blocks_look_up_cost(&blocks));
}

static rondo_status play(const counting_run *run, rondo_budget *budget, mpz_ptr move) {
    counting_blocks blocks;
    counting_blocks_init(&blocks, &run->rules, run->count, false);
    return counting_blocks_look_up(&blocks, run->count, budget, move);
}

const counting_method counting_by_blocks = {cost, play};
