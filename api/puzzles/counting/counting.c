/* /solve/counting */
#include "api/puzzles/counting/rules.h"
#include "api/puzzles/counting/seat_columns.h"
#include "api/puzzles/draw.h"

enum { END = 1 };
enum { RULES = RONDO_COUNTING_MAX_DIVISORS };

#define CLASSIC_DETAILS "Any reverse, skip or clap rule replaces both 7 and 11. A blank is `none`."

static const parameter PARAMETERS[] = {
    PEOPLE_PARAMETERS,
    [TARGET] = {"target", KIND_INTEGER, .required = true, .choice = END, .min = 1, .leading = true,
                .description = "The number to count to.", .echo = ECHO_ALWAYS},
    [SPOKEN] = {"spoken", KIND_INTEGER, .choice = END, .min = 1,
                .description = "Stop when so many numbers were spoken, not clapped.",
                .details = "Echoed as `target`.", .echo = ECHO_NEVER, .topic = TOPIC_RULES},
    [REVERSE_ON] = {"reverse_on", KIND_INTEGERS, .min = 1, .max = UINT64_MAX, .most = RULES,
                    .blank_is_none = true, .echo = ECHO_ALWAYS,
                    .description = "Play turns round after multiples of these; 7 if no rule is on.",
                    .details = CLASSIC_DETAILS},
    [SKIP_ON] = {"skip_on", KIND_INTEGERS, .min = 1, .max = UINT64_MAX, .most = RULES,
                 .blank_is_none = true, .echo = ECHO_ALWAYS,
                 .description = "Play skips after multiples of these; 11 if no rule is on.",
                 .details = CLASSIC_DETAILS},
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
    rondo_counting game;
    rondo_counting_answer answer;
    const uint64_t *tally; /* each seat's claps, if there is a clap rule */
} state;

static const trace_source CLAPS_TRACE;

static const state *state_of(const call *self) {
    return self->state;
}

static bool has_claps(const call *self) {
    return counting_rule_is_on(&state_of(self)->game.clap);
}

static rondo_int target_of(const call *self) {
    return self->arguments[TARGET].integer;
}

/* ---- From arguments to a puzzle ---- */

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
    return draw_check_by_seat(self, self->arguments[CLAP_ON].count ? "clap_on" : "clap_on_digit");
}

static rondo_status check(call *self) {
    argument *given = self->arguments;
    state *s = self->state;
    TRY(counting_read_rules(self, &s->game));
    if (has_claps(self)) {
        TRY(prepare_claps(self));
    } else if (s->game.reverse.digits || s->game.skip.digits) {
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
    const rondo_status status = rondo_claps_target(&state_of(self)->game, given[SPOKEN].integer,
                                                   self->budget, &given[TARGET].integer);
    if (status == RONDO_IMPOSSIBLE) {
        return REFUSE_INVALID(self->problem, "spoken",
                              "Every number is clapped, so none is ever spoken. Give target, or "
                              "clap on fewer numbers.");
    }
    return status;
}

static uint64_t cost(const call *self) {
    const rondo_counting *game = &state_of(self)->game;
    const uint64_t tallying = has_claps(self) ? rondo_claps_cost(game, target_of(self)) : 0;
    return saturating_add(rondo_counting_cost(game, target_of(self)), tallying);
}

static rondo_status solve(call *self) {
    state *s = self->state;
    if (has_claps(self)) {
        TRY(rondo_claps_tally(&s->game, target_of(self), self->budget, &s->tally));
    }
    return rondo_counting_solve(&s->game, target_of(self), self->budget, &s->answer);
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
    const bool is_clapped = counting_rule_holds(&state_of(self)->game.clap, target_of(self));
    write_seating(out, &self->seats);
    counting_write_rules(&state_of(self)->game, out);
    write_string(out, "Seat ");
    write_seat_and_name(out, &self->seats, answer->seat);
    write_format(out, " %s %s, with play going %s.\n", is_clapped ? "claps for" : "says",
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
    return rondo_counting_trace_cost(&state_of(self)->game, window);
}

CURSOR_FUNCTIONS(counting,
                 rondo_counting_open(&state_of(self)->game, window, self->budget, &opened))

static const row_encoder *text_encoder(const call *self, rondo_window window) {
    /* Those columns have no place to mark a clap. */
    return has_claps(self) ? NULL
                           : seat_columns_encoder(&state_of(self)->game, &self->seats, window);
}

/* A trace with the columns that every one has, and then with those given. */
#define TRACE_WITH(...)                                                                            \
    {                                                                                              \
        .layout = {sizeof(rondo_counting_row),                                                     \
                   {COLUMN(rondo_counting_row, turn, COLUMN_TURN),                                 \
                    COLUMN(rondo_counting_row, seat, COLUMN_SEAT),                                 \
                    COLUMN(rondo_counting_row, direction, COLUMN_DIRECTION),                       \
                    COLUMN(rondo_counting_row, reverses, COLUMN_BOOLEAN),                          \
                    COLUMN(rondo_counting_row, skips, COLUMN_BOOLEAN), __VA_ARGS__}},              \
        .extent = extent, .cost = trace_cost, .open = open_counting, .next = next_counting,        \
        .text_encoder = text_encoder,                                                              \
    }

static const trace_source TRACE = TRACE_WITH();
static const trace_source CLAPS_TRACE =
    TRACE_WITH(COLUMN(rondo_counting_row, claps, COLUMN_BOOLEAN));

const route COUNTING_ROUTE = {
    .path = "/solve/counting",
    .summary = "Who says a number, when some numbers reverse play and others skip.",
    .example = "{\"n\":10,\"target\":100}",
    .commands = {"rondo counting 10 100", "rondo counting 10 30 reverse_on=7 trace",
                 "rondo counting 4 spoken=20 clap_on=7"},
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
