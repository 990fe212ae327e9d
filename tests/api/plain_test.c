/* Bare formats, whose bytes are promised, and the warnings that travel beside them. */
#include "tests/api/ask.h"

#include "api/encode/escape.h"

typedef struct {
    const char *target, *body, *wanted;
    const char *warning; /* a piece of the first; NULL if there must be none */
} exact;

static void expect_exactly(const exact *cases, size_t count) {
    for (const exact *each = cases; each < cases + count; each++) {
        api_reply reply;
        const char *body = ask_request(request_for(each->target, each->body), &reply);
        ck_assert_msg(strcmp(body, each->wanted) == 0, "%s\ngot: %s", each->target, body);
        const char *first = reply.warning_count > 0 ? reply.warnings[0] : "";
        ck_assert_msg(each->warning ? strstr(first, each->warning) != NULL : !first[0],
                      "%s\nwarned: %s", each->target, first);
    }
}

#define JOSEPHUS "/solve/josephus?format=plain&"
#define CLOCK "/solve/clock?format=plain&"

START_TEST(plain_is_one_line_of_values) {
    static const exact CASES[] = {
        {JOSEPHUS "n=41&k=3", NULL, "31\n", NULL},
        {JOSEPHUS "n=41&k=3&keep=2&base=0&integers=string", NULL, "15 30\n", NULL},
        {JOSEPHUS "n=7&k=2&order", NULL, "2 4 6 1 5 3 7\n", NULL},
        {JOSEPHUS "n=7&k=2&order&keep=1", NULL, "2 4 6 1 5 3\n", NULL},
        {"/solve/line?format=plain&n=5&k=2&first_leaves&order", NULL, "1 3 5 2 4\n", NULL},
        {"/solve/line?format=plain&n=5&k=2&order", NULL, "2 4 3 5\n", "ends with 1 left"},
        {JOSEPHUS "n=7&k=2&order&offset=2&limit=2&at_turn=1", NULL, "6 1\n", "at_turn has no"},
        {JOSEPHUS "n=7&k=2&at_turn=7,1&of_seat=1", NULL, "7 2\n", "of_seat has no"},
        {JOSEPHUS "n=1e18&k=1e17&at_turn=2", NULL, "200000000000000000\n", NULL},
        {JOSEPHUS "n=7&k=2&of_seat=all", NULL, "4 1 6 2 5 3 7\n", NULL},
        {JOSEPHUS "n=7&k=2&keep=0", NULL, "\n", NULL},
        {JOSEPHUS "n=1e20&k=1&keep=0&order&offset=2e19&limit=2", NULL,
         "20000000000000000001 20000000000000000002\n", NULL},
        {JOSEPHUS "k=2&keep=0&order", "{\"names\":[\"A b\",\"C\\td\",\"E\"]}",
         "C\\u0009d\nA b\nE\n", NULL},
        {JOSEPHUS "k=2&keep=2&names=A,B,C", NULL, "A\nC\n", NULL},
        {"/solve/counting?format=plain&n=10&target=100", NULL, "1\n", NULL},
        {"/solve/counting?format=plain&n=3&target=4&order", NULL, "1 2 3 1\n", NULL},
        {CLOCK "values=133213&order", NULL, "1 2 5 4 6 3\n", NULL},
        {CLOCK "values=21322233&count&hint&order", NULL, "15\n", "hint has no"},
        {CLOCK "values=133213&hint&count=false", NULL, "1\n", NULL},
        {CLOCK "values=2222&repairs", NULL, "none\n", "repairs has no"},
        {"/inverse/josephus?format=plain&n=8&save=1..4", NULL, "30\n", NULL},
        {"/inverse/josephus?format=plain&n=4&sequence=1,2,4", NULL, "none\n", NULL},
        {"/generate/clock?format=plain&n=8&seed=1&unique", NULL, "3 3 2 3 4 3 3 4\n", NULL},
    };
    expect_exactly(CASES, COUNT_OF(CASES));
    ck_assert(strstr(ask(JOSEPHUS "n=7&k=2&trace", NULL), "\"parameter\":\"trace\""));
}
END_TEST

#define HEADER "turn,seat,name,from,k,direction,remaining\n"

START_TEST(csv_keeps_its_warnings_and_its_text) {
    static const exact CASES[] = {
        {"/solve/josephus?k=1&format=csv&at_turn=1&names=A,B", NULL,
         HEADER "1,1,A,1,1,clockwise,1\n", "at_turn has no"},
        {"/solve/josephus?k=1&format=csv", "{\"names\":\"Name,Age\\nA,7\\nB,8\\nA,7\"}",
         HEADER "1,1,A,1,1,clockwise,1\n", "listed above"},
        {"/solve/josephus?k=1&format=csv", "{\"names\":[\"x;=1+1; \\\"@a;b\",\"B\"]}",
         HEADER "1,1,\"x;'=1+1;' \"\"@a;b\",1,1,clockwise,1\n", NULL},
    };
    expect_exactly(CASES, COUNT_OF(CASES));
}
END_TEST

START_TEST(a_warning_in_a_header_is_printable_ascii) {
    char header[64];
    writer out = writer_into(header, sizeof header);
    write_for_header(&out, text_of("Zo\u00eb \U0001f600\x1b"));
    ck_assert_str_eq(writer_string(&out), "Zo\\u00eb \\ud83d\\ude00\\u001b");
}
END_TEST

#define BATCH "/batch?path=/solve/josephus"

START_TEST(a_plain_batch_is_a_line_for_each_request) {
    static const exact CASES[] = {
        {BATCH "&format=plain",
         "{\"defaults\":{\"n\":7,\"k\":2},\"requests\":[{},{\"skip\":2,\"keep\":0,\"order\":true},"
         "{\"keep\":0},{\"names\":[\"A "
         "b\",\"C\",\"D\"],\"keep\":2},{\"k\":null,\"at_turn\":\"1..2\"}]}",
         "7\n3 6 2 7 5 1 4\n\nA b\tD\n2 4\n", NULL},
        {BATCH "&format=plain",
         "{\"requests\":[{\"n\":2,\"k\":1},{\"names\":[\"A\",\"B\"],\"names_column\":1,\"k\":1}]}",
         "2\nB\n", "Request 2: names_column has no effect"},
        {BATCH "&format=plain", "{\"requests\":[]}", "", NULL},
    };
    expect_exactly(CASES, COUNT_OF(CASES));
}
END_TEST

START_TEST(a_batch_shares_its_settings) {
    static const example EXAMPLES[] = {
        {BATCH "&format=plain", "{\"requests\":[{\"n\":2,\"k\":1},{\"n\":0,\"k\":1}]}",
         "\"status\":400,\"detail\":\"Request 2: n must", "\"request\":2}"},
        {BATCH "&integers=string",
         "{\"defaults\":{\"k\":1},\"requests\":[{\"n\":2},{\"n\":3,\"integers\":\"safe\"}]}",
         "[\"2\"]}},", "[3]}}]}\n"},
        {BATCH,
         "{\"requests\":[{\"n\":3,\"k\":2,\"order\":true},{\"n\":1,\"k\":1,\"order\":true}]}",
         "\"total\":2},\"order\":[2,1]},{\"puzzle\"", "\"order\":[]}]}\n"},
        {BATCH, "{\"requests\":[{\"n\":1e9,\"k\":2,\"order\":true}]}",
         "\"results\":[{\"type\":\"urn:rondo:limit_exceeded", NULL},
        {BATCH, "{\"defaults\":{\"kk\":1},\"requests\":[{\"n\":1}]}", "unknown_parameter", NULL},
        {BATCH, "{\"defaults\":[1],\"requests\":[]}", "defaults must be a JSON object", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);

    const char *orders = repeated("{\"defaults\":{\"n\":1e7,\"k\":2,\"order\":true},\"requests\":[",
                                  "{},", 500, "{}]}");
    ck_assert(strstr(ask(BATCH, orders), "too_much_work"));
}
END_TEST

START_TEST(the_warnings_of_a_batch_stay_few) {
    api_reply reply;
    const char *body = repeated("{\"defaults\":{\"n\":2,\"names_column\":1,\"k\":1},\"requests\":[",
                                "{},", 99, "{}]}");
    ask_request(request_for(BATCH "&format=plain", body), &reply);
    ck_assert_uint_eq(reply.warning_count, 6);
    ck_assert(strstr(reply.warnings[5], "95 more"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, plain_is_one_line_of_values);
    tcase_add_test(tests, csv_keeps_its_warnings_and_its_text);
    tcase_add_test(tests, a_warning_in_a_header_is_printable_ascii);
    tcase_add_test(tests, a_plain_batch_is_a_line_for_each_request);
    tcase_add_test(tests, a_batch_shares_its_settings);
    tcase_add_test(tests, the_warnings_of_a_batch_stay_few);
}
