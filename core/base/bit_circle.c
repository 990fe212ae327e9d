/* There are two ways from a rank to its seat.
 *
 * While the picks fall close together, a finger sweeps along the bits and counts them.
 *
 * Otherwise they go down the tree. One vector comparison with the rank both finds the child and
 * marks the counts that fall by one when that seat empties. A batch goes down a whole level at a
 * time: each node still sees its picks in order, but their cache misses overlap.
 *
 * Both are written once, and compiled for plain C and for AVX2 with BMI2. */
#include "core/base/bit_circle.h"

#include <assert.h>

#include "core/base/compiler.h"
#include "core/base/word.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { LONGEST_WALK = 8 }; /* the seats passed one by one in the time of a search without PDEP */
enum { FAN_OUT_BITS = 4 };
_Static_assert(CIRCLE_FAN_OUT == 1 << FAN_OUT_BITS, "each level takes so many bits of a seat");

ALWAYS_INLINE uint32_t seated_in(uint64_t word) {
    return (uint32_t)__builtin_popcountll(~word);
}

/* ---- Setting up ---- */

static size_t word_count(uint64_t n) {
    return (n - 1) / CIRCLE_WORD_SEATS + 1;
}

static size_t node_count(uint64_t n, unsigned level) {
    return ((word_count(n) - 1) >> (FAN_OUT_BITS * (level + 1))) + 1;
}

unsigned bit_circle_levels(uint64_t n) {
    return (word_bits(word_count(n) - 1) + FAN_OUT_BITS - 1) / FAN_OUT_BITS;
}

size_t bit_circle_bytes(uint64_t n) {
    size_t nodes = 1; /* room to align them */
    for (unsigned level = 0; level < bit_circle_levels(n); level++) {
        nodes += node_count(n, level);
    }
    return nodes * sizeof(circle_node) + word_count(n) * sizeof(uint64_t);
}

rondo_status bit_circle_init(bit_circle *circle, uint32_t n, uint32_t first_seat,
                             rondo_budget *budget) {
    assert(first_seat < n && n <= CIRCLE_MAX_SEATS);
    char *memory;
    TRY(ALLOCATE(budget, memory, bit_circle_bytes(n)));
    const uint32_t word = first_seat / CIRCLE_WORD_SEATS;
    *circle = (bit_circle){.n = n, .size = n, .finger = {word, word * CIRCLE_WORD_SEATS}};
    const size_t padding = -(uintptr_t)memory % _Alignof(circle_node);
    circle_node *nodes = (circle_node *)(memory + padding);
    for (unsigned level = 0; level < bit_circle_levels(n); level++) {
        circle->levels[level] = nodes;
        nodes += node_count(n, level);
    }
    circle->bits = (uint64_t *)nodes;
    /* The bits past the last seat count as empty seats. */
    circle->bits[word_count(n) - 1] = ~UINT64_C(1) << ((n - 1) % CIRCLE_WORD_SEATS);
    return RONDO_OK;
}

/* How many are seated under a child of a node on `level`. A node's first count is always 0, so
 * while the tree grows that place carries the node's total up to its parent, which clears it. */
static uint32_t take_total(bit_circle *circle, unsigned level, size_t child) {
    if (level == 0) {
        return seated_in(circle->bits[child]);
    }
    uint32_t *carried = &circle->levels[level - 1][child].before[0];
    const uint32_t total = *carried;
    *carried = 0;
    return total;
}

rondo_status bit_circle_grow_tree(bit_circle *circle, rondo_budget *budget) {
    const unsigned levels = bit_circle_levels(circle->n);
    size_t children = word_count(circle->n);
    for (unsigned level = 0; level < levels; level++) {
        circle_node *node = circle->levels[level];
        for (size_t child = 0; child < children; node++) {
            uint32_t total = 0;
            for (unsigned i = 0; i < CIRCLE_FAN_OUT; i++, child++) {
                node->before[i] = total;
                if (child < children) {
                    total += take_total(circle, level, child);
                }
            }
            if (level + 1 < levels) {
                node->before[0] = total;
            } else {
                assert(total == circle->size);
            }
            TRY(budget_progress(budget, (uint64_t)CIRCLE_FAN_OUT * PRICE_CIRCLE_WORD));
        }
        children = node_count(circle->n, level);
    }
    circle->has_tree = true;
    return RONDO_OK;
}

/* ---- What the finger and the tree share ---- */

/* Returns the child that holds the pick's rank, and makes the rank count from that child. If the
 * pick leaves, the counts of the later children fall by one. */
typedef unsigned node_search(circle_node *node, circle_pick *pick);
/* Keeps only the set bit that has `rank` set bits below it. */
typedef uint64_t word_search(uint64_t word, uint32_t rank);

/* `pick->seat` holds the index of `word`, and becomes the seat. Returns the word as it is left. */
ALWAYS_INLINE uint64_t take_seat(uint64_t word, uint64_t bit, circle_pick *pick) {
    assert(bit != 0 && (word & bit) == 0);
    pick->seat = pick->seat * CIRCLE_WORD_SEATS + (uint32_t)__builtin_ctzll(bit);
    return word | (bit & -(uint64_t)pick->leaves);
}

/* ---- The finger ---- */

/* Moves the finger to the word that holds `rank`. It starts again from an end of the circle when
 * that is nearer, as it is after each lap. */
ALWAYS_INLINE circle_finger point_at(const bit_circle *circle, circle_finger finger, uint32_t rank,
                                     uint32_t size) {
    assert(rank < size);
    if (rank - finger.before < seated_in(circle->bits[finger.word])) {
        return finger; /* an end that is near by rank may still lie beyond many empty words */
    }
    if (rank < finger.before / 2) {
        finger = (circle_finger){0, 0};
    } else if (rank > (finger.before + size) / 2) {
        finger = (circle_finger){(circle->n - 1) / CIRCLE_WORD_SEATS + 1, size};
    }
    while (rank < finger.before) {
        finger.before -= seated_in(circle->bits[--finger.word]);
    }
    while (rank - finger.before >= seated_in(circle->bits[finger.word])) {
        finger.before += seated_in(circle->bits[finger.word++]);
    }
    return finger;
}

ALWAYS_INLINE void sweep(bit_circle *circle, circle_pick *pick, const circle_pick *end,
                         word_search *search_word) {
    circle_finger finger = circle->finger;
    uint32_t size = circle->size;
    while (pick < end) {
        finger = point_at(circle, finger, pick->rank, size);
        uint64_t word = circle->bits[finger.word];
        do {
            pick->seat = finger.word;
            word = take_seat(word, search_word(~word, pick->rank - finger.before), pick);
            size -= pick->leaves;
        } while (++pick < end && pick->rank - finger.before < seated_in(word));
        circle->bits[finger.word] = word;
    }
    circle->finger = finger;
    circle->size = size;
}

/* Each word is searched as it was before any of its picks, so no pick waits for another. If it
 * `walks`, there is no search, and the seats between two picks are passed one by one. */
ALWAYS_INLINE void take_every_with(bit_circle *circle, uint32_t first, uint32_t step,
                                   circle_pick *pick, size_t count, word_search *search_word,
                                   bool walks) {
    assert(!circle->has_tree && count > 0 && first + (count - 1) * step < circle->size);
    circle_finger finger = point_at(circle, circle->finger, first, circle->size);
    const uint32_t last = first + (uint32_t)(count - 1) * step;
    /* These ranks count the seats that leave here too. `passed` were seated before the word. */
    for (uint32_t rank = first, passed = finger.before;; finger.word++) {
        const uint64_t before = circle->bits[finger.word];
        const uint32_t end = (uint32_t)word_min(passed + seated_in(before), last + 1);
        uint64_t after = before;
        uint64_t ahead = ~before;
        for (uint32_t walk = rank - passed; rank < end; rank += step, walk = step, pick++) {
            for (; walks && walk > 0; walk--) {
                ahead &= ahead - 1;
            }
            const uint64_t bit = walks ? ahead & -ahead : search_word(~before, rank - passed);
            pick->seat = finger.word * CIRCLE_WORD_SEATS + (uint32_t)__builtin_ctzll(bit);
            after |= bit;
        }
        circle->bits[finger.word] = after;
        if (rank > last) {
            break;
        }
        passed = end;
        finger.before += seated_in(after);
    }
    circle->finger = finger;
    circle->size -= (uint32_t)count;
}

/* ---- The tree ---- */

/* On the way down, `pick->seat` is the index of the node that the pick has reached. */
ALWAYS_INLINE void descend(bit_circle *circle, circle_pick *picks, size_t count,
                           node_search *search_node, word_search *search_word) {
    uint64_t *bits = circle->bits;
    for (unsigned level = bit_circle_levels(circle->n); level-- > 0;) {
        circle_node *nodes = circle->levels[level];
        const char *children = level ? (char *)circle->levels[level - 1] : (char *)bits;
        const size_t child_bytes = level ? sizeof *nodes : sizeof *bits;
        for (circle_pick *pick = picks; pick < picks + count; pick++) {
            const uint32_t parent = pick->seat;
            pick->seat = parent * CIRCLE_FAN_OUT + search_node(&nodes[parent], pick);
            __builtin_prefetch(children + pick->seat * child_bytes);
        }
    }
    uint32_t size = circle->size;
    for (circle_pick *pick = picks; pick < picks + count; pick++) {
        uint64_t *word = &bits[pick->seat];
        *word = take_seat(*word, search_word(~*word, pick->rank), pick);
        size -= pick->leaves;
    }
    circle->size = size;
}

ALWAYS_INLINE void pick_with(bit_circle *circle, circle_pick *picks, size_t count,
                             node_search *search_node, word_search *search_word) {
    if (circle->has_tree) {
        descend(circle, picks, count, search_node, search_word);
    } else {
        sweep(circle, picks, picks + count, search_word);
    }
}

/* Asks for every `stride`-th step among the seats of one node or word. */
ALWAYS_INLINE void prefetch_steps(const bit_circle *circle, uint32_t index, uint32_t seats,
                                  uint32_t stride) {
    for (uint32_t i = stride / 2; circle->steps && i < seats; i += stride) {
        __builtin_prefetch(&circle->steps[word_min(index * seats + i, circle->n - 1)]);
    }
}

/* A lone pick has no others to overlap with, and most of a turn goes in waiting for the next step.
 * So this asks for that step's page as soon as it is known, and then for its cache line. */
ALWAYS_INLINE uint32_t pick_one_with(bit_circle *circle, uint32_t rank, bool leaves,
                                     node_search *search_node, word_search *search_word) {
    enum { STEPS_PER_PAGE = 4096 / sizeof(int32_t), STEPS_PER_LINE = 64 / sizeof(int32_t) };
    assert(circle->has_tree && rank < circle->size);
    circle_pick pick = {.rank = rank, .seat = 0, .leaves = leaves};
    for (unsigned level = bit_circle_levels(circle->n); level-- > 0;) {
        const uint32_t parent = pick.seat;
        if (level == 0) {
            prefetch_steps(circle, parent, CIRCLE_FAN_OUT * CIRCLE_WORD_SEATS, STEPS_PER_PAGE);
        }
        pick.seat = parent * CIRCLE_FAN_OUT + search_node(&circle->levels[level][parent], &pick);
    }
    prefetch_steps(circle, pick.seat, CIRCLE_WORD_SEATS, STEPS_PER_LINE);
    uint64_t *word = &circle->bits[pick.seat];
    *word = take_seat(*word, search_word(~*word, pick.rank), &pick);
    circle->size -= leaves;
    return pick.seat;
}

/* ---- Plain C ---- */

static inline unsigned search_node_portably(circle_node *node, circle_pick *pick) {
    const circle_pick wanted = *pick;
    unsigned child = CIRCLE_FAN_OUT - 1;
    for (unsigned i = 0; i < CIRCLE_FAN_OUT; i++) {
        const uint32_t is_later = (int32_t)node->before[i] > (int32_t)wanted.rank;
        node->before[i] -= is_later & wanted.leaves;
        child -= is_later;
    }
    pick->rank -= node->before[child];
    return child;
}

#define ONES (UINT64_MAX / 0xff) /* 1 in each byte */

/* The first byte of `sums` that is above the rank. */
static inline unsigned first_above(uint64_t sums, uint32_t rank) {
    return (unsigned)__builtin_ctzll((sums + (0x7f - rank) * ONES) & 0x80 * ONES) / 8;
}

/* Finds the byte by counting in all eight at once, and then its bit in the same way. */
static inline uint64_t search_word_portably(uint64_t word, uint32_t rank) {
    uint64_t counts = word - (word >> 1 & 0x55 * ONES);
    counts = (counts & 0x33 * ONES) + (counts >> 2 & 0x33 * ONES);
    /* Byte i of `sums` counts the set bits of bytes 0 to i. */
    const uint64_t sums = ((counts + (counts >> 4)) & 0x0f * ONES) * ONES;
    const unsigned shift = first_above(sums, rank) * 8;
    /* Byte i of `bits` is bit i of the byte that was found. */
    const uint64_t spread = (uint8_t)(word >> shift) * ONES & UINT64_C(0x8040201008040201);
    const uint64_t bits = (spread + 0x7f * ONES) >> 7 & ONES;
    return UINT64_C(1) << (shift + first_above(bits * ONES, rank - (uint8_t)(sums << 8 >> shift)));
}

/* ---- AVX2 and BMI2 ---- */

#ifdef __x86_64__
WITH_VECTORS static inline unsigned search_node_with_vectors(circle_node *node, circle_pick *pick) {
    __m256i *halves = (__m256i *)node->before;
    const __m256i rank = _mm256_set1_epi32((int)pick->rank);
    const __m256i leaves = _mm256_set1_epi32((int)pick->leaves);
    const __m256i low = halves[0];
    const __m256i high = halves[1];
    const __m256i low_later = _mm256_cmpgt_epi32(low, rank);
    const __m256i high_later = _mm256_cmpgt_epi32(high, rank);
    halves[0] = _mm256_sub_epi32(low, _mm256_and_si256(low_later, leaves));
    halves[1] = _mm256_sub_epi32(high, _mm256_and_si256(high_later, leaves));

    /* rank - before[child] is the least of the unsigned differences rank - before[i]. Reading
     * before[child] from memory instead would have to wait for those two stores. */
    const __m256i rests =
        _mm256_min_epu32(_mm256_sub_epi32(rank, low), _mm256_sub_epi32(rank, high));
    __m128i rest = _mm_min_epu32(_mm256_castsi256_si128(rests), _mm256_extracti128_si256(rests, 1));
    rest = _mm_min_epu32(rest, _mm_srli_si128(rest, 8));
    pick->rank = (uint32_t)_mm_cvtsi128_si32(_mm_min_epu32(rest, _mm_srli_si128(rest, 4)));

    const int later_bytes = _mm256_movemask_epi8(_mm256_packs_epi32(low_later, high_later));
    return CIRCLE_FAN_OUT - 1 - (unsigned)__builtin_popcount((unsigned)later_bytes) / 2;
}

WITH_VECTORS static inline uint64_t search_word_with_vectors(uint64_t word, uint32_t rank) {
    return cpu_deposits_slowly() ? search_word_portably(word, rank)
                                 : _pdep_u64(UINT64_C(1) << rank, word);
}

WITH_VECTORS static void pick_with_vectors(bit_circle *circle, circle_pick *picks, size_t count) {
    pick_with(circle, picks, count, search_node_with_vectors, search_word_with_vectors);
}

WITH_VECTORS static void take_every_with_vectors(bit_circle *circle, uint32_t first, uint32_t step,
                                                 circle_pick *picks, size_t count) {
    if (step <= LONGEST_WALK && cpu_deposits_slowly()) {
        take_every_with(circle, first, step, picks, count, search_word_with_vectors, true);
    } else {
        take_every_with(circle, first, step, picks, count, search_word_with_vectors, false);
    }
}

WITH_VECTORS static uint32_t pick_one_with_vectors(bit_circle *circle, uint32_t rank, bool leaves) {
    return pick_one_with(circle, rank, leaves, search_node_with_vectors, search_word_with_vectors);
}
#endif

void bit_circle_pick(bit_circle *circle, circle_pick *picks, size_t count) {
#ifdef __x86_64__
    if (!circle->portable && cpu_has_vectors()) {
        pick_with_vectors(circle, picks, count);
        return;
    }
#endif
    pick_with(circle, picks, count, search_node_portably, search_word_portably);
}

void bit_circle_take_every(bit_circle *circle, uint32_t first, uint32_t step, circle_pick *picks,
                           size_t count) {
#ifdef __x86_64__
    if (!circle->portable && cpu_has_vectors()) {
        take_every_with_vectors(circle, first, step, picks, count);
        return;
    }
#endif
    take_every_with(circle, first, step, picks, count, search_word_portably, step <= LONGEST_WALK);
}

uint32_t bit_circle_pick_one(bit_circle *circle, uint32_t rank, bool leaves) {
#ifdef __x86_64__
    if (!circle->portable && cpu_has_vectors()) {
        return pick_one_with_vectors(circle, rank, leaves);
    }
#endif
    return pick_one_with(circle, rank, leaves, search_node_portably, search_word_portably);
}
