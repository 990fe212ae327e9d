/* Plays the variants one turn at a time, as a step may depend on the seat that has just emptied. */
#ifndef CORE_JOSEPHUS_SIMULATOR_H
#define CORE_JOSEPHUS_SIMULATOR_H

#include "core/base/bit_circle.h"
#include "core/josephus/rules.h"

/* A count that is about to begin. */
typedef struct {
    uint32_t rank; /* of whoever counts one */
    rondo_int k;
    bool counterclockwise;
} josephus_counter;

typedef struct {
    const josephus_rules *rules;
    bit_circle *circle;
    josephus_counter counter;

    /* For k_opposite. Both counters choose at once, and the second's choice waits for a turn. */
    josephus_counter opposite;
    uint32_t round;
    bool is_waiting;
    uint32_t first_rank, second_rank; /* of the two choices, before either left */
    uint32_t first_seat;
} josephus_simulator;

/* The circle is full, and has its tree. */
rondo_status josephus_simulator_init(josephus_simulator *self, const josephus_rules *rules,
                                     bit_circle *circle, rondo_budget *budget);
/* Plays a turn. Fills in the row's `seat`, `k` and `direction`, its `from` if wanted, and
 * with k_opposite its `round`. */
void josephus_simulate_turn(josephus_simulator *self, bool with_from, rondo_josephus_row *row);

#endif
