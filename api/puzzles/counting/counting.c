/* /solve/counting */
#include <rondo/counting.h>

#include "api/base/prices.h"
#include "api/puzzles/circle.h"
#include "api/puzzles/counting/table.h"

enum {
    TARGET = PEOPLE_PARAMETER_COUNT,
    SPOKEN,
    REVERSE_ON,
    SKIP_ON,
    REVERSE_ON_DIGIT,
    SKIP_ON_DIGIT,
    SKIP_SEATS,
    CLAP_ON,
    CLAP_ON_DIGIT,
    BASE,
    START,
    DIRECTION
};
enum { END = 1 };
enum { RULES = RONDO_COUNTING_MAX_DIVISORS };

static const parameter PARAMETERS[] = {
    PEOPLE_PARAMETERS,
    [TARGET] = {"target", KIND_INTEGER, .choice = END, .min = 1, .leading = true,
                .description = "The number to count to.", .echo = ECHO_ALWAYS},
    [SPOKEN] = {"spoken", KIND_INTEGER, .choice = END, .min = 1,
                .description = "Stop when so many numbers were spoken, not clapped.",
                .details = "Echoed as `target`.", .echo = ECHO_NEVER, .topic = TOPIC_RULES},
    [REVERSE_ON] = {"reverse_on", KIND_INTEGERS, .fallback = "7", .min = 1, .max = UINT64_MAX,
                    .most = RULES, .description = "Play turns round after multiples of these."},
    [SKIP_ON] = {"skip_on", KIND_INTEGERS, .fallback = "11", .min = 1, .max = UINT64_MAX,
                 .most = RULES, .description = "Play skips after multiples of these."},
    [REVERSE_ON_DIGIT] = {"reverse_on_digit", KIND_INTEGERS, .fallback = "none", .max = 9,
                          .most = RULES,
                          .description = "Play turns round after numbers with these digits.",
                          .topic = TOPIC_RULES},
    [SKIP_ON_DIGIT] = {"skip_on_digit", KIND_INTEGERS, .fallback = "none", .max = 9, .most = RULES,
                       .description = "Play skips after numbers with these digits.",
                       .topic = TOPIC_RULES},
    [SKIP_SEATS] = {"skip_seats", KIND_INTEGER, .fallback = "1", .max = UINT64_MAX,
                    .description = "How many seats a skip passes over.", .topic = TOPIC_RULES},
    [CLAP_ON] = {"clap_on", KIND_INTEGERS, .min = 1, .max = UINT64_MAX, .most = RULES,
                 .description = "Multiples of these are clapped instead of spoken.",
                 .topic = TOPIC_RULES},
    [CLAP_ON_DIGIT] = {"clap_on_digit", KIND_INTEGERS, .max = 9, .most = RULES,
                       .description = "Numbers with these digits are clapped too.",
                       .topic = TOPIC_RULES},
    [BASE] = PARAMETER_BASE,
    [START] = {"start", KIND_SEAT, .description = "Who says 1; the first seat by default.",
               .echo = ECHO_ALWAYS},
    [DIRECTION] = PARAMETER_DIRECTION,
};

typedef struct {
    rondo_claps claps; /* first, as table.c reads this state as the game that begins it */
    uint64_t reverse_divisors[RULES], skip_divisors[RULES], clap_divisors[RULES];
    rondo_counting_answer answer;
    const uint64_t *tally; /* each seat's claps, if there is a clap rule */
} state;

static const trace_source CLAPS_TRACE;

static const state *state_of(const call *self) {
    return self->state;
}

static bool has_claps(const call *self) {
    return self->arguments[CLAP_ON].count > 0 || self->arguments[CLAP_ON_DIGIT].count > 0;
}

static rondo_int target_of(const call *self) {
    return self->arguments[TARGET].integer;
}

/* ---- From arguments to a puzzle ---- */

static rondo_counting_rule read_rule(const argument *multiples, const argument *digits,
                                     uint64_t divisors[RULES]) {
    rondo_counting_rule rule = {.divisors = divisors, .divisor_count = multiples->count};
    for (size_t i = 0; i < multiples->count; i++) {
        divisors[i] = multiples->integers[i].word;
    }
    for (size_t i = 0; i < digits->count; i++) {
        rule.digits |= 1U << digits->integers[i].word;
    }
    return rule;
}

static rondo_status warn_of_defaults(call *self) {
    const argument *given = self->arguments;
    const bool sets_a_rule = given[REVERSE_ON].given || given[SKIP_ON].given ||
                             given[REVERSE_ON_DIGIT].given || given[SKIP_ON_DIGIT].given ||
                             has_claps(self);
    if (sets_a_rule && !given[REVERSE_ON].given) {
        TRY(warn(&self->warnings, "reverse_on is at its default, so play still reverses on "
                                  "multiples of 7. reverse_on=none turns that off."));
    }
    if (sets_a_rule && !given[SKIP_ON].given) {
        TRY(warn(&self->warnings, "skip_on is at its default, so play still skips on multiples of "
                                  "11. skip_on=none turns that off."));
    }
    return RONDO_OK;
}

static rondo_status prepare_claps(call *self) {
    self->trace = &CLAPS_TRACE;
    self->cheaper = "Claps are counted by playing the game through. Count to a smaller number, or "
                    "use fewer rules.";
    if (self->view.answer && self->seats.n.word > RONDO_CLAPS_MAX_SEATS) {
        return REFUSE_LIMIT(self->problem, "n", RONDO_CLAPS_MAX_SEATS,
                            "Claps are counted for up to %d seats. With more, format=csv still "
                            "shows which numbers are clapped.",
                            RONDO_CLAPS_MAX_SEATS);
    }
    return RONDO_OK;
}

static rondo_status check(call *self) {
    argument *given = self->arguments;
    state *s = self->state;
    if (!given[TARGET].given && !given[SPOKEN].given) {
        return REFUSE(self->problem, PROBLEM_MISSING_PARAMETER, "target", "Give target, as in %s",
                      self->example);
    }
    TRY(circle_read(self));
    s->claps.game = (rondo_counting){
        .n = self->seats.n,
        .direction = (rondo_direction)given[DIRECTION].word,
        .reverse = read_rule(&given[REVERSE_ON], &given[REVERSE_ON_DIGIT], s->reverse_divisors),
        .skip = read_rule(&given[SKIP_ON], &given[SKIP_ON_DIGIT], s->skip_divisors),
        .skip_seats = given[SKIP_SEATS].integer.word,
    };
    s->claps.rule = read_rule(&given[CLAP_ON], &given[CLAP_ON_DIGIT], s->clap_divisors);
    TRY(warn_of_defaults(self));
    /* With many divisors, even finding the price takes work. */
    const size_t divisors = given[REVERSE_ON].count + given[SKIP_ON].count + given[CLAP_ON].count;
    TRY(budget_spend(self->budget, divisors * divisors * WORK_PER_DIVISOR_PAIR));
    TRY(circle_read_seat(self, &given[START], &s->claps.game.start));
    if (has_claps(self)) {
        TRY(prepare_claps(self));
    } else if (s->claps.game.reverse.digits || s->claps.game.skip.digits) {
        self->cheaper = "With a digit rule, the work grows with the least common multiple of the "
                        "divisors, times the digits of the number counted to. Make either smaller.";
    }
    if (given[SPOKEN].given) {
        argument_fill(&given[TARGET], given[SPOKEN].integer);
    }
    return RONDO_OK;
}

/* A clapped number is not spoken, so with claps the target lies beyond `spoken`. */
static rondo_status find_target(call *self) {
    argument *given = self->arguments;
    if (!given[SPOKEN].given || !has_claps(self)) {
        return RONDO_OK;
    }
    const rondo_status status = rondo_claps_target(&state_of(self)->claps, given[SPOKEN].integer,
                                                   self->budget, &given[TARGET].integer);
    if (status == RONDO_IMPOSSIBLE) {
        return REFUSE_INVALID(self->problem, "spoken",
                              "Every number is clapped, so none is ever spoken. Give target, or "
                              "clap on fewer numbers.");
    }
    return status;
}

static uint64_t cost(const call *self) {
    const rondo_claps *claps = &state_of(self)->claps;
    const uint64_t tallying = has_claps(self) ? rondo_claps_cost(claps, target_of(self)) : 0;
    return saturating_add(rondo_counting_cost(&claps->game, target_of(self)), tallying);
}

static rondo_status solve(call *self) {
    state *s = self->state;
    if (has_claps(self)) {
        TRY(rondo_claps_tally(&s->claps, target_of(self), self->budget, &s->tally));
    }
    return rondo_counting_solve(&s->claps.game, target_of(self), self->budget, &s->answer);
}

/* ---- The answer ---- */

static void write_json(const call *self, writer *out) {
    const rondo_counting_answer *answer = &state_of(self)->answer;
    json_seat_members(out, &self->seats, answer->seat);
    json_word(json_key(out, "direction"), direction_word(answer->direction));
    json_signed(json_key(out, "displacement"), answer->net_direction == RONDO_COUNTERCLOCKWISE,
                answer->distance);
    if (has_claps(self)) {
        write_char(json_key(out, "claps"), '[');
        for (size_t seat = 0; seat < self->seats.n.word; seat++) {
            json_integer(json_entry(out), int_of(state_of(self)->tally[seat]));
        }
        write_char(out, ']');
    }
}

static void write_sentences(const call *self, writer *out) {
    const rondo_counting_answer *answer = &state_of(self)->answer;
    write_seating(out, &self->seats);
    write_string(out, "Seat ");
    write_seat_and_name(out, &self->seats, answer->seat);
    write_format(out, " %s %s, with play going %s.\n", has_claps(self) ? "says or claps" : "says",
                 decimal_of(target_of(self)).string, direction_word(answer->direction));
    write_string(out, "Net travel from the start: ");
    write_count(out, answer->distance, "seat");
    write_format(out, "%s%s.\n", answer->distance.word ? " " : "",
                 answer->distance.word ? direction_word(answer->net_direction) : "");
    for (size_t seat = 0; has_claps(self) && seat < self->seats.n.word; seat++) {
        write_string(out, "Seat ");
        write_seat_and_name(out, &self->seats, int_of(seat));
        write_string(out, " claps ");
        write_count(out, int_of(state_of(self)->tally[seat]), "time");
        write_string(out, ".\n");
    }
}

static void write_plain(const call *self, writer *out) {
    if (!has_claps(self)) {
        plain_seat(out, &self->seats, state_of(self)->answer.seat);
        return;
    }
    for (size_t seat = 0; seat < self->seats.n.word; seat++) {
        plain_integer(out, int_of(state_of(self)->tally[seat]));
    }
}

/* ---- The trace ---- */

static trace_extent extent(const call *self) {
    return (trace_extent){.rows = target_of(self)};
}

static uint64_t trace_cost(const call *self, rondo_window window) {
    return rondo_counting_trace_cost(&state_of(self)->claps.game, window);
}

CURSOR_FUNCTIONS(counting,
                 rondo_counting_open(&state_of(self)->claps.game, window, self->budget, &opened))

static const trace_source TRACE = {
    .layout = {sizeof(rondo_counting_row),
               {
                   COLUMN(rondo_counting_row, turn, COLUMN_TURN),
                   COLUMN(rondo_counting_row, seat, COLUMN_SEAT),
                   COLUMN(rondo_counting_row, direction, COLUMN_DIRECTION),
                   COLUMN(rondo_counting_row, reverses, COLUMN_BOOLEAN),
                   COLUMN(rondo_counting_row, skips, COLUMN_BOOLEAN),
               }},
    .extent = extent,
    .cost = trace_cost,
    .open = open_counting,
    .next = next_counting,
    .text_encoder = counting_table_encoder,
};

static uint64_t claps_trace_cost(const call *self, rondo_window window) {
    return rondo_claps_trace_cost(&state_of(self)->claps, window);
}

CURSOR_FUNCTIONS(claps, rondo_claps_open(&state_of(self)->claps, window, self->budget, &opened))

static const trace_source CLAPS_TRACE = {
    .layout = {sizeof(rondo_claps_row),
               {
                   COLUMN(rondo_claps_row, turn, COLUMN_TURN),
                   COLUMN(rondo_claps_row, seat, COLUMN_SEAT),
                   COLUMN(rondo_claps_row, direction, COLUMN_DIRECTION),
                   COLUMN(rondo_claps_row, reverses, COLUMN_BOOLEAN),
                   COLUMN(rondo_claps_row, skips, COLUMN_BOOLEAN),
                   COLUMN(rondo_claps_row, claps, COLUMN_BOOLEAN),
               }},
    .extent = extent,
    .cost = claps_trace_cost,
    .open = open_claps,
    .next = next_claps,
};

const route COUNTING_ROUTE = {
    .path = "/solve/counting",
    .summary = "Who says a number, when some numbers reverse play and others skip.",
    .example = "{\"n\":10,\"target\":100}",
    .commands = {"rondo counting 10 100", "rondo counting 10 30 reverse_on=7 skip_on=none trace",
                 "rondo counting 4 spoken=20 clap_on=7 reverse_on=none skip_on=none"},
    .parameters = PARAMETERS,
    .parameter_count = COUNT_OF(PARAMETERS),
    .state_size = sizeof(state),
    .check = check,
    .measure = find_target,
    .cost = cost,
    .cheaper = "The work grows with the least common multiple of the divisors. Use fewer or "
               "smaller ones, or count to a smaller number.",
    .solve = solve,
    .write_json = write_json,
    .write_text = write_sentences,
    .write_plain = write_plain,
    .trace = &TRACE,
};
