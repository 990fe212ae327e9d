/* Timing and reporting for the benchmarks. Times are this thread's CPU time. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

double bench_now(void);
/* Sorts the samples. */
double bench_median(double *samples, size_t count);
/* The median seconds of one call, over `runs` (up to 99) runs of `calls` calls each. */
double bench_time(void (*job)(void *context), void *context, size_t runs, size_t calls);
/* Ends the benchmark unless `condition` holds: a wrong answer has no speed. */
void bench_require(bool condition, const char *what);

/* Each prints one line of the report, with a verdict on its target. */
void bench_report_ratio(const char *work, double seconds, double baseline_seconds, double target);
void bench_report_time(const char *work, double seconds, double target_seconds);
/* How long the default work limit lasts for a method that took `units` in `seconds`. */
void bench_report_calibration(const char *method, double seconds, uint64_t units);

#endif
