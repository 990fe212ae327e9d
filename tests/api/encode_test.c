/* What replies look like, in every format. */
#include "tests/api/ask.h"

#include "api/encode/writer.h"

START_TEST(integers_are_written_as_asked) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?k=1&n=9007199254740991", NULL, "\"survivor\":9007199254740991,", NULL},
        {"/solve/josephus?k=1&n=9007199254740992", NULL, "\"survivor\":\"9007199254740992\",",
         NULL},
        {"/solve/josephus?k=1&n=1e20&integers=number", NULL, "\"survivor\":100000000000000000000,",
         NULL},
        {"/solve/josephus?k=1&n=2&order&integers=string", NULL, "\"keep\":\"1\"}",
         "\"total\":\"1\"},\"order\":[\"1\"]"},
        {"/solve/josephus?k=1&n=2^53&keep=0&order&offset=9007199254740989", NULL,
         "[9007199254740990,9007199254740991,\"9007199254740992\"]", NULL},
        {"/solve/josephus?k=1&n=2^64&keep=0&order&offset=18446744073709551614&integers=number",
         NULL, "[18446744073709551615,18446744073709551616]", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_window_picks_rows) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?n=5&k=2&base=0&order&trace&limit=2", NULL,
         "\"window\":{\"offset\":0,\"count\":2,\"total\":4},\"order\":[1,3],\"trace\":[{\"turn\":1,"
         "\"seat\":1,\"from\":0,\"k\":2,\"direction\":\"clockwise\",\"remaining\":4},{\"turn\":2,"
         "\"seat\":3,\"from\":2,\"k\":2,\"direction\":\"clockwise\",\"remaining\":3}]}\n",
         NULL},
        {"/solve/josephus?n=5&k=2&order&offset=3&limit=10^30", NULL,
         "{\"offset\":3,\"count\":1,\"total\":4},\"order\":[5]}", NULL},
        {"/solve/josephus?n=5&k=2&order&trace&offset=99", NULL,
         "{\"offset\":99,\"count\":0,\"total\":4},\"order\":[],\"trace\":[]}", NULL},
        {"/solve/josephus?n=5&k=2&order&limit=0", NULL, "\"order\":[]}", NULL},
        {"/solve/josephus?n=10^30&k=2&order&offset=10^25&limit=1", NULL,
         "\"order\":[\"20000000000000000000000002\"]", NULL},
        {"/solve/josephus?n=10000002&k=2&order", NULL, "limit_exceeded", "\"maximum\":10000000}"},
        {"/solve/josephus?n=10^999&k=1&order&limit=1e7", NULL, "limit_exceeded",
         "\"maximum\":2147483648}"},
        {"/solve/josephus?n=1e18&k=1e9&keep=0&order&offset=1e17&limit=1000", NULL, "too_much_work",
         "for the rows"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(names_stay_text) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?format=csv",
         "{\"k\":1,\"keep\":0,\"names\":[\"=1+1\",\"B \\\"x\\\", "
         "y\",\"\\u001b[2J\\n\\u009b\\u202e\",\" @a\"]}",
         "turn,seat,name,from,k,direction,remaining\n1,1,'=1+1,1,1,clockwise,3\n2,2,\"B \"\"x\"\", "
         "y\",2,1,clockwise,2\n3,3,\\u001b[2J\\u000a\\u009b\\u202e,3,1,clockwise,1\n4,4,' "
         "@a,4,1,clockwise,0\n",
         NULL},
        {"/solve/josephus?format=text&trace&at_turn=3",
         "{\"k\":1,\"keep\":0,\"names\":[\"=1+1\",\"B \\\"x\\\", "
         "y\",\"\\u001b[2J\\n\\u009b\\u202e\",\" @a\"]}",
         "(\\u001b[2J\\u000a\\u009b\\u202e)", "1  \\u001b[2J\\u000a\\u009b\\u202e\n"},
        {"/solve/josephus",
         "{\"k\":1,\"keep\":0,\"names\":[\"=1+1\",\"B \\\"x\\\", "
         "y\",\"\\u001b[2J\\n\\u009b\\u202e\",\" @a\"]}",
         "\"B \\\"x\\\", y\",\"\\u001b[2J\\u000a\\u009b\\u202e\"", NULL},
        {"/solve/josephus?%1B[2J=1", NULL, "\"parameter\":\"\\u001b[2J\"", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(csv_is_the_trace_alone) {
    static const example EXAMPLES[] = {
        {"/solve/clock?values=11&start=1&format=csv&order", NULL,
         "turn,seat,value,hand,left,right\n1,1,1,,2,2\n2,2,1,both,1,1\n", NULL},
        {"/solve/josephus?n=1e18&k=1e17&format=csv&limit=1", NULL, "\n1,100000000000000000,1,",
         NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(text_is_for_people) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?n=41&k=3&keep=3&format=text", NULL,
         "The survivors are seats 16, 31 and 35.\n", NULL},
        {"/solve/josephus?n=5&k=2&format=text&order&limit=2", NULL, "Showing 2 of 4 turns",
         "Order:\n 2 4\n"},
        {"/solve/counting?names=Ann,\u65e5\u672c&target=3&format=text&trace", NULL,
         "    1    2\n  Ann \u65e5\u672c\n----------\n    1    2\n    3\n", NULL},
        {"/solve/counting?names=Ann,Zoe\u0308&target=1&format=text&trace", NULL,
         "   1   2\n Ann Zoe\u0308\n--------\n", NULL},
        {"/solve/counting?n=3&target=2&skip_on=1&skip_seats=3&format=text&trace", NULL,
         "------\n 1\n   2\n", NULL},
        {"/solve/counting?n=1000&target=1&format=text&trace", NULL, "turn  seat  direction", NULL},
        {"/solve/clock?values=21322233&played=1,7,4,2,3,6,8&format=text", NULL,
         "8. the 2 at 6 o'clock, counterclockwise (seat 5)\n",
         "          2\n     3         1\n   3             3\n     2         2\n          2\n"},
        {"/solve/clock?values=133213&start=2&format=text", NULL, "Unsolvable from here, after",
         "Start again"},
        {"/inverse/josephus?n=4&sequence=1,2,4&format=text", NULL, "No step gives this sequence.",
         NULL},
        {"/generate/clock?n=8&seed=1&unique&format=text", NULL, "3 3 2 3 4 3 3 4\n",
         "The only solution"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(ten_counting_to_a_hundred_fill_29_lines) {
    const char *table =
        strstr(ask("/solve/counting?n=10&target=100&trace&format=text", NULL), "-\n");
    ck_assert(
        text_starts(text_of(table), "-\n   1   2   3   4   5   6   7\n  12      11  10   9   8\n"));
    size_t lines = 0;
    for (table += 2; *table; table++) {
        lines += *table == '\n';
    }
    ck_assert_uint_eq(lines, 29);
}
END_TEST

START_TEST(a_stream_is_the_same_in_pieces_of_any_size) {
    const api_request request = request_for("/solve/josephus?n=2000&k=7&order&trace", NULL);
    const size_t sizes[] = {1 << 20, 1, 7, 16384};
    rondo_budget *budget = fresh_budget();
    char *bodies[COUNT_OF(sizes)];
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        api_reply reply;
        ck_assert_int_eq(api_answer(&request, budget, &reply), RONDO_OK);
        ck_assert(reply.stream);
        ck_assert_int_eq(read_reply(&reply, sizes[i], budget, &bodies[i]), RONDO_OK);
        ck_assert(strcmp(bodies[i], bodies[0]) == 0);
    }
    ck_assert(text_ends(text_of(bodies[0]), "\"remaining\":1}]}\n"));
}
END_TEST

static void expect_digits(uint64_t word) {
    char written[DIGITS_ROOM + 1];
    written[put_digits(written, word)] = '\0';
    const decimal wanted = decimal_of(int_of(word));
    EXPECT(strcmp(written, wanted.string) == 0, "%s came out as %s", wanted.string, written);
}

START_TEST(every_width_of_word_is_written_whole) {
    for (uint64_t power = 1, width = 1; width <= 20; power *= 10, width++) {
        expect_digits(power - 1);
        expect_digits(power);
    }
    for (uint64_t four = 0; four < 10000; four++) {
        expect_digits(four * 10001); /* every value of both lanes */
        expect_digits(UINT64_MAX / (four + 1));
    }
}
END_TEST

START_TEST(a_problem_of_the_server_fits_its_buffer) {
    char buffer[API_PROBLEM_SIZE];
    const char *detail = repeated("", "\xff", 5000, "");
    const api_reply reply = api_problem(PROBLEM_METHOD_NOT_ALLOWED, detail, UINT64_MAX, buffer);
    ck_assert_uint_eq(reply.status, 405);
    ck_assert(text_ends(reply.body, "\"maximum\":\"18446744073709551615\"}\n"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, integers_are_written_as_asked);
    tcase_add_test(tests, a_window_picks_rows);
    tcase_add_test(tests, names_stay_text);
    tcase_add_test(tests, csv_is_the_trace_alone);
    tcase_add_test(tests, text_is_for_people);
    tcase_add_test(tests, ten_counting_to_a_hundred_fill_29_lines);
    tcase_add_test(tests, a_stream_is_the_same_in_pieces_of_any_size);
    tcase_add_test(tests, every_width_of_word_is_written_whole);
    tcase_add_test(tests, a_problem_of_the_server_fits_its_buffer);
}
