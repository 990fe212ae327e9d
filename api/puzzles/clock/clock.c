/* /solve/clock */
#include "api/base/prices.h"
#include "api/puzzles/circle.h"
#include "api/puzzles/clock/reason.h"
#include "api/puzzles/clock/text.h"
#include "api/puzzles/clock/times.h"
#include "api/puzzles/clock/trace.h"
#include "api/puzzles/clock/unknown.h"
#include "api/puzzles/clock/values.h"

enum { VALUES, BASE, PLAYED, START, SOLUTIONS, COUNT, HINT, REPAIRS, UNKNOWN };
enum { BEGINNING = 1 };

#define BY_TIME "Up to 13 seats, a seat may be the time that `format=text` gives it."

static const parameter PARAMETERS[] = {
    [VALUES] = {"values", KIND_INTEGERS, .required = true, .fewest = 1,
                .most = RONDO_CLOCK_MAX_SEATS, .takes_body = true, .leading = true,
                .takes_unknown = true, .takes_no_gap = true, .decides_seating = true,
                .respell = clock_respell_values,
                .description = "The number on each seat, clockwise from the top.",
                .details = "A lone run of digits is one digit per seat, and so are groups of "
                           "digits that the game could deal."},
    [BASE] = PARAMETER_BASE,
    [PLAYED] = {"played", KIND_SEATS, .choice = BEGINNING, .most = RONDO_CLOCK_MAX_SEATS,
                .respell = clock_respell_times, .description = "The seats picked so far, in order.",
                .details = BY_TIME},
    [START] = {"start", KIND_SEAT, .choice = BEGINNING, .respell = clock_respell_times,
               .description = "The first seat to pick: its number, or a time such as 4:30.",
               .details = BY_TIME},
    [SOLUTIONS] = {"solutions", KIND_INTEGER, .max = MAX_SOLUTIONS, .max_is_limit = true,
                   .takes_all = true, .question = QUESTION,
                   .description = "List up to so many solutions.",
                   .details = "Or `all`, up to 10,000,000 seats in all."},
    [COUNT] = {"count", KIND_BOOLEAN, .fallback = "false", .question = PLAIN_QUESTION,
               .description = "Count the solutions."},
    [HINT] = {"hint", KIND_BOOLEAN, .fallback = "false", .question = PLAIN_QUESTION,
              .description = "Which seats can be picked now and still win?"},
    [REPAIRS] = {"repairs", KIND_BOOLEAN, .fallback = "false", .question = QUESTION,
                 .description = "Which changes of one value make it solvable?",
                 .details = "Up to 100 seats."},
    [UNKNOWN] = {"unknown", KIND_SEATS, .most = MAX_UNKNOWN_SEATS, .respell = clock_respell_times,
                 .description = "Seats whose values cannot be read; or write ? for them.",
                 .details = "The clock may have up to 100 seats."},
};

/* ---- From arguments to a puzzle ---- */

/* The integers modulo n, as the words that the core takes. */
static rondo_status reduce(call *self, const rondo_int *integers, size_t count,
                           uint32_t **reduced) {
    TRY(budget_spend(self->budget, count * WORK_PER_REDUCED_VALUE));
    uint32_t *words;
    TRY(ALLOCATE(self->budget, words, count));
    for (size_t i = 0; i < count; i++) {
        words[i] = (uint32_t)int_mod_word(integers[i], self->seats.n.word);
    }
    *reduced = words;
    return RONDO_OK;
}

static rondo_status warn_of_values(call *self, const clock_state *s) {
    const size_t n = s->clock.n;
    for (size_t seat = 0; seat < n; seat++) {
        const bool is_dealt = s->values[seat].word >= 1 && s->values[seat].word <= n / 2;
        if (!is_dealt && !clock_is_unknown(&s->unknown, seat)) {
            return warn(
                &self->warnings,
                "The clock was read as %zu seat%s, and seat %zu has the value %s, which the "
                "game never deals: its values run from 1 to half the number of seats. Check "
                "for a missing or mistyped number.",
                n, n == 1 ? "" : "s", seat + self->seats.base,
                excerpt_of_int(s->values[seat]).string);
        }
    }
    return RONDO_OK;
}

static rondo_status refuse_move(call *self, const rondo_clock *clock, size_t move) {
    const uint32_t *played = clock->played.seats;
    const size_t base = self->seats.base;
    for (size_t earlier = 0; earlier < move; earlier++) {
        if (played[earlier] == played[move]) {
            return REFUSE_INVALID(self->problem, "played",
                                  "Move %zu picks seat %zu, which move %zu already cleared.",
                                  move + 1, played[move] + base, earlier + 1);
        }
    }
    const rondo_clock_hands hands = rondo_clock_hands_after(clock, played[move - 1]);
    return REFUSE_INVALID(
        self->problem, "played",
        "Move %zu picks seat %zu, but after seat %zu the left hand points to seat "
        "%zu and the right hand to seat %zu.",
        move + 1, played[move] + base, played[move - 1] + base, hands.left + base,
        hands.right + base);
}

static rondo_status read_played(call *self, clock_state *s) {
    argument *given = self->arguments;
    rondo_int start;
    const rondo_int *seats = &start;
    size_t count = 1;
    if (given[START].given) {
        TRY(circle_read_seat(self, &given[START], &start));
    } else {
        TRY(circle_read_seats(self, &given[PLAYED], &seats));
        count = given[PLAYED].count;
    }
    if (count == 0) {
        return RONDO_OK;
    }
    uint32_t *played;
    TRY(reduce(self, seats, count, &played));
    s->clock.played = (rondo_seats){played, count};
    clock_allow_unknown_moves(s);
    size_t legal;
    TRY(rondo_clock_legal_moves(&s->clock, self->budget, &legal));
    if (legal < count) {
        return refuse_move(self, &s->clock, legal);
    }
    return RONDO_OK;
}

#define GAVE_UP "The search gave up, which proves nothing about the clock. "

/* Of the questions that were asked, names the one that is likely to cost most. */
static void choose_advice(call *self, const clock_state *s) {
    if (s->wants_count) {
        self->cheaper = GAVE_UP "One solution is cheaper than count.";
    } else if (s->wants_repairs) {
        self->cheaper = GAVE_UP "It is cheaper without repairs.";
    } else if (s->wants_solutions) {
        self->cheaper = GAVE_UP "Fewer solutions are cheaper.";
    } else if (s->wants_hint) {
        self->cheaper = GAVE_UP "One solution is cheaper than a hint.";
    }
}

static rondo_status check(call *self) {
    argument *given = self->arguments;
    clock_state *s = self->state;
    s->values = given[VALUES].integers;
    s->clock.n = given[VALUES].count;
    s->wants_solutions = given[SOLUTIONS].given;
    s->wants_count = given[COUNT].boolean;
    s->wants_hint = given[HINT].boolean;
    s->wants_repairs = given[REPAIRS].boolean;
    choose_advice(self, s);
    if (s->wants_repairs && s->clock.n > MAX_SEARCHED_SEATS) {
        return REFUSE_LIMIT(self->problem, "repairs", MAX_SEARCHED_SEATS,
                            "repairs is for clocks of up to %d seats, and this one has %zu.",
                            MAX_SEARCHED_SEATS, s->clock.n);
    }
    self->seats = (seating){.n = int_of(s->clock.n), .base = given[BASE].integer.word};
    TRY(reduce(self, s->values, s->clock.n, &s->hops));
    s->clock.values = s->hops;
    TRY(clock_read_unknown(self, &given[VALUES], &given[UNKNOWN]));
    TRY(warn_of_values(self, s));
    return read_played(self, s);
}

/* ---- Solving ---- */

static rondo_status list_solutions(call *self, clock_state *s) {
    const argument *asked = &self->arguments[SOLUTIONS];
    const size_t wanted = asked->all ? SIZE_MAX : asked->integer.word;
    const size_t allowed = word_min(MAX_SOLUTIONS, MAX_SOLUTION_SEATS / s->clock.n);
    TRY(rondo_clock_list(&s->clock, word_min(wanted, allowed), self->budget, &s->solutions));
    if (wanted > allowed && !s->solutions.complete) {
        return REFUSE_LIMIT(self->problem, "solutions", allowed,
                            "This clock has more solutions than the %zu that a reply can list for "
                            "%zu seats. Ask for that many or fewer, or for count.",
                            allowed, s->clock.n);
    }
    return RONDO_OK;
}

static rondo_status count_solutions(call *self, clock_state *s) {
    const rondo_status status = rondo_clock_count(&s->clock, self->budget, &s->count);
    if (status == RONDO_TOO_LARGE) {
        return REFUSE(self->problem, PROBLEM_LIMIT_EXCEEDED, "count",
                      "The number of solutions has more than %d digits. Leave out count.",
                      RONDO_MAX_DIGITS);
    }
    return status;
}

static rondo_status answer_solvable(call *self, clock_state *s) {
    if (s->wants_solutions) {
        TRY(list_solutions(self, s));
    }
    if (s->wants_count) {
        TRY(count_solutions(self, s));
    }
    if (s->wants_hint) {
        TRY(rondo_clock_hint(&s->clock, self->budget, &s->next));
    }
    return RONDO_OK;
}

static rondo_status answer_unsolvable(call *self, clock_state *s) {
    s->solutions.complete = true;
    /* With no fill, the unknown values are only placeholders, so a restart would mean nothing. */
    s->tried_restart = s->clock.played.count > 0 && s->unknown.count == 0;
    if (s->tried_restart) {
        const rondo_clock fresh = {.n = s->clock.n, .values = s->clock.values};
        rondo_clock_answer restart;
        TRY(rondo_clock_solve(&fresh, self->budget, &restart));
        s->restart_path = restart.path;
    }
    if (s->wants_repairs) {
        TRY(rondo_clock_repairs(&s->clock, self->budget, &s->repairs, &s->repair_count));
    }
    return RONDO_OK;
}

static rondo_status solve(call *self) {
    clock_state *s = self->state;
    if (s->unknown.count > 0) {
        TRY(clock_fill_unknown(self, &self->arguments[VALUES], &self->arguments[UNKNOWN]));
        s->answer = (rondo_clock_answer){s->unknown.opening.path, .reason = RONDO_CLOCK_EXHAUSTED};
    } else {
        TRY(rondo_clock_solve(&s->clock, self->budget, &s->answer));
    }
    s->searched = true;
    if (!self->view.answer) {
        return RONDO_OK;
    }
    if (s->answer.path) {
        return answer_solvable(self, s);
    }
    return answer_unsolvable(self, s);
}

/* ---- The answer ---- */

static void json_path(writer *out, const uint32_t *path, size_t n, uint64_t base) {
    if (path) {
        json_words(out, path, n, base);
    } else {
        json_word(out, NULL);
    }
}

static void write_solutions(const clock_state *s, uint64_t base, writer *out) {
    write_char(json_key(out, "solutions"), '[');
    for (size_t i = 0; i < s->solutions.count && out->status == RONDO_OK; i++) {
        json_words(json_entry(out), s->solutions.paths[i], s->clock.n, base);
    }
    write_char(out, ']');
    json_boolean(json_key(out, "complete"), s->solutions.complete);
}

static void write_repairs(const clock_state *s, uint64_t base, writer *out) {
    write_char(json_key(out, "repairs"), '[');
    for (size_t i = 0; i < s->repair_count; i++) {
        write_char(json_entry(out), '{');
        json_integer(json_key(out, "seat"), int_of(s->repairs[i].seat + base));
        json_integer(json_key(out, "value"), int_of(s->repairs[i].value));
        write_char(out, '}');
    }
    write_char(out, ']');
}

static void write_json(const call *self, writer *out) {
    const clock_state *s = self->state;
    const uint64_t base = self->seats.base;
    json_boolean(json_key(out, "solvable"), s->answer.path != NULL);
    json_path(json_key(out, "path"), s->answer.path, s->clock.n, base);
    if (s->tried_restart) {
        json_path(json_key(out, "restart_path"), s->restart_path, s->clock.n, base);
    }
    if (!s->answer.path) {
        clock_reason_write_json(self, json_key(out, "reason"));
    }
    if (s->wants_solutions) {
        write_solutions(s, base, out);
    }
    if (s->wants_count) {
        json_integer(json_key(out, "count"), s->count);
    }
    if (s->wants_hint) {
        json_words(json_key(out, "next"), s->next.seats, s->next.count, base);
    }
    if (s->wants_repairs) {
        write_repairs(s, base, out);
    }
    if (s->unknown.count > 0) {
        clock_fills_write_json(&s->unknown, out);
    }
}

static void write_plain(const call *self, writer *out) {
    const clock_state *s = self->state;
    const argument *question = self->view.question;
    if (question == &self->arguments[COUNT]) {
        plain_integer(out, s->count);
    } else if (question == &self->arguments[HINT] && s->next.count > 0) {
        plain_words(out, s->next.seats, s->next.count, self->seats.base);
    } else if (question != &self->arguments[HINT] && s->answer.path) {
        plain_words(out, s->answer.path, s->clock.n, self->seats.base);
    } else {
        write_string(out, "none");
    }
}

const route CLOCK_ROUTE = {
    .path = "/solve/clock",
    .summary = "The clock puzzle of Final Fantasy XIII-2.",
    .example = "{\"values\":[2,1,3,2,2,2,3,3]}",
    .commands = {"rondo clock 2 1 3 2 2 2 3 3", "rondo clock 21322233 played=1,7 hint",
                 "rondo clock '21?22233' format=text"},
    .parameters = PARAMETERS,
    .parameter_count = COUNT_OF(PARAMETERS),
    .state_size = sizeof(clock_state),
    .check = check,
    .cheaper = GAVE_UP "A first move, given as start or played, narrows the search.",
    .solve = solve,
    .write_json = write_json,
    .write_text = clock_write_text,
    .write_plain = write_plain,
    .trace = &CLOCK_TRACE,
};
