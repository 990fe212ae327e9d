/* The game played on the length of the line alone, and the way back from a place to its seat.
 *
 * A place is a position in the line as a pass finds it, from 0 at the end where the pass begins. */
#ifndef CORE_LINE_PASSES_H
#define CORE_LINE_PASSES_H

#include "core/line/rules.h"

typedef struct {
    rondo_int value;
    uint64_t reciprocal; /* 2^64 / value, rounded down */
} line_divisor;

/* Points into itself, so it is not to be copied. */
typedef struct {
    const line_rules *rules;
    uint64_t number;         /* from 1; before the first pass it is 0, and nobody leaves */
    size_t step;             /* the index of its k in k_cycle */
    line_divisor k;          /* that step, once a pass has been played */
    reciprocal by_k;         /* for playing in stretches */
    rondo_int before, after; /* the length of the line */
    uint8_t *last_left;      /* with `alternate`, a bit for each pass: the last in line left */
    uint64_t most_passes;
    int_slot slots[2];
} line_pass;

/* Stands before the first of up to `most_passes` passes. */
rondo_status line_pass_init(line_pass *pass, const line_rules *rules, uint64_t most_passes,
                            rondo_budget *budget);
/* Plays on until a pass leaves fewer than `length`, or is the last of the game. */
rondo_status line_pass_play_below(line_pass *pass, rondo_int length, rondo_budget *budget);

static inline rondo_int line_pass_k(const line_pass *pass) {
    return pass->rules->line.k_cycle[pass->step];
}

static inline bool line_pass_is_from_far_end(const line_pass *pass) {
    return pass->rules->line.alternate && pass->number > 0 && pass->number % 2 == 0;
}

/* The place of whoever leaves in this pass after `earlier` others have. */
rondo_int line_leaver_place(const line_pass *pass, rondo_int earlier, int_slot *slot);
/* The place of whoever stays in this pass with `lower` such people on lower seats. */
rondo_int line_stayer_place(const line_pass *pass, uint64_t lower, int_slot *slot);

static inline int_slot *line_slot_at(int_slot *slots, size_t index) {
    return slots ? &slots[index] : NULL;
}

/* Turns places of this pass into seats. Each has a slot, unless n fits a word. */
rondo_status line_places_to_seats(const line_pass *pass, rondo_int *places, int_slot *slots,
                                  size_t count, rondo_budget *budget);

#endif
