/* What each method would cost, and so which to take. */
#ifndef CORE_JOSEPHUS_COST_H
#define CORE_JOSEPHUS_COST_H

#include "core/josephus/rules.h"

/* In work units. The calibration lines of josephus_bench show how well they fit. */
enum {
    COST_CALL = 100,
    COST_RESULT = 10,      /* an entry of a list, given or returned */
    COST_PRICING = 40,     /* to work out the cost of one turn that is asked about */
    COST_SEAT_ROW = 3,     /* to hand over a row of a trace with only its seat, */
    COST_FULL_ROW = 20,    /* and a whole one */
    COST_LOOKUP = 20,      /* to begin and end a walk */
    COST_TURN = 5,         /* a turn or a jump of a walk on words */
    COST_RUN_TURN = 1,     /* steady.c: a turn at a size below k, */
    COST_DIVIDED_TURN = 3, /* and one that needs a division; */
    COST_WRAP = 2,         /* a wrap, */
    COST_SHARED_WRAP = 1,  /* one beside other lanes, */
    COST_DIVIDED_WRAP = 5, /* and one that needs a division */
    COST_WORD = 8,         /* to set up 64 seats of the circle */
    COST_WATCH = 18        /* to see whether a turn that was played was asked about */
};

typedef struct {
    uint64_t cost;
    bool plays;
    size_t rows_per_call; /* of a trace */
} josephus_plan;

josephus_plan josephus_plan_answer(const josephus_rules *rules,
                                   const rondo_josephus_question *question);
josephus_plan josephus_plan_trace(const josephus_rules *rules, rondo_window window);

/* A turn or a jump of a walk on large integers. */
uint64_t josephus_wide_turn_cost(const josephus_rules *rules);

/* To rank a person and find their seat in the circle. */
typedef struct {
    uint64_t by_finger, by_tree;
    uint64_t tree_size; /* with so few left or fewer, the tree is the cheaper */
} josephus_prices;

josephus_prices josephus_play_prices(const josephus_rules *rules);

#endif
