#include "tests/bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <rondo/common.h>

enum { MAX_RUNS = 99 };

double bench_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int ascending(const void *a, const void *b) {
    const double x = *(const double *)a;
    const double y = *(const double *)b;
    return (x > y) - (x < y);
}

double bench_median(double *samples, size_t count) {
    qsort(samples, count, sizeof *samples, ascending);
    return samples[count / 2];
}

double bench_time(void (*job)(void *context), void *context, size_t runs, size_t calls) {
    double samples[MAX_RUNS];
    bench_require(runs >= 1 && runs <= MAX_RUNS, "1 to 99 runs");
    for (size_t run = 0; run < runs; run++) {
        const double start = bench_now();
        for (size_t call = 0; call < calls; call++) {
            job(context);
        }
        samples[run] = (bench_now() - start) / (double)calls;
    }
    return bench_median(samples, runs);
}

void bench_require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "benchmark failed: wanted %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static void print_time(const char *label, double seconds) {
    const char *unit = seconds >= 1 ? "s " : seconds >= 1e-3 ? "ms" : "us";
    const double scale = seconds >= 1 ? 1 : seconds >= 1e-3 ? 1e3 : 1e6;
    printf(" %s %7.2f %s", label, seconds * scale, unit);
}

static void begin_line(const char *work, double seconds) {
    printf("%-56s", work);
    print_time("", seconds);
}

static void end_line(const char *verdict) {
    printf("  %s\n", verdict);
    fflush(stdout);
}

void bench_report_ratio(const char *work, double seconds, double baseline_seconds, double target) {
    const double ratio = baseline_seconds / seconds;
    begin_line(work, seconds);
    print_time(" baseline", baseline_seconds);
    printf("  %.1fx, target %gx", ratio, target);
    end_line(ratio >= target ? "met" : "MISSED");
}

void bench_report_time(const char *work, double seconds, double target_seconds) {
    begin_line(work, seconds);
    print_time(" target  ", target_seconds);
    end_line(seconds <= target_seconds ? "met" : "MISSED");
}

void bench_report_calibration(const char *method, double seconds, uint64_t units) {
    begin_line(method, seconds * (double)RONDO_DEFAULT_WORK / (double)units);
    end_line("to use the default work limit");
}
