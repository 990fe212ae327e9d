/* Counts of requests, and the Prometheus text of all metrics. No label comes from a client. */
#ifndef SERVER_OBSERVE_METRICS_H
#define SERVER_OBSERVE_METRICS_H

#include <stddef.h>
#include <stdint.h>

/* The statuses recorded for a request that got no reply. nginx logs the same numbers. */
enum { STATUS_CLIENT_TOO_SLOW = 408, STATUS_CLIENT_LEFT = 499 };

/* A metric without labels. It is a counter if its name ends in _total, and otherwise a gauge. */
typedef struct {
    const char *name;
    uint64_t value;
    const char *help;
} simple_metric;

typedef struct metrics metrics;

/* Routes are numbered from 0. NULL on failure. Free it with free(). */
metrics *metrics_new(size_t route_count, const char *(*route_name)(size_t route));
void metrics_count_request(metrics *self, size_t route, unsigned status, uint64_t duration);
/* The caller frees the text. NULL on failure. */
char *metrics_render(const metrics *self, const simple_metric *simple, size_t simple_count);

#endif
