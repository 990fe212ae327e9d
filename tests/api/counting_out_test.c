/* The line, claps, and finding a start: from parameters to every format. */
#include <stdio.h>
#include <string.h>

#include "tests/api/ask.h"

START_TEST(a_line_takes_every_option) {
    static const example EXAMPLES[] = {
        {"/solve/line?n=9&k=2&first_leaves&alternate", NULL,
         "{\"puzzle\":\"line\",\"input\":{\"n\":9,\"k\":2,\"first_leaves\":true,\"alternate\":true,"
         "\"keep\":1,\"finish_pass\":false,\"base\":1},\"answer\":{\"survivor\":6,\"survivors\":[6]"
         "}}",
         NULL},
        {"/solve/line?n=20&k_cycle=2,3&keep=3&finish_pass", NULL, "{\"survivors\":[1,7,19]}", NULL},
        {"/solve/line?n=2&k_cycle=2,3&keep=3&finish_pass", NULL, "{\"survivors\":[1,2]}}", NULL},
        {"/solve/line?n=10&k=2&keep=7&base=0&order", NULL, "[0,2,4,6,7,8,9]", "\"order\":[1,3,5]"},
        {"/solve/line?n=10&k=2&passes=2&trace&offset=5&limit=1", NULL, "\"total\":7}",
         "[{\"turn\":6,\"seat\":3,\"pass\":2,\"k\":2,\"remaining\":4}]"},
        {"/solve/line?names=A,B,C,D&k=3", NULL, "\"survivor_names\":[\"A\",\"B\"]",
         "ends with 2 left"},
        {"/solve/line?n=2^70&k=2&first_leaves", NULL, "\"survivor\":\"1180591620717411303424\"",
         NULL},
        {"/solve/line?n=3&k=1&keep=0&format=text", NULL, "Everyone leaves.", NULL},
        {"/batch", "{\"path\":\"/solve/line\",\"requests\":[{\"n\":5,\"k\":2,\"order\":true}]}",
         "\"order\":[2,4,3,5]", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
    ck_assert_str_eq(ask("/solve/line?n=7&k=3&keep=4&format=plain", NULL), "1 2 5 7\n");
    ck_assert_str_eq(ask("/solve/line?n=7&k=3&keep=4&format=plain&order", NULL), "3 6 4\n");
    ck_assert_str_eq(ask("/solve/line?n=10^9&k=1000&passes=1&offset=999999&format=csv", NULL),
                     "turn,seat,pass,k,remaining\n1000000,1000000000,1,1000,999000000\n");
}
END_TEST

START_TEST(a_line_checks_its_question) {
    static const example EXAMPLES[] = {
        {"/solve/line?n=5", NULL, "missing_parameter", "k or k_cycle"},
        {"/solve/line?n=5&k=2&keep=6", NULL, "invalid_parameter", "at most n"},
        {"/solve/line?n=5&k=2&passes=0", NULL, "invalid_parameter", "\"parameter\":\"passes\""},
        {"/solve/line?n=10^9&k=2&passes=1", NULL, "500000000 would be", "\"parameter\":\"passes\""},
        {"/solve/line?n=10^9&k_cycle=10^6", NULL, "999999 would be", "\"parameter\":\"k_cycle\""},
        {"/solve/line?n=10^18&k=10^9&finish_pass", NULL, "too_much_work", "every pass"},
        {"/solve/line?n=10^18&k=10^9&first_leaves", NULL, "too_much_work", "every pass"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

#define PLAIN_GAME "/solve/counting?reverse_on=none&skip_on=none&"

START_TEST(claps_reach_every_format) {
    static const example EXAMPLES[] = {
        {PLAIN_GAME "n=4&spoken=20&clap_on=7&clap_on_digit=7", NULL, "{\"n\":4,\"target\":24,",
         "\"claps\":[2,1,1,0]}}"},
        {PLAIN_GAME "n=4&spoken=20", NULL, "\"target\":20,", "\"displacement\":19}}"},
        {PLAIN_GAME "n=4&target=5&clap_on=none", NULL, "\"displacement\":4}}", NULL},
        {PLAIN_GAME "names=A,B&target=4&clap_on=2&format=text", NULL, "Seat 2 (B) claps 2 times.",
         NULL},
        {"/solve/counting?n=4&target=7&clap_on=7&trace&offset=6", NULL, "\"reverse_on\":[],",
         "\"reverses\":false,\"skips\":false,\"claps\":true}"},
        {PLAIN_GAME "n=10^6&target=9&clap_on=7", NULL, "limit_exceeded", "100000 seats"},
        {PLAIN_GAME "n=4&spoken=1&clap_on_digit=1..9", NULL, "invalid_parameter", "ever spoken"},
        {PLAIN_GAME "n=4&spoken=5&target=5", NULL, "spoken", "target"},
        {PLAIN_GAME "n=4&target=10^12&clap_on=7", NULL, "too_much_work", "playing the game"},
        {PLAIN_GAME "n=4&spoken=10^12&clap_on=7", NULL, "too_much_work", "playing the game"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
    ck_assert_str_eq(ask(PLAIN_GAME "n=3&target=7&clap_on=7&format=plain", NULL), "1 0 0\n");
    ck_assert_str_eq(ask(PLAIN_GAME "n=10^6&target=2&clap_on=2&format=csv", NULL),
                     "turn,seat,direction,reverses,skips,claps\n1,1,clockwise,false,false,false\n"
                     "2,2,clockwise,false,false,true\n");
}
END_TEST

START_TEST(a_known_step_finds_the_start) {
    static const example EXAMPLES[] = {
        {"/inverse/josephus?n=13&k=13&save=1", NULL,
         "{\"n\":13,\"base\":1,\"direction\":\"clockwise\",\"k\":13,\"save\":[1]}",
         "{\"found\":true,\"start\":7}"},
        {"/inverse/josephus?names=A,B,C,D&k=3&save=B", NULL, "\"start\":2,\"start_name\":\"B\"}",
         NULL},
        {"/inverse/josephus?n=5&k=2&sequence=0,3&base=0&direction=counterclockwise", NULL,
         "\"start\":1}", NULL},
        {"/inverse/josephus?n=5&k=3&sequence=1,2", NULL, "{\"found\":false,\"start\":null}", NULL},
        {"/inverse/josephus?n=5&k=3&sequence=1,2&format=text", NULL, "No start gives", NULL},
        {"/inverse/josephus?n=10^18&k=10^10&save=2", NULL, "too_much_work", "smaller k"},
        {"/inverse/josephus?n=5&k=3&save=1&start=2", NULL, "k and start do not go", NULL},
        {"/inverse/josephus?n=5&k=3&save=1&first_out=2", NULL, "k and first_out do not go", NULL},
        {"/inverse/josephus?n=5&k=3&save=1&min_k=2", NULL, "k and min_k do not go", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
    ck_assert_str_eq(ask("/inverse/josephus?n=13&k=13&save=1&format=plain", NULL), "7\n");
    ck_assert_str_eq(ask("/inverse/josephus?n=5&k=3&sequence=1,2&format=plain", NULL), "none\n");
}
END_TEST

/* Copies the object that follows `key`, which holds no other object. */
static void copy_object(const char *reply, const char *key, char copy[512]) {
    const char *found = strstr(reply, key);
    ck_assert_msg(found, "no %s in %s", key, reply);
    found += strlen(key);
    snprintf(copy, 512, "%.*s", (int)strcspn(found, "}") + 1, found);
}

START_TEST(the_echo_posted_back_gives_the_same_answer) {
    static const char *const TARGETS[] = {
        "/solve/line?n=10^30&k_cycle=2,3&first_leaves&alternate&keep=3&finish_pass",
        "/solve/line?names=A,B,C,D,E,F&k=2&passes=1&base=0",
        "/solve/counting?n=5&spoken=200&clap_on=3&clap_on_digit=1,7&start=2",
        "/inverse/josephus?names=A,B,C,D&k=7&save=C&direction=counterclockwise",
    };
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++) {
        char path[32];
        char input[512];
        char answers[2][512];
        snprintf(path, sizeof path, "%.*s", (int)strcspn(TARGETS[i], "?"), TARGETS[i]);
        const char *reply = ask(TARGETS[i], NULL);
        copy_object(reply, "\"input\":", input);
        copy_object(reply, "\"answer\":", answers[0]);
        copy_object(ask(path, input), "\"answer\":", answers[1]);
        ck_assert_str_eq(answers[0], answers[1]);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_line_takes_every_option);
    tcase_add_test(tests, a_line_checks_its_question);
    tcase_add_test(tests, claps_reach_every_format);
    tcase_add_test(tests, a_known_step_finds_the_start);
    tcase_add_test(tests, the_echo_posted_back_gives_the_same_answer);
}
