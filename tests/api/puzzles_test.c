/* Each route hands the right question to the core, and reports its answer. */
#include "tests/api/ask.h"

START_TEST(josephus_takes_every_option) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?n=41&k=3", NULL,
         "{\"puzzle\":\"josephus\",\"input\":{\"n\":41,\"k\":3,\"base\":1,\"start\":1,"
         "\"direction\":\"clockwise\",\"reverse_every\":0,\"keep\":1},\"answer\":{\"survivor\":31,"
         "\"survivors\":[31]}}\n",
         NULL},
        {"/solve/josephus?n=41&k=3&base=0", NULL, "\"start\":0,", "\"survivor\":30"},
        {"/solve/josephus?n=41&skip=2&keep=2", NULL, "{\"n\":41,\"k\":3,\"base\"",
         "{\"survivors\":[16,31]}"},
        {"/solve/josephus?n=41&k=3&start=12&direction=counterclockwise", NULL, "\"survivor\":23",
         NULL},
        {"/solve/josephus?n=8&k=5&first_out=3", NULL, "\"base\":1,\"first_out\":3,",
         "\"survivor\":1,"},
        {"/solve/josephus?n=7&k_cycle=11,5,12,5,2&keep=2&order", NULL, "\"order\":[4,2,5,6,1]",
         NULL},
        {"/solve/josephus?n=7&k=3&reverse_every=4&keep=0&order", NULL, "{\"survivors\":[]}",
         "[3,6,2,7,1,5,4]"},
        {"/solve/josephus?names=A,B,C&k=2&at_turn=3,1&of_seat=1", NULL,
         "\"survivor_names\":[\"C\"],\"at_turn\":[{\"turn\":3,\"seat\":3,\"name\":\"C\"},{\"turn\":"
         "1,\"seat\":2,\"name\":\"B\"}],\"of_seat\":[{\"turn\":2,\"seat\":1,\"name\":\"A\"}]",
         NULL},
        {"/solve/josephus?n=2&k=2&base=0&of_seat=ALL", NULL, "\"of_seat\":\"all\"",
         "[{\"turn\":2,\"seat\":0},{\"turn\":1,\"seat\":1}]"},
        {"/solve/josephus?n=2^64&k=1", NULL, "\"survivor\":\"18446744073709551616\"", NULL},
        {"/solve/josephus?n=2^64&k=1&base=0", NULL, "\"survivor\":\"18446744073709551615\"", NULL},
        {"/solve/josephus?n=10^30&k=1&start=10^30&of_seat=10^25", NULL,
         "\"survivor\":\"999999999999999999999999999999\"",
         "{\"turn\":\"10000000000000000000000001\""},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(josephus_checks_its_question) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?n=5&k=2&start=0", NULL, "invalid_parameter", "from 1 to 5"},
        {"/solve/josephus?n=5&k=2&base=0&of_seat=5", NULL, "invalid_parameter", "\"maximum\":4"},
        {"/solve/josephus?n=5&k=2&at_turn=6", NULL, "invalid_parameter", "\"maximum\":5"},
        {"/solve/josephus?n=5&k=2&keep=6", NULL, "invalid_parameter", "\"parameter\":\"keep\""},
        {"/solve/josephus?n=1e6&k=2&keep=100001", NULL, "limit_exceeded", "\"maximum\":100000"},
        {"/solve/josephus?n=100001&k=2&of_seat=all", NULL, "limit_exceeded",
         "\"parameter\":\"of_seat\""},
        {"/solve/josephus?n=1e18&k=1e17", NULL, "too_much_work", "keep=0"},
        {"/solve/josephus?n=1e18&k=1e17&keep=0&at_turn=2", NULL, "\"seat\":\"200000000000000000\"",
         NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(counting_takes_every_option) {
    static const example EXAMPLES[] = {
        {"/solve/counting?n=10&target=100", NULL,
         "{\"seat\":1,\"direction\":\"clockwise\",\"displacement\":0}}", NULL},
        {"/solve/counting?n=10&target=78&trace&offset=76", NULL,
         "{\"turn\":77,\"seat\":5,\"direction\":\"clockwise\",\"reverses\":true,\"skips\":true},{"
         "\"turn\":78,\"seat\":3,\"direction\":\"counterclockwise\",",
         NULL},
        {"/solve/counting?n=1&target=21&reverse_on=7&reverse_on_digit=7&skip_on=none", NULL,
         "\"displacement\":-2}}", NULL},
        {"/solve/counting?names=A,B,C&target=3&start=2&direction=counterclockwise", NULL,
         "{\"seat\":3,\"name\":\"C\",\"direction\":\"counterclockwise\",\"displacement\":-2}",
         NULL},
        {"/solve/counting?n=9&target=2&skip_on_digit=1&skip_seats=3&base=0", NULL, "\"seat\":4,",
         NULL},
        {"/solve/"
         "counting?n=10^40&target=10^30&reverse_on=none&skip_on=none&direction=counterclockwise",
         NULL, "\"displacement\":\"-999999999999999999999999999999\"", NULL},
        {"/solve/counting?n=9&target=2&skip_on_digit=10", NULL, "invalid_parameter",
         "\"maximum\":9"},
        {"/solve/counting?n=9&target=2&reverse_on=0", NULL, "invalid_parameter", "at least 1"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(the_clock_helps_a_player) {
    static const example EXAMPLES[] = {
        {"/solve/clock?values=21322233&count", NULL, "\"solvable\":true", "\"count\":15"},
        {"/solve/clock?values=133213&solutions=all&hint&repairs&base=0", NULL,
         "\"solutions\":[[0,1,4,3,5,2]],\"complete\":true,\"next\":[0],\"repairs\":[]", NULL},
        {"/solve/clock?values=21322233&solutions=2", NULL, "\"complete\":false", NULL},
        {"/solve/clock?values=133213&start=2", NULL, "\"path\":null,\"restart_path\":[1,2,5,4,6,3]",
         NULL},
        {"/solve/clock?values=2222&count&hint&solutions=5", NULL, "\"code\":\"split\"",
         "\"solutions\":[],\"complete\":true,\"count\":0,\"next\":[]"},
        {"/solve/clock?values=2222&played=1,3", NULL, "\"restart_path\":null",
         "\"code\":\"dead_end\""},
        {"/solve/clock?values=2222&repairs&base=0&trace", NULL,
         "\"repairs\":[{\"seat\":0,\"value\":1},", "\"total\":0},\"trace\":[]}"},
        {"/solve/clock?values=2341325662", NULL, "\"seats\":[1,6,10]", "never deals"},
        {"/solve/clock?values=1,10000000000000000000000001&trace&start=1", NULL,
         "{\"turn\":1,\"seat\":1,\"value\":1,\"hand\":null,\"left\":2,\"right\":2},{\"turn\":2,"
         "\"seat\":2,\"value\":\"10000000000000000000000001\",\"hand\":\"both\",",
         NULL},
        {"/solve/clock?values=21322233&played=1,2", NULL, "invalid_parameter",
         "Move 2 picks seat 2, but after seat 1"},
        {"/solve/clock?values=2222&played=1,3,1", NULL, "invalid_parameter",
         "move 1 already cleared"},
        {"/solve/clock?values=2222&played=5", NULL, "invalid_parameter", "no seat 5"},
        {"/solve/clock?values=12121212", NULL, "\"code\":\"unreachable\"", "\"seats\":[1,3,5,7]"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_list_of_solutions_is_never_cut_silently) {
    /* Ones have 2n solutions, and 10,000,000 seats are 3,333 of these. */
    const example ones = {"/solve/clock?solutions=all", repeated("values=", "1", 3000, ""),
                          "limit_exceeded", "\"maximum\":3333"};
    expect_examples(&ones, 1);
}
END_TEST

START_TEST(the_inverse_tells_none_from_gave_up) {
    static const example EXAMPLES[] = {
        {"/inverse/josephus?n=6&save=1,2,3", NULL, "{\"found\":true,\"k\":5}", NULL},
        {"/inverse/josephus?n=9&min_k=2&save=3&base=0", NULL, "\"k\":42}", NULL},
        {"/inverse/josephus?n=17&first_out=1&save=13", NULL, "\"k\":7}", NULL},
        {"/inverse/josephus?names=A,B,C,D&sequence=1,3,4,2", NULL, "\"k\":5}", NULL},
        {"/inverse/josephus?n=4&sequence=1,2,4", NULL, "{\"found\":false,\"k\":null}", NULL},
        {"/inverse/josephus?n=4&save=2,1,2", NULL, "invalid_parameter", "repeats seat 2"},
        {"/inverse/josephus?n=4&save=[]", NULL, "invalid_parameter", "empty"},
        {"/inverse/josephus?n=4", NULL, "missing_parameter", "save or sequence"},
    };
    EXPECT_EXAMPLES(EXAMPLES);

    api_request hard = request_for("/inverse/josephus?n=10^18&save=5,77", NULL);
    hard.work_limit = 1000000;
    api_reply reply;
    ck_assert(strstr(ask_request(hard, &reply), "may still exist"));
    ck_assert_uint_eq(reply.status, 422);
}
END_TEST

START_TEST(clocks_are_dealt_from_a_seed) {
    static const example EXAMPLES[] = {
        {"/generate/clock?n=8&seed=1&unique&base=0", NULL,
         "{\"values\":[3,3,2,3,4,3,3,4],\"path\":[7,3,6,1,4,0,5,2]}", NULL},
        {"/generate/clock?n=7&unique", NULL, "invalid_parameter", "No clock of 7 seats"},
        {"/generate/clock?n=101&unique", NULL, "limit_exceeded", "\"maximum\":100"},
        {"/generate/clock?n=1000001", NULL, "limit_exceeded", "\"maximum\":1000000"},
        {"/generate/clock?n=8&seed=2^64", NULL, "invalid_parameter",
         "\"maximum\":\"18446744073709551615\""},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(only_a_drawn_seed_is_not_repeatable) {
    api_reply reply;
    ck_assert(strstr(ask_request(request_for("/generate/clock?n=8", NULL), &reply), "\"seed\":"));
    ck_assert(!reply.repeatable);
    ask_request(request_for("/generate/clock?n=8&seed=0", NULL), &reply);
    ck_assert(reply.repeatable);
}
END_TEST

START_TEST(a_batch_answers_each_request) {
    static const example EXAMPLES[] = {
        {"/batch", "{\"path\":\"/Solve/Josephus/\",\"requests\":[]}",
         "{\"path\":\"/solve/josephus\",\"results\":[]}\n", NULL},
        {"/batch?path=/solve/josephus", "{\"requests\":[{\"n\":0,\"k\":1},{\"n\":41,\"k\":3}]}",
         "\"parameter\":\"n\"},{\"puzzle\"", "\"survivor\":31"},
        {"/batch?path=/solve/josephus",
         "{\"requests\":[{\"n\":2,\"k\":1,\"integers\":\"string\"},{\"n\":3,\"k\":1}]}", "[\"2\"]",
         "[3]}}]}\n"},
        {"/batch?path=/solve/josephus", "{\"requests\":[7,{\"n\":2,\"k\":1,\"trace\":true}]}",
         "malformed_request", "\"parameter\":\"trace\"}]}"},
        {"/batch?path=/solve/josephus", "{\"requests\":[{\"n\":2,\"k\":1,\"format\":\"csv\"}]}",
         "\"parameter\":\"format\"}]}", NULL},
        {"/batch?path=/solve/josephus",
         "{\"requests\":[{\"n\":2,\"k\":1},{\"n\":1e18,\"k\":1e17}]}",
         "{\"type\":\"urn:rondo:too_much_work\"", "split it"},
        {"/batch", "{\"path\":\"/batch\",\"requests\":[]}", "invalid_parameter", "/generate/clock"},
        {"/batch?path=/solve/josephus", "{\"requests\":{}}", "invalid_parameter", "array"},
        {"/batch?path=/solve/josephus", "{}", "missing_parameter", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

static bool has_word(const char *sentence, const char *word) {
    for (text rest = text_of(sentence); rest.length > 0;) {
        if (text_is(text_split(&rest, " ,.=?&"), word)) {
            return true;
        }
    }
    return false;
}

/* Any advice may name n and k, and the parameters that it suggests adding. */
START_TEST(advice_names_only_what_the_request_used) {
    static const char *const TARGETS[] = {
        "/solve/josephus?n=10^30&k=10^6",
        "/solve/josephus?n=10^30&k_cycle=2,3&reverse_every=1",
        "/solve/josephus?n=10^9&k=2&k_opposite=3",
        "/solve/line?n=10^30&k_cycle=1e5,2e5&first_leaves",
        "/solve/counting?n=5&spoken=1e90&reverse_on=999983,1000003",
        "/solve/counting?n=5&target=1e90&reverse_on=9973&skip_on_digit=7",
        "/solve/counting?n=5&target=1e9&clap_on=7",
        "/solve/clock?values=1..5000",
        "/solve/clock?values=1..5000&hint",
        "/inverse/josephus?n=10^30&k=10^6&save=1..9",
        "/generate/clock?n=1e6&seed=1",
        "/table/josephus?n=10^30&k=10^6",
    };
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++) {
        api_request request = request_for(TARGETS[i], NULL);
        request.work_limit = 150000;
        api_reply reply;
        rondo_budget *budget = rondo_budget_new(request.work_limit, NULL);
        ck_assert_int_eq(api_answer(&request, budget, &reply), RONDO_OK);
        EXPECT(reply.code && strcmp(reply.code, "too_much_work") == 0, "%s", TARGETS[i]);
        const parameter *row;
        for (size_t j = 0; (row = api_route_parameter(request.route, j)); j++) {
            EXPECT(!has_word(reply.detail, row->name) || has_word(TARGETS[i], row->name) ||
                       has_word("n k keep at_turn start played", row->name),
                   "%s: %s", TARGETS[i], reply.detail);
        }
        rondo_budget_free(budget);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, advice_names_only_what_the_request_used);
    tcase_add_test(tests, josephus_takes_every_option);
    tcase_add_test(tests, josephus_checks_its_question);
    tcase_add_test(tests, counting_takes_every_option);
    tcase_add_test(tests, the_clock_helps_a_player);
    tcase_add_test(tests, a_list_of_solutions_is_never_cut_silently);
    tcase_add_test(tests, the_inverse_tells_none_from_gave_up);
    tcase_add_test(tests, clocks_are_dealt_from_a_seed);
    tcase_add_test(tests, only_a_drawn_seed_is_not_repeatable);
    tcase_add_test(tests, a_batch_answers_each_request);
}
