/* A clock for a player at a terminal: the moves first, then the clock as it was understood. */
#include "api/encode/prose.h"
#include "api/puzzles/clock.h"

enum { MAX_DRAWN_SEATS = 40, HALF_HOURS = 24 };

/* ---- The drawing ---- */

/* How far from the middle the seats of a line stand: Bhaskara's approximation of the sine. */
static size_t reach(size_t line, size_t n, size_t radius) {
    const size_t product = 2 * line * (n - 2 * line);
    const size_t divisor = 5 * n * n - 4 * product;
    return (16 * product * radius + divisor / 2) / divisor;
}

/* Writes the value of `seat` to end in column `end`, if the line has not passed it. */
static void draw_value(writer *out, size_t line_start, size_t end, rondo_int value) {
    const size_t used = out->length - line_start + decimal_width(value);
    write_spaces(out, end > used ? end - used : 1);
    write_integer(out, value);
}

void clock_draw(writer *out, const rondo_clock *clock, const rondo_int *given) {
    const size_t n = clock->n;
    const size_t radius = n / 2 + 3;
    const size_t middle = radius + 4;
    for (size_t line = 0; 2 * line <= n && n <= MAX_DRAWN_SEATS; line++) {
        write_string(out, line == 0 ? "\n" : "");
        const size_t start = out->length;
        const size_t left = n - line;
        if (line > 0 && left > line) {
            draw_value(out, start, middle - reach(line, n, radius),
                       given ? given[left] : int_of(clock->values[left]));
        }
        draw_value(out, start, middle + reach(line, n, radius),
                   given ? given[line] : int_of(clock->values[line]));
        write_char(out, '\n');
    }
}

/* ---- The sentences ---- */

/* "the 3 at 9 o'clock", while each seat has a half hour of its own. */
static void say_seat(const call *self, uint32_t seat, writer *out) {
    const clock_state *s = self->state;
    write_string(out, "the ");
    write_integer(out, s->values[seat]);
    if (s->clock.n <= HALF_HOURS) {
        const size_t nearest = ((size_t)seat * HALF_HOURS + s->clock.n / 2) / s->clock.n;
        write_format(out, " at %zu%s", nearest < 2 ? 12 : nearest / 2,
                     nearest % 2 ? ":30" : " o'clock");
    }
}

static void say_seat_number(const call *self, uint32_t seat, writer *out) {
    write_string(out, " (seat ");
    write_seat(out, &self->seats, int_of(seat));
    write_char(out, ')');
}

static void say_moves(const call *self, const uint32_t *path, size_t played, writer *out) {
    const rondo_clock *clock = &((const clock_state *)self->state)->clock;
    for (size_t i = played; i < clock->n; i++) {
        write_spaces(out, 2 + decimal_width(self->seats.n) - decimal_width(int_of(i + 1)));
        write_integer(out, int_of(i + 1));
        write_string(out, ". ");
        say_seat(self, path[i], out);
        const char hand = (char)(i > 0 ? clock_hand(clock, path[i - 1], path[i])[0] : '\0');
        write_string(out, hand == 'l'   ? ", counterclockwise"
                          : hand == 'r' ? ", clockwise"
                          : hand        ? ", straight across"
                                        : "");
        say_seat_number(self, path[i], out);
        write_char(out, '\n');
    }
}

static void say_verdict(const call *self, writer *out) {
    const clock_state *s = self->state;
    const size_t played = s->clock.played.count;
    if (s->answer.path) {
        write_string(out, played == 0           ? "Solvable. Pick:\n"
                          : played < s->clock.n ? "Still solvable. Go on with:\n"
                                                : "Solved: every seat is cleared.\n");
        say_moves(self, s->answer.path, played, out);
        return;
    }
    write_string(out, played == 0 ? "Unsolvable. " : "Unsolvable from here. ");
    clock_reason_write_sentence(self, out);
    write_char(out, '\n');
    if (s->restart_path) {
        write_string(out, "Start again, and pick:\n");
        say_moves(self, s->restart_path, 0, out);
    } else if (played > 0) {
        write_string(out, "Starting again will not help: the clock has no solution.\n");
    }
}

static void say_repairs(const call *self, writer *out) {
    const clock_state *s = self->state;
    write_string(out, s->repair_count > 0 ? "\nAny one of these changes makes it solvable:\n"
                                          : "\nNo change of one value makes it solvable.\n");
    for (size_t i = 0; i < s->repair_count; i++) {
        write_spaces(out, 2);
        say_seat(self, s->repairs[i].seat, out);
        say_seat_number(self, s->repairs[i].seat, out);
        write_format(out, " to %u\n", (unsigned)s->repairs[i].value);
    }
}

static void say_extras(const call *self, writer *out) {
    const clock_state *s = self->state;
    if (s->next.count > 0) {
        write_string(out, "\nSeats that can be picked now and still win: ");
        write_words(out, s->next.seats, s->next.count, self->seats.base);
    }
    if (s->counts) {
        write_char(out, '\n');
        write_count(out, s->count, "solution");
        write_string(out, " in all.\n");
    }
    if (s->solutions.count > 0) {
        write_format(out, "\n%s solutions, by seat:\n", s->solutions.complete ? "All" : "Some");
    }
    for (size_t i = 0; i < s->solutions.count && out->status == RONDO_OK; i++) {
        write_spaces(out, 2);
        write_words(out, s->solutions.paths[i], s->clock.n, self->seats.base);
    }
    if (s->mends && !s->answer.path) {
        say_repairs(self, out);
    }
}

void clock_write_text(const call *self, writer *out) {
    const clock_state *s = self->state;
    say_verdict(self, out);
    say_extras(self, out);
    write_string(out, "\nThe clock as understood has ");
    write_seating(out, &self->seats);
    clock_draw(out, &s->clock, s->values);
}
