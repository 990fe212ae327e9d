/* The registry: a new puzzle gets a declaration and a row here. /batch comes after the last. */
#include "api/batch.h"
#include "api/route.h"

extern const route JOSEPHUS_ROUTE, COUNTING_ROUTE, CLOCK_ROUTE, JOSEPHUS_INVERSE_ROUTE,
    CLOCK_GENERATE_ROUTE;

static const route *const ROUTES[] = {
    &JOSEPHUS_ROUTE, &COUNTING_ROUTE, &CLOCK_ROUTE, &JOSEPHUS_INVERSE_ROUTE, &CLOCK_GENERATE_ROUTE,
};

enum { ROUTE_COUNT = sizeof ROUTES / sizeof(const route *) };

size_t puzzle_route_count(void) {
    return ROUTE_COUNT;
}

const route *puzzle_route(size_t index) {
    return ROUTES[index];
}

size_t api_route_count(void) {
    return ROUTE_COUNT + 1;
}

const char *api_route_path(size_t index) {
    return index < ROUTE_COUNT ? ROUTES[index]->path : BATCH_PATH;
}

bool api_route_takes_get(size_t index) {
    return index < ROUTE_COUNT;
}

const char *api_example_target(void) {
    return "/solve/josephus?n=41&k=3";
}
