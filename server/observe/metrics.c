#include "server/observe/metrics.h"

#include <assert.h>
#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/api.h"
#include "core/base/word.h"
#include "server/base/ticks.h"

static const uint64_t bucket_microseconds[] = {
    100, 250, 1000, 2500, 10000, 25000, 100000, 250000, 1000000, 2500000, 10000000, 30000000};

enum { BUCKETS = COUNT_OF(bucket_microseconds), STATUSES = 600 };

typedef struct {
    const char *name;
    _Atomic uint64_t by_status[STATUSES];
    _Atomic uint64_t by_duration[BUCKETS + 1];
    _Atomic uint64_t duration;
} route_counts;

struct metrics {
    uint64_t started; /* in ticks since 1970 */
    /* Prometheus sees no increase in a counter that has only just appeared, so the counters of
     * these statuses are shown from the start. */
    bool shown_at_zero[STATUSES];
    size_t route_count;
    route_counts routes[];
};

metrics *metrics_new(size_t route_count, const char *(*route_name)(size_t route)) {
    metrics *self = calloc(1, sizeof *self + route_count * sizeof *self->routes);
    if (!self) {
        return NULL;
    }
    self->started = ticks_on(CLOCK_REALTIME);
    self->route_count = route_count;
    for (size_t route = 0; route < route_count; route++) {
        self->routes[route].name = route_name(route);
    }
    /* These have no problem code. 414 and 431 are for a URL and headers that are too long. */
    const unsigned without_code[] = {200, STATUS_CLIENT_TOO_SLOW, 414, 431, STATUS_CLIENT_LEFT};
    for (size_t i = 0; i < COUNT_OF(without_code); i++) {
        self->shown_at_zero[without_code[i]] = true;
    }
    for (unsigned code = 0; code < PROBLEM_CODE_COUNT; code++) {
        self->shown_at_zero[api_problem_status((problem_code)code)] = true;
    }
    return self;
}

void metrics_count_request(metrics *self, size_t route, unsigned status, uint64_t duration) {
    assert(route < self->route_count && status < STATUSES);
    route_counts *counts = &self->routes[route];
    size_t bucket = 0;
    while (bucket < BUCKETS && duration > bucket_microseconds[bucket] * MICROSECOND) {
        bucket++;
    }
    counts->by_status[status]++;
    counts->by_duration[bucket]++;
    counts->duration += duration;
}

static void print_family(FILE *out, const char *name, const char *type, const char *help) {
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void print_simple(FILE *out, const char *name, double value, const char *help) {
    print_family(out, name, text_ends(text_of(name), "_total") ? "counter" : "gauge", help);
    fprintf(out, "%s %.15g\n", name, value);
}

static void print_statuses(FILE *out, const metrics *self, const route_counts *counts) {
    for (unsigned status = 0; status < STATUSES; status++) {
        const uint64_t count = counts->by_status[status];
        if (count || self->shown_at_zero[status]) {
            fprintf(out, "rondo_requests_total{route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
                    counts->name, status, count);
        }
    }
}

static void print_durations(FILE *out, const route_counts *counts) {
    const char *name = counts->name;
    static const char family[] = "rondo_request_duration_seconds";
    uint64_t count = 0;
    for (size_t bucket = 0; bucket <= BUCKETS; bucket++) {
        char bound[16] = "+Inf";
        if (bucket < BUCKETS) {
            snprintf(bound, sizeof bound, "%g", (double)bucket_microseconds[bucket] / 1e6);
        }
        count += counts->by_duration[bucket];
        fprintf(out, "%s_bucket{route=\"%s\",le=\"%s\"} %" PRIu64 "\n", family, name, bound, count);
    }
    fprintf(out, "%s_sum{route=\"%s\"} %.6f\n", family, name, (double)counts->duration / SECOND);
    fprintf(out, "%s_count{route=\"%s\"} %" PRIu64 "\n", family, name, count);
}

static void print_requests(FILE *out, const metrics *self) {
    print_family(out, "rondo_requests_total", "counter", "Requests that have ended.");
    for (size_t route = 0; route < self->route_count; route++) {
        print_statuses(out, self, &self->routes[route]);
    }
    print_family(out, "rondo_request_duration_seconds", "histogram",
                 "Time from the request line to the last byte of the reply.");
    for (size_t route = 0; route < self->route_count; route++) {
        print_durations(out, &self->routes[route]);
    }
}

/* ---- The process, under the names that every Prometheus client uses ---- */

/* The file begins with the virtual size and the resident size, in pages. */
static void print_memory(FILE *out) {
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file) {
        return;
    }
    char line[128];
    char *rest = fgets(line, sizeof line, file);
    fclose(file);
    if (rest) {
        const double page = (double)sysconf(_SC_PAGESIZE);
        print_simple(out, "process_virtual_memory_bytes", strtod(rest, &rest) * page,
                     "Virtual memory.");
        print_simple(out, "process_resident_memory_bytes", strtod(rest, NULL) * page,
                     "Resident memory.");
    }
}

static void print_open_files(FILE *out) {
    DIR *folder = opendir("/proc/self/fd");
    if (!folder) {
        return;
    }
    int count = -3; /* it also lists ".", ".." and its own descriptor */
    while (readdir(folder)) {
        count++;
    }
    closedir(folder);
    print_simple(out, "process_open_fds", count, "Open files.");
}

static void print_process(FILE *out, const metrics *self) {
    print_simple(out, "process_cpu_seconds_total",
                 (double)ticks_on(CLOCK_PROCESS_CPUTIME_ID) / SECOND, "User and system CPU time.");
    print_simple(out, "process_start_time_seconds", (double)self->started / SECOND,
                 "When the process began, since 1970.");
    print_memory(out);
    print_open_files(out);
    print_simple(out, "process_max_fds", (double)sysconf(_SC_OPEN_MAX), "Open files allowed.");
}

char *metrics_render(const metrics *self, const simple_metric *simple, size_t simple_count) {
    char *page = NULL;
    size_t length;
    FILE *out = open_memstream(&page, &length);
    if (!out) {
        return NULL;
    }
    print_family(out, "rondo_build_info", "gauge", "The release, as a label.");
    fprintf(out, "rondo_build_info{version=\"%s\"} 1\n", rondo_version());
    print_requests(out, self);
    for (size_t i = 0; i < simple_count; i++) {
        print_simple(out, simple[i].name, (double)simple[i].value, simple[i].help);
    }
    print_process(out, self);
    const bool failed = ferror(out);
    if (fclose(out) != 0 || failed) {
        free(page);
        return NULL;
    }
    return page;
}
