/* What the files of the line solver share. README.md gives the overview. */
#ifndef CORE_LINE_LINE_H
#define CORE_LINE_LINE_H

#include <assert.h>

#include <rondo/line.h>

#include "core/base/bit_circle.h"
#include "core/base/integer.h"

/* ---- rules.c: a line that has been checked, and what is known before it is played ---- */

/* Points into itself, so it is not to be copied. */
typedef struct {
    rondo_line line; /* always has a k_cycle, and a limit on the passes */
    rondo_int smallest_step, largest_step;
    rondo_int fewest;     /* no pass begins with so many left, or fewer; at most n */
    uint64_t wide_passes; /* at most so many begin with a length that does not fit a word */
    int_slot fewest_slot;
} line_rules;

/* Returns whether the line is valid. */
bool line_rules_init(line_rules *rules, const rondo_line *line);

/* An upper bound on the passes that take the line from `longer` people down to `shorter`, or to the
 * end of the game. UINT64_MAX stands for that or more. */
uint64_t line_most_passes(const line_rules *rules, rondo_int longer, rondo_int shorter);

/* ---- passes.c ----
 *
 * The game played on the length of the line alone, and the way back from a place to its seat.
 *
 * A place is a position in the line as a pass finds it, from 0 at the end where the pass begins. */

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

/* Turns places of this pass into seats. Each has a slot, unless n fits a word. */
rondo_status line_places_to_seats(const line_pass *pass, rondo_int *places, int_slot *slots,
                                  size_t count, rondo_budget *budget);

/* ---- seats.c ----
 *
 * The passes say which places leave. A place becomes a seat either by going back through the
 * earlier passes, or by a pick from a circle of bits that has followed every turn. */

enum { LINE_BATCH = 128 }; /* the most seats that are found at once */

typedef struct {
    uint64_t passes; /* at most so many are played */
    bool on_circle;
    uint64_t cost;
} line_plan;

/* Chooses the cheaper way to `seats` seats: `batches` trips back, or `picks` picks. */
line_plan line_plan_seats(const line_rules *rules, uint64_t passes, uint64_t seats,
                          uint64_t batches, uint64_t picks);

/* A game under way. The caller sets the first two members, and zeroes the rest. */
typedef struct {
    rondo_budget *budget;
    line_rules rules;
    line_pass pass;
    rondo_int remaining; /* after the last turn that was played */
    int_slot remaining_slot;
    bool on_circle;
    bit_circle circle;
    int_slot *slots; /* for a batch of seats; NULL if n fits a word */
} line_game;

static inline int_slot *line_slot_at(int_slot *slots, size_t index) {
    return slots ? &slots[index] : NULL;
}

/* Goes to the beginning of the game. */
rondo_status line_set_out(line_game *self, line_plan way);
/* Plays up to `wanted` turns, as far as one batch and one pass go; none once the game is over. */
rondo_status line_play_turns(line_game *self, uint64_t wanted, rondo_int seats[LINE_BATCH],
                             size_t *count);
/* Plays so many turns from the beginning, or the whole game, without looking at their seats. */
rondo_status line_skip_turns(line_game *self, rondo_int turns);
/* The seats of up to a batch of survivors, after the `lower` lowest. The game is over. */
rondo_status line_find_survivors(line_game *self, uint64_t lower, size_t count, rondo_int *seats);

#endif
