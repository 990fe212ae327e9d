/* The registry: a new puzzle gets a declaration and a row here. */
#include "api/api.h"
#include "api/batch.h"
#include "api/call/view.h"

extern const route JOSEPHUS_ROUTE;
extern const route COUNTING_ROUTE;
extern const route CLOCK_ROUTE;
extern const route JOSEPHUS_INVERSE_ROUTE;
extern const route CLOCK_GENERATE_ROUTE;
extern const route JOSEPHUS_TABLE_ROUTE;
extern const route LINE_ROUTE;
extern const route ROSTER_ROUTE;

static const route BATCH_ROUTE = {
    .path = "/batch",
    .summary = "Many requests to one route.",
    .example = "{\"path\":\"/solve/josephus\",\"requests\":[{\"n\":41,\"k\":3}]}",
    .parameters = BATCH_PARAMETERS,
    .parameter_count = BATCH_PARAMETER_COUNT,
};

const route *const ROUTES[] = {
    &JOSEPHUS_ROUTE,       &COUNTING_ROUTE,       &CLOCK_ROUTE, &JOSEPHUS_INVERSE_ROUTE,
    &CLOCK_GENERATE_ROUTE, &JOSEPHUS_TABLE_ROUTE, &LINE_ROUTE,  &ROSTER_ROUTE,
    &BATCH_ROUTE,
};

size_t api_route_count(void) {
    return sizeof ROUTES / sizeof(const route *);
}

const char *api_route_path(size_t number) {
    return ROUTES[number]->path;
}

bool api_route_takes_get(size_t number) {
    return route_is_puzzle(ROUTES[number]);
}

const char *api_route_summary(size_t number) {
    return ROUTES[number]->summary;
}

const char *const *api_route_commands(size_t number) {
    return ROUTES[number]->commands;
}

const parameter *api_route_parameter(size_t number, size_t index) {
    const route *of = ROUTES[number];
    if (index < of->parameter_count) {
        return &of->parameters[index];
    }
    index -= of->parameter_count;
    return route_is_puzzle(of) && index < view_parameter_count(of) ? view_parameter(of, index)
                                                                   : NULL;
}

const char *api_example_target(void) {
    return "/solve/josephus?n=41&k=3";
}
