#include "core/line/rules.h"

bool line_rules_init(line_rules *rules, const rondo_line *line) {
    if (!line || (line->k_cycle_length > 0 && !line->k_cycle)) {
        return false;
    }
    rules->line = *line;
    if (line->k_cycle_length == 0) {
        rules->line.k_cycle = &rules->line.k;
        rules->line.k_cycle_length = 1;
    }
    if (line->passes == 0) {
        rules->line.passes = UINT64_MAX;
    }
    rules->smallest_step = rules->largest_step = rules->line.k_cycle[0];
    for (size_t i = 1; i < line->k_cycle_length; i++) {
        rules->smallest_step = int_min(rules->smallest_step, line->k_cycle[i]);
        rules->largest_step = int_max(rules->largest_step, line->k_cycle[i]);
    }
    if (line->n.word == 0 || rules->smallest_step.word == 0 || !int_within_limit(line->n) ||
        !int_within_limit(rules->largest_step)) {
        return false;
    }
    rules->fewest = int_of(line->keep);
    if (!line->first_leaves) {
        /* A pass never takes the first k - 1, so the line cannot get shorter than that. */
        const rondo_int spared = int_sub(rules->smallest_step, int_of(1), &rules->fewest_slot);
        rules->fewest = int_max(rules->fewest, spared);
    }
    rules->fewest = int_min(rules->fewest, line->n);
    rules->wide_passes = line->n.big ? line_most_passes(rules, line->n, int_of(UINT64_MAX)) : 0;
    return true;
}

/* Bounds the passes from `longer` to `shorter`, if each takes max(1, length / k) people or more. */
static uint64_t most_passes_with(rondo_int k, rondo_int longer, rondo_int shorter) {
    if (int_compare(longer, shorter) <= 0) {
        return 0;
    }
    int_slot slots[2];
    const rondo_int first_takes = int_div(longer, k, &slots[0]);
    const rondo_int last_takes = int_div(shorter, k, &slots[1]);

    /* From k * 2^(j+1) down to k * 2^j, each pass takes 2^j or more, so k passes are enough. */
    const uint64_t halvings = int_bits(first_takes) - int_bits(last_takes) + 1;

    /* Over a short stretch, (longer - shorter) / last_takes + 1 is the better bound. */
    const rondo_int leavers = int_sub(longer, shorter, &slots[0]);
    const rondo_int at_that_rate = int_div(leavers, int_max(last_takes, int_of(1)), &slots[0]);
    return word_min(saturating_mul(k.word, halvings), saturating_add(at_that_rate.word, 1));
}

uint64_t line_most_passes(const line_rules *rules, rondo_int longer, rondo_int shorter) {
    const uint64_t steps = rules->line.k_cycle_length;
    shorter = int_max(shorter, rules->fewest);

    /* The smallest step comes once in each cycle, and the other passes can only help it. */
    const uint64_t cycles = most_passes_with(rules->smallest_step, longer, shorter);

    /* Or count apart the passes that take someone, and those whose step is longer than the line. */
    uint64_t passes = most_passes_with(rules->largest_step, longer, shorter);
    if (!rules->line.first_leaves) {
        const rondo_int short_line = int_min(longer, rules->largest_step);
        const uint64_t late_cycles = most_passes_with(rules->smallest_step, short_line, shorter);
        passes = saturating_add(passes, saturating_mul(late_cycles, steps));
    }
    return word_min(word_min(passes, saturating_mul(cycles, steps)), rules->line.passes);
}
