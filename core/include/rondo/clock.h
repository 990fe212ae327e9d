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

/* Why there is no path: the first of these that applies, with the smallest `seats` that show it,
 * except that unreachable seats are all named, up to 13.
 *
 * A seat points to the other, uncleared seats under its hands. After a pick, only uncleared seats
 * and the last one picked still point. Every seat needs a way in of its own, but before the first
 * pick one can do without, as the start. So `seats` must be two ways short then, and one after. */
typedef enum {
    /* Seats remain, but the hands are on cleared ones: `seats`, one or two. Only after a pick. */
    RONDO_CLOCK_DEAD_END,
    /* No seat points to `seats`, which are uncleared: two or more, or one after a pick. */
    RONDO_CLOCK_UNREACHABLE,
    /* `from` are all the seats that point to any of `seats`, which are uncleared. They are two
     * fewer than `seats`, or one fewer after a pick. A seat may be in both lists. */
    RONDO_CLOCK_BOTTLENECK,
    /* `seats` are uncleared and not the whole clock. None points to a seat outside them, and no
     * seat outside points to them. */
    RONDO_CLOCK_SPLIT,
    /* Search ruled out the rest. There is no evidence. */
    RONDO_CLOCK_EXHAUSTED,
} rondo_clock_reason;

typedef struct {
    const uint32_t *path; /* NULL when there is none; the rest then says why */
    rondo_clock_reason reason;
    rondo_seats seats, from; /* the evidence, each ascending; `from` is for a bottleneck */
} rondo_clock_answer;

RONDO_API rondo_status rondo_clock_solve(const rondo_clock *clock, rondo_budget *budget,
                                         rondo_clock_answer *answer);

typedef struct {
    const uint32_t *const *paths;
    size_t count;
    bool complete; /* no more exist; the paths are then in lexicographic order */
} rondo_clock_solutions;

/* Up to `most` paths, which may be 0. */
RONDO_API rondo_status rondo_clock_list(const rondo_clock *clock, size_t most, rondo_budget *budget,
                                        rondo_clock_solutions *solutions);
/* Exact, and RONDO_TOO_LARGE past RONDO_MAX_DIGITS. Unless its hops are short, it takes work for
 * each path, so a clock with very many is RONDO_OUT_OF_WORK. */
RONDO_API rondo_status rondo_clock_count(const rondo_clock *clock, rondo_budget *budget,
                                         rondo_int *count);
/* Every seat that can be picked now and still win, ascending. */
RONDO_API rondo_status rondo_clock_hint(const rondo_clock *clock, rondo_budget *budget,
                                        rondo_seats *next);

typedef struct {
    uint32_t seat, value;
} rondo_clock_repair;

/* Every change of one value, to 1 to n/2, that gives the clock a path that begins with `played`;
 * ascending. None for a clock that has one already. */
RONDO_API rondo_status rondo_clock_repairs(const rondo_clock *clock, rondo_budget *budget,
                                           const rondo_clock_repair **repairs, size_t *count);

typedef struct {
    const uint32_t *values; /* one fill after another, each with a value for every unknown seat */
    size_t count;           /* of fills */
} rondo_clock_fills;

/* Every way to give the `unknown` seats values from 1 to n/2 so that the clock has a path that
 * begins with `played`, in lexicographic order. `unknown` is ascending and not empty, and the
 * values that the clock has there are ignored. Here an illegal move only rules a fill out. */
RONDO_API rondo_status rondo_clock_fill(const rondo_clock *clock, rondo_seats unknown,
                                        rondo_budget *budget, rondo_clock_fills *fills);

/* A player learns a value by picking its seat. So the picks that matter are the opening: those up
 * to and including the first unknown seat that `played` has not yet left. */
typedef struct {
    const uint32_t *path;    /* the whole path, for the first of `suits` */
    size_t length;           /* of its opening */
    rondo_clock_fills suits; /* the fills for which that opening can be finished, in their order */
} rondo_clock_opening;

#define RONDO_CLOCK_MAX_BEST_OPENING 13

/* `fills` is what rondo_clock_fill gave, and is not empty. Up to RONDO_CLOCK_MAX_BEST_OPENING
 * seats, no other opening suits more of them. Beyond that, it is one that suits the first. */
RONDO_API rondo_status rondo_clock_find_opening(const rondo_clock *clock, rondo_seats unknown,
                                                rondo_clock_fills fills, rondo_budget *budget,
                                                rondo_clock_opening *opening);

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
