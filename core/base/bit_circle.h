/* The seats that are still taken, found by rank: the lowest of them has rank 0.
 *
 * There is a bit for each seat, under a 16-way tree of counts: a fifth of a byte a seat in all. */
#ifndef CORE_BASE_BIT_CIRCLE_H
#define CORE_BASE_BIT_CIRCLE_H

#include "core/base/budget.h"

enum {
    CIRCLE_WORD_SEATS = 64,
    CIRCLE_FAN_OUT = 16,
    CIRCLE_LEVELS = 6,
    CIRCLE_MAX_SEATS = 1 << 30 /* the most that those levels hold */
};

enum { PRICE_CIRCLE_WORD = 8 }; /* the work units to set up a word of seats */

/* The seats that the finger passes in the time of one descent of the tree. */
enum { FINGER_REACH = 1024 };

/* For each child of a node, how many are seated under the children before it. */
typedef struct {
    _Alignas(64) uint32_t before[CIRCLE_FAN_OUT];
} circle_node;

/* A word of the bits, and how many are seated before it. */
typedef struct {
    uint32_t word, before;
} circle_finger;

typedef struct {
    uint32_t n;
    uint32_t size;  /* how many are still seated */
    uint64_t *bits; /* set for each empty seat */
    circle_finger finger;
    circle_node *levels[CIRCLE_LEVELS]; /* the lowest first */
    bool has_tree;
    bool portable;        /* use no vector instructions */
    const int32_t *steps; /* NULL, or one for each seat, to be prefetched by a lone pick */
} bit_circle;

/* Asks for the seat that has a rank. */
typedef struct {
    uint32_t rank;   /* the search overwrites it */
    uint32_t seat;   /* must be 0, and receives the answer */
    uint32_t leaves; /* 1 to empty the seat, 0 only to look */
} circle_pick;

unsigned bit_circle_levels(uint64_t n);
size_t bit_circle_bytes(uint64_t n);

/* Takes all the memory that the circle will need. The first pick will be near `first_seat`. */
rondo_status bit_circle_init(bit_circle *circle, uint32_t n, uint32_t first_seat,
                             rondo_budget *budget);
/* Until this is called, a pick takes time in proportion to its distance from the one before. */
rondo_status bit_circle_grow_tree(bit_circle *circle, rondo_budget *budget);
/* Each rank counts among the seats that the picks before it have left. */
void bit_circle_pick(bit_circle *circle, circle_pick *picks, size_t count);
/* Empties `count` seats of a circle that has no tree yet: those that have the ranks first,
 * first + step and so on before any of them leaves. Sets only the `seat` of each pick. */
void bit_circle_take_every(bit_circle *circle, uint32_t first, uint32_t step, circle_pick *picks,
                           size_t count);
/* Makes a lone pick, and returns its seat. The circle must have its tree. */
uint32_t bit_circle_pick_one(bit_circle *circle, uint32_t rank, bool leaves);

#endif
