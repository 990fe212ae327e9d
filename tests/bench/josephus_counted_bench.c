/* The trace with those who counted: a late window, and the prices of the ring. */
#include <rondo/josephus.h>

#include "core/base/integer.h"
#include "tests/bench/bench.h"

enum { N = RONDO_MAX_COUNTED_CIRCLE, RUNS = 5 };

typedef struct {
    rondo_josephus game;
    rondo_window window;
} job;

static job job_of(uint64_t k, uint64_t offset, uint64_t count) {
    return (job){{.n = int_of(N), .k = int_of(k)},
                 {.offset = int_of(offset), .count = count, .counted = true}};
}

static void read_rows(void *context) {
    const job *self = context;
    rondo_budget *budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    rondo_josephus_cursor *cursor;
    bench_require(!rondo_josephus_open(&self->game, self->window, budget, &cursor), "open");
    for (size_t count = 1; count > 0;) {
        const rondo_josephus_row *rows;
        bench_require(!rondo_josephus_next(cursor, &rows, &count), "next");
    }
    rondo_budget_free(budget);
}

static void report(const char *work, job self) {
    bench_report_time(work, bench_time(read_rows, &self, RUNS, 1), 0.5);
}

static void calibrate(const char *method, job self) {
    bench_report_calibration(method, bench_time(read_rows, &self, RUNS, 1),
                             rondo_josephus_trace_cost(&self.game, self.window));
}

int main(void) {
    job across = job_of(0, N - 20, 20);
    across.game.across = true;
    report("counted: the last 20 rows, n = 10^6, k = 3", job_of(3, N - 20, 20));
    report("counted: the same, k = 100003", job_of(100003, N - 20, 20));
    report("counted: the same, across", across);

    calibrate("counted: turns before the window", job_of(100003, N - 1, 1));
    calibrate("counted: long counts", job_of(10000, N / 2, 1000));
    calibrate("counted: every row", job_of(10, 0, N));
    return 0;
}
