#include "api/puzzles/clock/text.h"

#include "api/encode/prose.h"
#include "api/puzzles/clock/reason.h"
#include "api/puzzles/clock/times.h"
#include "api/puzzles/clock/unknown.h"

enum { MAX_DRAWN_SEATS = 40 };

/* ---- The drawing ---- */

/* How far from the middle the seats of a line stand: radius * sin(pi x), rounded, with x = 2 line /
 * n. Bhaskara's approximation needs only integers: sin(pi x) = 16 x (1 - x) / (5 - 4 x (1 - x)). */
static size_t half_width(size_t line, size_t n, size_t radius) {
    const size_t product = 2 * line * (n - 2 * line);
    const size_t divisor = 5 * n * n - 4 * product;
    return (16 * product * radius + divisor / 2) / divisor;
}

/* Writes the value so that it ends in column `end`, or after one space if the line is past that. */
static void draw_value(writer *out, size_t line_start, size_t end, rondo_int value) {
    const size_t used = out->length - line_start + decimal_width(value);
    write_spaces(out, end > used ? end - used : 1);
    write_integer(out, value);
}

static rondo_int shown_value(const rondo_clock *clock, const rondo_int *given, size_t seat) {
    return given ? given[seat] : int_of(clock->values[seat]);
}

/* Line i has seat n - i on the left and seat i on the right. */
void clock_draw(writer *out, const rondo_clock *clock, const rondo_int *given) {
    const size_t n = clock->n;
    const size_t radius = n / 2 + 3;
    const size_t middle = radius + 4;
    if (n > MAX_DRAWN_SEATS) {
        return;
    }
    write_char(out, '\n');
    for (size_t line = 0; 2 * line <= n; line++) {
        const size_t start = out->length;
        const size_t left = n - line;
        if (line > 0 && left > line) {
            draw_value(out, start, middle - half_width(line, n, radius),
                       shown_value(clock, given, left));
        }
        draw_value(out, start, middle + half_width(line, n, radius),
                   shown_value(clock, given, line));
        write_char(out, '\n');
    }
}

/* ---- The sentences ---- */

/* "the 3 at 9 o'clock", or just "the 3" if there are more seats than half hours. */
static void say_seat(const call *self, uint32_t seat, writer *out) {
    const clock_state *s = self->state;
    write_string(out, "the ");
    write_integer(out, s->values[seat]);
    clock_write_time(out, seat, s->clock.n);
}

static void say_seat_number(const call *self, uint32_t seat, writer *out) {
    write_string(out, " (seat ");
    write_seat(out, &self->seats, int_of(seat));
    write_char(out, ')');
}

static const char *direction_of_move(const rondo_clock *clock, uint32_t from, uint32_t to) {
    const rondo_clock_hands hands = rondo_clock_hands_after(clock, from);
    if (hands.left == hands.right) {
        return ", straight across";
    }
    return hands.left == to ? ", counterclockwise" : ", clockwise";
}

static void say_moves(const call *self, const uint32_t *path, size_t played, writer *out) {
    const rondo_clock *clock = &((const clock_state *)self->state)->clock;
    for (size_t i = played; i < clock->n; i++) {
        write_spaces(out, 2 + decimal_width(self->seats.n) - decimal_width(int_of(i + 1)));
        write_integer(out, int_of(i + 1));
        write_string(out, ". ");
        say_seat(self, path[i], out);
        if (i > 0) {
            write_string(out, direction_of_move(clock, path[i - 1], path[i]));
        }
        say_seat_number(self, path[i], out);
        write_char(out, '\n');
    }
}

static void say_verdict(const call *self, writer *out) {
    const clock_state *s = self->state;
    const size_t played = s->clock.played.count;
    if (s->answer.path) {
        if (played == 0) {
            write_string(out, "Solvable. Pick:\n");
        } else if (played < s->clock.n) {
            write_string(out, "Still solvable. Go on with:\n");
        } else {
            write_string(out, "Solved: every seat is cleared.\n");
        }
        say_moves(self, s->answer.path, played, out);
        return;
    }
    write_string(out, "Unsolvable");
    /* Whoever took a seat's number for its hour can see that here. */
    if (played > 0) {
        write_string(out, " from here, after ");
        say_seat(self, s->clock.played.seats[played - 1], out);
        say_seat_number(self, s->clock.played.seats[played - 1], out);
    }
    write_string(out, ". ");
    clock_reason_write_sentence(self, out);
    write_char(out, '\n');
    if (s->restart_path) {
        write_string(out, "Start again, and pick:\n");
        say_moves(self, s->restart_path, 0, out);
    } else if (s->tried_restart) {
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
    if (s->next.count > 0 || s->wants_count || s->solutions.count > 0) {
        clock_write_condition(self, out);
    }
    if (s->next.count > 0) {
        write_string(out, "\nSeats that can be picked now and still win: ");
        write_words(out, s->next.seats, s->next.count, self->seats.base);
    }
    if (s->wants_count) {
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
    if (s->wants_repairs && !s->answer.path) {
        say_repairs(self, out);
    }
}

void clock_write_text(const call *self, writer *out) {
    const clock_state *s = self->state;
    if (s->unknown.count > 0) {
        clock_fills_write_text(self, out);
    }
    say_verdict(self, out);
    say_extras(self, out);
    write_string(out, "\nThe clock as understood has ");
    write_seating(out, &self->seats);
    clock_draw(out, &s->clock, s->values);
}
