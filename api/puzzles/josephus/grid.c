/* /table/josephus */
#include <rondo/josephus_table.h>

#include "api/base/prices.h"
#include "api/puzzles/circle.h"

enum { SIZES, K, BASE };
enum { MAX_CELLS = 1000000 }; /* they are all held in memory, and so is the reply */

static const parameter PARAMETERS[] = {
    [SIZES] = {"n", KIND_INTEGERS, .required = true, .min = 1, .fewest = 1, .most = MAX_CELLS,
               .leading = true, .description = "How many people, for each row: 1..100."},
    [K] = {"k", KIND_INTEGERS, .required = true, .min = 1, .fewest = 1, .most = MAX_CELLS,
           .leading = true, .other_names = STEP_NAMES,
           .description = "The step, for each column: 2..10."},
    [BASE] = PARAMETER_BASE,
};

typedef struct {
    rondo_josephus_table table;
    const rondo_int *survivors;
} state;

/* ---- From arguments to a puzzle ---- */

static rondo_status check(call *self) {
    state *s = self->state;
    const argument *n = &self->arguments[SIZES];
    const argument *k = &self->arguments[K];
    if (n->count * k->count > MAX_CELLS) {
        return REFUSE_LIMIT(
            self->problem, n->count >= k->count ? "n" : "k", MAX_CELLS,
            "A table can have %d cells, but this has %zu rows of %zu. Ask for it in "
            "parts.",
            MAX_CELLS, n->count, k->count);
    }
    s->table = (rondo_josephus_table){n->integers, n->count, k->integers, k->count};
    /* The seats are those of the largest circle. */
    self->seats.base = self->arguments[BASE].integer.word;
    for (size_t row = 0; row < n->count; row++) {
        self->seats.n = int_max(self->seats.n, n->integers[row]);
    }
    return RONDO_OK;
}

/* Writing a table can take longer than solving it, so that is counted too. */
static uint64_t cost(const call *self) {
    const state *s = self->state;
    uint64_t per_cell = decimal_width(self->seats.n) * WORK_PER_ANSWER_BYTE;
    if (self->seats.n.big) {
        per_cell += int_limbs(self->seats.n) * WORK_PER_ANSWER_LIMB;
    }
    const uint64_t cells = s->table.n_count * (s->table.k_count + 1);
    return saturating_add(rondo_josephus_table_cost(&s->table), cells * per_cell);
}

static rondo_status solve(call *self) {
    state *s = self->state;
    return rondo_josephus_table_solve(&s->table, self->budget, &s->survivors);
}

/* ---- The answer ---- */

static void write_json(const call *self, writer *out) {
    const state *s = self->state;
    const rondo_int *survivor = s->survivors;
    write_char(json_key(out, "survivors"), '[');
    for (size_t row = 0; row < s->table.n_count; row++) {
        write_char(json_entry(out), '[');
        for (size_t i = 0; i < s->table.k_count; i++) {
            json_seat(json_entry(out), &self->seats, *survivor++);
        }
        write_char(out, ']');
    }
    write_char(out, ']');
}

static void write_plain(const call *self, writer *out) {
    const state *s = self->state;
    const rondo_int *survivor = s->survivors;
    for (size_t row = 0; row < s->table.n_count; row++) {
        plain_break(out);
        plain_integer(out, s->table.n[row]);
        for (size_t i = 0; i < s->table.k_count; i++) {
            plain_seat(out, &self->seats, *survivor++);
        }
    }
}

static void write_csv(const call *self, writer *out) {
    const state *s = self->state;
    const rondo_int *survivor = s->survivors;
    write_char(out, 'n');
    for (size_t i = 0; i < s->table.k_count; i++) {
        write_string(out, ",k=");
        write_integer(out, s->table.k[i]);
    }
    for (size_t row = 0; row < s->table.n_count; row++) {
        write_char(out, '\n');
        write_integer(out, s->table.n[row]);
        for (size_t i = 0; i < s->table.k_count; i++) {
            write_char(out, ',');
            write_seat(out, &self->seats, *survivor++);
        }
    }
    write_char(out, '\n');
}

/* Ends `label` and `value` at the right of a column of `width`. */
static void write_aligned(writer *out, size_t width, const char *label, rondo_int value) {
    if (out->status == RONDO_OK) {
        write_spaces(out, width - strlen(label) - decimal_width(value));
        write_string(out, label);
        write_integer(out, value);
    }
}

static void write_grid(const call *self, writer *out) {
    const state *s = self->state;
    rondo_int largest_k = int_of(0);
    for (size_t i = 0; i < s->table.k_count; i++) {
        largest_k = int_max(largest_k, s->table.k[i]);
    }
    const size_t n_width = decimal_width(self->seats.n);
    const size_t width = strlen("  ") + word_max(n_width, strlen("k=") + decimal_width(largest_k));

    write_spaces(out, n_width - 1);
    write_char(out, 'n');
    for (size_t i = 0; i < s->table.k_count; i++) {
        write_aligned(out, width, "k=", s->table.k[i]);
    }
    const rondo_int *survivor = s->survivors;
    for (size_t row = 0; row < s->table.n_count; row++) {
        write_char(out, '\n');
        write_aligned(out, n_width, "", s->table.n[row]);
        for (size_t i = 0; i < s->table.k_count; i++) {
            int_slot slot;
            write_aligned(out, width, "", seat_number(&self->seats, *survivor++, &slot));
        }
    }
    write_char(out, '\n');
}

const route JOSEPHUS_TABLE_ROUTE = {
    .path = "/table/josephus",
    .summary = "The survivor for each of many n and k.",
    .example = "{\"n\":\"1..10\",\"k\":\"2..5\"}",
    .commands = {"rondo table josephus 1..10 2..5", "rondo table josephus 1..100 2..10 format=csv"},
    .parameters = PARAMETERS,
    .parameter_count = COUNT_OF(PARAMETERS),
    .state_size = sizeof(state),
    .check = check,
    .cost = cost,
    .cheaper = "Each column takes about k * ln(n/k) operations for the largest n, and each cell a "
               "few for every digit. Use fewer or smaller k, or fewer or smaller n.",
    .solve = solve,
    .write_json = write_json,
    .write_text = write_grid,
    .write_plain = write_plain,
    .write_csv = write_csv,
};
