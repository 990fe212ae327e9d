/* A bit for each seat, under a 16-way tree of counts: a fifth of a byte a seat in all.
 *
 * A node holds how many are seated before each of its children. One vector comparison with a rank
 * both finds the child and marks the counts that fall by one when that seat empties.
 *
 * A batch of picks goes down a whole level at a time. Every node still sees its picks in order,
 * but no pick waits for the descent of the one before, and their cache misses overlap. */
#include "core/josephus/circle.h"

#include <stdalign.h>

#include "core/josephus/cost.h"
#include "core/word.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { WORD_SEATS = 64, FAN_OUT = 16 };

typedef struct josephus_node {
    alignas(64) uint32_t before[FAN_OUT];
} node;

/* ---- Building ---- */

static uint64_t seats_per_child(unsigned level) {
    return (uint64_t)WORD_SEATS << (4 * level);
}

static size_t nodes_of(uint64_t n, unsigned level) {
    return (n - 1) / seats_per_child(level + 1) + 1;
}

unsigned josephus_circle_levels(uint64_t n) {
    return (word_bits((n - 1) / WORD_SEATS) + 3) / 4;
}

static size_t word_count(uint64_t n) {
    return (n - 1) / WORD_SEATS + 1;
}

size_t josephus_circle_bytes(uint64_t n) {
    size_t nodes = 1; /* room to align them */
    for (unsigned level = 0; level < josephus_circle_levels(n); level++) {
        nodes += nodes_of(n, level);
    }
    return nodes * sizeof(node) + word_count(n) * sizeof(uint64_t);
}

static rondo_status fill_level(node *nodes, uint64_t n, unsigned level, rondo_budget *budget) {
    for (size_t i = 0; i < nodes_of(n, level); i++) {
        const uint64_t seated = n - i * seats_per_child(level + 1);
        for (unsigned child = 0; child < FAN_OUT; child++) {
            nodes[i].before[child] = (uint32_t)word_min(child * seats_per_child(level), seated);
        }
        TRY(budget_progress(budget, sizeof(node) * COST_BYTE));
    }
    return RONDO_OK;
}

rondo_status josephus_circle_init(josephus_circle *circle, uint32_t n, bool portable,
                                  rondo_budget *budget) {
    char *memory = budget_alloc(budget, josephus_circle_bytes(n), 1);
    if (!memory) {
        return RONDO_OUT_OF_MEMORY;
    }
    node *nodes = (node *)(memory + -(uintptr_t)memory % alignof(node));
    *circle = (josephus_circle){.level_count = josephus_circle_levels(n), .portable = portable};
    for (unsigned level = 0; level < circle->level_count; nodes += nodes_of(n, level++)) {
        circle->levels[level] = nodes;
        TRY(fill_level(nodes, n, level, budget));
    }
    circle->bits = (uint64_t *)nodes; /* a bit is set when its seat empties */
    return RONDO_OK;
}

/* ---- Picking ---- */

static void descend(const node *from, unsigned child, josephus_pick *pick) {
    pick->rank -= from->before[child];
    pick->seat = pick->seat * FAN_OUT + child;
}

static void take_bit(uint64_t *word, unsigned place, josephus_pick *pick) {
    *word |= (uint64_t)pick->leaves << place;
    pick->seat = pick->seat * WORD_SEATS + place;
}

static unsigned search_node(node *self, uint32_t rank, uint32_t leaves) {
    unsigned later = 0;
    for (unsigned child = 0; child < FAN_OUT; child++) {
        const uint32_t is_later = self->before[child] > rank;
        self->before[child] -= is_later & leaves;
        later += is_later;
    }
    return FAN_OUT - 1 - later;
}

/* The place of the set bit that has `rank` set bits below it. */
static unsigned search_word(uint64_t word, uint32_t rank) {
    unsigned place = 0;
    for (unsigned half = WORD_SEATS / 2; half > 0; half /= 2) {
        const unsigned below = (unsigned)__builtin_popcountll(word >> place << (WORD_SEATS - half));
        const unsigned is_above = rank >= below;
        place += is_above * half;
        rank -= is_above * below;
    }
    return place;
}

static void pick_portably(josephus_circle *circle, josephus_pick *picks, josephus_pick *end) {
    for (unsigned level = circle->level_count; level-- > 0;) {
        for (josephus_pick *pick = picks; pick < end; pick++) {
            node *self = &circle->levels[level][pick->seat];
            descend(self, search_node(self, pick->rank, pick->leaves), pick);
        }
    }
    for (josephus_pick *pick = picks; pick < end; pick++) {
        uint64_t *word = &circle->bits[pick->seat];
        take_bit(word, search_word(~*word, pick->rank), pick);
    }
}

#ifdef __x86_64__
#define VECTORS __attribute__((target("avx2,bmi,bmi2,popcnt")))

/* Returns a bit for each of eight children that begins after the rank. */
VECTORS static unsigned search_eight(__m256i *before, __m256i rank, __m256i leaves) {
    const __m256i is_later = _mm256_cmpgt_epi32(*before, rank);
    *before = _mm256_sub_epi32(*before, _mm256_and_si256(is_later, leaves));
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(is_later));
}

VECTORS static void pick_with_vectors(josephus_circle *circle, josephus_pick *picks,
                                      josephus_pick *end) {
    for (unsigned level = circle->level_count; level-- > 0;) {
        node *nodes = circle->levels[level];
        for (josephus_pick *pick = picks; pick < end; pick++) {
            node *self = &nodes[pick->seat];
            const __m256i rank = _mm256_set1_epi32((int)pick->rank);
            const __m256i leaves = _mm256_set1_epi32((int)pick->leaves);
            const unsigned later = search_eight((__m256i *)self, rank, leaves) |
                                   search_eight((__m256i *)self + 1, rank, leaves) << 8;
            descend(self, FAN_OUT - 1 - (unsigned)__builtin_popcount(later), pick);
        }
    }
    for (josephus_pick *pick = picks; pick < end; pick++) {
        uint64_t *word = &circle->bits[pick->seat];
        take_bit(word, (unsigned)_tzcnt_u64(_pdep_u64(UINT64_C(1) << pick->rank, ~*word)), pick);
    }
}
#endif

void josephus_circle_pick(josephus_circle *circle, josephus_pick *picks, size_t count) {
#ifdef __x86_64__
    if (!circle->portable && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        pick_with_vectors(circle, picks, picks + count);
        return;
    }
#endif
    pick_portably(circle, picks, picks + count);
}
