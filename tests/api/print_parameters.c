/* Prints every route's parameter table as JSON, a row to a line. */
#include <inttypes.h>
#include <stdio.h>

#include "api/api.h"
#include "api/batch.h"

static void print_conflicts(size_t number, size_t index) {
    const route *of = ROUTES[number];
    const char *comma = "";
    for (size_t i = 0; of && i < of->conflict_count; i++) {
        if (of->conflicts[i].first == index) {
            printf("%s\"%s\"", comma, of->parameters[of->conflicts[i].second].name);
            comma = ",";
        }
    }
}

static void print_parameter(size_t number, size_t index, const parameter *row) {
    printf("{\"path\":\"%s\",\"name\":\"%s\",\"list\":%d,\"boolean\":%d,\"seat\":%d,"
           "\"required\":%d,\"choice\":%u,\"negative\":%d,\"fallback\":\"%s\",\"min\":%" PRIu64
           ",\"max\":%" PRIu64 ",\"fewest\":%zu,\"most\":%zu,\"description\":\"%s\",\"words\":[",
           api_route_path(number), row->name, kind_is_list(row->kind), row->kind == KIND_BOOLEAN,
           kind_is_seat(row->kind), row->required && !row->choice, row->choice, row->takes_negative,
           row->fallback ? row->fallback : "", row->min, row->max, row->fewest, row->most,
           row->description ? row->description : "");
    for (size_t i = 0; row->words && row->words[i]; i++) {
        printf("%s\"%s\"", i ? "," : "", row->words[i]);
    }
    printf("],\"conflicts\":[");
    print_conflicts(number, index);
    puts("]}");
}

int main(void) {
    for (size_t number = 0; number < api_route_count(); number++) {
        for (size_t i = 0; api_route_parameter(number, i); i++) {
            print_parameter(number, i, api_route_parameter(number, i));
        }
    }
    return 0;
}
