/* The line: its speed target, and how long a work unit of each method takes.
 *
 *     line_bench           the whole report
 *     line_bench --plain   prints the order of 10^7 with k = 3 by a plain loop, for shell_bench.js
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <rondo/line.h>

#include "core/base/integer.h"
#include "tests/bench/bench.h"

typedef struct {
    rondo_line line;
    rondo_window window; /* with no rows, the job is to find the survivors */
    uint64_t spent;
} job;

static void run(void *context) {
    job *self = context;
    rondo_budget *budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    if (self->window.count == 0) {
        rondo_line_answer answer;
        bench_require(rondo_line_solve(&self->line, 100000, budget, &answer) == RONDO_OK &&
                          answer.survivors,
                      "survivors");
    } else {
        rondo_line_cursor *cursor;
        bench_require(rondo_line_open(&self->line, self->window, budget, &cursor) == RONDO_OK,
                      "a cursor");
        const rondo_line_row *rows;
        for (size_t count = 1; count > 0;) {
            bench_require(rondo_line_next(cursor, &rows, &count) == RONDO_OK, "rows");
        }
    }
    self->spent = RONDO_DEFAULT_WORK - rondo_budget_left(budget);
    rondo_budget_free(budget);
}

static rondo_int power_of_ten(size_t exponent, rondo_budget *numbers) {
    char digits[RONDO_MAX_DIGITS + 1] = {'1'};
    memset(digits + 1, '0', exponent);
    rondo_int value;
    bench_require(rondo_int_parse(digits, numbers, &value) == RONDO_OK, "a number");
    return value;
}

static job alternating(rondo_int n, uint64_t k, uint64_t keep) {
    return (job){.line = {n, int_of(k), .first_leaves = true, .alternate = true, .keep = keep}};
}

static void calibrate(const char *method, job self, rondo_window window) {
    self.window = window;
    const double seconds = bench_time(run, &self, 3, 1);
    bench_report_calibration(method, seconds, self.spent);
}

/* Closes up an array in each pass. It makes its own digits, as printf would take most of the time.
 */
static void print_plain_order(uint32_t length, uint32_t k) {
    enum { MAX_DIGITS = 10 };
    static char text[1 << 16];
    size_t used = 0;
    uint32_t *people = malloc(length * sizeof *people);
    if (!people) {
        abort();
    }
    for (uint32_t i = 0; i < length; i++) {
        people[i] = i + 1;
    }
    for (uint32_t kept; length >= k; length = kept) {
        kept = 0;
        for (uint32_t i = 0, count = 1; i < length; i++, count++) {
            if (count < k) {
                people[kept++] = people[i];
                continue;
            }
            count = 0;
            char digits[MAX_DIGITS];
            size_t places = 0;
            for (uint32_t rest = people[i]; rest > 0; rest /= 10) {
                digits[places++] = (char)('0' + rest % 10);
            }
            while (places > 0) {
                text[used++] = digits[--places];
            }
            text[used++] = ' ';
            if (used + MAX_DIGITS >= sizeof text) {
                used -= fwrite(text, 1, used, stdout);
                bench_require(used == 0, "to print");
            }
        }
    }
    fwrite(text, 1, used, stdout);
    free(people);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        bench_require(strcmp(argv[1], "--plain") == 0, "--plain, or nothing");
        print_plain_order(10000000, 3);
        return 0;
    }
    rondo_budget *numbers = rondo_budget_new(0, NULL);
    const rondo_int million = power_of_ten(6, numbers);
    const rondo_int word = power_of_ten(18, numbers);
    const rondo_int wide = power_of_ten(40, numbers);
    const rondo_int huge = power_of_ten(999, numbers);
    job target = alternating(huge, 2, 1);
    bench_report_time("a line of 10^999, k=2, alternating", bench_time(run, &target, 5, 1), 0.05);

    const rondo_window none = {0};
    const rondo_window all = {.count = million.word};
    calibrate("line: one survivor of 10^18", alternating(word, 30000, 1), none);
    calibrate("line: one survivor of 10^40", alternating(wide, 5000, 1), none);
    calibrate("line: one survivor of 10^999", alternating(huge, 50, 1), none);
    calibrate("line: many survivors of 10^18", alternating(word, 100, 5000), none);
    calibrate("line: many survivors of 10^999", alternating(huge, 2, 200), none);
    calibrate("line: survivors on the circle", alternating(million, 10000, 10000), none);
    calibrate("line: trace on the circle", alternating(million, 1000, 0), all);
    calibrate("line: trace on the circle, a row a pass", alternating(million, 1000000, 0), all);
    calibrate("line: first pass of 10^999", alternating(huge, 2, 0), all);
    rondo_budget_free(numbers);
    return 0;
}
