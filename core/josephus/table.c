/* Fills each column of a table from its smallest n to its largest, because the survivor of one
 * circle leads to that of the next. There are two ways down:
 *
 *   a band of up to 64 consecutive steps goes through every size, one step in each vector lane;
 *   a single column goes straight from one n to the next, with a lookup. */
#include <assert.h>
#include <stdlib.h>

#include "core/base/compiler.h"
#include "core/josephus/plan.h"
#include "core/josephus/prices.h"
#include "core/josephus/walk.h"

enum { BAND_LANES = 64 };

/* With k and n up to this, the sum of two numbers in a lane fits 32 bits. */
#define BAND_LIMIT INT32_MAX

typedef struct {
    const rondo_josephus_table *table;
    josephus_method method;
    rondo_int largest_n;
    bool ascends; /* the rows are already in order of n */
    rondo_budget *budget;
    const rondo_int **rows; /* the entries of table->n, smallest first */
    rondo_int *survivors;
} table_work;

/* Neighbouring columns with consecutive steps. */
typedef struct {
    size_t first, count;
    bool is_band;
    uint64_t cost;
} column_group;

static rondo_int *cell_at(const table_work *work, size_t row, size_t column) {
    const size_t given_row = (size_t)(work->rows[row] - work->table->n);
    return &work->survivors[given_row * work->table->k_count + column];
}

/* ---- A band ---- */

/* x mod size, for x < 2 * size. If x is below the size, the difference wraps round and is huge. */
ALWAYS_INLINE uint32_t reduce(uint32_t x, uint32_t size) {
    const uint32_t difference = x - size;
    return difference < x ? difference : x;
}

/* Takes each lane from the size before to this one: seat = (seat + k + lane) mod size. */
ALWAYS_INLINE void grow_band(uint32_t seats[BAND_LANES], uint32_t k, uint32_t size) {
    uint32_t step = k % size;
    if (size >= BAND_LANES) {
        /* No lane depends on another, so the compiler uses vectors. */
        for (uint32_t lane = 0; lane < BAND_LANES; lane++) {
            seats[lane] = reduce(seats[lane] + reduce(step + lane, size), size);
        }
    } else {
        for (uint32_t lane = 0; lane < BAND_LANES; lane++) {
            seats[lane] = reduce(seats[lane] + step, size);
            step = reduce(step + 1, size);
        }
    }
}

ALWAYS_INLINE rondo_status fill_band_with(const table_work *work, column_group band) {
    const uint32_t k = (uint32_t)work->table->k[band.first].word;
    _Alignas(32) uint32_t seats[BAND_LANES] = {0};
    uint32_t size = 1;
    for (size_t row = 0; row < work->table->n_count; row++) {
        const uint64_t n = work->rows[row]->word;
        assert(size <= n && n <= BAND_LIMIT);
        while (size < n) {
            grow_band(seats, k, ++size);
            TRY(budget_progress(work->budget, PRICE_BAND_SIZE));
        }
        rondo_int *cells = cell_at(work, row, band.first);
        for (size_t lane = 0; lane < band.count; lane++) {
            cells[lane] = int_of(seats[lane]);
        }
        TRY(budget_progress(work->budget, band.count * PRICE_ENTRY));
    }
    return RONDO_OK;
}

#ifdef __x86_64__
WITH_VECTORS static rondo_status fill_band_with_vectors(const table_work *work, column_group band) {
    return fill_band_with(work, band);
}
#endif

static rondo_status fill_band(const table_work *work, column_group band) {
#ifdef __x86_64__
    if (work->method != JOSEPHUS_PLAY_PORTABLE && cpu_has_vectors()) {
        return fill_band_with_vectors(work, band);
    }
#endif
    return fill_band_with(work, band);
}

/* ---- A single column ---- */

/* If seat s survives a circle of m, then in any larger circle the survivor is whoever counts s + 1
 * when m are left. */
static rondo_status fill_column(const table_work *work, size_t column) {
    rondo_josephus puzzle = {.n = int_of(1), .k = work->table->k[column]};
    rondo_int survivor = int_of(0);
    for (size_t row = 0; row < work->table->n_count; row++) {
        int_slot done_slot;
        int_slot count_slot;
        int_slot seat_slot;
        const josephus_lookup lookup = {.done = int_sub(*work->rows[row], puzzle.n, &done_slot),
                                        .count = int_add(survivor, int_of(1), &count_slot),
                                        .seat = &survivor,
                                        .slot = &seat_slot};
        josephus_rules rules;
        puzzle.n = *work->rows[row];
        josephus_rules_init(&rules, &puzzle, work->method);
        TRY(josephus_find_seats(&rules, &lookup, 1, work->budget));
        TRY(int_own(survivor, work->budget, &survivor));
        *cell_at(work, row, column) = survivor;
    }
    return RONDO_OK;
}

/* ---- Planning ---- */

static column_group plan_group(const table_work *work, size_t first) {
    const rondo_josephus_table *table = work->table;
    const rondo_int *k = &table->k[first];
    size_t count = 1;
    while (count < word_min(BAND_LANES, table->k_count - first) && !k[count].big &&
           k[count].word - 1 == k[count - 1].word) {
        count++;
    }
    /* The last step is the dearest, and stands for them all. */
    const rondo_josephus dearest = {.n = work->largest_n, .k = k[count - 1]};
    josephus_rules rules;
    josephus_rules_init(&rules, &dearest, work->method);
    const uint64_t by_lookups = saturating_mul(count, josephus_column_cost(&rules, table->n_count));

    if (josephus_may_play(work->method) && word_max(dearest.n.word, dearest.k.word) <= BAND_LIMIT) {
        const uint64_t small_sizes = word_min(dearest.n.word, BAND_LANES);
        const uint64_t by_band = dearest.n.word * PRICE_BAND_SIZE + small_sizes * PRICE_SMALL_SIZE;
        if (by_band < by_lookups || work->method != JOSEPHUS_CHEAPEST) {
            return (column_group){first, count, true, by_band};
        }
    }
    return (column_group){first, count, false, by_lookups};
}

static uint64_t cost_of(const table_work *work) {
    const size_t rows = work->table->n_count;
    const uint64_t cells = saturating_mul(rows, work->table->k_count);
    uint64_t cost = saturating_mul(cells, PRICE_ENTRY * int_limbs(work->largest_n));
    if (!work->ascends) {
        cost = saturating_add(cost, rows * word_bits(rows) * PRICE_COMPARISON);
    }
    for (size_t column = 0; column < work->table->k_count;) {
        const column_group group = plan_group(work, column);
        cost = saturating_add(cost, saturating_add(PRICE_CALL, group.cost));
        column += group.count;
    }
    return cost;
}

static bool is_valid_list(const rondo_int *values, size_t count) {
    for (size_t i = 0; values && i < count; i++) {
        if (values[i].word == 0) {
            return false;
        }
    }
    return values && count > 0;
}

/* False when the table is invalid. */
static bool read_table(table_work *work) {
    const rondo_josephus_table *table = work->table;
    if (!table || !is_valid_list(table->n, table->n_count) ||
        !is_valid_list(table->k, table->k_count)) {
        return false;
    }
    work->largest_n = table->n[0];
    work->ascends = true;
    for (size_t row = 1; row < table->n_count; row++) {
        if (int_compare(table->n[row], work->largest_n) >= 0) {
            work->largest_n = table->n[row];
        } else {
            work->ascends = false;
        }
    }
    return true;
}

/* ---- Solving ---- */

static int compare_rows(const void *a, const void *b) {
    return int_compare(**(const rondo_int *const *)a, **(const rondo_int *const *)b);
}

static rondo_status fill_table(const table_work *work) {
    const rondo_josephus_table *table = work->table;
    for (size_t row = 0; row < table->n_count; row++) {
        work->rows[row] = &table->n[row];
    }
    if (!work->ascends) {
        qsort(work->rows, table->n_count, sizeof(const rondo_int *), compare_rows);
    }
    for (size_t column = 0; column < table->k_count;) {
        const column_group group = plan_group(work, column);
        if (group.is_band) {
            TRY(fill_band(work, group));
        } else {
            for (size_t i = 0; i < group.count; i++) {
                TRY(fill_column(work, column + i));
            }
        }
        column += group.count;
    }
    return RONDO_OK;
}

rondo_status josephus_table_by(josephus_method method, const rondo_josephus_table *table,
                               rondo_budget *budget, const rondo_int **survivors) {
    table_work work = {.table = table, .method = method, .budget = budget};
    if (!budget || !survivors || !read_table(&work)) {
        return RONDO_INVALID;
    }
    TRY(budget_charge(budget, cost_of(&work)));
    TRY(ALLOCATE(budget, work.survivors, saturating_mul(table->n_count, table->k_count)));
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are meant to be pointers */
    TRY(ALLOCATE(budget, work.rows, table->n_count));
    TRY(fill_table(&work));
    budget_release(budget, work.rows);
    *survivors = work.survivors;
    return RONDO_OK;
}

uint64_t rondo_josephus_table_cost(const rondo_josephus_table *table) {
    table_work work = {.table = table, .method = JOSEPHUS_CHEAPEST};
    return read_table(&work) ? cost_of(&work) : 0;
}

rondo_status rondo_josephus_table_solve(const rondo_josephus_table *table, rondo_budget *budget,
                                        const rondo_int **survivors) {
    return josephus_table_by(JOSEPHUS_CHEAPEST, table, budget, survivors);
}
