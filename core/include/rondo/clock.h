/* The clock puzzle of Final Fantasy XIII-2. Pick any seat; it is cleared, and two hands move its
 * value to the left (counterclockwise) and to the right. Pick an uncleared seat under a hand, until
 * all are cleared. A path is the n seats in the order picked.
 *
 * Every answer is about the paths that begin with `played`. A clock with no such path is RONDO_OK;
 * an illegal move in `played` is RONDO_INVALID. */
#ifndef RONDO_CLOCK_H
#define RONDO_CLOCK_H

#include <rondo/common.h>

#define RONDO_CLOCK_MAX_SEATS 1000000

typedef struct {
    const uint32_t *seats;
    size_t count;
} rondo_seats;

typedef struct {
    size_t n;               /* 1 to RONDO_CLOCK_MAX_SEATS */
    const uint32_t *values; /* clockwise from the top; the hands move modulo n */
    rondo_seats played;
} rondo_clock;

/* ---- The rules ---- */

typedef struct {
    uint32_t left, right;
} rondo_clock_hands;

/* Where the hands point after `seat`, which is below n, is picked. */
RONDO_API rondo_clock_hands rondo_clock_hands_after(const rondo_clock *clock, uint32_t seat);
/* How many of the played moves are legal, counting from the first. */
RONDO_API rondo_status rondo_clock_legal_moves(const rondo_clock *clock, rondo_budget *budget,
                                               size_t *count);

/* ---- Solving ---- */

/* Simplest first. After a pick, only uncleared seats and the last one picked still point, and being
 * one short is enough. */
typedef enum {
    RONDO_CLOCK_DEAD_END,    /* both hands are on cleared seats: `seats` */
    RONDO_CLOCK_UNREACHABLE, /* no other seat points to any of `seats`, two or more */
    RONDO_CLOCK_BOTTLENECK,  /* only `from` point into `seats`, and they are at least two fewer */
    RONDO_CLOCK_SPLIT,       /* no hand leads into or out of `seats`, the smallest such group */
    RONDO_CLOCK_EXHAUSTED,   /* search ruled out the rest */
} rondo_clock_reason;

typedef struct {
    const uint32_t *path; /* NULL when there is none; the rest then says why */
    rondo_clock_reason reason;
    rondo_seats seats, from; /* the evidence, each ascending */
} rondo_clock_answer;

RONDO_API rondo_status rondo_clock_solve(const rondo_clock *clock, rondo_budget *budget,
                                         rondo_clock_answer *answer);

typedef struct {
    const uint32_t *const *paths;
    size_t count;
    bool complete; /* no more exist; the paths are then in lexicographic order */
} rondo_clock_solutions;

RONDO_API rondo_status rondo_clock_list(const rondo_clock *clock, size_t most, rondo_budget *budget,
                                        rondo_clock_solutions *solutions);
RONDO_API rondo_status rondo_clock_count(const rondo_clock *clock, rondo_budget *budget,
                                         rondo_int *count);
/* Every seat that can be picked now and still win, ascending. */
RONDO_API rondo_status rondo_clock_hint(const rondo_clock *clock, rondo_budget *budget,
                                        rondo_seats *next);

typedef struct {
    uint32_t seat, value;
} rondo_clock_repair;

/* Every change of one value, to 1 to n/2, that gives the clock a path; ascending.
 * None for a clock that has one already. */
RONDO_API rondo_status rondo_clock_repairs(const rondo_clock *clock, rondo_budget *budget,
                                           const rondo_clock_repair **repairs, size_t *count);

/* ---- Dealing ---- */

typedef struct {
    const uint32_t *values; /* each 1 to n/2 */
    const uint32_t *path;
} rondo_clock_deal;

/* A solvable clock of 2 or more seats; with `unique`, one that has exactly one path, which is
 * RONDO_IMPOSSIBLE for 2, 3, 4, 5 and 7 seats. A seed gives the same values in every release. */
RONDO_API rondo_status rondo_clock_generate(size_t n, uint64_t seed, bool unique,
                                            rondo_budget *budget, rondo_clock_deal *deal);

#endif
