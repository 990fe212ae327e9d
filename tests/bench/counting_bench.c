/* The counting game: its speed targets, and how long a work unit of each method takes. */
#include <rondo/counting.h>

#include "core/base/random.h"
#include "tests/bench/bench.h"
#include "tests/core/models/counting_sample.h"

enum { SE7EN_TARGETS = 1000, TRACE_ROWS = 3000000 };

typedef struct {
    const char *name;
    rondo_counting_rule reverse, skip;
    unsigned exponent;     /* the target is 10 to this power; a trace begins there */
    double target_seconds; /* for the speed targets */
} workload;

static const workload TARGETS[] = {
    {"counting to 10^19, rules 7 and 11", {DIVISORS(7)}, {DIVISORS(11)}, 19, 10e-6},
    {"counting to 10^19, 7 with digit 7", {DIVISORS(7), .digits = 1 << 7}, {0}, 19, 200e-6},
    {"counting to 10^19, 7 with digit 7, skip on 11",
     {DIVISORS(7), .digits = 1 << 7},
     {DIVISORS(11)},
     19,
     200e-6},
    {"counting to 10^19, 999983 and 1000003", {DIVISORS(999983)}, {DIVISORS(1000003)}, 19, 0.1},
    {"counting to 10^19, 999983 and 1000003 both reverse",
     {DIVISORS(999983, 1000003)},
     {0},
     19,
     0.1},
};

static const workload METHODS[] = {
    {"counting: the classic game", {DIVISORS(7)}, {DIVISORS(11)}, 2, 0},
    {"counting: the classic game, 1,000 digits", {DIVISORS(7)}, {DIVISORS(11)}, 999, 0},
    {"counting: floor sums",
     {DIVISORS(7540113804746346429)},
     {DIVISORS(4660046610375530309)},
     999,
     0},
    {"counting: walking, 2 divisors", {DIVISORS(9999991, 6180339)}, {0}, 19, 0},
    {"counting: walking, 12 divisors",
     {DIVISORS(101, 103, 107, 109, 113, 127)},
     {DIVISORS(131, 137, 139, 149, 151, 157)},
     8,
     0},
    {"counting: blocks, narrow", {DIVISORS(200003), .digits = 1 << 7}, {.digits = 1}, 17, 0},
    {"counting: blocks, 100 digits", {DIVISORS(7), .digits = 1 << 7}, {DIVISORS(1009)}, 100, 0},
    {"counting: blocks, 1,000 digits", {DIVISORS(7), .digits = 1 << 7}, {DIVISORS(11)}, 999, 0},
    {"counting: blocks, many small levels", {.digits = 1 << 7}, {0}, 100, 0},
    {"counting: patching, with digits",
     {DIVISORS(7), .digits = 1 << 7},
     {DIVISORS(61803398874989)},
     19,
     0},
    {"counting: patching, without digits",
     {DIVISORS(7, 11)},
     {DIVISORS(100003, 1000000007)},
     10,
     0},
};

static const workload TRACES[] = {
    {"counting: trace", {DIVISORS(7)}, {DIVISORS(11)}, 18, 0},
    {"counting: trace, with digits", {DIVISORS(7), .digits = 1 << 7}, {0}, 18, 0},
    {"counting: trace at 10^100", {DIVISORS(7), .digits = 1 << 7}, {0}, 100, 0},
    {"counting: trace at 10^999", {DIVISORS(7)}, {DIVISORS(11)}, 999, 0},
};

typedef struct {
    rondo_counting game;
    rondo_int targets[SE7EN_TARGETS];
    size_t target_count;
} job;

/* `seed` is NULL for a power of ten, and otherwise draws the lower digits. */
static rondo_int near_power(unsigned exponent, uint64_t *seed, rondo_budget *numbers) {
    char digits[RONDO_MAX_DIGITS + 1] = {'1'};
    for (unsigned i = 1; i <= exponent; i++) {
        digits[i] = (char)('0' + (seed ? random_below(seed, 10) : 0));
    }
    rondo_int value;
    bench_require(rondo_int_parse(digits, numbers, &value) == RONDO_OK, "a number");
    return value;
}

static job job_of(const workload *work, rondo_budget *numbers) {
    return (job){
        {.n = {.word = 1337}, .reverse = work->reverse, .skip = work->skip, .skip_seats = 1},
        {near_power(work->exponent, NULL, numbers)},
        1};
}

static void solve(void *context) {
    const job *self = context;
    rondo_budget *budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    for (size_t i = 0; i < self->target_count; i++) {
        rondo_counting_answer answer;
        bench_require(rondo_counting_solve(&self->game, self->targets[i], budget, &answer) ==
                          RONDO_OK,
                      "an answer");
    }
    rondo_budget_free(budget);
}

static rondo_window window_of(const job *self) {
    return (rondo_window){.offset = self->targets[0], .count = TRACE_ROWS};
}

static void trace(void *context) {
    const job *self = context;
    rondo_budget *budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    rondo_counting_cursor *cursor;
    bench_require(rondo_counting_open(&self->game, window_of(self), budget, &cursor) == RONDO_OK,
                  "a cursor");
    const rondo_counting_row *rows;
    for (size_t count = 1; count > 0;) {
        bench_require(rondo_counting_next(cursor, &rows, &count) == RONDO_OK, "rows");
    }
    rondo_budget_free(budget);
}

static double time_solve(job *self) {
    const uint64_t cost = rondo_counting_cost(&self->game, self->targets[0]);
    return bench_time(solve, self, 3, 1 + 5000000 / cost);
}

static void report_se7en(rondo_budget *numbers) {
    job self = {.game = {.n = {.word = 1337}, .reverse = {DIVISORS(7), .digits = 1 << 7}}};
    for (uint64_t seed = 1; self.target_count < SE7EN_TARGETS;) {
        self.targets[self.target_count++] = near_power(100, &seed, numbers);
    }
    bench_report_time("1,000 Se7en targets near 10^100", bench_time(solve, &self, 3, 1), 1);
}

/* Finds the target for 4,000,000 numbers spoken, or tallies the claps to 10^7. */
typedef struct {
    rondo_counting game;
    bool finds_target;
    uint64_t spent;
} claps_job;

static void clap(void *context) {
    claps_job *self = context;
    rondo_budget *budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    rondo_int target = {.word = 10000000};
    const uint64_t *tally;
    if (self->finds_target) {
        const rondo_int spoken = {.word = 4000000};
        bench_require(rondo_claps_target(&self->game, spoken, budget, &target) == RONDO_OK,
                      "a target");
    } else {
        bench_require(rondo_claps_tally(&self->game, target, budget, &tally) == RONDO_OK, "claps");
    }
    self->spent = RONDO_DEFAULT_WORK - rondo_budget_left(budget);
    rondo_budget_free(budget);
}

static void report_claps(void) {
    claps_job self = {.game = {.n = {.word = 1337},
                               .reverse = {DIVISORS(7)},
                               .skip = {DIVISORS(11)},
                               .skip_seats = 1,
                               .clap = {DIVISORS(7), .digits = 1 << 7}}};
    double seconds = bench_time(clap, &self, 3, 1);
    bench_report_time("claps to 10^7, on 7 and digit 7", seconds, 0.3);
    bench_report_calibration("counting: claps", seconds, self.spent);
    self.finds_target = true;
    seconds = bench_time(clap, &self, 3, 1);
    bench_report_calibration("counting: the target for numbers spoken", seconds, self.spent);
}

int main(void) {
    rondo_budget *numbers = rondo_budget_new(0, NULL);
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++) {
        job self = job_of(&TARGETS[i], numbers);
        bench_report_time(TARGETS[i].name, time_solve(&self), TARGETS[i].target_seconds);
    }
    report_se7en(numbers);
    report_claps();
    for (size_t i = 0; i < COUNT_OF(METHODS); i++) {
        job self = job_of(&METHODS[i], numbers);
        bench_report_calibration(METHODS[i].name, time_solve(&self),
                                 rondo_counting_cost(&self.game, self.targets[0]));
    }
    for (size_t i = 0; i < COUNT_OF(TRACES); i++) {
        job self = job_of(&TRACES[i], numbers);
        bench_report_calibration(TRACES[i].name, bench_time(trace, &self, 3, 1),
                                 rondo_counting_trace_cost(&self.game, window_of(&self)));
    }
    rondo_budget_free(numbers);
    return 0;
}
