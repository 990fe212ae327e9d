/* Seats that are given by name, and numbers that are names too. */
#include "tests/api/ask.h"

#define PUPILS "/solve/josephus?k=2&names=1,2,4,5,6,7"
#define SHIRTS "/solve/josephus?k=2&names=30,007,12,15"

START_TEST(a_number_that_is_one_name_and_another_seat_is_asked_about) {
    static const example EXAMPLES[] = {
        {PUPILS "&without=5", NULL, OFFERED("without", "seat:4"), OFFERED("without", "seat:5")},
        {PUPILS "&start=2&base=0", NULL, OFFERED("start", "seat:1"), OFFERED("start", "seat:2")},
        {PUPILS "&of_seat=1,4..5,7,seat:6", NULL,
         OFFERED("of_seat", "seat:1,seat:3,seat:4,seat:6,seat:6"),
         OFFERED("of_seat", "seat:1,seat:4,seat:5,seat:6,seat:6")},
        {"/inverse/josephus", "{\"names\":[\"Al\",\"1\"],\"save\":[\"1\"]}",
         OFFERED("save", "seat:2"), OFFERED("save", "seat:1")},
        {PUPILS "&without=3", NULL, "nobody's name", "\"offers\":[" OFFERED("without", "seat:3")},
        {PUPILS "&without=3,7", NULL, OFFERED("without", "seat:6"),
         OFFERED("without", "seat:3,seat:6")},
        {"/solve/josephus?k=2&names=1,2,3&without=2&start=2", NULL, OFFERED("start", "seat:2"),
         NULL},
        {"/solve/counting?target=3&names=2,Al,1&start=2", NULL, "\"status\":400", "Al"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_number_with_one_meaning_gets_it) {
    static const example EXAMPLES[] = {
        {PUPILS "&without=seat:5", NULL, "[\"1\",\"2\",\"4\",\"5\",\"7\"]", NULL},
        {PUPILS "&of_seat=SEAT:5+seat:4", NULL, "\"of_seat\":[5,4]", NULL},
        {PUPILS "&start=2", NULL, "\"start\":2,", NULL},
        {PUPILS, "{\"start\":5,\"of_seat\":[4,\"7\"]}", "\"start\":5,", "\"of_seat\":[4,6]"},
        {SHIRTS "&start=12&of_seat=7,0030,4", NULL, "\"start\":3,", "\"of_seat\":[2,1,4]"},
        {"/solve/josephus?k=2&names=1,Al,3&start=2", NULL, "\"start\":2,", NULL},
        {SHIRTS, "{\"start\":12}", "there is no seat 12", NULL},
        {"/solve/josephus?n=5&k=2&start=seat:3", NULL, "\"start\":3,", NULL},
        {"/solve/josephus?k=2&names=seat:2,Al&start=seat:2", NULL, "\"start\":2,", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(an_echo_in_strings_says_what_is_a_seat_only_if_it_must) {
    static const example EXAMPLES[] = {
        {PUPILS "&integers=string", "{\"start\":5,\"of_seat\":[4]}", "\"start\":\"seat:5\"",
         "\"of_seat\":[\"seat:4\"]"},
        {"/solve/josephus?k=2&names=1,2,Al&start=2&integers=string", NULL, "\"start\":\"2\"", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_name_is_found_in_any_letter_case) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?k=2&names=Al,I\u015eIK&start=\u0131\u015f\u0131k", NULL, "\"start\":2,",
         NULL},
        {"/solve/josephus?k=2&names=Al,\u0130pek&start=ipek", NULL, "\"start\":2,", NULL},
        {"/solve/josephus?k=2&names=Al,ipek&start=\u0130PEK", NULL, "\"start\":2,", NULL},
        {"/solve/josephus?k=2&names=Sila,S\u0131la&start=S\u0131la", NULL, "\"start\":2,", NULL},
        {"/solve/josephus?k=2&names=Al,Bo,Al,AL&start=al", NULL, OFFERED("start", "seat:3"),
         OFFERED("start", "seat:4")},
        {"/solve/josephus?k=2&names=Al,Ben+Ray&start=ray", NULL, OFFERED("start", "seat:2"), NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_list_of_names_splits_where_no_name_is_cut) {
    static const char PEOPLE[] = "{\"k\":2,\"names\":[\"Doe, Jo\",\"Al \\\"Bud\\\", Jr\",\"Bo\"]}";
    static const example EXAMPLES[] = {
        {"/solve/josephus?of_seat=Bo;+Doe,+Jo", PEOPLE, "\"of_seat\":[3,1]", NULL},
        {"/solve/josephus?of_seat=Doe,+Jo%09seat:2,Bo", PEOPLE, "\"of_seat\":[1,2,3]", NULL},
        {"/solve/josephus?of_seat=\"Al+\"\"Bud\"\",+Jr\",1", PEOPLE, "\"of_seat\":[2,1]", NULL},
        {"/solve/josephus?of_seat=Bo\uff0c1\u3001Bo", PEOPLE, "\"of_seat\":[3,1,3]", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(objects_in_a_form_give_their_names) {
    static const char BOTH[] = "\"names\":[\"Bo\",\"Cy, Jr\"]";
    static const example EXAMPLES[] = {
        {"/solve/line", "k=2&names={\"name\":\"Bo\"}&names={\"name\":\"Cy,+Jr\"}", BOTH, NULL},
        {"/solve/line", "k=2&names={\"name\":\"Bo\"},{\"name\":\"Cy,+Jr\"}", BOTH, NULL},
        {"/solve/line", "k=2&names[]=Bo&names[]={\"name\":\"Cy,+Jr\"}", BOTH, NULL},
        {"/solve/line", "k=2&names=[object+Object],[object+Object]", "as JSON", "\"status\":400"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

#define CLASS "names=Ada&names=Bo&names=Doe,+Jo&names=zoe%CC%88&names=Cy&names=Mary+Ann"

START_TEST(a_name_stands_for_its_seat) {
    static const example EXAMPLES[] = {
        {"/solve/josephus?k=2&start=bo&" CLASS, NULL, "\"start\":2,", NULL},
        {"/solve/josephus?k=2&base=0&first_out=ZO%C3%8B&" CLASS, NULL, "\"first_out\":3,", NULL},
        {"/solve/counting?target=1&start=doe,+jo&" CLASS, NULL, "\"start\":3,", NULL},

        {"/solve/josephus?k=2&of_seat=Mary+Ann,Ada,3..4&" CLASS, NULL, "[6,1,3,4]", NULL},
        {"/solve/josephus?k=2&of_seat=Bo+Ada+5&" CLASS, NULL, "\"of_seat\":[2,1,5]", NULL},
        {"/solve/josephus?k=2&of_seat=Doe,+Jo%0AAda&" CLASS, NULL, "\"of_seat\":[3,1]", NULL},
        {"/solve/josephus?k=2&of_seat=\"Doe,+Jo\",Bo&" CLASS, NULL, "\"of_seat\":[3,2]", NULL},
        {"/solve/josephus?k=2&" CLASS, "{\"of_seat\":[\"Bo\",1,\"3\"]}", "[2,1,3]", NULL},
        {"/inverse/josephus?save=Ada,Bo&" CLASS, NULL, "\"save\":[1,2]", NULL},
        {"/inverse/josephus?sequence=Bo&sequence=Ada&" CLASS, NULL, "\"sequence\":[2,1]", NULL},
        {"/inverse/josephus?save=Ada,Mary+An&" CLASS, NULL, "nobody is named \\\"Mary An\\\"",
         "\"entry\":2,\"value\":\"Mary An\""},
        {"/solve/josephus?k=2&names=Al,Bo,AL&start=al", NULL, "seats 1 and 3 are both", NULL},
        {"/solve/josephus?k=2&names=Benny,Al,Ben+Ray&start=ben", NULL, "such as \\\"Ben Ray", NULL},
        {"/solve/josephus?k=2&names=Al,Bo,Null&start=Null", NULL, "\"start\":3,", NULL},
        {"/solve/josephus?k=2&names=Al,Bo&start=null&first_out=2", NULL, "\"first_out\":2,", NULL},
        {"/solve/josephus?k=2&names=Al,Null&of_seat=Al&of_seat=null", NULL, "[1,2]", NULL},
        {"/solve/josephus?k=2&names=Al,None,Bo&without=None", NULL, "[\"Al\",\"Bo\"]", NULL},
        {"/solve/josephus?k=2&names=Al,Bo&without=none", NULL, "[\"Al\",\"Bo\"]", NULL},
        {"/solve/josephus?k=2&n=3&start=Al", NULL, "not an integer", NULL},
        {"/solve/josephus?k=2&names=Al,Bo,Cy&order&format=text", NULL, "\n 2  Bo\n 1  Al\n", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_name_stands_for_its_seat);
    tcase_add_test(tests, a_number_that_is_one_name_and_another_seat_is_asked_about);
    tcase_add_test(tests, a_number_with_one_meaning_gets_it);
    tcase_add_test(tests, an_echo_in_strings_says_what_is_a_seat_only_if_it_must);
    tcase_add_test(tests, a_name_is_found_in_any_letter_case);
    tcase_add_test(tests, a_list_of_names_splits_where_no_name_is_cut);
    tcase_add_test(tests, objects_in_a_form_give_their_names);
}
