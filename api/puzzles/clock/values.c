/* The ways that players write a clock, beyond a list of numbers. */
#include "api/base/prices.h"
#include "api/decode/integers.h"
#include "api/puzzles/clock/clock.h"

enum {
    FEWEST_DEALT = 5, /* the game deals clocks of 5 to 13 seats */
    MOST_DEALT = 13,
    MAX_OFFERED = 100,
    LONGEST_STUDIED = 1 << 16, /* a longer text is no drawing, and no clock of the game */
};

static bool is_value(char c) {
    return is_digit(c) || c == '?';
}

/* ---- A run of digits, 2132, and numbers between dashes, 2-1-3-2 ---- */

static bool is_run(text rest) {
    size_t values = 0;
    while (rest.length > 0) {
        const text here = rest;
        if (!is_value(text_take_ascii(&rest))) {
            return values > 0 && text_span(here, ",;") == here.length;
        }
        values++;
    }
    return values > 0;
}

/* A dash that touches only the number after it is a minus sign, and is refused as one. */
static bool is_dashed(text list) {
    size_t dashes = 0;
    for (size_t i = 0; i < list.length; i++) {
        if (list.bytes[i] == '-') {
            if (i == 0 || i + 1 == list.length ||
                is_value(list.bytes[i - 1]) != is_value(list.bytes[i + 1])) {
                return false;
            }
            dashes++;
        } else if (!is_value(list.bytes[i]) && list.bytes[i] != ' ') {
            return false;
        }
    }
    return dashes > 0 && text_find(list, "--") == list.length;
}

static rondo_status write_with_spaces(decoder *reader, text *list, bool one_digit_each) {
    TRY(budget_spend(reader->budget, list->length * WORK_PER_STUDIED_BYTE));
    writer out = {.budget = reader->budget};
    writer_room(&out, 2 * list->length);
    for (text rest = *list; rest.length > 0;) {
        const char c = text_take_ascii(&rest);
        write_char(&out, (char)(is_value(c) ? c : ' '));
        write_spaces(&out, one_digit_each);
    }
    *list = writer_text(&out);
    return out.status;
}

/* ---- A drawing ----
 *
 * People copy a clock as they see it:     2
 *                                       3   1
 * Read line by line, that would be        2      a different clock, and wrongly answered. */

/* The numbers in reading order: the top, then left and right of each line, then the bottom. */
typedef struct {
    text numbers[MAX_OFFERED];
    size_t count;
    bool has_words;
} drawing;

/* Returns how many numbers the line has, up to three. */
static size_t read_drawn_line(text line, drawing *self) {
    size_t count = 0;
    size_t commas;
    for (text number; count < 3 && (number = integers_split(&line, &commas)).length > 0; count++) {
        self->numbers[self->count++ % MAX_OFFERED] = number;
        self->has_words |= text_span(number, "0123456789?") < number.length;
    }
    return count;
}

/* Whether the lines have 1, 2, ..., 2 and perhaps 1 numbers. */
static bool read_drawing(text rest, drawing *self) {
    self->count = 0;
    self->has_words = false;
    while (rest.length > 0) {
        const size_t before = self->count;
        const size_t on_line = read_drawn_line(text_split(&rest, "\r\n"), self);
        const bool fits = before == 0 ? on_line == 1 : before % 2 == 1 && on_line <= 2;
        if (on_line > 0 && !fits) {
            return false;
        }
    }
    return self->count >= 3 && !self->has_words;
}

/* In reading order, the right side has the even places and the left the odd ones. Clockwise goes
 * down the right side, and up the left. */
static text clockwise(const drawing *self, size_t seat) {
    if (2 * seat <= self->count) {
        return self->numbers[word_min(2 * seat, self->count - 1)];
    }
    return self->numbers[2 * (self->count - seat) - 1];
}

static rondo_status refuse_drawing(decoder *reader, const drawing *shape) {
    char reading[API_DETAIL_SIZE - 150];
    writer out = writer_into(reading, sizeof reading);
    for (size_t seat = 0; seat < shape->count && shape->count <= MAX_OFFERED; seat++) {
        write_string(&out, seat ? "," : ": ");
        write_text(&out, clockwise(shape, seat));
    }
    return REFUSE_INVALID(reader->problem, "values",
                          "values looks like a drawing of the clock. Send the numbers on one line, "
                          "clockwise from the top%s",
                          out.status == RONDO_OK && out.length ? writer_string(&out) : ".");
}

/* ---- Readings that were more likely meant ---- */

/* The digits of a text, one for each seat. */
typedef struct {
    char digits[MOST_DEALT + 1];
    size_t count, groups;
} digit_clock;

static bool game_could_deal(text list, digit_clock *clock) {
    *clock = (digit_clock){.count = 0};
    size_t commas;
    for (text group; (group = integers_split(&list, &commas)).length > 0; clock->groups++) {
        while (group.length > 0) {
            const char c = text_take_ascii(&group);
            if (clock->count == MOST_DEALT || !is_value(c)) {
                return false;
            }
            clock->digits[clock->count++] = c;
        }
    }
    for (size_t i = 0; i < clock->count; i++) {
        const char c = clock->digits[i];
        if (c != '?' && (c == '0' || (size_t)(c - '0') > clock->count / 2)) {
            return false;
        }
    }
    return clock->count >= FEWEST_DEALT;
}

static rondo_status warn_of_groups(decoder *reader, const digit_clock *clock) {
    TRY(warn(reader->warnings,
             "values was read as %zu seats, one for each number. If each digit is a seat, send "
             "values=%s.",
             clock->groups, clock->digits));
    return warning_offer(reader->warnings, "values", text_of(clock->digits), (text){0});
}

static rondo_status warn_of_several_clocks(decoder *reader, text rest) {
    digit_clock first;
    size_t clocks = 0;
    while (rest.length > 0) {
        digit_clock other;
        const text line = text_trim(text_split(&rest, "\r\n"));
        if (line.length > 0 && !game_could_deal(line, clocks++ == 0 ? &first : &other)) {
            return RONDO_OK;
        }
    }
    if (clocks < 2) {
        return RONDO_OK;
    }
    TRY(warn(
        reader->warnings,
        "The %zu lines of values were read as one clock, but each could be a clock of its own. "
        "Send one at a time, such as values=%s.",
        clocks, first.digits));
    return warning_offer(reader->warnings, "values", text_of(first.digits), (text){0});
}

rondo_status clock_respell_values(decoder *reader, text *list) {
    if (is_run(*list)) {
        return write_with_spaces(reader, list, true);
    }
    if (is_dashed(*list)) {
        TRY(write_with_spaces(reader, list, false));
    }
    if (list->length > LONGEST_STUDIED) {
        return RONDO_OK;
    }
    TRY(budget_spend(reader->budget, list->length * WORK_PER_STUDIED_BYTE));
    drawing shape;
    if (read_drawing(*list, &shape)) {
        return refuse_drawing(reader, &shape);
    }
    digit_clock clock;
    if (game_could_deal(*list, &clock) && clock.groups < clock.count) {
        TRY(warn_of_groups(reader, &clock));
    }
    return warn_of_several_clocks(reader, *list);
}
