/* Plays every turn, on a circle of bits. A turn costs O(log n). */
#ifndef CORE_JOSEPHUS_PLAY_H
#define CORE_JOSEPHUS_PLAY_H

#include "core/base/bit_circle.h"
#include "core/josephus/prices.h"
#include "core/josephus/simulator.h"

enum { JOSEPHUS_BATCH = 256 }; /* the most turns or seats in one call */

/* Where the count has got to. It knows ranks, and nothing of seats. */
typedef struct {
    uint32_t size;
    uint32_t next; /* who counts one, ranked in the direction of play; `size` stands for 0 */
    bool counterclockwise;
    size_t step; /* the index of the next one */
    uint64_t until_reversal;
} josephus_count;

/* It points into itself, so it must not be copied. */
typedef struct {
    const josephus_rules *rules;
    rondo_budget *budget;
    josephus_pick_prices prices;
    bit_circle circle;
    josephus_count count;
    josephus_simulator simulator; /* takes the place of `count` in a variant */
} josephus_play;

/* n is at most CIRCLE_MAX_SEATS. */
rondo_status josephus_play_init(josephus_play *play, const josephus_rules *rules,
                                rondo_budget *budget);
/* Gives a pick for each turn, which holds the seat that it empties. */
rondo_status josephus_play_turns(josephus_play *play, size_t turns, circle_pick *picks);
/* Fills in each row's `seat`, and its `from` if that is wanted. In a variant, where `k` and
 * `direction` do not follow from the turn, it fills in those too. */
rondo_status josephus_play_rows(josephus_play *play, size_t turns, bool with_from,
                                rondo_josephus_row *rows);

/* Fills `results` with the survivors, then the seats, then the turns that the question asks for.
 * Gives up on the turns with RONDO_OUT_OF_WORK when the budget's progress passes the limit. */
rondo_status josephus_answer_by_play(const josephus_rules *rules,
                                     const rondo_josephus_question *question,
                                     uint64_t progress_limit, rondo_budget *budget,
                                     rondo_int *results);
/* How many turns must be played to answer the question. */
uint64_t josephus_turns_to_answer(const josephus_rules *rules,
                                  const rondo_josephus_question *question);

#endif
