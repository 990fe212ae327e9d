/* /generate/clock */
#include "api/puzzles/circle.h"
#include "api/puzzles/clock/text.h"
#include "api/puzzles/draw.h"

enum { SEATS, SEED, UNIQUE, BASE };

static const parameter PARAMETERS[] = {
    [SEATS] = {"n", KIND_INTEGER, .required = true, .min = 2, .max = RONDO_CLOCK_MAX_SEATS,
               .max_is_limit = true, .leading = true, .description = "How many seats."},
    [SEED] = {"seed", KIND_INTEGER, .max = UINT64_MAX,
              .description = "The same seed deals the same clock; random by default.",
              .details = "One that is drawn is below 2^53, and is echoed.", .echo = ECHO_ALWAYS},
    [UNIQUE] = {"unique", KIND_BOOLEAN, .fallback = "false",
                .description = "Deal a clock with exactly one solution.",
                .details = "Up to 100 seats; no such clock has 2, 3, 4, 5 or 7."},
    [BASE] = PARAMETER_BASE,
};

static rondo_status check(call *self) {
    argument *given = self->arguments;
    if (given[UNIQUE].boolean && given[SEATS].integer.word > MAX_SEARCHED_SEATS) {
        return REFUSE_LIMIT(
            self->problem, "n", MAX_SEARCHED_SEATS,
            "unique is for clocks of up to %d seats. Use a smaller n, or leave it out.",
            MAX_SEARCHED_SEATS);
    }
    if (given[UNIQUE].boolean) {
        self->cheaper = "Use a smaller n or another seed, or leave out unique.";
    }
    self->seats = (seating){.n = given[SEATS].integer, .base = given[BASE].integer.word};
    return draw_seed(self, &given[SEED]);
}

static rondo_status solve(call *self) {
    const argument *given = self->arguments;
    const size_t n = self->seats.n.word;
    const rondo_status status = rondo_clock_generate(
        n, given[SEED].integer.word, given[UNIQUE].boolean, self->budget, self->state);
    if (status == RONDO_IMPOSSIBLE) {
        return REFUSE_INVALID(
            self->problem, "unique",
            "No clock of %zu seats has exactly one solution. Use n=6, or 8 or more.", n);
    }
    return status;
}

static void write_json(const call *self, writer *out) {
    const rondo_clock_deal *deal = self->state;
    json_words(json_key(out, "values"), deal->values, self->seats.n.word, 0);
    json_words(json_key(out, "path"), deal->path, self->seats.n.word, self->seats.base);
}

static void write_sentences(const call *self, writer *out) {
    const rondo_clock_deal *deal = self->state;
    const rondo_clock clock = {.n = self->seats.n.word, .values = deal->values};
    write_format(out, "Seed %s deals ", decimal_of(self->arguments[SEED].integer).string);
    write_seating(out, &self->seats);
    write_string(out, "Clockwise from the top: ");
    write_words(out, deal->values, clock.n, 0);
    clock_draw(out, &clock, NULL);
    write_format(out, "\n%s, by seat: ",
                 self->arguments[UNIQUE].boolean ? "The only solution" : "A solution");
    write_words(out, deal->path, clock.n, self->seats.base);
}

static void write_plain(const call *self, writer *out) {
    const rondo_clock_deal *deal = self->state;
    plain_words(out, deal->values, self->seats.n.word, 0);
}

const route CLOCK_GENERATE_ROUTE = {
    .path = "/generate/clock",
    .summary = "Deals a clock that can be solved.",
    .example = "{\"n\":8}",
    .commands = {"rondo generate clock 9 unique", "rondo generate clock 12 seed=7"},
    .parameters = PARAMETERS,
    .parameter_count = COUNT_OF(PARAMETERS),
    .state_size = sizeof(rondo_clock_deal),
    .check = check,
    .cheaper = "Use a smaller n.",
    .solve = solve,
    .write_json = write_json,
    .write_text = write_sentences,
    .write_plain = write_plain,
};
