/* Reading requests and writing replies: how long a work unit of each kind takes. */
#include "api/api.h"
#include "api/encode/writer.h"
#include "tests/bench/bench.h"

typedef struct {
    api_request request;
    uint64_t spent;
} job;

static void run(void *context) {
    job *self = context;
    rondo_budget *budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    api_reply reply;
    bench_require(api_answer(&self->request, budget, &reply) == RONDO_OK && reply.status == 200,
                  "an answer");
    char piece[1 << 15];
    for (size_t length = 1; reply.stream && length > 0;) {
        bench_require(api_stream_read(reply.stream, piece, sizeof piece, &length) == RONDO_OK,
                      "rows");
    }
    self->spent = RONDO_DEFAULT_WORK - rondo_budget_left(budget);
    rondo_budget_free(budget);
}

/* A part of a body: `each` is written `count` times, with any # as the number of that time. */
typedef struct {
    const char *each;
    size_t count;
} part;

static void write_part(writer *body, part self) {
    for (size_t i = 1; i <= self.count; i++) {
        for (const char *c = self.each; *c; c++) {
            if (*c == '#') {
                write_integer(body, int_of(i));
            } else {
                write_char(body, *c);
            }
        }
    }
}

/* Each request costs the solver next to nothing. `parts` end with a count of 0. Returns the
 * seconds. */
static double calibrate(const char *kind, const char *target, const part *parts) {
    writer body = {.budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL)};
    for (; parts->count > 0; parts++) {
        write_part(&body, *parts);
    }
    job self = {
        {.query = text_of(target), .body = writer_text(&body), .work_limit = RONDO_DEFAULT_WORK},
        0};
    const text path = text_split(&self.request.query, "?");
    while (!text_is(path, api_route_path(self.request.route))) {
        self.request.route++;
    }
    const double seconds = bench_time(run, &self, 3, 1);
    bench_report_calibration(kind, seconds, self.spent);
    rondo_budget_free(body.budget);
    return seconds;
}

#define PARTS(...) ((const part[]){__VA_ARGS__, {NULL, 0}})
#define UNSOLVED "/solve/josephus?format=csv&limit=0&"

enum { MANY = 100000 };

static void time_roster(const char *kind, const char *row) {
    const part *parts = PARTS({"names=ID;Name;Age\n", 1}, {row, MANY});
    bench_report_time(kind, calibrate(kind, UNSOLVED "k=1", parts), 0.3);
}

int main(void) {
    calibrate("reading: JSON of 1,1,1", UNSOLVED "n=9&k=1",
              PARTS({"{\"at_turn\":[1", 1}, {",1", MANY - 1}, {"]}", 1}));
    calibrate("reading: a repeated key", UNSOLVED "n=9&k=1", PARTS({"at_turn=1&", MANY}));
    calibrate("reading: sums of powers", UNSOLVED "n=1e99&k=1",
              PARTS({"at_turn=", 1}, {"10^30-#,", MANY}));
    calibrate("reading: a range", UNSOLVED "n=1e99&k=1&at_turn=1..100000", PARTS({"", 1}));
    calibrate("reading: seats by name", UNSOLVED "k=1",
              PARTS({"names=", 1}, {"\u0417\u043e\u044f#,", MANY}, {"&of_seat=", 1},
                    {"\u0417\u041e\u042f#,", MANY}));
    time_roster("a roster of 100,000: ASCII", "#;Ada Byron #;9\n");
    time_roster("a roster of 100,000: Cyrillic", "#;\u0417\u043e\u044f \u041b\u0438\u0441 #;9\n");
    time_roster("a roster of 100,000: quoted cells", "\"#\";\"Byron, Ada #\";\"9\"\n");
    calibrate("a batch of light requests", "/batch?path=/solve/josephus",
              PARTS({"{\"defaults\":{\"n\":2,\"k\":1},\"requests\":[{}", 1}, {",{}", MANY - 1},
                    {"]}", 1}));
    calibrate("writing: a trace", "/solve/counting?n=10&target=1e6&trace", PARTS({"", 1}));
    calibrate("writing: a trace with names", "/solve/counting?names=Ada,Zo\u00eb&target=1e6&trace",
              PARTS({"", 1}));
    return 0;
}
