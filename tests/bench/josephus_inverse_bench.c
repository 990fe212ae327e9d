/* The inverse Josephus problem: its speed targets, and how long a work unit of each method takes.
 */
#include <string.h>

#include <rondo/josephus.h>
#include <rondo/josephus_inverse.h>

#include "core/base/random.h"
#include "core/josephus_inverse/goal.h"
#include "tests/bench/bench.h"

enum { MAX_SEATS = 100000, SAMPLE_WORK = 200000000 };

typedef struct {
    rondo_status (*find)(const rondo_josephus_goal *goal, rondo_budget *budget, rondo_int *k);
    rondo_josephus_goal goal;
    uint64_t work;
    rondo_status status; /* this and the rest are results */
    rondo_int k;
    int_slot slot;
    uint64_t spent;
} job;

static rondo_int seats[MAX_SEATS];

static void run(void *context) {
    job *self = context;
    rondo_budget *budget = rondo_budget_new(self->work, NULL);
    rondo_int k = {0};
    self->status = self->find(&self->goal, budget, &k);
    self->k = int_add(k, int_of(0), &self->slot);
    self->spent = self->work - rondo_budget_left(budget);
    rondo_budget_free(budget);
}

/* Saves `count` seats, `apart` from each other. */
static job save(uint64_t n, size_t count, uint64_t apart, uint64_t work) {
    for (size_t i = 0; i < count; i++) {
        seats[i] = int_of(i * apart);
    }
    return (job){.find = rondo_josephus_step_to_save,
                 .goal = {.n = int_of(n), .seats = seats, .seat_count = count},
                 .work = work};
}

/* Whether the step of a job really leaves seats 0 to half - 1, by the forward solver. */
static bool saves_first_half(const job *self, size_t half) {
    rondo_budget *budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    const rondo_josephus puzzle = {.n = self->goal.n, .k = self->k};
    rondo_josephus_answer answer;
    const bool saves = self->status == RONDO_OK &&
                       rondo_josephus_solve(&puzzle, &(rondo_josephus_question){.keep = half},
                                            budget, &answer) == RONDO_OK &&
                       answer.survivors[half - 1].word == half - 1;
    rondo_budget_free(budget);
    return saves;
}

static void report_halves(void) {
    job costliest = {0};
    double longest = 0;
    for (size_t half = 1; half <= 43; half++) {
        job self = save(2 * half, half, 1, RONDO_DEFAULT_WORK);
        const double seconds = bench_time(run, &self, 1, 1);
        bench_require(saves_first_half(&self, half), "a step within the default work limit");
        if (half == 27) {
            bench_report_time("save seats 1-27 of 54", seconds, 0.1);
        }
        if (self.spent > costliest.spent) {
            costliest = self;
            longest = seconds;
        }
    }
    bench_report_time("save seats 1-m of 2m, the costliest m up to 43", longest, 5);
    bench_report_calibration("save: backward, one run", longest, costliest.spent);
}

static rondo_status save_forward(const rondo_josephus_goal *goal, rondo_budget *budget,
                                 rondo_int *k) {
    return inverse_answer((inverse_task){.goal = goal}, inverse_save_forward, budget, k);
}

static rondo_status save_backward(const rondo_josephus_goal *goal, rondo_budget *budget,
                                  rondo_int *k) {
    return inverse_answer((inverse_task){.goal = goal}, inverse_save_backward, budget, k);
}

/* Times both searches for 14 of 28 seats, on ten random goals that have so many runs. */
static void time_searches(size_t runs, double *forward, double *backward) {
    uint64_t seed = runs;
    *forward = *backward = 0;
    for (int goals = 0; goals < 10;) {
        const uint32_t saved = (uint32_t)random_below(&seed, 1 << 28);
        const uint32_t turned = (saved << 1 | saved >> 27) & ((1 << 28) - 1);
        if (__builtin_popcount(saved) != 14 ||
            (size_t)__builtin_popcount(saved & ~turned) != runs) {
            continue;
        }
        job self = save(28, 14, 1, RONDO_DEFAULT_WORK);
        for (uint64_t seat = 0, count = 0; seat < 28; seat++) {
            seats[count] = int_of(seat);
            count += saved >> seat & 1;
        }
        self.find = save_forward;
        *forward += bench_time(run, &self, 1, 1);
        const uint64_t k = self.k.word;
        self.find = save_backward;
        *backward += bench_time(run, &self, 1, 1);
        bench_require(self.k.word == k, "the same step both ways");
        goals++;
    }
}

static void compare_searches(void) {
    double forward;
    double backward;
    time_searches(2, &forward, &backward);
    bench_report_ratio("save 14 of 28 in 2 runs: backward against forward", backward, forward, 1);
    time_searches(9, &forward, &backward);
    bench_report_ratio("save 14 of 28 in 9 runs: forward against backward", forward, backward, 1);
}

static void calibrate_save(const char *method, uint64_t n, size_t count, uint64_t apart) {
    job self = save(n, count, apart, SAMPLE_WORK);
    const double seconds = bench_time(run, &self, 1, 1);
    bench_require(self.status == RONDO_OUT_OF_WORK, "a search that outlasts the sample");
    bench_report_calibration(method, seconds, self.spent);
}

static void calibrate_sequence(const char *method, rondo_int n, size_t count) {
    rondo_budget *budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    const rondo_josephus puzzle = {.n = n, .k = int_of(1009)};
    rondo_josephus_cursor *cursor;
    bench_require(rondo_josephus_open(&puzzle, (rondo_window){.count = count}, budget, &cursor) ==
                      RONDO_OK,
                  "a cursor");
    for (size_t taken = 0, batch; taken < count;) {
        const rondo_josephus_row *rows;
        bench_require(rondo_josephus_next(cursor, &rows, &batch) == RONDO_OK, "rows");
        for (size_t i = 0; i < batch; i++) {
            bench_require(int_own(rows[i].seat, budget, &seats[taken++]) == RONDO_OK, "memory");
        }
    }
    job self = {.find = rondo_josephus_step_for_sequence,
                .goal = {.n = n, .seats = seats, .seat_count = count},
                .work = RONDO_DEFAULT_WORK};
    const double seconds = bench_time(run, &self, 3, 1 + 10000 / count);
    bench_require(self.status == RONDO_OK && self.k.word == 1009, "k=1009");
    bench_report_calibration(method, seconds, self.spent);
    rondo_budget_free(budget);
}

int main(void) {
    report_halves();
    compare_searches();
    calibrate_save("save: forward, 8 of 64 seats", 64, 8, 7);
    calibrate_save("save: forward, 200 seats", 200, 50, 3);
    calibrate_save("save: forward, 100,000 seats", 100000, 2000, 47);
    calibrate_save("save: backward, all but 14 of 5,000 seats", 5000, 4986, 1);
    calibrate_save("save: trial, 300 seats", 300, 4, 61);
    calibrate_save("save: trial, 10^6 seats", 1000000, 2, 777);

    char nines[RONDO_MAX_DIGITS + 1] = {0};
    rondo_budget *numbers = rondo_budget_new(0, NULL);
    rondo_int huge;
    memset(nines, '9', RONDO_MAX_DIGITS);
    bench_require(rondo_int_parse(nines, numbers, &huge) == RONDO_OK, "a number");
    calibrate_sequence("sequence: all of 41 seats", int_of(41), 41);
    calibrate_sequence("sequence: all of 2,000 seats", int_of(2000), 2000);
    calibrate_sequence("sequence: all of 100,000 seats", int_of(MAX_SEATS), MAX_SEATS);
    calibrate_sequence("sequence: 2,000 seats, n of 1,000 digits", huge, 2000);
    rondo_budget_free(numbers);
    return 0;
}
