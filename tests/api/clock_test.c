/* A clock's readings, times, unknown values and large counts: from parameters to every format. */
#include <stdio.h>
#include <string.h>

#include "core/base/random.h"
#include "tests/api/ask.h"

START_TEST(unknown_values_are_filled) {
    static const example EXAMPLES[] = {
        {"/solve/clock?values=2?22", NULL, "\"values\":[2,1,2,2]",
         "\"fills\":[[1]],\"suits\":[[1]]}"},
        {"/solve/clock?values=2,99,2,2&unknown=2", NULL, "\"unknown\":[2]", "\"suits\":[[1]]}}"},
        {"/solve/clock", "{\"values\":[2,\"?\",2,2],\"base\":0}", "\"unknown\":[1]", NULL},
        {"/solve/clock?values=2-?-2-2&count&hint&solutions=all", NULL, "\"count\":2", NULL},
        {"/solve/clock?values=?2?2&unknown=3,1", NULL, "\"unknown\":[1,3]",
         "\"fills\":[[1,2],[2,1]]"},
        {"/solve/clock?values=2?22&trace", NULL, "\"seat\":2,\"value\":1", NULL},
        {"/solve/clock?values=2?22&format=csv", NULL, ",2,1,", NULL},
        {"/solve/clock?values=?2?2&format=text", NULL,
         "With these values for seats 1 and 3, the clock is solvable:\n"
         "  1 and 2: pick 1 is safe\n",
         NULL},
        {"/batch", "{\"path\":\"/solve/clock\",\"requests\":[{\"values\":\"2?22\"}]}",
         "\"fills\":[[1]]", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
    ck_assert_ptr_null(strstr(ask("/solve/clock?values=2122&unknown=", NULL), "fills"));
    ck_assert_str_eq(ask("/solve/clock?values=2?22&count&format=plain", NULL), "2\n");
}
END_TEST

START_TEST(the_opening_suits_as_many_fills_as_can_be) {
    static const example EXAMPLES[] = {
        {"/solve/clock?values=313231?4", NULL, "\"fills\":[[2],[4]],\"suits\":[[2],[4]]", NULL},
        {"/solve/clock?values=313231?4&format=plain", NULL, OFFERED("values", "[3,1,3,2,3,1,2,4]"),
         OFFERED("values", "[3,1,3,2,3,1,4,4]")},
        {"/solve/clock?values=313231?4&format=csv", NULL, "\"status\":400", "in 2 ways"},
        {"/solve/clock?values=31323114&unknown=7&format=csv", NULL, OFFERED("format", "json"),
         NULL},
        {"/solve/clock?values=313231?4&hint&format=text", NULL,
         "Only with 2 for seat 7:\nSeats that can be picked now and still win: 1 3 5 7", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

#define READ_AS(list) "\"input\":{\"values\":[" list "]"
#define EIGHT "2,1,3,2,2,2,3,3"

START_TEST(a_clock_with_one_sensible_reading_gets_it) {
    static const example EXAMPLES[] = {
        {"/solve/clock?values=2132+2233", NULL, READ_AS(EIGHT), NULL},
        {"/solve/clock?values=213-222-33", NULL, READ_AS(EIGHT), NULL},
        {"/solve/clock?values=2,1,3,22,2,3,3", NULL, READ_AS(EIGHT), NULL},
        {"/solve/clock?values=[21322233]", NULL, READ_AS(EIGHT), NULL},
        {"/solve/clock?values=1112121212121", NULL, READ_AS("1,1,1,2,1,2,1,2,1,2,1,2,1"), NULL},
        {"/solve/clock?values=[2132,2233]", NULL, READ_AS("2132,2233"), NULL},
        {"/solve/clock", "{\"values\":[8," EIGHT "]}", READ_AS("8," EIGHT), NULL},
        {"/solve/clock?values=[" EIGHT ",0]", NULL, READ_AS(EIGHT ",0"), NULL},
        {"/solve/clock?values=[0]", NULL, READ_AS("0"), NULL},
        {"/solve/clock?values=10,20,30", NULL, READ_AS("10,20,30"), NULL},
        {"/solve/clock?values=9," EIGHT, NULL, READ_AS("9," EIGHT), NULL},
        {"/solve/clock?values=21,,32,2233", NULL, "is blank", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_clock_with_several_readings_is_asked_about) {
    static const example EXAMPLES[] = {
        {"/solve/clock?values=8," EIGHT, NULL, OFFERED("values", "21322233"),
         OFFERED("values", "[8," EIGHT "]")},
        {"/solve/clock?values=8%0A21322233%0A0", NULL, OFFERED("values", "21322233"), "closing 0"},
        {"/solve/clock?values=213222330", NULL, OFFERED("values", "21322233"),
         OFFERED("values", "[" EIGHT ",0]")},
        {"/solve/clock?values=10+1212121212", NULL, OFFERED("values", "1212121212"), NULL},
        {"/solve/clock?values=11+12121212121", NULL, OFFERED("values", "12121212121"),
         OFFERED("values", "1112121212121")},
        {"/solve/clock?values=12121%0D%0A21321 2", NULL, OFFERED("values", "213212"),
         OFFERED("values", "[1,2,1,2,1,2,1,3,2,1,2]")},
        {"/solve/clock?values=2%0A6%0A1 3 3 2 1 3%0A8%0A" EIGHT "%0A0", NULL,
         OFFERED("values", "133213"), OFFERED("values", "21322233")},
        {"/solve/clock?values=6 133213%0A8," EIGHT, NULL, OFFERED("values", "133213"),
         OFFERED("values", "21322233")},
        {"/solve/clock?values=11111%0A22222%0A12121%0A21212%0A11122", NULL, "5 lines",
         OFFERED("values", "12121")},
        {"/solve/clock?values=0", NULL, OFFERED("values", "[0]"), NULL},
        {"/solve/clock?values=2132+2283", NULL, OFFERED("values", "21322283"),
         OFFERED("values", "[2132,2283]")},
        {"/solve/clock?values=1%0A4+2%0A3", NULL, OFFERED("values", "1,2,3,4"), "a drawing"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

/* Reads each line such as "2. the 3 at 4:30, clockwise (seat 4)", and asks for that time. */
START_TEST(each_time_that_is_printed_means_its_seat) {
    for (size_t n = 2; n <= 13; n++) {
        char values[14] = {0};
        char moves[2000];
        char target[100];
        memset(values, '1', n);
        snprintf(target, sizeof target, "/solve/clock?values=%s&format=text", values);
        snprintf(moves, sizeof moves, "%s", ask(target, NULL));
        size_t tried = 0;
        for (const char *at = moves; (at = strstr(at, " at ")); at++, tried++) {
            const char *seat = strstr(at, "(seat ") + strlen("(seat ");
            char wanted[40];
            snprintf(wanted, sizeof wanted, "\"start\":%.*s,", (int)strcspn(seat, ")"), seat);
            snprintf(target, sizeof target, "/solve/clock?values=%s&start=%.*s", values,
                     (int)strcspn(at + 4, ",("), at + 4);
            ck_assert_msg(strstr(ask(target, NULL), wanted), "%s", target);
        }
        ck_assert_uint_eq(tried, n);
    }
    static const example EXAMPLES[] = {
        {"/solve/clock?values=21322233&base=0&played=12+o'clock+9:00,seat:3", NULL,
         "\"played\":[0,6,3]", NULL},
        {"/solve/clock", "{\"values\":21322233,\"played\":[\"12 O\u2019Clock\",7,\"04:30\"]}",
         "\"played\":[1,7,4]", NULL},
        {"/solve/clock?values=133213&start=11:00", NULL, OFFERED("start", "6"),
         OFFERED("start", "1")},
        {"/solve/clock?values=133213&start=4:3", NULL, "\"parameter\":\"start\"", NULL},
        {"/solve/clock?values=1..14&start=12:00", NULL, "up to 13 seats", NULL},
        {"/solve/clock?start=4:00", NULL, "missing_parameter", NULL},
        {"/batch",
         "{\"path\":\"/solve/clock\",\"defaults\":{\"start\":\"6:00\",\"values\":11},"
         "\"requests\":[{\"values\":1111},{\"values\":111111}]}",
         "\"start\":3,", "\"start\":4,"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_clock_may_have_no_fill) {
    static const example EXAMPLES[] = {
        {"/solve/clock?values=33?333", NULL, "\"values\":[3,3,1,3,3,3]",
         "\"solvable\":false,\"path\":null,\"reason\":{\"code\":\"exhausted\""},
        {"/solve/clock?values=33?333&count", NULL, "\"count\":0,\"fills\":[]", NULL},
        {"/solve/clock?values=33?333&format=text", NULL, "No values for seat 3 make", NULL},
        {"/solve/clock?values=33?333&played=3,5", NULL, "\"path\":null,\"reason\"", "[3,3,1,3"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
    ck_assert_str_eq(ask("/solve/clock?values=33?333&format=plain", NULL), "none\n");
}
END_TEST

START_TEST(moves_and_limits_are_checked) {
    static const example EXAMPLES[] = {
        {"/solve/clock?values=?2?2&played=1,3", NULL, "\"fills\":[[2,1]]", NULL},
        {"/solve/clock?values=?2?2&played=2,3", NULL, "Move 2 picks seat 3, but after seat 2",
         NULL},
        {"/solve/clock?values=?2?2&played=1,3,1,2", NULL, "which move 1 already cleared", NULL},
        {"/solve/clock?values=2222&unknown=5", NULL, "there is no seat 5", NULL},
        {"/solve/clock?values=????2", NULL, "limit_exceeded", "At most 3 values"},
        {"/solve/clock?values=???22&unknown=4", NULL, "\"parameter\":\"unknown\"", "At most 3"},
        {"/solve/clock?values=1..101&unknown=1", NULL, "up to 100 seats", "\"maximum\":100"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(the_echo_gives_the_same_reply) {
    uint64_t random = 1;
    size_t filled = 0;
    for (int round = 0; round < 300; round++) {
        const size_t n = 2 + random_below(&random, 12);
        char values[14] = {0};
        for (size_t seat = 0; seat < n; seat++) {
            values[seat] = (char)('1' + random_below(&random, n / 2));
        }
        for (int i = 0; i <= round % 3; i++) {
            values[random_below(&random, n)] = '?';
        }
        char target[100];
        const int first = (int)(strchr(values, '?') - values) + 1;
        snprintf(target, sizeof target, "/solve/clock?values=%s&count&hint&repairs&played=%d,%d",
                 values, first, (first + 1) % (int)n + 1);
        if (round % 2 || n == 2) {
            *strrchr(target, '&') = '\0';
        }
        static char reply[8192];
        static char echo[1024];
        snprintf(reply, sizeof reply, "%s", ask(target, NULL));
        const char *input = strstr(reply, "\"input\":");
        ck_assert_msg(input, "%s", reply);
        input = strchr(input, '{');
        snprintf(echo, sizeof echo, "%.*s", (int)strcspn(input, "}") + 1, input);
        ck_assert_str_eq(ask("/solve/clock", echo), reply);
        filled += strstr(reply, "\"fills\":[[") != NULL;
    }
    ck_assert(filled > 100 && filled < 300);
}
END_TEST

/* 1 1 3 2 4, m times, has 5m * 2^m solutions. */
START_TEST(a_count_may_pass_a_word_but_not_1000_digits) {
    const char *reply = ask(repeated("/solve/clock?count&values=", "11324", 64, ""), NULL);
    ck_assert_ptr_nonnull(strstr(reply, "\"count\":\"5902958103587056517120\""));
    reply = ask(repeated("/solve/clock?count&values=", "11324", 3400, ""), NULL);
    ck_assert_ptr_nonnull(strstr(reply, "The number of solutions has more than 1000 digits."));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, unknown_values_are_filled);
    tcase_add_test(tests, the_opening_suits_as_many_fills_as_can_be);
    tcase_add_test(tests, a_clock_with_one_sensible_reading_gets_it);
    tcase_add_test(tests, a_clock_with_several_readings_is_asked_about);
    tcase_add_test(tests, each_time_that_is_printed_means_its_seat);
    tcase_add_test(tests, a_clock_may_have_no_fill);
    tcase_add_test(tests, moves_and_limits_are_checked);
    tcase_add_test(tests, the_echo_gives_the_same_reply);
    tcase_add_test(tests, a_count_may_pass_a_word_but_not_1000_digits);
}
