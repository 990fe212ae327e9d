/* Whole requests when work or memory runs out, or the client leaves. */
#include "tests/api/ask.h"

#include "core/base/budget.h"
#include "tests/support/sweep.h"

static const struct {
    const char *target, *body;
} REQUESTS[] = {
    {"/solve/josephus?n=3000&k_cycle=3,1009&keep=2&at_turn=5&of_seat=7&order&trace", NULL},
    {"/solve/josephus?n=10^30&skip=10^3&start=10^25&format=csv&offset=1e20&limit=9", NULL},
    {"/solve/josephus?format=text&trace&k=2&names=[\"A\",\"B\"]", NULL},
    {"/solve/counting?n=10&target=1e25&reverse_on_digit=7&trace&format=text&limit=900", NULL},
    {"/solve/clock?trace&order",
     "{\"values\":[2,1,3,2,2,2,3,3],\"count\":true,\"hint\":true,\"solutions\":\"all\"}"},
    {"/solve/clock?format=text&trace", "values=2341325662&repairs&start=1"},
    {"/solve/josephus?format=csv&k_cycle=2^64..2^64%2B3&start=zo%C3%AB&of_seat=al+1",
     "{\"names\":\"7B\\nID;Name\\n1;Al\\n2;Zo\u00cb\\n3;\\\"B\\\" x\\nTotal;3\"}"},
    {"/batch?format=plain&path=/solve/josephus",
     "{\"defaults\":{\"k\":2,\"order\":true},\"requests\":[{\"n\":9000},{\"names\":\"A B\"}]}"},
    {"/batch?path=/solve/josephus",
     "{\"defaults\":{\"k\":2,\"names\":\"Name\\nA\\nB\\nB\",\"start\":\"a\",\"keep\":\"x\"},"
     "\"requests\":[{},{\"keep\":1,\"of_seat\":\"A\"},{\"keep\":1,\"without\":3}]}"},
    {"/solve/josephus?n=3000&k=7&k_opposite=5&of_seat=9&trace", NULL},
    {"/solve/josephus?n=3000&k=70&k_opposite=5&counted&order&offset=2500", NULL},
    {"/table/josephus?n=1..300&k=2..40&format=csv", NULL},
    {"/solve/line?n=3000&k=30&alternate&trace", NULL},
    {"/solve/counting?n=4&spoken=900&clap_on=7&trace", NULL},
    {"/solve/clock?values=2?32?233?21&hint", NULL},
    {"/inverse/josephus?n=1e9&k=700&save=5", NULL},
    {"/inverse/josephus?n=24&save=1,2,3,4,5,6,7,8", NULL},
    {"/generate/clock?n=40&seed=3&unique", NULL},
    {"/batch",
     "{\"path\":\"/solve/"
     "josephus\",\"requests\":[{\"n\":1e6,\"k\":1e4},{\"n\":0},{\"n\":\"2^70\",\"k\":3}]}"},
};

static rondo_status answer_and_read(rondo_budget *budget, const void *request) {
    api_reply reply;
    char *body;
    TRY(api_answer(request, budget, &reply));
    EXPECT(reply.status == 200, "%.*s", (int)reply.body.length, reply.body.bytes);
    return read_reply(&reply, 4096, budget, &body);
}

START_TEST(any_allocation_may_fail_and_any_poll_may_stop) {
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
        const api_request request = request_for(REQUESTS[i].target, REQUESTS[i].body);
        sweep_allocations(answer_and_read, &request);
        sweep_polls(answer_and_read, &request);
    }
}
END_TEST

START_TEST(a_large_parse_may_be_stopped) {
    const api_request request =
        request_for("/solve/clock", repeated("{\"values\":[", "1,", 2000, "1]}"));
    sweep_polls(answer_and_read, &request);
}
END_TEST

static rondo_status try_with(const api_request *request, uint64_t work, api_reply *reply,
                             uint64_t *done) {
    rondo_budget *budget = rondo_budget_new(work, NULL);
    const rondo_status status = api_answer(request, budget, reply);
    *done = budget->progress;
    rondo_budget_free(budget);
    return status;
}

START_TEST(too_little_work_is_a_422_or_a_reason_to_try_again) {
    for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
        api_request request = request_for(REQUESTS[i].target, REQUESTS[i].body);
        api_reply reply = {0};
        uint64_t done;
        for (uint64_t work = 1; reply.status != 200; work += work / 4 + 1) {
            request.work_limit = RONDO_DEFAULT_WORK;
            const rondo_status first_try = try_with(&request, work, &reply, &done);
            request.work_limit = work;
            ck_assert_int_eq(try_with(&request, work, &reply, &done), RONDO_OK);
            ck_assert_uint_eq(reply.status, first_try == RONDO_OUT_OF_WORK ? 422 : 200);
        }
    }
}
END_TEST

/* In each, one part alone would fit. */
START_TEST(a_known_cost_is_refused_before_any_work) {
    const api_request requests[] = {
        request_for("/solve/josephus?n=1e18&k=1e6&order&offset=1e17&limit=1e6", NULL),
        request_for("/batch?path=/solve/josephus", repeated("{\"requests\":[{\"n\":9,\"k\":2},",
                                                            "{\"n\":1e18,\"k\":1e7},", 50, "{}]}")),
    };
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        api_reply reply;
        uint64_t done;
        ck_assert_int_eq(try_with(&requests[i], RONDO_DEFAULT_WORK, &reply, &done), RONDO_OK);
        ck_assert_uint_eq(reply.status, 422);
        ck_assert_uint_lt(done, 1000000);
    }
}
END_TEST

/* Each order is light enough to be answered unpriced, but a run of them is not. */
START_TEST(a_batch_of_many_short_orders_is_refused_early) {
    enum { LIMIT = 100000000 };
    api_request request =
        request_for("/batch?path=/solve/josephus",
                    repeated("{\"defaults\":{\"n\":3000,\"k\":3,\"order\":true},\"requests\":[",
                             "{},", 3000, "{}]}"));
    request.work_limit = LIMIT;
    api_reply reply;
    uint64_t done;
    ck_assert_int_eq(try_with(&request, LIMIT, &reply, &done), RONDO_OK);
    ck_assert_uint_eq(reply.status, 422);
    ck_assert_uint_lt(done, LIMIT / 10);
}
END_TEST

START_TEST(costly_rows_say_so) {
    api_reply reply;
    ask_request(request_for("/solve/josephus?n=1e18&k=1000&order&offset=9e17&limit=5", NULL),
                &reply);
    ck_assert(reply.stream && reply.known_work > 5 * UINT64_C(1000));
}
END_TEST

/* ---- What tests/bench/api_worst_bench.c found to take longer than its price ---- */

static uint64_t units_for(const char *target, const char *body) {
    const api_request request = request_for(target, body);
    rondo_budget *budget = rondo_budget_new(RONDO_DEFAULT_WORK, NULL);
    api_reply reply;
    ck_assert_int_eq(api_answer(&request, budget, &reply), RONDO_OK);
    EXPECT(!reply.code || strcmp(reply.code, "too_much_work") != 0, "%s", target);
    const uint64_t units = budget->charged;
    rondo_budget_free(budget);
    return units;
}

/* A body with a run in it: `before`, then `each` many times, then `after`. */
typedef struct {
    const char *target, *before, *each, *after;
    uint64_t units;
} run;

static uint64_t units_per_repeat(run self) {
    enum { REPEATS = 1000 };
    const uint64_t base =
        units_for(self.target, repeated(self.before, self.each, REPEATS, self.after));
    return (units_for(self.target,
                      repeated(self.before, self.each, 2 * (size_t)REPEATS, self.after)) -
            base) /
           REPEATS;
}

#define JOSEPHUS "/batch?path=/solve/josephus"
#define PLAIN JOSEPHUS "&format=plain"
#define TEN(request) request request request request request request request request request request

START_TEST(a_batch_reads_its_defaults_once) {
    static const char END[] = "\"},\"requests\":[" TEN(TEN("{},")) "{\"keep\":0}]}";
    static const run RUNS[] = {
        {JOSEPHUS, "{\"defaults\":{\"k\":2,\"n\":\"5", " ", END, 200},
        {JOSEPHUS, "{\"defaults\":{\"k\":2,\"n\":\"5", "x", END, 200},
        {JOSEPHUS, "{\"defaults\":{\"k\":2,\"names\":\"a,b", ",", END, 200},
        {JOSEPHUS, "{\"defaults\":{\"k\":2,\"names\":\"a,b\",\"of_seat\":\"b", ",", END, 200},
        {JOSEPHUS, "{\"defaults\":{\"n\":5,\"k_cycle\":\"2", "\\n", END, 200},
    };
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        EXPECT(units_per_repeat(RUNS[i]) < RUNS[i].units, "%s", RUNS[i].before);
    }
}
END_TEST

/* The prices are for preparing a request once. A batch that has to be priced does it twice. */
START_TEST(each_repeat_pays_at_least_its_price) {
    static const run RUNS[] = {
        /* A request that changes the seats has the default names read again. */
        {JOSEPHUS, "{\"defaults\":{\"k\":2,\"names\":\"a,b", ",",
         "\"},\"requests\":[" TEN("{\"base\":0},") "{}]}", 400},
        {JOSEPHUS, "{\"defaults\":{\"k\":2,\"names\":[{\"name\":\"a\"", ",\"b\":1",
         "}]"
         "},\"requests\":[" TEN("{\"base\":0},") "{}]}",
         1200},
        /* Each request goes through what it takes from the defaults. */
        {PLAIN, "{\"defaults\":{\"n\":2,\"deal\":\"D", "U", "\"},\"requests\":[" TEN("{},") "{}]}",
         80},
        {PLAIN, "{\"defaults\":{\"k\":1,\"names\":[\"a\"", ",\"0123456789\"",
         "]},\"requests\":[" TEN("{},") "{}]}", 1100},
        {JOSEPHUS, "{\"defaults\":{\"n\":\"3^2000\",\"names\":\"a,b\",\"k\":1},\"requests\":[{}",
         ",{}", "]}", 6000},
        {PLAIN, "{\"defaults\":{\"n\":9,\"k\":1,\"at_turn\":[1", ",1",
         "]},\"requests\":[" TEN("{},") "{}]}", 1300},
        {PLAIN, "{\"defaults\":{\"n\":1,\"k\":1,\"names_column\":1},\"requests\":[{}", ",{}", "]}",
         1600},
        {JOSEPHUS, "{\"requests\":[7", ",7", "]}", 1000},
        {"/solve/josephus?k=2", "{\"n\":\"2^64", "+1", "\"}", 300},
        {"/solve/josephus?names=a,b&k=1", "of_seat=b", "-1", "", 160},
        {"/solve/clock?base=9", "values=1", "1", "", 100},
        {"/solve/clock", "values=1", "\u00e9", "", 160},
    };
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        const uint64_t units = units_per_repeat(RUNS[i]);
        EXPECT(units >= RUNS[i].units, "%s: %zu", RUNS[i].before, (size_t)units);
    }
    ck_assert_uint_ge(units_for("/solve/line", "{\"k_cycle\":\"2^64..2^64+999\"}"), 300000);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_batch_reads_its_defaults_once);
    tcase_add_test(tests, each_repeat_pays_at_least_its_price);
    tcase_add_test(tests, any_allocation_may_fail_and_any_poll_may_stop);
    tcase_add_test(tests, a_large_parse_may_be_stopped);
    tcase_add_test(tests, too_little_work_is_a_422_or_a_reason_to_try_again);
    tcase_add_test(tests, a_known_cost_is_refused_before_any_work);
    tcase_add_test(tests, a_batch_of_many_short_orders_is_refused_early);
    tcase_add_test(tests, costly_rows_say_so);
}
