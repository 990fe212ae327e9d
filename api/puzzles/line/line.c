/* /solve/line */
#include <rondo/line.h>

#include "api/puzzles/circle.h"
#include "api/puzzles/survivors.h"

enum {
    K = PEOPLE_PARAMETER_COUNT,
    K_CYCLE,
    FIRST_LEAVES,
    ALTERNATE,
    KEEP,
    FINISH_PASS,
    PASSES,
    BASE
};
enum { STEP = 1 };

static const parameter PARAMETERS[] = {
    PEOPLE_PARAMETERS,
    [K] = {"k", KIND_INTEGER, .required = true, .choice = STEP, .min = 1, .leading = true,
           .other_names = STEP_NAMES, .plural = "k_cycle",
           .description = "In each pass, places k, 2k, 3k... leave."},
    [K_CYCLE] = {"k_cycle", KIND_INTEGERS, .choice = STEP, .min = 1, .fewest = 1, .most = MAX_LIST,
                 .takes_no_gap = true, .description = "A step for each pass, and repeated.",
                 .topic = TOPIC_RULES},
    [FIRST_LEAVES] = {"first_leaves", KIND_BOOLEAN, .fallback = "false",
                      .description = "Places 1, k+1, 2k+1... leave instead.", .topic = TOPIC_RULES},
    [ALTERNATE] = {"alternate", KIND_BOOLEAN, .fallback = "false",
                   .description = "Every second pass begins at the far end.", .topic = TOPIC_RULES},
    [KEEP] = PARAMETER_KEEP("Stop as soon as so many are left"),
    [FINISH_PASS] = {"finish_pass", KIND_BOOLEAN, .fallback = "false",
                     .description = "Stop only at the end of a pass, which may leave fewer.",
                     .topic = TOPIC_RULES},
    [PASSES] = {"passes", KIND_INTEGER, .min = 1, .description = "Stop after so many passes.",
                .topic = TOPIC_RULES},
    [BASE] = PARAMETER_BASE,
};

typedef struct {
    rondo_line line;
    rondo_line_answer answer;
    rondo_int turns;
} state;

/* ---- From arguments to a puzzle ---- */

/* The number of survivors decides how many rows there are, and whether an answer can list them. */
static rondo_status count_survivors(call *self) {
    state *s = self->state;
    TRY(rondo_line_solve(&s->line, 0, self->budget, &s->answer));
    const rondo_int left = s->answer.survivor_count;
    if (self->view.answer && left.word > MAX_LIST) {
        const argument *cause = &self->arguments[PASSES];
        if (s->answer.stuck) {
            cause = &self->arguments[self->arguments[K].given ? K : K_CYCLE];
        }
        return REFUSE_LIMIT(self->problem, cause->parameter->name, MAX_LIST,
                            "%s would be left, and an answer lists at most %d. Use %s, or see who "
                            "leaves with format=csv.",
                            excerpt_of_int(left).string, MAX_LIST,
                            s->answer.stuck ? "a smaller step" : "more passes");
    }
    if (s->answer.stuck) {
        TRY(warn(&self->warnings,
                 "The game ends with %s left, as the line is then too short for a step to reach "
                 "anyone.",
                 excerpt_of_int(left).string));
    }
    int_slot slot;
    return int_own(int_sub(s->line.n, left, &slot), self->budget, &s->turns);
}

static rondo_status check(call *self) {
    argument *given = self->arguments;
    state *s = self->state;
    TRY(circle_read(self));
    s->line = (rondo_line){
        .n = self->seats.n,
        .k = given[K].integer,
        .k_cycle = given[K_CYCLE].integers,
        .k_cycle_length = given[K_CYCLE].count,
        .first_leaves = given[FIRST_LEAVES].boolean,
        .alternate = given[ALTERNATE].boolean,
        .finish_pass = given[FINISH_PASS].boolean,
        .keep = survivors_wanted(self, &given[KEEP]),
        .passes = given[PASSES].integer.word,
    };
    /* With finish_pass, keep is only the most that may be left. */
    if (!s->line.finish_pass) {
        TRY(circle_check_within_n(self, "keep", given[KEEP].integer));
    }
    return RONDO_OK;
}

static const state *state_of(const call *self) {
    return self->state;
}

static uint64_t cost(const call *self) {
    return rondo_line_cost(&state_of(self)->line, MAX_LIST);
}

static rondo_status solve(call *self) {
    state *s = self->state;
    return rondo_line_solve(&s->line, MAX_LIST, self->budget, &s->answer);
}

/* ---- The answer ---- */

static void write_json(const call *self, writer *out) {
    const rondo_line_answer *answer = &state_of(self)->answer;
    survivors_write_json(out, &self->seats, answer->survivors, answer->survivor_count.word);
}

static void write_sentences(const call *self, writer *out) {
    const rondo_line_answer *answer = &state_of(self)->answer;
    write_seating(out, &self->seats);
    survivors_write_text(out, &self->seats, answer->survivors, answer->survivor_count.word);
}

static void write_plain(const call *self, writer *out) {
    const rondo_line_answer *answer = &state_of(self)->answer;
    survivors_write_plain(out, &self->seats, answer->survivors, answer->survivor_count.word);
}

/* ---- The trace ---- */

static trace_extent extent(const call *self) {
    const state *s = state_of(self);
    /* Someone leaves in each cycle of passes, so there are no more cycles than turns. */
    const uint64_t passes = saturating_mul(s->turns.word, word_max(s->line.k_cycle_length, 1));
    rondo_int largest = int_max(s->line.k, int_of(passes));
    for (size_t i = 0; i < s->line.k_cycle_length; i++) {
        largest = int_max(s->line.k_cycle[i], largest);
    }
    return (trace_extent){s->turns, largest};
}

static uint64_t trace_cost(const call *self, rondo_window window) {
    return rondo_line_trace_cost(&state_of(self)->line, window);
}

CURSOR_FUNCTIONS(line, rondo_line_open(&state_of(self)->line, window, self->budget, &opened))

static const trace_source TRACE = {
    .layout = {sizeof(rondo_line_row),
               {
                   COLUMN(rondo_line_row, turn, COLUMN_TURN),
                   COLUMN(rondo_line_row, seat, COLUMN_SEAT),
                   COLUMN(rondo_line_row, pass, COLUMN_NUMBER),
                   COLUMN(rondo_line_row, k, COLUMN_NUMBER),
                   COLUMN(rondo_line_row, remaining, COLUMN_HEADCOUNT),
               }},
    .extent = extent,
    .cost = trace_cost,
    .open = open_line,
    .next = next_line,
};

const route LINE_ROUTE = {
    .path = "/solve/line",
    .summary = "Who is left in a line, when each pass takes every k-th.",
    .example = "{\"n\":9,\"k\":2}",
    .commands = {"rondo line 9 2 first_leaves alternate",
                 "rondo line 20 k_cycle=2,3 keep=3 finish_pass"},
    .parameters = PARAMETERS,
    .parameter_count = COUNT_OF(PARAMETERS),
    .state_size = sizeof(state),
    .check = check,
    .measure = count_survivors,
    .cost = cost,
    .cheaper =
        "With a step of k, the line is counted about k * ln(n/k) times, and each survivor is "
        "followed back through every pass. Use a smaller step or n, or leave fewer.",
    .solve = solve,
    .write_json = write_json,
    .write_text = write_sentences,
    .write_plain = write_plain,
    .trace = &TRACE,
};
