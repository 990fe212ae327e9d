/* /inverse/josephus */
#include <rondo/josephus_inverse.h>

#include <stdlib.h>

#include "api/base/prices.h"
#include "api/puzzles/circle.h"
#include "api/puzzles/josephus/rhyme.h"

enum {
    BASE = PEOPLE_PARAMETER_COUNT,
    START,
    FIRST_OUT,
    DIRECTION,
    MIN_K,
    K,
    RHYME,
    SAVE,
    SEQUENCE
};
enum { BEGINNING = 1, STEP, OUTCOME };

static const parameter PARAMETERS[] = {
    PEOPLE_PARAMETERS,
    [BASE] = PARAMETER_BASE,
    [START] = {"start", KIND_SEAT, .choice = BEGINNING,
               .description = "Who counts one; the first seat by default."},
    [FIRST_OUT] = {"first_out", KIND_SEAT, .choice = BEGINNING,
                   .description = "Who leaves at once, as turn 1; the neighbour then counts one.",
                   .topic = TOPIC_RULES},
    [DIRECTION] = PARAMETER_DIRECTION,
    [MIN_K] = {"min_k", KIND_INTEGER, .fallback = "1", .min = 1,
               .description = "The smallest step to consider.", .echo = ECHO_IF_USED},
    [K] = {"k", KIND_INTEGER, .choice = STEP, .min = 1, .other_names = STEP_NAMES,
           .description = "The step, if it is known: then the start is found."},
    [RHYME] = PARAMETER_RHYME(STEP),
    [SAVE] = {"save", KIND_SEATS, .required = true, .choice = OUTCOME, .fewest = 1,
              .most = MAX_LIST, .description = "The seats that must be the last ones left."},
    [SEQUENCE] = {"sequence", KIND_SEATS, .choice = OUTCOME, .fewest = 1, .most = MAX_LIST,
                  .takes_no_gap = true,
                  .description = "The seats that must leave first, in this order.",
                  .details = "`first_out` is included."},
};

static const conflict CONFLICTS[] = {{K, START},     {K, FIRST_OUT},     {K, MIN_K},
                                     {RHYME, START}, {RHYME, FIRST_OUT}, {RHYME, MIN_K}};

typedef struct {
    rondo_josephus_goal goal;
    bool found;
    rondo_int result; /* the step; or, if that is given, the start */
} state;

static bool seeks_start(const call *self) {
    return self->arguments[K].given || self->arguments[RHYME].given;
}

static argument *outcome(const call *self) {
    return &self->arguments[self->arguments[SAVE].given ? SAVE : SEQUENCE];
}

static rondo_status refuse_repeats(call *self, const argument *list) {
    TRY(budget_spend(self->budget, list->count * WORK_PER_SORTED_SEAT));
    rondo_int *sorted;
    TRY(ALLOCATE(self->budget, sorted, list->count));
    memcpy(sorted, list->integers, list->count * sizeof *sorted);
    qsort(sorted, list->count, sizeof *sorted, int_order);
    for (size_t i = 1; i < list->count; i++) {
        if (int_compare(sorted[i - 1], sorted[i]) == 0) {
            return REFUSE_INVALID(self->problem, list->parameter->name,
                                  "%s repeats seat %s. Give each seat once.", list->parameter->name,
                                  excerpt_of_int(sorted[i]).string);
        }
    }
    budget_release(self->budget, sorted);
    return RONDO_OK;
}

static rondo_status check(call *self) {
    argument *given = self->arguments;
    rondo_josephus_goal *goal = &((state *)self->state)->goal;
    TRY(circle_read(self));
    TRY(rhyme_read(self, &given[RHYME], &given[K]));
    *goal = (rondo_josephus_goal){
        .n = self->seats.n,
        .first_out = given[FIRST_OUT].given,
        .direction = (rondo_direction)given[DIRECTION].word,
        .min_k = given[MIN_K].integer,
        .seat_count = outcome(self)->count,
    };
    if (seeks_start(self)) {
        given[MIN_K].present = false;
        self->cheaper =
            "Each seat listed takes about k * ln(n/k) operations. Use a smaller k or n, or "
            "fewer seats.";
    } else {
        TRY(circle_read_seat(self, &given[goal->first_out ? FIRST_OUT : START], &goal->start));
    }
    TRY(circle_read_seats(self, outcome(self), &goal->seats));
    return refuse_repeats(self, outcome(self));
}

static rondo_status search(const call *self, const rondo_josephus_goal *goal, rondo_int *result) {
    const bool saves = self->arguments[SAVE].given;
    if (!seeks_start(self)) {
        return saves ? rondo_josephus_step_to_save(goal, self->budget, result)
                     : rondo_josephus_step_for_sequence(goal, self->budget, result);
    }
    const rondo_josephus puzzle = {
        .n = goal->n, .k = self->arguments[K].integer, .direction = goal->direction};
    const size_t count = goal->seat_count;
    return saves ? rondo_josephus_start_to_save(&puzzle, goal->seats, count, self->budget, result)
                 : rondo_josephus_start_for_sequence(&puzzle, goal->seats, count, self->budget,
                                                     result);
}

static rondo_status solve(call *self) {
    state *s = self->state;
    const rondo_status status = search(self, &s->goal, &s->result);
    if (status == RONDO_TOO_LARGE) {
        return REFUSE_LIMIT(self->problem, outcome(self)->parameter->name, RONDO_MAX_DIGITS,
                            "Any such step has more than %d digits. Ask for fewer seats, or a "
                            "smaller min_k.",
                            RONDO_MAX_DIGITS);
    }
    s->found = status == RONDO_OK;
    return status == RONDO_IMPOSSIBLE ? RONDO_OK : status;
}

static void write_json(const call *self, writer *out) {
    const state *s = self->state;
    json_boolean(json_key(out, "found"), s->found);
    json_key(out, seeks_start(self) ? "start" : "k");
    if (!s->found) {
        json_word(out, NULL);
    } else if (!seeks_start(self)) {
        json_integer(out, s->result);
    } else {
        json_seat(out, &self->seats, s->result);
        if (self->seats.names) {
            json_string(json_key(out, "start_name"), self->seats.names[s->result.word]);
        }
    }
}

static void write_sentences(const call *self, writer *out) {
    const state *s = self->state;
    const char *effect = "gives this sequence";
    if (self->arguments[SAVE].given) {
        effect = s->goal.seat_count == 1 ? "saves this seat" : "saves these seats";
    }
    write_seating(out, &self->seats);
    rhyme_write_text(&self->arguments[RHYME], &self->arguments[K], out);
    if (!s->found) {
        write_format(out, "No %s %s.\n", seeks_start(self) ? "start" : "step", effect);
    } else if (!seeks_start(self)) {
        write_format(out, "The smallest step from %s up that %s is k = %s.\n",
                     decimal_of(s->goal.min_k).string, effect, decimal_of(s->result).string);
    } else {
        write_format(out, "The lowest start that %s is seat ", effect);
        write_seat_and_name(out, &self->seats, s->result);
        write_string(out, ".\n");
    }
}

static void write_plain(const call *self, writer *out) {
    const state *s = self->state;
    if (!s->found) {
        write_string(out, "none");
    } else if (!seeks_start(self)) {
        plain_integer(out, s->result);
    } else {
        plain_seat(out, &self->seats, s->result);
    }
}

const route JOSEPHUS_INVERSE_ROUTE = {
    .path = "/inverse/josephus",
    .summary = "The step or start that saves some seats, or gives an order.",
    .example = "{\"n\":41,\"save\":[16,31]}",
    .commands = {"rondo inverse josephus 14 save=1..7",
                 "rondo inverse josephus names=Ada,Bo,Cy,Di save=Cy",
                 "rondo inverse josephus 13 k=13 save=1"},
    .parameters = PARAMETERS,
    .parameter_count = COUNT_OF(PARAMETERS),
    .conflicts = CONFLICTS,
    .conflict_count = COUNT_OF(CONFLICTS),
    .state_size = sizeof(state),
    .check = check,
    .cheaper = "The search gave up, so such a step may still exist. Fewer seats, or a smaller "
               "circle, are cheaper.",
    .solve = solve,
    .write_json = write_json,
    .write_text = write_sentences,
    .write_plain = write_plain,
};
