/* Plays the turns, and finds the seats of those who leave and of those who stay.
 *
 * The passes say which places leave. A place becomes a seat either by going back through the
 * earlier passes, or by a pick from a circle of bits that has followed every turn. */
#ifndef CORE_LINE_SEATS_H
#define CORE_LINE_SEATS_H

#include "core/base/bit_circle.h"
#include "core/line/passes.h"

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
