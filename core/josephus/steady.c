/* Undoing a turn adds one to the size and takes k - 1 from the gap, modulo the new size.
 *
 * While the size is below k, every turn wraps round. (k - 1) mod size then falls by a constant
 * over long runs of sizes, so a turn costs a subtraction and no division.
 *
 * From k up, only the turns that wrap need a look. Let the size stand still, and the gap hold the
 * turns not yet taken, k - 1 to each. The next wrap then comes at size + gap / (k - 1), and adds
 * that size and one to the gap. This is the recurrence of Concrete Mathematics, section 3.3, less a
 * multiple of k - 1 so that it fits a word; the division is a product with a reciprocal. */
#include "core/josephus/steady.h"

#include "core/josephus/cost.h"
#include "core/josephus/variable.h"

enum { STEPS_PER_POLL = 4096 };

/* Each step below waits for the one before, so the order of its sums sets the speed. This keeps the
 * compiler from regrouping them, and emits no instruction. */
static inline uint64_t as_written(uint64_t value) {
    __asm__("" : "+r"(value));
    return value;
}

/* ---- Sizes below k ---- */

/* Both outcomes are worked out side by side: which it will be cannot be predicted. */
static uint64_t subtract_round(uint64_t gap, uint64_t amount, uint64_t size) {
    const uint64_t wrapped = as_written(gap + as_written(size - amount));
    const uint64_t straight = as_written(gap - amount);
    return gap < amount ? wrapped : straight;
}

static josephus_lane undo_by_division(josephus_lane lane, uint64_t target, uint64_t spared) {
    while (lane.size < target) {
        lane.size++;
        lane.gap = subtract_round(lane.gap, spared % lane.size, lane.size);
    }
    return lane;
}

static josephus_lane undo_by_runs(josephus_lane lane, uint64_t target, uint64_t spared) {
    while (lane.size < target) {
        const uint64_t fall = spared / (lane.size + 1);
        uint64_t amount = spared % (lane.size + 1);
        for (const uint64_t end = word_min(target, spared / fall); lane.size < end;
             amount -= fall) {
            lane.gap = subtract_round(lane.gap, amount, ++lane.size);
        }
    }
    return lane;
}

static rondo_status undo_every_turn(josephus_lane *lane, uint64_t target, uint64_t k,
                                    rondo_budget *budget) {
    target = word_min(target, k - 1);
    while (lane->size < target) {
        const bool runs = lane->size >= josephus_runs_begin(k);
        const uint64_t end = runs ? target : word_min(target, josephus_runs_begin(k));
        const uint64_t turns = word_min(end - lane->size, STEPS_PER_POLL);
        *lane = (runs ? undo_by_runs : undo_by_division)(*lane, lane->size + turns, k - 1);
        TRY(budget_progress(budget, turns * (runs ? COST_RUN_TURN : COST_DIVIDED_TURN)));
    }
    return RONDO_OK;
}

/* ---- Sizes from k up ---- */

/* Below this, a gap, a size and a quotient add up to a word, and a reciprocal is exact. */
#define ROOMY (UINT64_C(1) << 62)

typedef struct {
    uint64_t factor;
    unsigned shift;
} reciprocal;

/* `divisor` is 2 or more. The method is Granlund and Montgomery's. */
static reciprocal reciprocal_of(uint64_t divisor) {
    const unsigned shift = word_bits((divisor - 1) >> 1);
    return (reciprocal){(uint64_t)(((uint128)1 << (64 + shift)) / divisor) + 1, shift};
}

static uint64_t divide(uint64_t dividend, reciprocal by) {
    return (uint64_t)(((uint128)dividend * by.factor) >> 64) >> by.shift;
}

/* Takes the turns that the gap holds, and the wrap that follows. */
static void jump_and_wrap(josephus_lane *lane, uint64_t target, uint64_t spared) {
    const uint64_t turns = word_min(lane->gap / spared, target - lane->size);
    lane->gap -= turns * spared;
    lane->size += turns;
    if (lane->size < target) {
        lane->gap += ++lane->size - spared;
    }
}

SPECIALISED bool all_below(const uint64_t *values, const uint64_t *limits, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (values[i] >= limits[i]) {
            return false;
        }
    }
    return true;
}

/* Wraps until a lane nears its target or the end of a word, and returns how many times. */
SPECIALISED uint64_t wrap_quickly(josephus_lane *lanes, size_t count, uint64_t target,
                                  uint64_t spared, reciprocal by) {
    uint64_t gaps[JOSEPHUS_LANES];
    uint64_t limits[JOSEPHUS_LANES];
    for (size_t i = 0; i < count; i++) {
        const uint64_t at_target = saturating_mul(target - lanes[i].size, spared);
        gaps[i] = lanes[i].gap;
        limits[i] = lanes[i].size < ROOMY ? word_min(at_target, ROOMY) : 0;
    }
    uint64_t wraps = 0;
    for (; wraps < STEPS_PER_POLL && all_below(gaps, limits, count); wraps++) {
        for (size_t i = 0; i < count; i++) {
            gaps[i] = as_written(gaps[i] + lanes[i].size + 1) + divide(gaps[i], by);
        }
    }
    for (size_t i = 0; i < count; i++) {
        lanes[i].gap = gaps[i];
    }
    return wraps;
}

/* Goes on until one of the lanes is at the target. */
SPECIALISED rondo_status grow(josephus_lane *lanes, size_t count, uint64_t target, uint64_t k,
                              rondo_budget *budget) {
    bool arrived = false;
    for (size_t i = 0; i < count; i++) {
        TRY(undo_every_turn(&lanes[i], target, k, budget));
        lanes[i].size = k == 1 ? target : lanes[i].size; /* nobody is spared, so no gap changes */
        arrived |= lanes[i].size == target;
    }
    const reciprocal by = k > 2 && !arrived ? reciprocal_of(k - 1) : (reciprocal){0};
    while (!arrived) {
        const uint64_t wraps = k > 2 ? wrap_quickly(lanes, count, target, k - 1, by) : 0;
        for (size_t i = 0; i < count; i++) {
            jump_and_wrap(&lanes[i], target, k - 1);
            arrived |= lanes[i].size == target;
        }
        const uint64_t each = count == 1 ? COST_WRAP : COST_SHARED_WRAP;
        TRY(budget_progress(budget, count * (wraps * each + COST_DIVIDED_WRAP)));
    }
    return RONDO_OK;
}

rondo_status josephus_grow(josephus_lane *lane, uint64_t target, uint64_t k, rondo_budget *budget) {
    return grow(lane, 1, target, k, budget);
}

rondo_status josephus_grow_together(josephus_lane lanes[JOSEPHUS_LANES], uint64_t target,
                                    uint64_t k, rondo_budget *budget) {
    TRY(grow(lanes, JOSEPHUS_LANES, target, k, budget));
    for (size_t i = 0; i < JOSEPHUS_LANES; i++) {
        if (lanes[i].size < target) {
            TRY(josephus_grow(&lanes[i], target, k, budget));
        }
    }
    return RONDO_OK;
}
