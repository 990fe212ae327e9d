/* What each method would cost, and so which to take. */
#ifndef CORE_JOSEPHUS_PLAN_H
#define CORE_JOSEPHUS_PLAN_H

#include "core/josephus/rules.h"

typedef struct {
    uint64_t cost;
    bool plays;           /* or else it makes lookups */
    size_t rows_per_call; /* of a trace */
} josephus_plan;

josephus_plan josephus_plan_answer(const josephus_rules *rules,
                                   const rondo_josephus_question *question);
josephus_plan josephus_plan_trace(const josephus_rules *rules, rondo_window window);
/* To make a circle that is ready for its first turn. */
uint64_t josephus_setup_cost(const josephus_rules *rules);
/* For one column of a table, by lookups. The rules are those of its largest n. */
uint64_t josephus_column_cost(const josephus_rules *rules, size_t rows);

#endif
