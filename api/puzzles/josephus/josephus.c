/* /solve/josephus */
#include "api/puzzles/draw.h"
#include "api/puzzles/josephus/rhyme.h"
#include "api/puzzles/josephus/rules.h"
#include "api/puzzles/survivors.h"

enum { STEP = 1, BEGINNING };
enum { MAX_STEPS_BY_SEAT = 1000000 }; /* they are held in memory, and echoed */

/* In the order of rondo_sequence. */
static const char *const SEQUENCE_WORDS[] = {"naturals", "squares", "cubes", "primes", NULL};

static const parameter PARAMETERS[] = {
    PEOPLE_PARAMETERS,
    [K] = {"k", KIND_INTEGER, .choice = STEP, .min = 1, .leading = true, .other_names = STEP_NAMES,
           .plural = "k_cycle", .description = "Every k-th leaves."},
    [SKIP] = {"skip", KIND_INTEGER, .choice = STEP,
              .description = "So many are passed over, so k is one more.",
              .details = "Echoed as `k`.", .echo = ECHO_NEVER, .topic = TOPIC_RULES},
    [RHYME] = PARAMETER_RHYME(STEP),
    [K_CYCLE] = {"k_cycle", KIND_INTEGERS, .choice = STEP, .min = 1, .fewest = 1, .most = MAX_LIST,
                 .takes_no_gap = true, .description = "Steps used in turn, and repeated.",
                 .topic = TOPIC_RULES},
    [K_SEQUENCE] = {"k_sequence", KIND_WORD, .choice = STEP, .words = SEQUENCE_WORDS,
                    .description = "The steps are the terms of this sequence.",
                    .details = "Up to 1,000,000 seats.", .topic = TOPIC_RULES},
    [DEAL] = {"deal", KIND_STRING, .choice = STEP,
              .description = "Cards go under (U) or are dealt (D) by this pattern: UDD.",
              .topic = TOPIC_RULES},
    [ACROSS] = {"across", KIND_BOOLEAN, .choice = STEP,
                .description = "Each in turn puts out whoever sits across the circle.",
                .topic = TOPIC_RULES},
    [K_BY_SEAT] = {"k_by_seat", KIND_INTEGERS, .min = 1, .max = INT64_MAX, .max_is_limit = true,
                   .takes_negative = true, .takes_no_gap = true, .fewest = 1,
                   .most = MAX_STEPS_BY_SEAT, .replaces = "n",
                   .description = "Each seat's step, used when it leaves; negative goes back.",
                   .details = "It gives `n`. The first turn needs `k`, `skip` or `first_out`.",
                   .topic = TOPIC_RULES},
    [K_OPPOSITE] = {"k_opposite", KIND_INTEGER, .min = 1,
                    .description = "The step of a second counter, which goes the other way.",
                    .details = "It begins on the seat before `start`.", .topic = TOPIC_RULES},
    [BASE] = PARAMETER_BASE,
    [START] = {"start", KIND_SEAT, .choice = BEGINNING,
               .description = "Who counts one; the first seat by default."},
    [FIRST_OUT] = {"first_out", KIND_SEAT, .choice = BEGINNING,
                   .description = "Who leaves at once, as turn 1; the neighbour then counts one.",
                   .topic = TOPIC_RULES},
    [DIRECTION] = PARAMETER_DIRECTION,
    [REVERSE_EVERY] = {"reverse_every", KIND_INTEGER, .fallback = "0",
                       .description = "Turn round whenever so many more have left; 0 is never.",
                       .details = "`first_out` counts as one.", .topic = TOPIC_RULES},
    [KEEP] = PARAMETER_KEEP("Stop when so many are left"),
    [AT_TURN] = {"at_turn", KIND_INTEGERS, .min = 1, .most = MAX_LIST, .question = PLAIN_QUESTION,
                 .description = "Who leaves on each of these turns?",
                 .details = "The last seat left has turn n, whatever `keep` says."},
    [OF_SEAT] = {"of_seat", KIND_SEATS, .most = MAX_LIST, .takes_all = true,
                 .question = PLAIN_QUESTION, .description = "When does each of these seats leave?",
                 .details = "`all` asks for every seat."},
};

static const conflict CONFLICTS[] = {
    {K_BY_SEAT, K_CYCLE},    {K_BY_SEAT, K_SEQUENCE},  {K_BY_SEAT, DEAL},
    {K_BY_SEAT, ACROSS},     {K_BY_SEAT, K_OPPOSITE},  {K_BY_SEAT, REVERSE_EVERY},
    {K_OPPOSITE, K_CYCLE},   {K_OPPOSITE, K_SEQUENCE}, {K_OPPOSITE, DEAL},
    {K_OPPOSITE, ACROSS},    {K_OPPOSITE, FIRST_OUT},  {K_OPPOSITE, REVERSE_EVERY},
    {DEAL, FIRST_OUT},       {DEAL, REVERSE_EVERY},    {ACROSS, FIRST_OUT},
    {ACROSS, REVERSE_EVERY}, {K_BY_SEAT, SHUFFLE},     {K_BY_SEAT, SHUFFLE_SEED},
};

typedef struct {
    rondo_josephus puzzle;
    rondo_josephus_question question;
    rondo_josephus_answer answer;
    rondo_int rows;
} state;

static const state *state_of(const call *self) {
    return self->state;
}

/* ---- From arguments to a puzzle ---- */

static rondo_status read_question(call *self, rondo_josephus_question *question) {
    argument *given = self->arguments;
    question->keep = survivors_wanted(self, &given[KEEP]);
    TRY(circle_check_within_n(self, "keep", given[KEEP].integer));
    for (size_t i = 0; i < given[AT_TURN].count; i++) {
        TRY(circle_check_within_n(self, "at_turn", given[AT_TURN].integers[i]));
    }
    if (given[OF_SEAT].all && self->view.question == &given[OF_SEAT]) {
        TRY(draw_check_by_seat(self, "of_seat"));
    }
    TRY(circle_read_seats(self, &given[OF_SEAT], &question->of_seat));
    question->of_seat_count = given[OF_SEAT].count;
    question->at_turn = given[AT_TURN].integers;
    question->at_turn_count = given[AT_TURN].count;
    return RONDO_OK;
}

static const trace_source COUNTED_TRACE, TRACE_OF_ROUNDS;

static rondo_status choose_trace(call *self) {
    if (!self->view.counted) {
        return RONDO_OK;
    }
    if (self->seats.n.word > RONDO_MAX_COUNTED_CIRCLE) {
        return REFUSE_LIMIT(
            self->problem, "n", RONDO_MAX_COUNTED_CIRCLE,
            "counted is for up to %d seats. Use a smaller n, or trace in its place.",
            RONDO_MAX_COUNTED_CIRCLE);
    }
    self->trace = self->arguments[K_OPPOSITE].given ? &TRACE_OF_ROUNDS : &COUNTED_TRACE;
    return RONDO_OK;
}

static rondo_status check(call *self) {
    state *s = self->state;
    TRY(josephus_read_rules(self, &s->puzzle));
    TRY(read_question(self, &s->question));
    TRY(choose_trace(self));
    int_slot slot;
    TRY(int_own(int_sub(s->puzzle.n, int_of(s->question.keep), &slot), self->budget, &s->rows));
    /* Plain shows one thing, so the rest need not be found. */
    if (self->view.question) {
        s->question.keep = 0;
    }
    if (self->view.question == &self->arguments[AT_TURN]) {
        s->question.of_seat_count = 0;
    }
    return RONDO_OK;
}

static uint64_t cost(const call *self) {
    const state *s = self->state;
    const uint64_t most = rondo_josephus_cost(&s->puzzle, &s->question);
    if (s->question.of_seat_count == 0 || most <= self->budget->left) {
        return most;
    }
    /* A seat that leaves early costs far less than its price, so the solver gets to try it. */
    rondo_josephus_question rest = s->question;
    rest.of_seat_count = 0;
    return rondo_josephus_cost(&s->puzzle, &rest);
}

static rondo_status solve(call *self) {
    state *s = self->state;
    return rondo_josephus_solve(&s->puzzle, &s->question, self->budget, &s->answer);
}

/* ---- The answer ---- */

static void write_lookups(const call *self, const argument *asked, const rondo_int *turns,
                          const rondo_int *seats, writer *out) {
    if (!asked->given) {
        return;
    }
    write_char(json_key(out, asked->parameter->name), '[');
    for (size_t i = 0; i < asked->count; i++) {
        write_char(json_entry(out), '{');
        json_integer(json_key(out, "turn"), turns[i]);
        json_seat_members(out, &self->seats, seats[i]);
        write_char(out, '}');
    }
    write_char(out, ']');
}

static void write_json(const call *self, writer *out) {
    const state *s = self->state;
    survivors_write_json(out, &self->seats, s->answer.survivors, s->question.keep);
    write_lookups(self, &self->arguments[AT_TURN], s->question.at_turn, s->answer.seats, out);
    write_lookups(self, &self->arguments[OF_SEAT], s->answer.turns, s->question.of_seat, out);
}

static void say_lookups(const call *self, const rondo_int *turns, const rondo_int *seats,
                        size_t count, writer *out) {
    for (size_t i = 0; i < count; i++) {
        write_string(out, "Seat ");
        write_seat_and_name(out, &self->seats, seats[i]);
        write_string(out, " leaves on turn ");
        write_integer(out, turns[i]);
        write_string(out, ".\n");
    }
}

static void write_sentences(const call *self, writer *out) {
    const state *s = self->state;
    write_seating(out, &self->seats);
    rhyme_write_text(&self->arguments[RHYME], &self->arguments[K], out);
    survivors_write_text(out, &self->seats, s->answer.survivors, s->question.keep);
    say_lookups(self, s->question.at_turn, s->answer.seats, s->question.at_turn_count, out);
    say_lookups(self, s->answer.turns, s->question.of_seat, s->question.of_seat_count, out);
}

static void write_plain(const call *self, writer *out) {
    const state *s = self->state;
    if (self->view.question == &self->arguments[OF_SEAT]) {
        for (size_t i = 0; i < s->question.of_seat_count; i++) {
            plain_integer(out, s->answer.turns[i]);
        }
    } else if (self->view.question == &self->arguments[AT_TURN]) {
        for (size_t i = 0; i < s->question.at_turn_count; i++) {
            plain_seat(out, &self->seats, s->answer.seats[i]);
        }
    } else {
        survivors_write_plain(out, &self->seats, s->answer.survivors, s->question.keep);
    }
}

/* ---- The trace ---- */

static trace_extent extent(const call *self) {
    const state *s = self->state;
    return (trace_extent){s->rows, josephus_longest_step(self)};
}

/* The order has no use for those who counted. */
static rondo_window with_counted(const call *self, rondo_window window) {
    window.counted = self->view.counted && !window.seats_only;
    return window;
}

static uint64_t trace_cost(const call *self, rondo_window window) {
    return rondo_josephus_trace_cost(&state_of(self)->puzzle, with_counted(self, window));
}

static rondo_status open_or_refuse(const call *self, rondo_window window,
                                   rondo_josephus_cursor **cursor) {
    const rondo_status status = rondo_josephus_open(
        &state_of(self)->puzzle, with_counted(self, window), self->budget, cursor);
    if (status != RONDO_TOO_LARGE) {
        return status;
    }
    const uint64_t longest = word_min(self->seats.n.word, josephus_longest_step(self).word);
    return REFUSE_LIMIT(self->problem, "limit", RONDO_MAX_COUNTED_SEATS,
                        "One reply lists at most %d counted seats, and these rows have more. Page "
                        "through them with offset and a limit of %zu.",
                        RONDO_MAX_COUNTED_SEATS, (size_t)(RONDO_MAX_COUNTED_SEATS / longest));
}

CURSOR_FUNCTIONS(josephus, open_or_refuse(self, window, &opened))

/* A trace with the columns that every one has, and then with those given. */
#define TRACE_WITH(...)                                                                            \
    {                                                                                              \
        .layout = {sizeof(rondo_josephus_row),                                                     \
                   {COLUMN(rondo_josephus_row, turn, COLUMN_TURN),                                 \
                    COLUMN(rondo_josephus_row, seat, COLUMN_SEAT),                                 \
                    COLUMN(rondo_josephus_row, from, COLUMN_OTHER_SEAT),                           \
                    COLUMN(rondo_josephus_row, k, COLUMN_NUMBER),                                  \
                    COLUMN(rondo_josephus_row, direction, COLUMN_DIRECTION),                       \
                    COLUMN(rondo_josephus_row, remaining, COLUMN_HEADCOUNT), __VA_ARGS__}},        \
        .extent = extent, .cost = trace_cost, .open = open_josephus, .next = next_josephus,        \
        .takes_counted = true, .most_listed = RONDO_MAX_COUNTED_SEATS,                             \
    }
#define COLUMN_OF_COUNTED LIST_COLUMN(rondo_josephus_row, counted, counted_length)

static const trace_source TRACE = TRACE_WITH();
static const trace_source COUNTED_TRACE = TRACE_WITH(COLUMN_OF_COUNTED);
static const trace_source TRACE_OF_ROUNDS =
    TRACE_WITH(COLUMN(rondo_josephus_row, round, COLUMN_TURN), COLUMN_OF_COUNTED);

const route JOSEPHUS_ROUTE = {
    .path = "/solve/josephus",
    .summary = "Who is left when every k-th leaves, and in what order they go.",
    .example = "{\"n\":41,\"k\":3}",
    .commands = {"rondo josephus 41 3", "rondo josephus 7 2 order",
                 "rondo josephus names=@class.csv k=5 order",
                 "rondo josephus 7 deal=DU of_seat=all",
                 "rondo josephus k=2 --each n,at_turn < queries.txt"},
    .parameters = PARAMETERS,
    .parameter_count = COUNT_OF(PARAMETERS),
    .conflicts = CONFLICTS,
    .conflict_count = COUNT_OF(CONFLICTS),
    .state_size = sizeof(state),
    .check = check,
    .cost = cost,
    .cheaper = "With a step of k, each survivor, turn or seat asked for takes about k * ln(n/k) "
               "operations. Use a smaller step or n, ask for fewer, or set keep=0 and ask for "
               "early turns with at_turn.",
    .solve = solve,
    .write_json = write_json,
    .write_text = write_sentences,
    .write_plain = write_plain,
    .trace = &TRACE,
};
