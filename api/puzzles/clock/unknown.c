/* Seats whose values the player could not read. A fill is a value for each of them that makes the
 * clock solvable, and the rest of the answer is about the first fill. */
#include "api/call/format.h"
#include "api/call/route.h"
#include "api/puzzles/circle.h"
#include "api/puzzles/clock/clock.h"

/* Merges the seats that `unknown` lists with those that have a ? in `values`, lowest first. */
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

rondo_status clock_fill_unknown(call *self, argument *values) {
    clock_state *s = self->state;
    clock_unknown *unknown = &s->unknown;
    const rondo_clock_fills *fills = &unknown->fills;
    rondo_int *filled;
    TRY(ALLOCATE(self->budget, filled, s->clock.n));
    TRY(rondo_clock_fill(&s->clock, (rondo_seats){unknown->seats, unknown->count}, self->budget,
                         &unknown->fills));
    s->values = memcpy(filled, s->values, s->clock.n * sizeof *filled);
    argument_fill_list(values, filled, s->clock.n);
    for (size_t i = 0; i < unknown->count; i++) {
        const uint32_t seat = unknown->seats[i];
        filled[seat] = int_of(1);
        if (fills->count > 0) {
            filled[seat] = int_of(fills->values[i]);
            s->hops[seat] = fills->values[i];
        }
    }
    if (fills->count > 1 && self->view.format->is_data_only) {
        return warn(&self->warnings,
                    "The unknown values can be filled in %zu ways, and this answer is for the "
                    "first. format=json or format=text lists them all.",
                    fills->count);
    }
    return RONDO_OK;
}

void clock_fills_write_json(const clock_unknown *unknown, writer *out) {
    write_char(out, '[');
    for (size_t i = 0; i < unknown->fills.count; i++) {
        json_words(json_entry(out), &unknown->fills.values[i * unknown->count], unknown->count, 0);
    }
    write_char(out, ']');
}

void clock_fills_write_text(const call *self, writer *out) {
    const clock_unknown *unknown = &((const clock_state *)self->state)->unknown;
    write_string(out, unknown->fills.count > 0 ? "These values for " : "No values for ");
    clock_write_seats(out, &self->seats, (rondo_seats){unknown->seats, unknown->count});
    if (unknown->fills.count == 0) {
        write_string(out, " make the clock solvable. What follows has 1 there.\n\n");
        return;
    }
    write_string(out, " make the clock solvable. What follows uses the first.\n");
    for (size_t i = 0; i < unknown->fills.count; i++) {
        write_spaces(out, 2);
        write_words(out, &unknown->fills.values[i * unknown->count], unknown->count, 0);
    }
    write_char(out, '\n');
}
