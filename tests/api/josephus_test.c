/* The rules of /solve/josephus beyond a plain step, and /table/josephus. */
#include <stdio.h>

#include "api/encode/json.h"
#include "core/base/random.h"
#include "tests/api/ask.h"
#include "tests/core/models/josephus_model.h"

#define SOLVE "/solve/josephus"
#define TABLE "/table/josephus"

/* ---- Random games, against literal simulations ---- */

enum { MAX_SEATS = 40, TEXT_SIZE = 2048 };

static uint64_t seed;

static size_t below(uint64_t bound) {
    return random_below(&seed, bound);
}

typedef struct {
    size_t n, start;
    bool counterclockwise;
    size_t order[MAX_SEATS]; /* the seat of each turn, from 0 */
} game;

/* The people in the order of play, beginning with `start`. */
static void line_up(const game *self, size_t *queue) {
    for (size_t i = 0; i < self->n; i++) {
        queue[i] = (self->start + (self->counterclockwise ? self->n - i : i)) % self->n;
    }
}

static size_t take(size_t *queue, size_t size, size_t place) {
    const size_t taken = queue[place];
    memmove(&queue[place], &queue[place + 1], (size - place - 1) * sizeof *queue);
    return taken;
}

static void send_to_back(size_t *queue, size_t size) {
    const size_t front = take(queue, size, 0);
    queue[size - 1] = front;
}

/* Each of these adds a random rule to the query, and plays the game by it. */

static void play_deal(game *self, writer *query) {
    char pattern[10] = {0};
    const size_t length = 1 + below(sizeof pattern - 1);
    for (size_t i = 0; i < length; i++) {
        pattern[i] = "UUD"[below(3)];
    }
    pattern[below(length)] = 'D';
    write_format(query, "&start=%zu&deal=%s", self->start, pattern);
    size_t pile[MAX_SEATS];
    line_up(self, pile);
    for (size_t dealt = 0, i = 0; dealt < self->n; i = pattern[i + 1] ? i + 1 : 0) {
        if (pattern[i] == 'U') {
            send_to_back(pile, self->n - dealt);
        } else {
            self->order[dealt] = take(pile, self->n - dealt, 0);
            dealt++;
        }
    }
}

static void play_across(game *self, writer *query) {
    write_format(query, "&start=%zu&across", self->start);
    size_t queue[MAX_SEATS];
    line_up(self, queue);
    for (size_t size = self->n; size > 0; size--) {
        self->order[self->n - size] = take(queue, size, size / 2);
        if (size > 1) {
            send_to_back(queue, size - 1);
        }
    }
}

static void play_variant(game *self, writer *query) {
    rondo_josephus puzzle = {.n = int_of(self->n),
                             .k = int_of(1 + below(2 * self->n)),
                             .start = int_of(self->start),
                             .first_out = below(2),
                             .direction = (rondo_direction)self->counterclockwise};
    int64_t steps[MAX_SEATS];
    const size_t rule = below(3);
    if (rule == 0) {
        static const char *const WORDS[] = {"", "naturals", "squares", "cubes", "primes"};
        puzzle.k_sequence = (rondo_sequence)(1 + below(4));
        puzzle.reverse_every = int_of(below(4));
        write_format(query, "&k_sequence=%s&reverse_every=%ju", WORDS[puzzle.k_sequence],
                     (uintmax_t)puzzle.reverse_every.word);
    } else if (rule == 1) {
        puzzle.k_opposite = int_of(1 + below(2 * self->n));
        puzzle.first_out = false;
        write_format(query, "&k_opposite=%ju", (uintmax_t)puzzle.k_opposite.word);
    } else {
        puzzle.k_by_seat = steps;
        for (size_t seat = 0; seat < self->n; seat++) {
            steps[seat] = (int64_t)(1 + below(2 * self->n)) * (below(2) ? 1 : -1);
            write_format(query, "%s%jd", seat ? "," : "&k_by_seat=", (intmax_t)steps[seat]);
        }
    }
    if (rule != 0 && (!puzzle.first_out || below(2))) {
        const bool as_skip = below(2);
        write_format(query, "&%s=%ju", as_skip ? "skip" : "k", (uintmax_t)puzzle.k.word - as_skip);
    }
    write_format(query, "&%s=%zu", puzzle.first_out ? "first_out" : "start", self->start);
    rondo_josephus_row rows[MAX_SEATS];
    josephus_model(&puzzle, rows);
    for (size_t i = 0; i < self->n; i++) {
        self->order[i] = rows[i].seat.word;
    }
}

static void expect_order_and_the_same_from_the_echo(const char *query, const game *played) {
    char buffer[TEXT_SIZE];
    writer order = writer_into(buffer, sizeof buffer);
    write_string(&order, "\"order\":[");
    for (size_t i = 0; i < played->n; i++) {
        write_integer(json_entry(&order), int_of(played->order[i]));
    }
    write_char(&order, ']');
    const char *wanted = writer_string(&order);
    const char *reply = ask(query, NULL);
    EXPECT(strstr(reply, wanted), "%s\nwanted %s\ngot %s", query, wanted, reply);

    char echo[TEXT_SIZE];
    const char *input = strstr(reply, "\"input\":") + strlen("\"input\":");
    snprintf(echo, sizeof echo, "%.*s}", (int)strcspn(input, "}"), input);
    reply = ask(SOLVE "?order", echo);
    EXPECT(strstr(reply, echo) && strstr(reply, wanted), "%s\nwanted %s\ngot %s", echo, wanted,
           reply);
}

static void (*const RULES[])(game *, writer *) = {play_deal, play_across, play_variant};

START_TEST(each_rule_matches_a_literal_simulation) {
    seed = 1;
    for (size_t round = 0; round < 1000; round++) {
        game played = {.n = 1 + below(round % 2 ? 4 : MAX_SEATS), .counterclockwise = below(2)};
        played.start = below(played.n);
        char buffer[TEXT_SIZE];
        writer query = writer_into(buffer, sizeof buffer);
        write_format(&query, SOLVE "?n=%zu&base=0&keep=0&order&direction=%s", played.n,
                     DIRECTION_WORDS[played.counterclockwise]);
        RULES[_i](&played, &query);
        expect_order_and_the_same_from_the_echo(writer_string(&query), &played);
    }
}
END_TEST

/* ---- Examples ---- */

START_TEST(published_answers) {
    static const example EXAMPLES[] = {
        /* Advent of Code 2016, day 19; OEIS A334473 */
        {SOLVE "?n=5&across&keep=0&order", NULL, "[3,5,1,4,2]", NULL},
        {SOLVE "?n=54&across", NULL, "\"survivor\":27,", NULL},
        /* UVa 133 */
        {SOLVE "?n=10&k=4&k_opposite=3&keep=0&order", NULL, "[4,8,9,5,3,1,2,6,10,7]", NULL},
        /* beecrowd 1167 */
        {SOLVE "?k_by_seat=7,9,5,-12,-8&k=7&start=2", NULL, "\"survivor\":2,", NULL},
        /* HDU 5643 */
        {SOLVE "?n=3&k_sequence=naturals", NULL, "\"survivor\":2,", NULL},
        /* OEIS A381049 and A337191 */
        {SOLVE "?n=9&deal=UDD&keep=0&order", NULL, "[2,3,5,6,8,9,4,7,1]", NULL},
        {SOLVE "?n=41&deal=UDD", NULL, "\"survivor\":22,", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(the_echo_and_the_rows_tell_the_game_as_it_was_asked) {
    static const example EXAMPLES[] = {
        {SOLVE "?n=7&deal=DU&trace&limit=2", NULL,
         "{\"n\":7,\"deal\":\"DU\",\"base\":1,\"start\":1,",
         "[{\"turn\":1,\"seat\":1,\"from\":1,\"k\":1,"},
        {SOLVE "?n=7&deal=u-d,+d", NULL, "{\"n\":7,\"deal\":\"UDD\",\"base\":1,\"start\":1,", NULL},
        {SOLVE "?names=A,B,C,D&across&start=d", NULL, "\"across\":true,\"base\":1,\"start\":4,",
         "\"survivor_names\":[\"D\"]"},
        {SOLVE "?n=5&across&format=csv", NULL,
         "\n1,3,1,3,clockwise,4\n2,5,2,3,clockwise,3\n3,1,4,2,clockwise,2\n4,4,2,2,clockwise,1\n",
         NULL},
        {SOLVE "?n=2000&across&trace&format=text&limit=1", NULL,
         "turn  seat  from     k  direction", "   1  1001     1  1001  clockwise"},
        {SOLVE "?n=9&deal=UUUUUDUUUUU&trace&format=text&limit=2", NULL,
         "   1     6     1   6  clockwise", "   2     9     7  11  clockwise"},
        {SOLVE "?n=2e30&across&format=csv&offset=10^20&limit=1", NULL,
         ",100000000000000000001,999999999950000000000000000001,clockwise,", NULL},
        {SOLVE "?n=7&k=2&across=false&reverse_every=3", NULL, "{\"n\":7,\"k\":2,\"base\"", NULL},
        /* A circle of 3^a leaves its last seat, and one of 2^a cards its last card. */
        {SOLVE "?n=3^50&across", NULL, "\"survivor\":\"717897987691852588770249\"", NULL},
        {SOLVE "?n=2^64&deal=DU", NULL, "\"start\":1,", "\"survivor\":\"18446744073709551616\""},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(variants_work_in_every_view) {
    static const example EXAMPLES[] = {
        {SOLVE "?n=10&k=4&k_opposite=3&format=csv&offset=1&limit=2", NULL,
         "remaining\n2,8,10,3,counterclockwise,8\n3,9,5,4,clockwise,7\n", NULL},
        {SOLVE "?k_by_seat=-1000,2,1&first_out=1&trace&format=text", NULL,
         "   1     1     1     1  clockwise                 2\n"
         "   2     2     3  1000  counterclockwise          1\n",
         "The survivor is seat 3."},
        {SOLVE "?n=5&k_sequence=primes&keep=0&trace&format=text", NULL, "  11  clockwise", NULL},
        {SOLVE "?n=5&k_sequence=cubes&keep=0&trace&format=text", NULL, "  125  clockwise", NULL},
        {SOLVE "?names=A,B,C&k_by_seat=1,1,-1&first_out=c&keep=0&order&format=plain", NULL,
         "C\nB\nA\n", NULL},
        {"/batch",
         "{\"path\":\"" SOLVE
         "\",\"format\":\"plain\",\"defaults\":{\"k\":1,\"n\":3},\"requests\":["
         "{\"k_sequence\":\"naturals\"},{\"across\":true},{\"k_by_seat\":[-1,1,1,1]},"
         "{\"deal\":\"UD\",\"of_seat\":\"all\"}]}",
         "2\n3\n3\n2 1 3\n", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(bad_rules_are_refused_and_idle_ones_warned_of) {
    static const example EXAMPLES[] = {
        {SOLVE "?n=5", NULL, "missing_parameter", "Give k, skip or k_cycle"},
        {SOLVE "?k_by_seat=1,2", NULL, "missing_parameter", "k, skip or first_out"},
        {SOLVE "?n=5&k_opposite=2", NULL, "missing_parameter", "k or skip"},
        {SOLVE "?k=1&k_by_seat=1,0", NULL, "invalid_parameter", "\"parameter\":\"k_by_seat\""},
        {SOLVE "?k=1&k_by_seat=1,-2^63", NULL, "limit_exceeded", "\"parameter\":\"k_by_seat\""},
        {SOLVE "?n=3&k=1&k_by_seat=1,2", NULL, "each of the 3 seats, but has 2", NULL},
        {SOLVE "?names=A,B,C&k=1&k_by_seat=1,2", NULL, "each of the 3 seats, but has 2", NULL},
        {SOLVE "?n=5&deal=UU", NULL, "invalid_parameter", "at least one D"},
        {SOLVE "?n=5&deal=down", NULL, "invalid_parameter", "\"parameter\":\"deal\""},
        {SOLVE "?n=1000001&k_sequence=cubes", NULL, "limit_exceeded", "\"maximum\":1000000"},
        {SOLVE "?n=10^30&k=2&k_opposite=2", NULL, "limit_exceeded", "\"maximum\":1000000000"},
        {SOLVE "?n=10^9&k=2&k_opposite=2", NULL, "too_much_work", NULL},
        {SOLVE "?n=10^9&k=2&k_opposite=2&keep=0&of_seat=1", NULL, "too_much_work", NULL},
        {SOLVE "?k_by_seat=1,2&first_out=1&skip=3", NULL, "{\"n\":2,\"k_by_seat\"",
         "skip has no effect"},
        {SOLVE "?k_by_seat=1,2&k=1&direction=counterclockwise", NULL, "only for turn 1", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
    ck_assert_ptr_nonnull(
        strstr(ask(SOLVE, repeated("n=5&deal=", "D", 100001, "")), "limit_exceeded"));
}
END_TEST

/* The solver must never be handed a pair that it does not take. */
START_TEST(each_pair_of_rules_is_answered_or_refused_by_name) {
    static const char *const GIVEN[] = {"k_by_seat=1,2,3", "k_opposite=2",      "deal=UD",
                                        "across=true",     "k_sequence=primes", "k_cycle=1,2",
                                        "first_out=1",     "reverse_every=1"};
    enum { FIRST_STEP = 2, FIRST_OUT = 6 };
    /* For each of the first five, a mark under those that it goes with. */
    static const char *const GOES_WITH[] = {"......x.", "........", "........", "........",
                                            "......xx"};
    for (size_t a = 0; a < COUNT_OF(GOES_WITH); a++) {
        for (size_t b = a + 1; b < COUNT_OF(GIVEN); b++) {
            char query[TEXT_SIZE];
            const bool has_step = a >= FIRST_STEP || (b >= FIRST_STEP && b < FIRST_OUT);
            snprintf(query, sizeof query, SOLVE "?n=3&%s&%s%s", GIVEN[a], GIVEN[b],
                     has_step ? "" : "&k=2");
            const char *reply = ask(query, NULL);
            if (GOES_WITH[a][b] == 'x') {
                EXPECT(strstr(reply, "\"survivor\":"), "%s: %s", query, reply);
                continue;
            }
            const size_t both[] = {a, b};
            for (size_t i = 0; i < COUNT_OF(both); i++) {
                char name[TEXT_SIZE];
                snprintf(name, sizeof name, "%.*s ", (int)strcspn(GIVEN[both[i]], "="),
                         GIVEN[both[i]]);
                EXPECT(strstr(reply, "\"status\":400") && strstr(reply, name), "%s: %s", query,
                       reply);
            }
        }
    }
}
END_TEST

START_TEST(a_seat_that_leaves_early_is_answered_in_any_circle) {
    static const example EXAMPLES[] = {
        {SOLVE "?n=1e18&k=1e9&keep=0&of_seat=1e9", NULL, "[{\"turn\":1,\"seat\":1000000000}]",
         NULL},
        {SOLVE "?n=1e99&k=1e9&keep=0&of_seat=3e9", NULL, "[{\"turn\":3,\"seat\":3000000000}]",
         NULL},
        {"/batch",
         "{\"path\":\"" SOLVE
         "\",\"requests\":[{\"n\":1e18,\"k\":1e9,\"keep\":0,\"of_seat\":2e9}]}",
         "[{\"turn\":2,", NULL},
        {SOLVE "?n=1e18&k=1e9&keep=0&of_seat=1", NULL, "too_much_work", "at least 40 times"},
        {SOLVE "?n=1e18&k=1e9&of_seat=1e9", NULL, "too_much_work", "keep=0"},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

/* ---- Tables ---- */

START_TEST(a_table_comes_in_every_format) {
    static const struct {
        const char *target, *reply;
    } CASES[] = {
        {TABLE "?n=41,5&k=2..3",
         "{\"puzzle\":\"josephus\",\"input\":{\"n\":[41,5],\"k\":[2,3],\"base\":1},"
         "\"answer\":{\"survivors\":[[19,31],[3,4]]}}\n"},
        {TABLE "?n=41,5&k=2..3&format=csv", "n,k=2,k=3\n41,19,31\n5,3,4\n"},
        {TABLE "?n=41,5&k=2..3&format=plain&base=0", "41 18 30\n5 2 3\n"},
        {TABLE "?n=41,5&k=2..3&format=text", " n  k=2  k=3\n41   19   31\n 5    3    4\n"},
        {TABLE "?n=2^64,1&k=1&format=text", "                   n                   k=1\n"
                                            "18446744073709551616  18446744073709551616\n"
                                            "                   1                     1\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ck_assert_str_eq(ask(CASES[i].target, NULL), CASES[i].reply);
    }
    static const example EXAMPLES[] = {
        {TABLE "?n=5&k=2&integers=string", NULL, "[[\"3\"]]", NULL},
        {TABLE "?n=2^60&k=1", NULL, "[[\"1152921504606846976\"]]", NULL},
        {"/batch",
         "{\"path\":\"" TABLE "\",\"format\":\"plain\",\"requests\":[{\"n\":\"4..5\",\"k\":2}]}",
         "4 1\t5 3\n", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

START_TEST(a_table_that_is_too_large_or_too_dear_is_refused) {
    static const example EXAMPLES[] = {
        {TABLE "?n=1..5", NULL, "missing_parameter", "\"parameter\":\"k\""},
        {TABLE "?n=0..5&k=2", NULL, "invalid_parameter", "\"parameter\":\"n\""},
        {TABLE "?n=1..1001&k=1..1000", NULL, "limit_exceeded", "1001 rows of 1000"},
        {TABLE "?n=1..10^15&k=2", NULL, "limit_exceeded", "\"parameter\":\"n\""},
        {TABLE "?n=10^9&k=1..10^6", NULL, "too_much_work", "Each column"},
        {TABLE "?n=10^999..10^999%2B999&k=1..1000", NULL, "too_much_work", NULL},
    };
    EXPECT_EXAMPLES(EXAMPLES);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_rule_matches_a_literal_simulation, 0, COUNT_OF(RULES));
    tcase_add_test(tests, published_answers);
    tcase_add_test(tests, the_echo_and_the_rows_tell_the_game_as_it_was_asked);
    tcase_add_test(tests, variants_work_in_every_view);
    tcase_add_test(tests, bad_rules_are_refused_and_idle_ones_warned_of);
    tcase_add_test(tests, each_pair_of_rules_is_answered_or_refused_by_name);
    tcase_add_test(tests, a_seat_that_leaves_early_is_answered_in_any_circle);
    tcase_add_test(tests, a_table_comes_in_every_format);
    tcase_add_test(tests, a_table_that_is_too_large_or_too_dear_is_refused);
}
