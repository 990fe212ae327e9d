/* Which rules of the counting game are played, and how a reply states them. */
#include <stdio.h>
#include <string.h>

#include "tests/api/ask.h"

#define GAME "/solve/counting?n=10&target=100"

/* Each of the six rules is left out, turned off or turned on, in every combination. */
START_TEST(the_classic_rules_apply_only_if_no_rule_is_on) {
    static const char *const RULES[] = {"reverse_on",    "skip_on", "reverse_on_digit",
                                        "skip_on_digit", "clap_on", "clap_on_digit"};
    enum { LEFT_OUT, OFF, ON, STATES, COMBINATIONS = 729 };
    for (unsigned combination = 0; combination < COMBINATIONS; combination++) {
        char target[256] = GAME;
        unsigned states[COUNT_OF(RULES)];
        bool any_is_on = false;
        for (unsigned i = 0, rest = combination; i < COUNT_OF(RULES); i++, rest /= STATES) {
            states[i] = rest % STATES;
            any_is_on |= states[i] == ON;
            const size_t end = strlen(target);
            if (states[i] != LEFT_OUT) {
                snprintf(target + end, sizeof target - end, "&%s=%s", RULES[i],
                         states[i] == ON ? "5" : "none");
            }
        }
        const char *const reversing[STATES] = {any_is_on ? "" : "7", "", "5"};
        const char *const skipping[STATES] = {any_is_on ? "" : "11", "", "5"};
        char wanted[64];
        snprintf(wanted, sizeof wanted, "\"reverse_on\":[%s],\"skip_on\":[%s],",
                 reversing[states[0]], skipping[states[1]]);
        const char *reply = ask(target, NULL);
        EXPECT(strstr(reply, wanted) && !strstr(reply, "warnings"), "%s: %s", target, reply);
    }
}
END_TEST

START_TEST(a_blank_rule_is_none) {
    static const example EXAMPLES[] = {
        {GAME "&skip_on=", NULL, "\"reverse_on\":[7],\"skip_on\":[],", "\"displacement\":1}}"},
        {GAME "&reverse_on", NULL, "\"reverse_on\":[],\"skip_on\":[11],", NULL},
        {GAME "&reverse_on=&reverse_on=3", NULL, "\"reverse_on\":[3],\"skip_on\":[],", NULL},
        {GAME, "{\"skip_on\":\" \"}", "\"skip_on\":[],", NULL},
        {GAME, "{\"skip_on\":null}", "\"skip_on\":[11],", NULL},
        {GAME "&skip_on=null", NULL, "\"skip_on\":[11],", NULL},
        {"/batch",
         "{\"path\":\"/solve/counting\",\"defaults\":{\"n\":3,\"target\":9,\"skip_on\":4},"
         "\"requests\":[{\"skip_on\":\"\"},{}]}",
         "\"reverse_on\":[7],\"skip_on\":[],", "\"reverse_on\":[],\"skip_on\":[4],"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_longer_skip_needs_a_number_that_skips) {
    static const example EXAMPLES[] = {
        {GAME "&skip_seats=2", NULL, "\"skip_on\":[11],", NULL},
        {GAME "&skip_seats=2&reverse_on=5", NULL, "\"parameter\":\"skip_on\",\"value\":\"11\"",
         "\"parameter\":\"skip_on\",\"value\":\"none\""},
        {GAME "&skip_seats=2&reverse_on=5&skip_on=11", NULL, "\"answer\"", NULL},
        {GAME "&skip_seats=2&reverse_on=5&skip_on=none", NULL, "\"answer\"", NULL},
        {GAME "&skip_seats=2&skip_on_digit=3", NULL, "\"answer\"", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(text_states_the_rules_and_whether_the_target_is_clapped) {
    static const example EXAMPLES[] = {
        {GAME "&format=text", NULL,
         "Play reverses after multiples of 7.\nPlay skips 1 seat after multiples of 11.\n"
         "Seat 1 says 100,",
         NULL},
        {GAME "&format=text&skip_on=3,5&skip_on_digit=0,4,9&skip_seats=2", NULL,
         "Play never reverses.\nPlay skips 2 seats after multiples of 3 or 5, and numbers with the "
         "digit 0, 4 or 9.\n",
         NULL},
        {GAME "&format=text&clap_on=7", NULL,
         "Play never skips.\nPlayers clap for multiples of 7.\nSeat 10 says 100,", NULL},
        {GAME "&format=text&clap_on=7,4", NULL, "Seat 10 claps for 100,", NULL},
        {GAME "&format=text&clap_on_digit=1", NULL,
         "Players clap for numbers with the digit 1.\nSeat 10 claps for 100,", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_classic_rules_apply_only_if_no_rule_is_on);
    tcase_add_test(tests, a_blank_rule_is_none);
    tcase_add_test(tests, a_longer_skip_needs_a_number_that_skips);
    tcase_add_test(tests, text_states_the_rules_and_whether_the_target_is_clapped);
}
