/* The solver takes the cheaper of two methods, which README.md explains. Tests and benchmarks use
 * this header to name one instead. */
#ifndef CORE_JOSEPHUS_METHOD_H
#define CORE_JOSEPHUS_METHOD_H

#include <rondo/josephus.h>
#include <rondo/josephus_table.h>

typedef enum {
    JOSEPHUS_CHEAPEST,
    JOSEPHUS_LOOKUP,
    JOSEPHUS_LOOKUP_WIDE, /* with large integers, even where words would do */
    JOSEPHUS_PLAY,
    JOSEPHUS_PLAY_PORTABLE, /* without vector instructions, even where the CPU has them */
    JOSEPHUS_METHODS
} josephus_method;

static inline bool josephus_may_play(josephus_method method) {
    return method != JOSEPHUS_LOOKUP && method != JOSEPHUS_LOOKUP_WIDE;
}

/* A variant is always played, unless this is a question about a k_sequence. So is `counted`. */
rondo_status josephus_solve_by(josephus_method method, const rondo_josephus *puzzle,
                               const rondo_josephus_question *question, rondo_budget *budget,
                               rondo_josephus_answer *answer);
rondo_status josephus_open_by(josephus_method method, const rondo_josephus *puzzle,
                              rondo_window window, rondo_budget *budget,
                              rondo_josephus_cursor **cursor);
/* For a table, playing means going through every size. */
rondo_status josephus_table_by(josephus_method method, const rondo_josephus_table *table,
                               rondo_budget *budget, const rondo_int **survivors);

#endif
