/* The registry: a new puzzle gets a declaration and a row here. /batch comes after the last. */
#include "api/batch.h"
#include "api/route.h"

extern const route JOSEPHUS_ROUTE, COUNTING_ROUTE, CLOCK_ROUTE, JOSEPHUS_INVERSE_ROUTE,
    CLOCK_GENERATE_ROUTE;

static const route *const ROUTES[] = {
    &JOSEPHUS_ROUTE, &COUNTING_ROUTE, &CLOCK_ROUTE, &JOSEPHUS_INVERSE_ROUTE, &CLOCK_GENERATE_ROUTE,
};

size_t puzzle_route_count(void) {
    return COUNT_OF(ROUTES);
}

const route *puzzle_route(size_t index) {
    return ROUTES[index];
}

size_t api_route_count(void) {
    return COUNT_OF(ROUTES) + 1;
}

const char *api_route_path(size_t index) {
    return index < COUNT_OF(ROUTES) ? ROUTES[index]->path : BATCH_PATH;
}

bool api_route_takes_get(size_t index) {
    return index < COUNT_OF(ROUTES);
}

const char *api_example_target(void) {
    return "/solve/josephus?n=41&k=3";
}
