/* shuffle and seed. By the manual's method, seed 7 seats the class as Di, Ed, Cy, Ada, Bo. */
#include "tests/api/ask.h"

#include <stdio.h>
#include <stdlib.h>

#define CLASS "names=Ada,Bo,Cy,Di,Ed"
#define SEATED "\"names\":[\"Di\",\"Ed\",\"Cy\",\"Ada\",\"Bo\"]"
#define GAME "/solve/josephus?k=2&seed=7&" CLASS

START_TEST(a_seed_seats_the_people_in_every_puzzle_and_format) {
    static const example EXAMPLES[] = {
        {GAME, NULL, "\"input\":{\"n\":5," SEATED ",\"k\":2,\"base\":1,\"start\":1,",
         "\"survivor_names\":[\"Cy\"],\"seed\":7}"},
        {"/solve/counting?target=4&seed=7&shuffle&" CLASS, NULL, "\"name\":\"Ada\"", "\"seed\":7}"},
        {"/solve/line?k=2&seed=7&" CLASS, NULL, "[\"Di\"]", "\"seed\":7}"},
        {"/inverse/josephus?save=Cy&k=2&seed=7&" CLASS, NULL, "\"start\":1,", "\"seed\":7}"},
        {"/solve/line?k=2&seed=2^64-1&" CLASS, NULL, "[\"Bo\",\"Cy\",\"Ada\",\"Di\",\"Ed\"]",
         "\"seed\":\"18446744073709551615\""},
        {GAME "&without=2", NULL, "[\"Di\",\"Ed\",\"Ada\",\"Cy\"]", NULL},
        {GAME "&format=text", NULL, "Seated at random, by seed 7.\n", "3 (Cy)"},
        {GAME "&format=plain&order", NULL, "Ed\nAda\nDi\nBo\nCy\n", NULL},
        {GAME "&format=plain&of_seat=Ada,Di", NULL, "2 3\n", NULL},
        {GAME "&format=plain&of_seat=all", NULL, OFFERED("format", "json"), NULL},
        {"/solve/counting?target=9&clap_on=2&format=plain&seed=7&" CLASS, NULL,
         OFFERED("format", "json"), NULL},
        {GAME "&format=csv", NULL, "1,2,Ed,", NULL},
        {GAME "&counted", NULL, "\"name\":\"Ed\"", "\"counted\":[1,2]"},
        {GAME "&k_by_seat=1,1,1,1,1", NULL, "k_by_seat and seed do not go together", NULL},
        {"/solve/josephus?k=2&shuffle&k_by_seat=1,1&names=A,B", NULL, "and shuffle do not", NULL},
        {GAME "&shuffle=false", NULL, "but shuffle is false", NULL},
        {"/solve/line?k=2&n=5&shuffle", NULL, "there are no names", NULL},
        {"/solve/line?k=2&seed=2^64&" CLASS, NULL, "\"parameter\":\"seed\"", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_name_means_the_person_and_a_number_the_seat) {
    static const example EXAMPLES[] = {
        {GAME "&start=ada", NULL, "\"start\":4,", NULL},
        {GAME "&start=1", NULL, "\"start\":1,", NULL},
        {GAME "&base=0&first_out=Bo&of_seat=Ada,1,seat:2,Di", NULL, "\"first_out\":4,",
         "\"of_seat\":[3,1,2,0]"},
        {GAME "&without=Bo&start=Cy", "{\"of_seat\":[\"Ada\",1]}", "\"start\":4,",
         "\"of_seat\":[3,1]"},
        /* Pupils who go by number are seated as 3, 4, 1, 2. */
        {"/solve/josephus?k=2&seed=7&names=1,2,3,4&start=1&of_seat=4,seat:4", NULL, "\"start\":3,",
         "\"of_seat\":[2,4]"},
        /* An offer means the same person in the next draw. */
        {"/solve/josephus?k=2&shuffle&names=Al,Bo,Al,Di&start=Al", NULL, "\"value\":\"entry:1\"",
         "\"value\":\"entry:3\""},
        {"/solve/josephus?k=2&seed=7&names=Al,Bo,Al,Di&start=entry:3", NULL, "\"start\":1,", NULL},
        {GAME "&start=entry:6", NULL, "nobody is named", NULL},
        {"/batch",
         "{\"path\":\"/solve/"
         "josephus\",\"format\":\"plain\",\"defaults\":{\"k\":1,\"names\":\"Ada,Bo,Cy,Di,Ed\","
         "\"start\":\"Ada\",\"seed\":7},\"requests\":[{},{\"seed\":1},{},{\"seed\":0}]}",
         "Cy\nBo\nCy\nDi\n", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_drawn_seed_is_told_and_repeats_the_draw) {
    api_reply reply;
    char first[1000];
    char again[200];
    snprintf(first, sizeof first, "%s",
             ask_request(request_for("/solve/josephus?k=2&shuffle&" CLASS, NULL), &reply));
    ck_assert(!reply.repeatable && !strstr(first, "warnings"));
    const char *seed = strstr(first, "\"seed\":") + strlen("\"seed\":");
    snprintf(again, sizeof again, "/solve/josephus?k=2&" CLASS "&seed=%llu",
             strtoull(seed, NULL, 10));
    ck_assert_str_eq(ask_request(request_for(again, NULL), &reply), first);
    ck_assert(reply.repeatable);

    ask_request(request_for("/solve/josephus?k=2&shuffle&format=csv&" CLASS, NULL), &reply);
    ck_assert(!reply.repeatable && reply.warning_count == 1 &&
              strstr(reply.warnings[0], "The seed"));
    ask_request(request_for(GAME "&format=plain", NULL), &reply);
    ck_assert(reply.warning_count == 0);
}
END_TEST

/* Someone fails to win any of 300 fair draws once in 10^28 runs. */
START_TEST(each_request_of_a_batch_is_its_own_draw) {
    const char *body =
        repeated("{\"path\":\"/solve/josephus\",\"format\":\"plain\",\"defaults\":{\"k\":2,"
                 "\"names\":\"A,B,C,D,E\",\"shuffle\":true},\"requests\":[{}",
                 ",{}", 299, "]}");
    const char *winners = ask("/batch", body);
    for (const char *name = "ABCDE"; *name; name++) {
        EXPECT(strlen(winners) == 600 && strchr(winners, *name), "%s", winners);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_seed_seats_the_people_in_every_puzzle_and_format);
    tcase_add_test(tests, a_name_means_the_person_and_a_number_the_seat);
    tcase_add_test(tests, a_drawn_seed_is_told_and_repeats_the_draw);
    tcase_add_test(tests, each_request_of_a_batch_is_its_own_draw);
}
