/* A search for the request that takes the most time for each unit of work that it is charged.
 *
 * It makes random changes to an ordinary request for each route: other values, long runs of one
 * byte or entry, another way of sending it, a batch. Then it goes on changing the worst that it has
 * found. The median is that of the random requests that are charged FREE_WORK or more. */
#include <stdio.h>
#include <stdlib.h>

#include "api/api.h"
#include "api/encode/json.h"
#include "core/base/random.h"
#include "tests/bench/bench.h"

enum {
    RANDOM_TRIES = 12000,
    CLIMBING_TRIES = 1500,
    KEPT = 12,
    MAX_ROWS = 32,
    MAX_BODY = 50000,
    WORK_LIMIT = 4000000,
    /* Any request takes a few microseconds, as does HTTP. A batch shows what lies below this. */
    FREE_WORK = 50000,
    TOLERANCE = 5,
};

static const char *const STARTS[] = {
    "/solve/josephus?n=41&k=3",
    "/solve/josephus?names=Ada,Bo,Cy&k=2&of_seat=Bo",
    "/solve/josephus?n=41&k_cycle=2,3&reverse_every=2",
    "/solve/josephus?n=41&deal=UD",
    "/solve/josephus?n=41&k_sequence=primes",
    "/solve/josephus?k_by_seat=3,-1,2&k=2",
    "/solve/josephus?n=41&k=3&k_opposite=2",
    "/solve/counting?n=10&target=100",
    "/solve/counting?names=Ada,Bo&spoken=20&clap_on=7",
    "/solve/clock?values=2,1,3,2,2,2,3,3",
    "/solve/clock?values=2?32?233&hint=true",
    "/solve/line?n=9&k=2",
    "/solve/line?n=20&k_cycle=2,3&finish_pass=true",
    "/inverse/josephus?n=14&save=1..7",
    "/inverse/josephus?n=9&sequence=2,1",
    "/inverse/josephus?names=Ada,Bo,Cy&k=13&save=Cy",
    "/generate/clock?n=9&seed=1",
    "/table/josephus?n=1..10&k=2..5",
};

static const char *const NUMBERS[] = {
    "0",   "1",   "2",   "7",    "40",   "100",   "999",    "1e4",
    "1e5", "1e6", "1e9", "1e18", "2^64", "10^30", "10^999", "3^2000",
};
static const char *const LISTS[] = {"none",    "all",      "1..9",           "2..100",
                                    "1..5000", "1..99999", "2^64..2^64+999", "997,1009,1013"};
static const char *const STRINGS[] = {"2", "Name", "UD", "Ada,Bo", "ID;Name\n1;Ada\n2;Bo\n"};

/* A # is written as the number of the repeat. */
static const char *const RUNS[] = {
    " ",       "\t",       "\n",
    "\r\n",    ",",        ";",
    "|",       "\"",       "\"\",",
    "[",       "(",        "0",
    "1",       "_1",       "-",
    ".",       "?",        "a",
    "U",       "D",        "%",
    "&",       "\\",       "\x01",
    "+1",      "+9^9",     "+1e999-1e999",
    ",1",      ",#",       " 1",
    "\n1",     ",-1",      ",1..2",
    ",2^#",    ",1e99",    ",a",
    ",a#",     " Ada",     ",Ada",
    "\nAda",   "\nName",   "\na,b;c",
    "\n#\ta",  ",Name",    "\n\"a",
    "\u00a0",  "\u3001",   "\uff11",
    "\u0301",  ",\u0417#", "\n\u00e9",
    "\u00e9a", "\n---",    "\na@b",
};

typedef enum { AFTER_VALUE, BEFORE_VALUE, AFTER_NAME, AS_ARRAY, AS_REPEATS, PLACE_COUNT } place;
static const char *const PLACES[] = {"then", "after", "named with", "in an array,", "given"};

typedef enum { FORM, JSON, MULTIPART, DEFAULTS, COPIES, PLAIN_COPIES, WAY_COUNT } way;
static const char *const WAYS[] = {
    "a form", "JSON", "multipart", "the defaults of a batch", "a batch", "a plain batch"};

typedef struct {
    text value; /* empty if the parameter is left out */
    const char *run;
    size_t repeats;
    place place;
} setting;

typedef struct {
    size_t route;
    setting settings[MAX_ROWS]; /* in the order of the route's parameters */
    size_t changed;             /* the row that was changed last */
    double rate;                /* nanoseconds for each unit */
    way way;
    bool is_light; /* it was charged less than FREE_WORK */
} candidate;

static bool is_json(way how) {
    return how != FORM && how != MULTIPART;
}

/* ---- Making candidates ---- */

static uint64_t seed = 1;

static size_t below(size_t bound) {
    return random_next(&seed) % bound;
}

#define ANY(array) ((array)[below(COUNT_OF(array))])

static size_t route_of(text path) {
    size_t route = 0;
    while (!text_is(path, api_route_path(route))) {
        route++;
    }
    return route;
}

static candidate ordinary(const char *start) {
    text query = text_of(start);
    candidate self = {.route = route_of(text_split(&query, "?"))};
    while (query.length > 0) {
        text value = text_split(&query, "&");
        const text name = text_split(&value, "=");
        size_t row = 0;
        while (!text_is(name, api_route_parameter(self.route, row)->name)) {
            row++;
        }
        self.settings[row].value = value;
    }
    return self;
}

static const char *any_value(const parameter *row) {
    size_t words = 0;
    while (row->words && row->words[words]) {
        words++;
    }
    if (words > 0) {
        return row->words[below(words)];
    }
    if (row->kind == KIND_BOOLEAN) {
        return "true";
    }
    if (row->kind == KIND_STRING || row->kind == KIND_NAMES) {
        return ANY(STRINGS);
    }
    return kind_is_list(row->kind) && below(2) ? ANY(LISTS) : ANY(NUMBERS);
}

/* Half the changes are to a parameter that is already given. */
static void change(candidate *self) {
    static const size_t REPEATS[] = {0, 0, 0, 30, 100, 1000, 4000, 20000};
    const bool wants_given = below(2);
    const parameter *row;
    do {
        self->changed = below(MAX_ROWS);
        row = api_route_parameter(self->route, self->changed);
    } while (!row || (wants_given && self->settings[self->changed].value.length == 0));

    setting *target = &self->settings[self->changed];
    target->repeats = ANY(REPEATS);
    target->run = ANY(RUNS);
    target->place = below(2) ? AFTER_VALUE : (place)below(PLACE_COUNT);
    if (target->place == AS_ARRAY && !is_json(self->way)) {
        target->place = AS_REPEATS;
    }
    if (target->value.length == 0 || target->repeats == 0 || below(4) == 0) {
        target->value = text_of(any_value(row));
    }
}

/* ---- Writing the body ---- */

static void write_run(writer *out, const setting *given, place where) {
    for (size_t i = 0; given->place == where && i < given->repeats; i++) {
        for (const char *c = given->run; *c; c++) {
            if (*c == '#') {
                write_integer(out, int_of(i % 3000 + 1));
            } else {
                write_char(out, *c);
            }
        }
    }
}

static void write_escaped(writer *out, text piece) {
    for (size_t i = 0; i < piece.length; i++) {
        if (strchr("%&+", piece.bytes[i])) {
            write_format(out, "%%%02X", (unsigned)piece.bytes[i]);
        } else {
            write_char(out, piece.bytes[i]);
        }
    }
}

static void write_field(writer *out, way how, text name, text value, size_t entries) {
    if (how == FORM) {
        write_escaped(out, name);
        write_char(out, '=');
        write_escaped(out, value);
        write_char(out, '&');
    } else if (how == MULTIPART) {
        write_string(out, "--b\r\nContent-Disposition: form-data; name=\"");
        write_text(out, name);
        write_string(out, "\"\r\n\r\n");
        write_text(out, value);
        write_string(out, "\r\n");
    } else {
        json_string(json_entry(out), name);
        write_string(out, entries > 1 ? ":[" : ":");
        for (size_t i = 0; i < entries; i++) {
            json_string(entries > 1 ? json_entry(out) : out, value);
        }
        write_string(out, entries > 1 ? "]" : "");
    }
}

static text fields_of(const candidate *self, rondo_budget *scratch) {
    writer out = {.budget = scratch};
    write_string(&out, is_json(self->way) ? "{" : "");
    for (size_t row = 0; row < MAX_ROWS; row++) {
        const setting *given = &self->settings[row];
        if (given->value.length == 0) {
            continue;
        }
        writer name = {.budget = scratch};
        write_string(&name, api_route_parameter(self->route, row)->name);
        write_run(&name, given, AFTER_NAME);
        writer value = {.budget = scratch};
        write_run(&value, given, BEFORE_VALUE);
        write_text(&value, given->value);
        write_run(&value, given, AFTER_VALUE);
        const size_t entries = 1 + (given->place == AS_ARRAY ? given->repeats : 0);
        const size_t times = 1 + (given->place == AS_REPEATS ? given->repeats : 0);
        for (size_t i = 0; i < times && out.length < MAX_BODY; i++) {
            write_field(&out, self->way, writer_text(&name), writer_text(&value), entries);
        }
    }
    write_string(&out, is_json(self->way) ? "}" : self->way == MULTIPART ? "--b--" : "");
    return writer_text(&out);
}

static api_request request_of(const candidate *self, rondo_budget *scratch) {
    api_request request = {
        .route = self->route, .body = fields_of(self, scratch), .work_limit = WORK_LIMIT};
    if (self->way == MULTIPART) {
        request.content_type = text_of("multipart/form-data; boundary=b");
    }
    if (self->way < DEFAULTS) {
        return request;
    }
    writer out = {.budget = scratch};
    write_format(&out, "{\"path\":\"%s\",\"format\":\"%s\"", api_route_path(self->route),
                 self->way == PLAIN_COPIES ? "plain" : "json");
    if (self->way == DEFAULTS) {
        write_text(json_key(&out, "defaults"), request.body);
        request.body = text_of("{}");
    }
    write_char(json_key(&out, "requests"), '[');
    for (size_t i = 0; i < 100 && (i == 0 || out.length < MAX_BODY); i++) {
        write_text(json_entry(&out), request.body);
    }
    write_string(&out, "]}");
    request.route = route_of(text_of("/batch"));
    request.body = writer_text(&out);
    return request;
}

/* ---- Measuring ---- */

static double rate_of(const api_request *request, bool *is_light) {
    const double start = bench_now();
    rondo_budget *budget = rondo_budget_new(WORK_LIMIT, NULL);
    api_reply reply;
    bench_require(api_answer(request, budget, &reply) == RONDO_OK, "a reply");
    char piece[1 << 15];
    for (size_t length = 1; reply.stream && length > 0;) {
        bench_require(api_stream_read(reply.stream, piece, sizeof piece, &length) == RONDO_OK,
                      "rows");
    }
    const uint64_t units = WORK_LIMIT - rondo_budget_left(budget);
    rondo_budget_free(budget);
    *is_light = units < FREE_WORK;
    return (bench_now() - start) * 1e9 / (double)word_max(units, FREE_WORK);
}

/* A rate above `notable` may be noise, so it is the least of several. */
static void measure(candidate *self, double notable) {
    rondo_budget *scratch = rondo_budget_new(UINT64_MAX, NULL);
    const api_request request = request_of(self, scratch);
    self->rate = rate_of(&request, &self->is_light);
    for (size_t again = 0; again < 3 && self->rate > notable; again++) {
        const double rate = rate_of(&request, &self->is_light);
        self->rate = rate < self->rate ? rate : self->rate;
    }
    rondo_budget_free(scratch);
}

/* The worst of many tries was unlucky too, so a finalist is judged by the median of new runs. */
static void measure_again(candidate *self) {
    rondo_budget *scratch = rondo_budget_new(UINT64_MAX, NULL);
    const api_request request = request_of(self, scratch);
    double rates[21];
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        rates[i] = rate_of(&request, &self->is_light);
    }
    self->rate = bench_median(rates, COUNT_OF(rates));
    rondo_budget_free(scratch);
}

/* ---- The search ---- */

static int worst_first(const void *a, const void *b) {
    const double x = ((const candidate *)a)->rate;
    const double y = ((const candidate *)b)->rate;
    return (x < y) - (x > y);
}

/* A candidate takes the place of its relative, so that one fault does not hide the others. */
static void keep(candidate worst[KEPT], const candidate *found, size_t relative) {
    if (found->rate > worst[relative].rate) {
        worst[relative] = *found;
        qsort(worst, KEPT, sizeof *worst, worst_first);
    }
}

static size_t relative_of(const candidate worst[KEPT], const candidate *found) {
    size_t i = 0;
    while (i < KEPT - 1 && (worst[i].route != found->route || worst[i].changed != found->changed)) {
        i++;
    }
    return i;
}

static void describe(const candidate *self, double median) {
    char line[1000];
    writer out = writer_into(line, sizeof line);
    for (size_t row = 0; row < MAX_ROWS; row++) {
        const setting *given = &self->settings[row];
        if (given->value.length > 0) {
            write_format(&out, " %s=", api_route_parameter(self->route, row)->name);
            json_string(&out, given->value);
        }
        if (given->repeats > 0) {
            write_format(&out, " (%s %zu times", PLACES[given->place], given->repeats);
            if (given->place < AS_ARRAY) {
                write_char(&out, ' ');
                json_string(&out, text_of(given->run));
            }
            write_char(&out, ')');
        }
    }
    printf("%5.1fx  %s as %s:%s\n", self->rate / median, api_route_path(self->route),
           WAYS[self->way], writer_string(&out));
}

/* An argument is another seed. */
int main(int count, char **arguments) {
    static double rates[RANDOM_TRIES];
    static candidate worst[KEPT];
    size_t rated = 0;
    seed = count > 1 ? strtoull(arguments[1], NULL, 10) : seed;
    for (size_t i = 0; i < RANDOM_TRIES; i++) {
        candidate found = ordinary(STARTS[i % COUNT_OF(STARTS)]);
        found.way = (way)below(WAY_COUNT);
        for (size_t changes = 1 + below(3); changes > 0; changes--) {
            change(&found);
        }
        const size_t relative = relative_of(worst, &found);
        measure(&found, worst[relative].rate);
        rates[rated] = found.rate;
        rated += !found.is_light;
        keep(worst, &found, relative);
    }
    for (size_t i = 0; i < CLIMBING_TRIES; i++) {
        const size_t parent = below(KEPT);
        candidate found = worst[parent];
        change(&found);
        measure(&found, worst[parent].rate);
        keep(worst, &found, parent);
    }
    for (size_t i = 0; i < KEPT; i++) {
        measure_again(&worst[i]);
    }
    qsort(worst, KEPT, sizeof *worst, worst_first);
    const double median = bench_median(rates, rated);
    printf("The median is %.2f ns for each unit. The worst, in multiples of that:\n", median);
    for (size_t i = 0; i < KEPT; i++) {
        describe(&worst[i], median);
    }
    printf("Target: at most %dx, %s\n", TOLERANCE,
           worst[0].rate <= TOLERANCE * median ? "met" : "MISSED");
    return 0;
}
