#include "api/puzzles/clock/unknown.h"

#include "api/call/format.h"
#include "api/puzzles/circle.h"
#include "api/puzzles/clock/reason.h"

rondo_status clock_read_unknown(call *self, const argument *values, argument *listed) {
    clock_state *s = self->state;
    clock_unknown *unknown = &s->unknown;
    const rondo_int *seats = NULL;
    TRY(circle_read_seats(self, listed, &seats));
    for (uint32_t seat = 0; seat < s->clock.n; seat++) {
        bool is_unknown = argument_mark(values, seat) == MARK_UNKNOWN;
        for (size_t i = 0; i < listed->count; i++) {
            is_unknown |= seats[i].word == seat;
        }
        if (!is_unknown) {
            continue;
        }
        if (s->clock.n > MAX_SEARCHED_SEATS) {
            return REFUSE_LIMIT(
                self->problem, listed->count ? "unknown" : "values", MAX_SEARCHED_SEATS,
                "Unknown values are for clocks of up to %d seats, and this one has %zu.",
                MAX_SEARCHED_SEATS, s->clock.n);
        }
        if (unknown->count == MAX_UNKNOWN_SEATS) {
            return REFUSE_LIMIT(self->problem, listed->count ? "unknown" : "values",
                                MAX_UNKNOWN_SEATS, "At most %d values can be unknown.",
                                MAX_UNKNOWN_SEATS);
        }
        unknown->numbers[unknown->count] = int_of(seat + self->seats.base);
        unknown->seats[unknown->count++] = seat;
    }
    if (unknown->count > 0) {
        argument_fill_list(listed, unknown->numbers, unknown->count);
    }
    for (size_t i = 0; i < unknown->count; i++) {
        s->hops[unknown->seats[i]] = 1;
    }
    return RONDO_OK;
}

bool clock_is_unknown(const clock_unknown *unknown, size_t seat) {
    for (size_t i = 0; i < unknown->count; i++) {
        if (unknown->seats[i] == seat) {
            return true;
        }
    }
    return false;
}

/* A move from an unknown seat can lead anywhere. Giving the seat that hop lets the other moves be
 * checked. It goes backwards so that, if a seat is played twice, the second time gets the blame. */
void clock_allow_unknown_moves(clock_state *s) {
    const uint32_t n = (uint32_t)s->clock.n;
    const uint32_t *played = s->clock.played.seats;
    for (size_t i = 0; i < s->unknown.count; i++) {
        for (size_t move = s->clock.played.count - 1; move-- > 0;) {
            if (played[move] == s->unknown.seats[i]) {
                s->hops[played[move]] = (played[move + 1] + n - played[move]) % n;
            }
        }
    }
}

static const uint32_t *fill_at(const clock_unknown *unknown, rondo_clock_fills fills, size_t i) {
    return &fills.values[i * unknown->count];
}

/* "2", or "2, 1 and 3" */
static void write_fill(const clock_unknown *unknown, const uint32_t *fill, writer *out) {
    for (size_t i = 0; i < unknown->count; i++) {
        write_string(out, list_separator(i, i + 1 == unknown->count, " and "));
        write_integer(out, int_of(fill[i]));
    }
}

static rondo_status offer_fill(call *self, const uint32_t *fill) {
    const clock_state *s = self->state;
    writer value = {.budget = self->budget};
    for (size_t seat = 0, filled = 0; seat < s->clock.n; seat++) {
        write_char(&value, seat > 0 ? ',' : '[');
        write_integer(&value, clock_is_unknown(&s->unknown, seat) ? int_of(fill[filled++])
                                                                  : s->values[seat]);
    }
    write_char(&value, ']');
    TRY(value.status);
    char buffer[EXCERPT_SIZE];
    writer label = writer_into(buffer, sizeof buffer);
    write_string(&label, "With ");
    write_fill(&s->unknown, fill, &label);
    return problem_offer(self->problem, "values", writer_text(&value), writer_text(&label));
}

/* Plain and CSV have no place to say that their answer holds for only some of the fills. */
static rondo_status refuse_fills(call *self, const argument *listed) {
    enum { MOST_OFFERED = 216 }; /* all that a clock of the game can have */
    const clock_unknown *unknown = &((const clock_state *)self->state)->unknown;
    problem_set(self->problem, PROBLEM_INVALID_PARAMETER, listed->given ? "unknown" : "values",
                NULL,
                "The unknown values can be filled in %zu ways, and this format can show only one. "
                "With format=text or format=json, rondo says which picks are safe for which.",
                unknown->fills.count);
    /* New values would not help, as `unknown` would hide them again. */
    if (listed->given) {
        TRY(problem_offer(self->problem, "format", text_of("json"), text_of("All of them")));
    }
    for (size_t i = 0; !listed->given && i < word_min(unknown->fills.count, MOST_OFFERED); i++) {
        TRY(offer_fill(self, fill_at(unknown, unknown->fills, i)));
    }
    return API_REFUSED;
}

rondo_status clock_fill_unknown(call *self, argument *values, const argument *listed) {
    clock_state *s = self->state;
    clock_unknown *unknown = &s->unknown;
    const rondo_seats seats = {unknown->seats, unknown->count};
    TRY(rondo_clock_fill(&s->clock, seats, self->budget, &unknown->fills));
    if (unknown->fills.count > 1 && self->view.format->is_data_only) {
        return refuse_fills(self, listed);
    }
    if (unknown->fills.count > 0) {
        TRY(rondo_clock_find_opening(&s->clock, seats, unknown->fills, self->budget,
                                     &unknown->opening));
    }
    rondo_int *filled;
    TRY(ALLOCATE(self->budget, filled, s->clock.n));
    s->values = memcpy(filled, s->values, s->clock.n * sizeof *filled);
    argument_fill_list(values, filled, s->clock.n);
    for (size_t i = 0; i < unknown->count; i++) {
        const uint32_t seat = unknown->seats[i];
        filled[seat] = int_of(1);
        if (unknown->fills.count > 0) {
            s->hops[seat] = unknown->opening.suits.values[i];
            filled[seat] = int_of(s->hops[seat]);
        }
    }
    return RONDO_OK;
}

static void json_fills(const clock_unknown *unknown, rondo_clock_fills fills, writer *out) {
    write_char(out, '[');
    for (size_t i = 0; i < fills.count; i++) {
        json_words(json_entry(out), fill_at(unknown, fills, i), unknown->count, 0);
    }
    write_char(out, ']');
}

void clock_fills_write_json(const clock_unknown *unknown, writer *out) {
    json_fills(unknown, unknown->fills, json_key(out, "fills"));
    json_fills(unknown, unknown->opening.suits, json_key(out, "suits"));
}

/* Lists the fills, and says of each whether the opening suits it. Both lists have one order. */
static void list_fills(const clock_unknown *unknown, writer *out) {
    const rondo_clock_fills suits = unknown->opening.suits;
    for (size_t i = 0, suited = 0; i < unknown->fills.count; i++) {
        const uint32_t *fill = fill_at(unknown, unknown->fills, i);
        const bool is_safe = suited < suits.count && memcmp(fill, fill_at(unknown, suits, suited),
                                                            unknown->count * sizeof *fill) == 0;
        suited += is_safe;
        write_spaces(out, 2);
        write_fill(unknown, fill, out);
        if (unknown->opening.length == 1) {
            write_string(out, is_safe ? ": pick 1 is safe\n" : ": pick 1 loses\n");
        } else {
            write_format(out, ": picks 1 to %zu %s\n", unknown->opening.length,
                         is_safe ? "are safe" : "lose");
        }
    }
}

void clock_write_condition(const call *self, writer *out) {
    const clock_unknown *unknown = &((const clock_state *)self->state)->unknown;
    if (unknown->fills.count > 1) {
        write_string(out, "\nOnly with ");
        write_fill(unknown, unknown->opening.suits.values, out);
        write_string(out, " for ");
        clock_write_seats(out, &self->seats, (rondo_seats){unknown->seats, unknown->count});
        write_char(out, ':');
    }
}

void clock_fills_write_text(const call *self, writer *out) {
    const clock_unknown *unknown = &((const clock_state *)self->state)->unknown;
    write_string(out, unknown->fills.count > 0 ? "With these values for " : "No values for ");
    clock_write_seats(out, &self->seats, (rondo_seats){unknown->seats, unknown->count});
    if (unknown->fills.count == 0) {
        write_string(out, " make the clock solvable. What follows has 1 there.\n\n");
        return;
    }
    write_string(out, ", the clock is solvable:\n");
    list_fills(unknown, out);
    if (unknown->fills.count > 1) {
        write_string(out, "The later picks are for ");
        write_fill(unknown, unknown->opening.suits.values, out);
        write_string(out, ". If you see otherwise, ask again with what you see, and played.\n");
    }
    write_char(out, '\n');
}
