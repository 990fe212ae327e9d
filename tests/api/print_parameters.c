/* Prints every route's parameter table as JSON. */
#include <inttypes.h>
#include <stdio.h>

#include "api/batch.h"
#include "api/view.h"

static void print_parameter(const char *path, const parameter *row) {
    printf("{\"path\":\"%s\",\"name\":\"%s\",\"list\":%d,\"boolean\":%d,\"required\":%d,"
           "\"fallback\":\"%s\",\"min\":%" PRIu64 ",\"max\":%" PRIu64 ",\"fewest\":%zu,"
           "\"most\":%zu,\"words\":[",
           path, row->name, kind_is_list(row->kind), row->kind == KIND_BOOLEAN,
           row->required && !row->choice, row->fallback ? row->fallback : "", row->min, row->max,
           row->fewest, row->most);
    for (size_t i = 0; row->words && row->words[i]; i++) {
        printf("%s\"%s\"", i ? "," : "", row->words[i]);
    }
    puts("]}");
}

static void print_table(const char *path, const parameter *rows, size_t count) {
    for (size_t i = 0; i < count; i++) {
        print_parameter(path, &rows[i]);
    }
}

int main(void) {
    for (size_t i = 0; i < puzzle_route_count(); i++) {
        const route *each = puzzle_route(i);
        size_t view_count;
        const parameter *view_table = view_parameters(each, &view_count);
        print_table(each->path, each->parameters, each->parameter_count);
        print_table(each->path, view_table, view_count);
    }
    print_table(BATCH_PATH, BATCH_PARAMETERS, BATCH_PARAMETER_COUNT);
    return 0;
}
