/* Two ways from a rank to its seat.
 *
 * While the picks fall close together, a finger sweeps along the bits and counts them.
 *
 * Otherwise they go down the tree. One vector comparison with the rank both finds the child and
 * marks the counts that fall by one when that seat empties. A batch goes down a whole level at a
 * time: each node still sees its picks in order, but their cache misses overlap.
 *
 * Both are written once, and compiled for plain C and for AVX2 with BMI2. */
#include "core/josephus/circle.h"
#include "core/josephus/variable.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* Returns the child that holds the pick's rank, and takes the pick from the counts after it. */
typedef unsigned node_search(josephus_node *node, josephus_pick *pick);
/* Keeps only the set bit that has `rank` set bits below it. */
typedef uint64_t word_search(uint64_t word, uint32_t rank);

SPECIALISED uint32_t seated_in(uint64_t word) {
    return (uint32_t)__builtin_popcountll(~word);
}

SPECIALISED uint64_t take_seat(uint64_t word, uint64_t bit, josephus_pick *pick) {
    pick->seat = pick->seat * JOSEPHUS_WORD_SEATS + (uint32_t)__builtin_ctzll(bit);
    return word | (bit & -(uint64_t)pick->leaves);
}

/* ---- The finger ---- */

/* Starts again from an end of the circle when that is nearer, as it is after each lap. */
SPECIALISED josephus_finger point_at(const josephus_circle *circle, josephus_finger finger,
                                     uint32_t rank, uint32_t size) {
    if (rank - finger.before < seated_in(circle->bits[finger.word])) {
        return finger; /* the nearer end may lie beyond any number of emptied words */
    }
    if (rank < finger.before / 2) {
        finger = (josephus_finger){0, 0};
    } else if (rank > (finger.before + size) / 2) {
        finger = (josephus_finger){(circle->n - 1) / JOSEPHUS_WORD_SEATS + 1, size};
    }
    while (rank < finger.before) {
        finger.before -= seated_in(circle->bits[--finger.word]);
    }
    while (rank - finger.before >= seated_in(circle->bits[finger.word])) {
        finger.before += seated_in(circle->bits[finger.word++]);
    }
    return finger;
}

SPECIALISED void sweep(josephus_circle *circle, josephus_pick *pick, const josephus_pick *end,
                       word_search *search_word) {
    josephus_finger finger = circle->finger;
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

/* ---- The tree ---- */

SPECIALISED void descend(josephus_circle *circle, josephus_pick *picks, const josephus_pick *end,
                         node_search *search_node, word_search *search_word) {
    uint64_t *bits = circle->bits;
    for (unsigned level = josephus_circle_levels(circle->n); level-- > 0;) {
        josephus_node *nodes = circle->levels[level];
        const char *children = level ? (char *)circle->levels[level - 1] : (char *)bits;
        const size_t child_bytes = level ? sizeof *nodes : sizeof *bits;
        for (josephus_pick *pick = picks; pick < end; pick++) {
            const uint32_t parent = pick->seat;
            pick->seat = parent * JOSEPHUS_FAN_OUT + search_node(&nodes[parent], pick);
            __builtin_prefetch(children + pick->seat * child_bytes);
        }
    }
    uint32_t size = circle->size;
    for (josephus_pick *pick = picks; pick < end; pick++) {
        uint64_t *word = &bits[pick->seat];
        *word = take_seat(*word, search_word(~*word, pick->rank), pick);
        size -= pick->leaves;
    }
    circle->size = size;
}

SPECIALISED void pick_with(josephus_circle *circle, josephus_pick *picks, size_t count,
                           node_search *search_node, word_search *search_word) {
    if (circle->has_tree) {
        descend(circle, picks, picks + count, search_node, search_word);
    } else {
        sweep(circle, picks, picks + count, search_word);
    }
}

/* ---- Plain C ---- */

static inline unsigned search_node_plainly(josephus_node *node, josephus_pick *pick) {
    const josephus_pick wanted = *pick;
    unsigned child = JOSEPHUS_FAN_OUT - 1;
    for (unsigned i = 0; i < JOSEPHUS_FAN_OUT; i++) {
        const uint32_t is_later = (int32_t)node->before[i] > (int32_t)wanted.rank;
        node->before[i] -= is_later & wanted.leaves;
        child -= is_later;
    }
    pick->rank -= node->before[child];
    return child;
}

/* Finds the byte by counting in all eight at once, and then the bit. */
static inline uint64_t search_word_plainly(uint64_t word, uint32_t rank) {
    const uint64_t ones = UINT64_MAX / 0xff;
    uint64_t counts = word - (word >> 1 & 0x55 * ones);
    counts = (counts & 0x33 * ones) + (counts >> 2 & 0x33 * ones);
    const uint64_t sums = ((counts + (counts >> 4)) & 0x0f * ones) * ones;
    const uint64_t passed = ((rank | 0x80) * ones - sums) >> 7 & ones;
    const unsigned shift = (unsigned)(passed * ones >> 56) * 8;
    word = word >> shift << shift;
    for (rank -= (uint8_t)(sums << 8 >> shift); rank > 0; rank--) {
        word &= word - 1;
    }
    return word & -word;
}

/* ---- AVX2 and BMI2 ---- */

#ifdef __x86_64__
#define VECTORS __attribute__((target("avx2,bmi,bmi2,popcnt")))

VECTORS static inline unsigned search_node_with_vectors(josephus_node *node, josephus_pick *pick) {
    __m256i *halves = (__m256i *)node->before;
    const __m256i rank = _mm256_set1_epi32((int)pick->rank);
    const __m256i leaves = _mm256_set1_epi32((int)pick->leaves);
    const __m256i low = halves[0];
    const __m256i high = halves[1];
    const __m256i low_later = _mm256_cmpgt_epi32(low, rank);
    const __m256i high_later = _mm256_cmpgt_epi32(high, rank);
    halves[0] = _mm256_sub_epi32(low, _mm256_and_si256(low_later, leaves));
    halves[1] = _mm256_sub_epi32(high, _mm256_and_si256(high_later, leaves));

    /* Reading the child's count back from memory would stall on those two stores. */
    const __m256i rests =
        _mm256_min_epu32(_mm256_sub_epi32(rank, low), _mm256_sub_epi32(rank, high));
    __m128i rest = _mm_min_epu32(_mm256_castsi256_si128(rests), _mm256_extracti128_si256(rests, 1));
    rest = _mm_min_epu32(rest, _mm_srli_si128(rest, 8));
    pick->rank = (uint32_t)_mm_cvtsi128_si32(_mm_min_epu32(rest, _mm_srli_si128(rest, 4)));

    const int later_bytes = _mm256_movemask_epi8(_mm256_packs_epi32(low_later, high_later));
    return JOSEPHUS_FAN_OUT - 1 - (unsigned)__builtin_popcount((unsigned)later_bytes) / 2;
}

VECTORS static inline uint64_t search_word_with_vectors(uint64_t word, uint32_t rank) {
    return _pdep_u64(UINT64_C(1) << rank, word);
}

VECTORS static void pick_with_vectors(josephus_circle *circle, josephus_pick *picks, size_t count) {
    pick_with(circle, picks, count, search_node_with_vectors, search_word_with_vectors);
}
#endif

void josephus_circle_pick(josephus_circle *circle, josephus_pick *picks, size_t count) {
#ifdef __x86_64__
    if (!circle->portable && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        pick_with_vectors(circle, picks, count);
        return;
    }
#endif
    pick_with(circle, picks, count, search_node_plainly, search_word_plainly);
}
