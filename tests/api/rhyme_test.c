/* A rhyme in place of k. */
#include <stdio.h>
#include <string.h>

#include "tests/api/ask.h"

#define SOLVE "/solve/josephus"
#define INVERSE "/inverse/josephus"

/* The first to leave a large circle sits at seat k. */
START_TEST(words_stand_between_spaces_and_have_a_letter_or_a_digit) {
    static const struct {
        const char *rhyme, *words;
    } CASES[] = {
        {"eeny meeny miny moe", "4\n"},
        {"  Eeny,  meeny,\\r\\nminy,\\tmoe!\\n", "4\n"},
        {"O-U-T spells out - you're ... it !", "5\n"},
        {"1 potato, 2 potato", "4\n"},
        {"\u00ab Am\u00a0stram\u202fgram \u00bb", "3\n"},
        {"\u042d\u043d\u0438\u043a\u0438 \u2014 \u0431\u0435\u043d\u0438\u043a\u0438", "2\n"},
        {"\u70b9\u3000\u5175\u3000\u70b9\u3000\u5c06 \u3002 \U0001f42f", "4\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char body[256];
        snprintf(body, sizeof body, "{\"rhyme\":\"%s\"}", CASES[i].rhyme);
        ck_assert_str_eq(ask(SOLVE "?n=10^30&at_turn=1&format=plain", body), CASES[i].words);
    }
    ck_assert_str_eq(
        ask(SOLVE "?n=10^9&at_turn=1&format=plain", repeated("rhyme=", "la+", 100000, "")),
        "100000\n");
}
END_TEST

START_TEST(it_stands_wherever_k_does_and_is_echoed_in_its_place) {
    static const example EXAMPLES[] = {
        /* Kattis eenymeeny, whose teams are Alvar with Rakel, and Lisa with Kalle. */
        {SOLVE "?names=Kalle,Lisa,Alvar,Rakel&rhyme=eeny+meeny+miny&order&format=plain", NULL,
         "Alvar\nLisa\nRakel\nKalle\n", NULL},
        {SOLVE "?n=41&rhyme=a+b+c", NULL, "{\"n\":41,\"rhyme\":\"a b c\",\"base\":1,",
         "\"survivor\":31,"},
        {SOLVE "?n=41&rhyme=a+b+c&format=text", NULL,
         "The rhyme has 3 words.\nThe survivor is seat 31.", NULL},
        {SOLVE "?n=5&rhyme=a+b&counted&format=csv", NULL, "\n1,2,1,2,clockwise,4,1 2\n", NULL},
        {SOLVE "?n=10&rhyme=a+b+c+d&k_opposite=3&keep=0&order", NULL, "[4,8,9,5,3,1,2,6,10,7]",
         NULL},
        {SOLVE "?k_by_seat=1,1,1&rhyme=a+b&order", NULL, "\"order\":[2,3]", NULL},
        {SOLVE "?k_by_seat=1,1,1&rhyme=a+b&first_out=1", NULL, "{\"n\":3,\"k_by_seat\"",
         "rhyme has no effect"},
        {INVERSE "?names=A,B,C,D&rhyme=a+b+c&save=B", NULL,
         "\"clockwise\",\"rhyme\":\"a b c\",\"save\"", "\"start\":2,\"start_name\":\"B\"}"},
        {"/batch",
         "{\"path\":\"" SOLVE "\",\"format\":\"plain\",\"defaults\":{\"n\":41,\"rhyme\":\"a b c\"},"
         "\"requests\":[{},{\"k\":2},{\"rhyme\":\"a b c d\"},{\"n\":5}]}",
         "31\n19\n11\n4\n", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_rhyme_that_cannot_be_counted_is_refused) {
    static const example EXAMPLES[] = {
        {SOLVE "?n=5&rhyme=eeny,meeny,miny,moe", NULL, "\"status\":400", "a space between"},
        {SOLVE "?n=5", "{\"rhyme\":16}", "\"status\":400", "\"parameter\":\"rhyme\""},
        {SOLVE "?n=5&rhyme=...+!", NULL, "\"status\":400", "two words or more"},
        {SOLVE "?n=5&rhyme=a+%FF", NULL, "\"status\":400", "UTF-8"},
        {SOLVE "?n=5&rhyme=a+b&k=2", NULL, "\"status\":400", "alternatives"},
        {INVERSE "?n=5&rhyme=moe&save=1", NULL, "\"status\":400", "two words or more"},
        {INVERSE "?n=5&rhyme=a+b&k=2&save=1", NULL, "\"status\":400", "alternatives"},
        {INVERSE "?n=5&rhyme=a+b&start=2&save=1", NULL, "rhyme and start do not go", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, words_stand_between_spaces_and_have_a_letter_or_a_digit);
    tcase_add_test(tests, it_stands_wherever_k_does_and_is_echoed_in_its_place);
    tcase_add_test(tests, a_rhyme_that_cannot_be_counted_is_refused);
}
