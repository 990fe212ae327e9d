/* Undoing a turn adds one to the size, and then gap = (gap - spared) mod size, where spared is
 * k - 1. The loops here do that with no division instruction. */
#include "core/josephus/steady.h"

#include <assert.h>

#include "core/base/compiler.h"
#include "core/josephus/prices.h"

enum { MOVES_PER_POLL = 4096 };

/* Each move needs the result of the one before, so the order of its sums sets the speed. This keeps
 * the compiler from regrouping them, and emits no instruction. */
static inline uint64_t as_written(uint64_t value) {
    __asm__("" : "+r"(value));
    return value;
}

/* ---- Sizes below k, where every turn wraps round ---- */

/* (gap - amount) mod size. A branch would often be mispredicted, so both results are computed. */
static uint64_t subtract_modulo(uint64_t gap, uint64_t amount, uint64_t size) {
    assert(gap < size && amount < size);
    const uint64_t wrapped = as_written(gap + as_written(size - amount));
    const uint64_t straight = as_written(gap - amount);
    return gap < amount ? wrapped : straight;
}

static josephus_lane undo_by_division(josephus_lane lane, uint64_t target, uint64_t spared) {
    while (lane.size < target) {
        lane.size++;
        lane.gap = subtract_modulo(lane.gap, word_remainder(spared, lane.size), lane.size);
    }
    return lane;
}

/* spared mod size = spared - quotient * size. Over a run of sizes that share the quotient, the
 * remainder therefore falls by the quotient at each turn. */
static josephus_lane undo_by_runs(josephus_lane lane, uint64_t target, uint64_t spared) {
    while (lane.size < target) {
        const uint64_t quotient = word_quotient(spared, lane.size + 1);
        uint64_t remainder = spared - quotient * (lane.size + 1);
        const uint64_t run_end = word_min(target, word_quotient(spared, quotient));
        while (lane.size < run_end) {
            lane.size++;
            lane.gap = subtract_modulo(lane.gap, remainder, lane.size);
            remainder -= quotient;
        }
    }
    return lane;
}

static rondo_status grow_below_k(josephus_lane *lane, uint64_t target, uint64_t k,
                                 rondo_budget *budget) {
    target = word_min(target, k - 1);
    while (lane->size < target) {
        const uint64_t before = lane->size;
        const uint64_t end = before + word_min(target - before, MOVES_PER_POLL);
        if (before < josephus_runs_begin(k)) {
            *lane = undo_by_division(*lane, word_min(end, josephus_runs_begin(k)), k - 1);
            TRY(budget_progress(budget, (lane->size - before) * PRICE_DIVIDED_TURN));
        } else {
            *lane = undo_by_runs(*lane, end, k - 1);
            TRY(budget_progress(budget, (lane->size - before) * PRICE_RUN_TURN));
        }
    }
    return RONDO_OK;
}

/* ---- Sizes from k up, where only the turns that wrap round need any work ---- */

/* Below this, the sum of a gap, a size and a quotient fits a word. */
#define QUICK_LIMIT (UINT64_C(1) << 62)

/* Undoes the gap / spared turns that do not wrap round, and then the one that does. */
static void jump_and_wrap(josephus_lane *lane, uint64_t target, uint64_t spared) {
    const uint64_t turns = word_min(lane->gap / spared, target - lane->size);
    lane->gap -= turns * spared;
    lane->size += turns;
    if (lane->size < target) {
        lane->size++;
        lane->gap += lane->size - spared;
    }
}

ALWAYS_INLINE bool all_below(const uint64_t *values, const uint64_t *limits, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (values[i] >= limits[i]) {
            return false;
        }
    }
    return true;
}

/* Leaves the size as it is, and lets the gap grow by `spared` for each turn that the size is
 * behind. The true size at the next wrap is then size + gap / spared, and the wrap adds one more
 * than that:
 *
 *     gap += size + gap / spared + 1
 *
 * This is the recurrence of Concrete Mathematics, section 3.3, less a multiple of k - 1 so that it
 * fits a word. It stops when a lane nears its target or QUICK_LIMIT, and returns the number of
 * wraps. jump_and_wrap then brings the size up to date. */
ALWAYS_INLINE uint64_t wrap_quickly(josephus_lane *lanes, size_t count, uint64_t target,
                                    uint64_t spared, reciprocal by) {
    uint64_t gaps[JOSEPHUS_LANES];
    uint64_t limits[JOSEPHUS_LANES];
    for (size_t i = 0; i < count; i++) {
        const uint64_t at_target = saturating_mul(target - lanes[i].size, spared);
        gaps[i] = lanes[i].gap;
        limits[i] = lanes[i].size < QUICK_LIMIT ? word_min(at_target, QUICK_LIMIT) : 0;
    }
    uint64_t wraps = 0;
    for (; wraps < MOVES_PER_POLL && all_below(gaps, limits, count); wraps++) {
        for (size_t i = 0; i < count; i++) {
            gaps[i] = as_written(gaps[i] + lanes[i].size + 1) + word_divide(gaps[i], by);
        }
    }
    for (size_t i = 0; i < count; i++) {
        lanes[i].gap = gaps[i];
    }
    return wraps;
}

/* Goes on until one of the lanes is at the target. */
ALWAYS_INLINE rondo_status grow(josephus_lane *lanes, size_t count, uint64_t target, uint64_t k,
                                rondo_budget *budget) {
    bool arrived = false;
    for (size_t i = 0; i < count; i++) {
        assert(lanes[i].gap < lanes[i].size && lanes[i].size <= target);
        TRY(grow_below_k(&lanes[i], target, k, budget));
        if (k == 1) {
            lanes[i].size = target; /* nobody is spared, so the gap never changes */
        }
        arrived |= lanes[i].size == target;
    }
    if (arrived) {
        return RONDO_OK;
    }
    const bool has_reciprocal = k > 2;
    const reciprocal by = has_reciprocal ? reciprocal_of(k - 1) : (reciprocal){0};
    while (!arrived) {
        uint64_t wraps = 0;
        if (has_reciprocal) {
            wraps = wrap_quickly(lanes, count, target, k - 1, by);
        }
        for (size_t i = 0; i < count; i++) {
            jump_and_wrap(&lanes[i], target, k - 1);
            arrived |= lanes[i].size == target;
        }
        const uint64_t each = count == 1 ? PRICE_WRAP : PRICE_SHARED_WRAP;
        TRY(budget_progress(budget, count * (wraps * each + PRICE_DIVIDED_WRAP)));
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
