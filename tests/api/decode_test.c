/* How parameters may be written, and how the rest is refused. */
#include "tests/api/ask.h"

START_TEST(integers_are_read_exactly) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?k=1&integers=number", "{\"n\":9007199254740993}",
         "\"n\":9007199254740993,", NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":5000000000000001}",
         "\"n\":5000000000000001,", NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":18446744073709551616}",
         "\"n\":18446744073709551616,", NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":41.0}", "\"n\":41,", NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":4.10e1}", "\"n\":41,", NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":41000e-3}", "\"n\":41,", NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":1.000}", "\"n\":1,", NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":1E+18}", "\"n\":1000000000000000000,",
         NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\" 41\\r\\n\"}", "\"n\":41,", NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"\u00a0+041\"}", "\"n\":41,", NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"10^18\"}", "\"n\":1000000000000000000,",
         NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"2 ^ 64\"}", "\"n\":18446744073709551616,",
         NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"1^9999999999\"}", "\"n\":1,", NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"1_000\"}", "\"n\":1000,", NULL},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"1,000,000\"}", "\"n\":1000000,", NULL},
        {"/solve/josephus?k=1&n=1e+3", NULL, "\"n\":1000,", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(doubtful_integers_are_refused_with_the_cause) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?k=1&integers=number", "{\"n\":41.5}", "invalid_parameter", "fraction"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":41.0000000000000001}", "invalid_parameter",
         "fraction"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":1e-400}", "invalid_parameter", "fraction"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"1,5\"}", "invalid_parameter", "comma"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"1,0000\"}", "invalid_parameter", "comma"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"1.000\"}", "invalid_parameter",
         "ambiguous"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"1.000.000\"}", "invalid_parameter",
         "ambiguous"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":-1}", "invalid_parameter", "negative"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"2^-1\"}", "invalid_parameter",
         "negative"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"0x10\"}", "invalid_parameter",
         "not an integer"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"4 1\"}", "invalid_parameter",
         "not an integer"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"1000+7\"}", "invalid_parameter",
         "not an integer"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"2^3^2\"}", "invalid_parameter",
         "not an integer"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":true}", "invalid_parameter", "one integer"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":[41]}", "invalid_parameter", "one integer"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":0}", "invalid_parameter", "at least 1"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":1e1000}", "limit_exceeded",
         "\"maximum\":1000"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"10^1000\"}", "limit_exceeded",
         "\"maximum\":1000"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":\"9^9999999999\"}", "limit_exceeded",
         "\"maximum\":1000"},
        {"/solve/josephus?k=1&integers=number", "{\"n\":1e99999999999999999999999}",
         "limit_exceeded", "\"maximum\":1000"},
        {"/solve/josephus?n=5&k=1&base=2", NULL, "invalid_parameter", "\"maximum\":1"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_power_takes_a_factor_and_a_sum) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?n=1&k=10^9%2B7", NULL, "\"k\":1000000007,", NULL},
        {"/solve/josephus?n=1&k=10^9+7", NULL, "\"k\":1000000007,", NULL},
        {"/solve/josephus?n=1&k=1e9+++7", NULL, "\"k\":1000000007,", NULL},
        {"/solve/josephus?n=1&k=10**12", NULL, "\"k\":1000000000000,", NULL},
        {"/solve/josephus?n=1&k=5*10^6", NULL, "\"k\":5000000,", NULL},
        {"/solve/josephus?n=1&k=2^64-1", NULL, "\"k\":\"18446744073709551615\"", NULL},
        {"/solve/josephus?n=1&k=2^64-2^32%2B1", NULL, "\"k\":\"18446744069414584321\"", NULL},
        {"/solve/josephus?n=1&k=10^1000-1", NULL, "99999\",\"base\"", NULL},
        {"/solve/josephus?n=1", "{\"k\":\"\uff11\uff10\uff3e\uff12\uff0b\uff17\"}", "\"k\":107,",
         NULL},
        {"/solve/josephus?n=1", "{\"k\":\"10\u00b2\"}", "not an integer", NULL},
        {"/solve/josephus?n=1&k=20-10", NULL, "invalid_parameter", "10..20"},
        {"/solve/josephus?n=1&k=3*4", NULL, "not an integer", NULL},
        {"/solve/josephus?n=1&k=10^2--1", NULL, "not an integer", NULL},
        {"/solve/josephus?n=1&k=10^2-101", NULL, "negative", NULL},
        {"/solve/josephus?n=1&k=9*10^999*2", NULL, "not an integer", NULL},
        {"/solve/josephus?n=1&k=10*10^999", NULL, "limit_exceeded", NULL},
        {"/solve/line?n=1&k_cycle=2,10^9+++7", NULL, OFFERED("k_cycle", "2,10^9+7"),
         OFFERED("k_cycle", "2,10^9,7")},
        {"/solve/josephus?n=1&k_cycle=10^9+7", NULL, OFFERED("k_cycle", "10^9+7"), "%2B"},
        {"/solve/line?n=1&k_cycle=3+2^4+1&k_cycle=1e3+2^2", NULL,
         OFFERED("k_cycle", "3 2^4+1,1e3+2^2"), OFFERED("k_cycle", "3 2^4,1,1e3,2^2")},
        {"/solve/line?n=1", "{\"k_cycle\":\"10^9 7\"}", "[1000000000,7]", NULL},
        {"/solve/line?n=7&k=3,1,7,2", NULL, "use k_cycle", NULL},
        {"/solve/line?n=7", "{\"k\":[3,1]}", "use k_cycle", NULL},
        {"/solve/josephus?n=1&k_cycle=10^9%207", NULL, "[1000000000,7]", NULL},
        {"/solve/josephus?n=1&k_cycle=10^9%2B7,2", NULL, "[1000000007,2]", "[1]}}\n"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_range_is_both_ends_and_all_between) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?n=9&k=2&at_turn=1..3,9..7,5..5", NULL, "[1,2,3,9,8,7,5]", NULL},
        {"/solve/josephus?n=9&k=2&at_turn=1+..+3+5", NULL, "\"at_turn\":[1,2,3,5]", NULL},
        {"/solve/josephus?n=9&k=2", "{\"at_turn\":[\"2..3\",1]}", "\"at_turn\":[2,3,1]", NULL},
        {"/solve/josephus?n=2^65&k=1&at_turn=2^64..2^64-2&integers=number", NULL,
         "[18446744073709551616,18446744073709551615,18446744073709551614]", NULL},
        {"/solve/josephus?n=1e18&k=2&at_turn=1..10^15", NULL, "limit_exceeded", ":100000}"},
        {"/solve/josephus?n=1e99&k=2&at_turn=1..2^64", NULL, "limit_exceeded", ":100000}"},
        {"/solve/josephus?n=9&k=2&at_turn=0..2", NULL, "at least 1", NULL},
        {"/solve/josephus?n=9&k=2&at_turn=1..", NULL, "invalid_parameter", NULL},
        {"/solve/josephus?n=9&k=2&at_turn=2,3-5", NULL, "3..5", "\"entry\":2,\"value\":\"3-5\""},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_gap_that_would_move_later_entries_is_refused) {
    static const example EXAMPLES[] = {
        {"/solve/clock?values=1&values=&values=1", NULL, "Entry 2 of values is blank", NULL},
        {"/solve/clock?values=+&values=1&values=1", NULL, "Entry 1 of values is blank", NULL},
        {"/solve/clock?values=1&values=null&values=1", NULL, "Entry 2 of values", NULL},
        {"/solve/line?n=9&k_cycle=2,3&k_cycle&k_cycle=4", NULL, "Entry 3 of k_cycle", NULL},
        {"/solve/josephus?n=9&k_cycle[]=2&k_cycle[]=&k_cycle[]=4", NULL, "Entry 2 of", NULL},
        {"/solve/josephus?k=1&k_by_seat=2&k_by_seat=&k_by_seat=4", NULL, "Entry 2 of", NULL},
        {"/inverse/josephus?n=9&sequence=2&sequence=&sequence=4", NULL, "Entry 2 of", NULL},
        {"/solve/clock?values=", "{\"values\":[1,1]}", "\"solvable\":true", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(what_has_no_effect_is_said) {
    static const example EXAMPLES[] = {
        {"/solve/clock?values=1&values=1&values=1&values=", NULL, "[1,1,1]", "A blank among"},
        {"/solve/josephus?n=3&k=1&at_turn=&at_turn=2", NULL, "\"at_turn\":[2]", "A blank among"},
        {"/solve/josephus?n=3&k=1&names_column=2", NULL, "no effect without names", NULL},
        {"/solve/josephus?n=3&k=1&offset=0", NULL, "[3]}}\n", NULL},
        {"/solve/josephus?n=3&k=1&offset=1", NULL, "\"parameter\":\"offset\"", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_json_number_may_have_all_its_digits) {
    ck_assert(strstr(ask("/solve/josephus?k=1", repeated("{\"n\":", "7", 1000, "}")), "777\"]"));
    ck_assert(
        strstr(ask("/solve/josephus?k=1", repeated("{\"n\":", "7", 1001, "}")), "1000 digits"));
    ck_assert(strstr(ask("/solve/josephus?n=1", repeated("skip=", "9", 1000, "")), "1000 digits"));
}
END_TEST

START_TEST(a_request_may_be_written_many_ways) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?N=41&K=3&Direction=CLOCKWISE", NULL, "\"survivor\":31", NULL},
        {"/solve/josephus?n=41", "{\"k\":3}", "\"survivor\":31", NULL},
        {"/solve/josephus", "n=41&k=3\r\n", "\"survivor\":31", NULL},
        {"/solve/josephus", "\ufeff\r\n {\r\n \"n\" : 41 ,\r\n \"k\" : \"3\"\r\n}\r\n",
         "\"survivor\":31", NULL},
        {"/solve/josephus?n=41&k=3&&keep=&start&skip=+", "{\"n\":null,\"names\":\"\"}",
         "\"survivor\":31", NULL},
        {"/solve/josephus?n=%34%31&k=3", " \n", "\"survivor\":31", NULL},
        {"/solve/josephus", "{\"\\u006e\":41,\"k\":3}", "\"survivor\":31", NULL},
        {"/solve/josephus?n=2&k=1&order", NULL, "\"order\":[1]", NULL},
        {"/solve/josephus?n=2&k=1&order=YES", NULL, "\"order\":[1]", NULL},
        {"/solve/josephus?n=2&k=1", "{\"order\":1}", "\"order\":[1]", NULL},
        {"/solve/josephus?n=2&k=1&order=off&trace=", NULL, "[2]}}\n", NULL},
        {"/solve/josephus?n=41&k=3&keep=null", NULL, "\"survivor\":31", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_list_may_be_written_many_ways) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?n=5&k=2&at_turn=1,2,3", NULL, "\"at_turn\":[1,2,3]", NULL},
        {"/solve/josephus?n=5&k=2&at_turn=1;+2;+3;", NULL, "\"at_turn\":[1,2,3]", NULL},
        {"/solve/josephus?n=5&k=2&at_turn=[1+2+3]", NULL, "\"at_turn\":[1,2,3]", NULL},
        {"/solve/josephus?n=5&k=2&at_turn=(1,%0D%0A2,%0D%0A3)", NULL, "\"at_turn\":[1,2,3]", NULL},
        {"/solve/josephus?n=5&k=2&at_turn=1&at_turn=2,3", NULL, "\"at_turn\":[1,2,3]", NULL},
        {"/solve/josephus?n=5&k=2&at_turn[]=1&at_turn%5B%5D=2&at_turn[]=3", NULL,
         "\"at_turn\":[1,2,3]", NULL},
        {"/solve/josephus?n=5&k=2&at_turn=[\"1\",\"2\",3]", NULL, "\"at_turn\":[1,2,3]", NULL},
        {"/solve/josephus?n=5&k=2", "{\"at_turn\":3}", "\"at_turn\":[3]", NULL},
        {"/solve/josephus?n=5&k=2", "{\"at_turn\":[1,\"2\",3.0]}", "\"at_turn\":[1,2,3]", NULL},
        {"/solve/counting?n=5&target=9&skip_on=NONE&reverse_on=[]", NULL,
         "\"reverse_on\":[],\"skip_on\":[]", NULL},
        {"/solve/josephus?n=5&k=2&at_turn=001,002", NULL, "\"at_turn\":[1,2]", NULL},
        {"/solve/josephus?n=5&k=2", "{\"at_turn\":[\"1,2\"]}", "invalid_parameter", "Entry 1"},
        {"/solve/josephus?n=5&k=2", "{\"at_turn\":[1,null]}", "invalid_parameter", "Entry 2"},
        {"/solve/josephus?n=5&k=2&at_turn=1,,2", NULL, "invalid_parameter", "blank"},
        {"/solve/josephus?n=5000&k=2&at_turn=1,005", NULL, "invalid_parameter", "larger number"},
        {"/solve/josephus?n=5&k_cycle=[]", NULL, "invalid_parameter", "empty"},
        {"/solve/josephus?n=5&of_seat=1&of_seat&k=2", NULL, "invalid_parameter", "is blank."},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(names_are_split_on_the_strongest_separator) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?k=1", "{\"names\":\" Doe, Jo\\r\\n\\r\\nAl; Bo \\n\"}",
         "[\"Doe, Jo\",\"Al; Bo\"]", NULL},
        {"/solve/josephus?k=1", "{\"names\":\"Jo; Al, Bo;\\n\"}", "[\"Jo\",\"Al, Bo\"]", NULL},
        {"/solve/josephus?k=1", "{\"names\":\"[Mary Ann; Bo]\"}", "[\"Mary Ann\",\"Bo\"]", NULL},
        {"/solve/josephus?k=1", "{\"names\":\"[A] Jo, Al [B]\"}", "[\"[A] Jo\",\"Al [B]\"]", NULL},
        {"/solve/josephus?k=1", "{\"names\":[\"Doe, Jo\"]}", "\"n\":1,\"names\":[\"Doe, Jo\"]",
         NULL},
        {"/solve/josephus?k=1", "{\"names\":[\"\\ud83d\\ude00\",7]}", "[\"\U0001f600\",\"7\"]",
         NULL},
        {"/solve/josephus?k=1&names=Doe,+Jo&names=Al", NULL, "[\"Doe, Jo\",\"Al\"]", NULL},
        {"/solve/josephus?k=1&names=[\"Doe,+Jo\",\"Al\"]", NULL, "[\"Doe, Jo\",\"Al\"]", NULL},
        {"/solve/josephus?k=1", "{\"names\":\"Jo\"}", "invalid_parameter", "one name"},
        {"/solve/josephus?k=1&n=1&names=Jo+Al", NULL, "[\"Jo Al\"]", NULL},
        {"/solve/josephus?k=1&n=3&names=Jo,Al", NULL, "invalid_parameter", "2 names"},
        {"/solve/josephus?k=1", "{\"names\":[\"Jo\",\" \"]}", "invalid_parameter", "blank"},
        {"/solve/josephus?k=1&names=['Al',+\"O'Neil\"]", NULL, "[\"Al\",\"O'Neil\"]", NULL},
        {"/solve/josephus?k=1&names=['Doe,+Jo','Al']", NULL, "[\"Doe, Jo\",\"Al\"]", NULL},
        {"/solve/josephus?k=1&names=[\"Al\",]", NULL, "\"parameter\":\"names\"", "trailing comma"},
        {"/solve/josephus?k=1&names[]=Al,Bo", NULL, "invalid_parameter", "one name"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_lone_run_of_digits_is_a_clock) {
    static const example EXAMPLES[] = {
        {"/solve/clock?values=2132", NULL, "\"values\":[2,1,3,2]", NULL},
        {"/solve/clock", "{\"values\":2132}", "\"values\":[2,1,3,2]", NULL},
        {"/solve/clock", "{\"values\":\" 2132\\n\"}", "\"values\":[2,1,3,2]", NULL},
        {"/solve/clock", "{\"values\":\"2\\n1\\n3\\n2\\n\"}", "\"values\":[2,1,3,2]", NULL},
        {"/solve/clock", "{\"values\":\"2 1\\n3 2\"}", "\"values\":[2,1,3,2]", NULL},
        {"/solve/clock?values=012", NULL, "\"values\":[0,1,2]", NULL},
        {"/solve/clock", "{\"values\":[2132]}", "\"values\":[2132]", NULL},
        {"/solve/clock?values=21,32", NULL, "\"values\":[21,32]", "warnings"},
        {"/solve/clock", "{\"values\":\"  1\\n6   2\\n5   3\\n  4\"}", "invalid_parameter",
         "1,2,3,4,5,6"},
        {"/solve/clock", "{\"values\":\"1\\r\\n5 2\\r\\n4 3\\r\\n\"}", "invalid_parameter",
         "1,2,3,4,5"},
        {"/solve/clock?values=2-1-3-2", NULL, "\"values\":[2,1,3,2]", NULL},
        {"/solve/clock?values=2+-+1+-+13", NULL, "\"values\":[2,1,13]", NULL},
        {"/solve/clock?values=2+-1+3", NULL, "invalid_parameter", "negative"},
        {"/solve/clock", "{\"values\":\"\uff12\uff11\uff13\uff12\"}", "[2,1,3,2]", NULL},
        {"/solve/clock?values=[2132]", NULL, "\"values\":[2,1,3,2]", NULL},
        {"/solve/clock?values=2132,", NULL, "\"values\":[2,1,3,2]", NULL},
        {"/solve/clock", "{\"values\":\"[\\n2,1,\\n3,2\\n]\"}", "\"values\":[2,1,3,2]", NULL},
        {"/solve/clock", "{\"values\":\"a\\nb c\"}", "invalid_parameter", "not an integer"},
        {"/solve/clock?values[]=2132", NULL, "read as 1 seat,", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(malformed_json_is_refused_with_the_place_and_cause) {
    static const example EXAMPLES[] = {
        {"/solve/josephus", "{\"n\":41,\n \"k\":3,\n}", "malformed_request",
         "line 2, column 7: JSON allows no trailing comma"},
        {"/solve/josephus", "{\"\u00e9\":[1,]}", "malformed_request", "\"line\":1,\"column\":8"},
        {"/solve/josephus", "{\"n\":41 // people\n}", "malformed_request", "comment"},
        {"/solve/josephus", "// people\n{\"n\":41}", "malformed_request", "comment"},
        {"/solve/josephus", "```json\n{\"n\":41}\n```", "malformed_request", "code fence"},
        {"/solve/josephus", "\377\376{", "malformed_request", "CSV UTF-8"},
        {"/solve/josephus", "{\"names\":\"Jos\351\"}", "malformed_request", "UTF-8"},
        {"/solve/josephus", "{\"names\":\"\355\240\200\"}", "malformed_request", "UTF-8"},
        {"/solve/josephus", "{'n':41}", "malformed_request", "double quotes"},
        {"/solve/josephus", "'{n:41}'", "malformed_request", "cmd.exe"},
        {"/solve/josephus", "{n:41}", "malformed_request", "double quotes"},
        {"/solve/josephus", "{\u201cn\u201d:41}", "malformed_request", "curly"},
        {"/solve/josephus", "{\"n\":007}", "malformed_request", "leading zero"},
        {"/solve/josephus", "{\"n\":1.}", "malformed_request", "digit is missing"},
        {"/solve/josephus", "{\"n\":10^18}", "malformed_request", "in quotes"},
        {"/solve/josephus", "{\"n\":True}", "malformed_request", "lower case"},
        {"/solve/josephus", "{\"names\":\"a\nb\"}", "malformed_request", "control character"},
        {"/solve/josephus", "{\"n\\u0000x\":41}", "malformed_request", "NUL"},
        {"/solve/josephus", "{\"n\\uZZZZ\":41}", "malformed_request", "escape"},
        {"/solve/josephus", "{\"names\":\"\\ud83d\"}", "malformed_request", "escape"},
        {"/solve/josephus", "{\"n\":41} x", "malformed_request", "trailing text"},
        {"/solve/josephus", "{\"n\":41", "malformed_request", "ends too early"},
        {"/solve/josephus", "{\"n\":41 \"k\":3}", "malformed_request", "comma"},
        {"/solve/josephus", "[41,3]", "malformed_request", "{\\\"n\\\":41,\\\"k\\\":3}"},
        {"/solve/clock", "[2,1,3]", "malformed_request", "values"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(malformed_queries_are_refused) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?n=4%001", NULL, "malformed_request", "NUL"},
        {"/solve/josephus?n=41%", NULL, "malformed_request", "column 5"},
        {"/solve/josephus?names=Jos%E9", NULL, "malformed_request", "UTF-8"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(each_parameter_is_known_and_given_once) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?n=5&k=2&strat=1", NULL, "unknown_parameter", "nearest is \\\"start"},
        {"/solve/josephus?n=5&k=2", "{\"firstOut\":null}", "\"parameter\":\"firstOut\"",
         "nearest is \\\"first_out"},
        {"/solve/josephus?n=5&m=2", NULL, "nearest is \\\"k\\\"", NULL},
        {"/solve/josephus?n=5&Step=2", NULL, "nearest is \\\"k\\\"", NULL},
        {"/solve/josephus?n=5&k=2&dir=2", NULL, "nearest is \\\"direction", NULL},
        {"/solve/josephus?k=2&k_by_seat=3,0,1", NULL, "cannot be 0", "minus sign"},
        {"/solve/josephus?n=5&k=2&f=1", NULL, "no parameter \\\"f\\\". See /openapi.yaml", NULL},
        {"/generate/clock?n=5&trace", NULL, "unknown_parameter", NULL},
        {"/solve/josephus?n=5&n=5&k=2", NULL, "invalid_parameter", "twice"},
        {"/solve/josephus?k=2", "{\"n\":5,\"N\":6}", "invalid_parameter", "twice"},
        {"/solve/josephus?n=5&k=2&at_turn=1", "at_turn=2", "invalid_parameter", "twice"},
        {"/solve/josephus?n=5&k=2&skip=1", NULL, "invalid_parameter", "alternatives"},
        {"/solve/josephus?n=5&k=2&start=1&first_out=1", NULL, "invalid_parameter", "alternatives"},
        {"/solve/josephus?n=5", NULL, "missing_parameter", "k, skip or k_cycle"},
        {"/solve/josephus?k=5", NULL, "missing_parameter", "n or names"},
        {"/solve/josephus?n=5&k=2&direction=up", NULL, "invalid_parameter",
         "clockwise or counterclockwise"},
        {"/solve/josephus?n=5&k=2&trace=maybe", NULL, "invalid_parameter", "true or false"},
        {"/solve/josephus?n=5&k=2&limit=1", NULL, "invalid_parameter", "\"parameter\":\"limit\""},
        {"/generate/clock?n=5&format=csv", NULL, "invalid_parameter", "json, text or plain"},
        {"/solve/clock?values=11&solutions", NULL, "invalid_parameter", "The word all"},
        {"/solve/josephus?n=5&k=2&of_seat", NULL, "invalid_parameter", "The word all"},
        {"/solve/clock", "21322233", "unknown_parameter", "as in {\\\"values"},
        {"/solve/josephus?k=3", "AdaBoCy", "unknown_parameter", "-F names=@class.txt"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

static const char *ask_multipart(const char *body) {
    api_request request = request_for("/solve/josephus", body);
    request.content_type = text_of("multipart/form-data; boundary=b");
    api_reply reply;
    return ask_request(request, &reply);
}

#define PART(name, content)                                                                        \
    "--b\r\nContent-Disposition: form-data; name=\"" name "\"\r\n\r\n" content "\r\n"

START_TEST(a_form_may_be_multipart) {
    ck_assert(
        strstr(ask_multipart(PART("names", "A\r\nB") PART("k", "1") PART("keep", "") "--b--\r\n"),
               "\"survivor_names\":[\"B\"]"));
    ck_assert(strstr(ask_multipart(PART("n", "41") PART("k", "3")), "closing boundary"));
    ck_assert(strstr(ask_multipart("--b\r\n\r\n41\r\n--b--"), "needs a name"));
}
END_TEST

START_TEST(multipart_follows_its_declared_boundary) {
    ck_assert(strstr(ask_multipart("--not it\r\n" PART(
                         "n", "41") "--b \t\r\n"
                                    "Content-Type: text/plain; name=\"n\"\r\n"
                                    "content-disposition: form-data; filename=\"a; name=n\"; name=k"
                                    "\r\n\r\n3\r\n--b-- \r\nan epilogue"),
                     "\"survivor\":31"));
    ck_assert(strstr(ask_multipart(PART("doubts", "keep") PART("names", "A\r\n--bb\r\nC")
                                       PART("k", "1") "--b--"),
                     "[\"A\",\"--bb\",\"C\"]"));
    /* Content-Type was set by hand, and has another boundary. */
    ck_assert(
        strstr(ask_multipart("--x\r\nContent-Disposition: form-data; name=n\r\n\r\n1\r\n--x--"),
               "no line has a boundary"));
    ck_assert(strstr(ask_multipart("n=41&k=3"), "no line has a boundary"));
}
END_TEST

static void expect_limit(const char *target, const char *body, const char *maximum) {
    expect_examples(&(example){target, body, "\"limit_exceeded\"", maximum}, 1);
}

START_TEST(sizes_are_counted_before_anything_is_built) {
    expect_limit("/solve/clock", repeated("{\"values\":", "[", 1000, ""), "\"maximum\":8}");
    expect_limit("/solve/clock", repeated("{\"values\":[", "1,", 1100000, "1]}"), ":1100000}");
    expect_limit("/solve/clock", repeated("", "a&", 1100000, "a"), ":1100000}");
    expect_limit("/solve/clock", repeated("values=", "1", 1000001, ""), ":1000000}");
    expect_limit("/solve/josephus?k=1", repeated("names=", "a,", 100001, ""), ":100000}");
    expect_limit("/solve/josephus?k=1", repeated("names=b,", "a", 257, ""), ":256}");
    expect_limit("/solve/counting?n=1&target=1", repeated("skip_on=", "2,", 101, ""), ":100}");
    expect_limit("/solve/clock?repairs", repeated("values=", "1", 101, ""), ":100}");
    ck_assert(strstr(ask("/solve/josephus?k=1", repeated("names=b,", "a", 256, "")), "survivor"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, integers_are_read_exactly);
    tcase_add_test(tests, doubtful_integers_are_refused_with_the_cause);
    tcase_add_test(tests, a_power_takes_a_factor_and_a_sum);
    tcase_add_test(tests, a_range_is_both_ends_and_all_between);
    tcase_add_test(tests, a_gap_that_would_move_later_entries_is_refused);
    tcase_add_test(tests, what_has_no_effect_is_said);
    tcase_add_test(tests, multipart_follows_its_declared_boundary);
    tcase_add_test(tests, a_json_number_may_have_all_its_digits);
    tcase_add_test(tests, a_request_may_be_written_many_ways);
    tcase_add_test(tests, a_list_may_be_written_many_ways);
    tcase_add_test(tests, names_are_split_on_the_strongest_separator);
    tcase_add_test(tests, a_lone_run_of_digits_is_a_clock);
    tcase_add_test(tests, malformed_json_is_refused_with_the_place_and_cause);
    tcase_add_test(tests, malformed_queries_are_refused);
    tcase_add_test(tests, each_parameter_is_known_and_given_once);
    tcase_add_test(tests, a_form_may_be_multipart);
    tcase_add_test(tests, sizes_are_counted_before_anything_is_built);
}
