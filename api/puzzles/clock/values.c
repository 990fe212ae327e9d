#include "api/puzzles/clock/values.h"

#include <stdio.h>

#include "api/base/prices.h"
#include "api/decode/integers.h"
#include "api/decode/literal.h"

enum {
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
    problem_set(reader->problem, PROBLEM_INVALID_PARAMETER, "values", NULL,
                "values looks like a drawing of the clock. Send the numbers on one line, clockwise "
                "from the top.");
    if (shape->count <= MAX_OFFERED) {
        writer out = {.budget = reader->budget};
        for (size_t seat = 0; seat < shape->count; seat++) {
            write_string(&out, seat > 0 ? "," : "");
            write_text(&out, clockwise(shape, seat));
        }
        TRY(out.status);
        TRY(problem_offer(reader->problem, "values", writer_text(&out), text_of("Clockwise")));
    }
    return API_REFUSED;
}

/* ---- Text that is nearly a clock of the game ---- */

typedef struct {
    size_t count;
    size_t groups, first_group;             /* how many there are, and how long the first is */
    bool has_short_group;                   /* one before the last has under three digits */
    char digits[MOST_DEALT + sizeof "130"]; /* with room for a count and a closing 0 */
} digit_run;

/* False if the text has a gap, anything but digits and separators, or too many for the game. */
static bool read_digits(text list, digit_run *run) {
    *run = (digit_run){.count = 0};
    size_t commas;
    for (text group; (group = integers_split(&list, &commas)).length > 0; run->groups++) {
        const size_t before = run->count;
        while (group.length > 0) {
            const char c = text_take_ascii(&group);
            if (run->count == sizeof run->digits || !is_value(c) || commas > (run->groups > 0)) {
                return false;
            }
            run->digits[run->count++] = c;
        }
        run->first_group = before == 0 ? run->count : run->first_group;
        run->has_short_group |= run->count - before < 3 && list.length > 0;
    }
    return true;
}

static text digits_of(const digit_run *run) {
    return (text){run->digits, run->count};
}

/* How many of the digits the game could not deal on such a clock; SIZE_MAX if it has none. */
static size_t count_undealt(text digits) {
    if (digits.length < FEWEST_DEALT || digits.length > MOST_DEALT) {
        return SIZE_MAX;
    }
    size_t count = 0;
    for (size_t i = 0; i < digits.length; i++) {
        const char c = digits.bytes[i];
        count += c != '?' && (c == '0' || (size_t)(c - '0') > digits.length / 2);
    }
    return count;
}

static bool game_could_deal(text digits) {
    return count_undealt(digits) == 0;
}

static rondo_status offer_digits(decoder *reader, text digits, const char *label) {
    char buffer[2 * EXCERPT_SIZE];
    writer out = writer_into(buffer, sizeof buffer);
    write_format(&out, "%s, %zu seats", label, digits.length);
    return problem_offer(reader->problem, "values", digits, writer_text(&out));
}

/* The last offer of every question is the list in brackets, which is never doubted. */
static rondo_status refuse_with_whole(decoder *reader, text list, bool one_digit_each) {
    if (one_digit_each) {
        TRY(write_with_spaces(reader, &list, true));
    }
    writer value = {.budget = reader->budget};
    size_t seats = 0;
    size_t commas;
    for (text number; (number = integers_split(&list, &commas)).length > 0; seats++) {
        write_char(&value, seats > 0 ? ',' : '[');
        write_text(&value, number);
    }
    write_char(&value, ']');
    TRY(value.status);
    char label[EXCERPT_SIZE];
    snprintf(label, sizeof label, "As it stands, %zu seats", seats);
    TRY(problem_offer(reader->problem, "values", writer_text(&value), text_of(label)));
    return API_REFUSED;
}

/* A judge's input gives the number of seats first, and may end in a 0. Returns the clock without
 * those, or an empty text if that is no clock of the game. */
static text without_count_and_zero(const digit_run *run) {
    text clock = digits_of(run);
    const bool is_dealt_whole = game_could_deal(clock);
    clock.length -= text_ends(clock, "0");
    const size_t width = clock.length > 10 ? 2 : 1;
    rondo_int count;
    if (clock.length > width && literal_read_word(text_first(clock, width), &count) &&
        count.word == clock.length - width && (!is_dealt_whole || run->first_group == width)) {
        clock = text_after(clock, width);
    }
    return clock.length < run->count && game_could_deal(clock) ? clock : (text){0};
}

static rondo_status check_digits(decoder *reader, text list, const digit_run *run) {
    const text digits = digits_of(run);
    if (digits.length > 0 && text_span(digits, "0") == digits.length) {
        problem_set(reader->problem, PROBLEM_INVALID_PARAMETER, "values", NULL,
                    "values holds only zeros, which may be the end of a judge's input.");
        return refuse_with_whole(reader, list, true);
    }
    const text inner = without_count_and_zero(run);
    if (inner.length > 0) {
        const bool has_count = inner.bytes > digits.bytes;
        const bool has_zero = text_ends(digits, "0");
        problem_set(reader->problem, PROBLEM_INVALID_PARAMETER, "values", NULL,
                    "values would be a clock of the game without %s%s%s.",
                    has_count ? "its first number, which may count the seats" : "",
                    has_count && has_zero ? ", and " : "", has_zero ? "its closing 0" : "");
        TRY(offer_digits(reader, inner, "The game's clock"));
        if (game_could_deal(digits)) {
            TRY(offer_digits(reader, digits, "One digit each"));
        }
        return refuse_with_whole(reader, list, run->groups == 1);
    }
    if (run->groups > 1 && !run->has_short_group && count_undealt(digits) == 1) {
        problem_set(reader->problem, PROBLEM_INVALID_PARAMETER, "values", NULL,
                    "values looks like a clock of the game in groups of digits, but one of them is "
                    "not from 1 to %zu. Check for a mistyped digit.",
                    digits.length / 2);
        TRY(offer_digits(reader, digits, "One digit each"));
        return refuse_with_whole(reader, list, false);
    }
    return RONDO_OK;
}

/* As in a judge's input, a line may also hold a count or a closing 0, alone or beside its clock. */
static rondo_status check_lines(decoder *reader, text list) {
    enum { MOST_OFFERED = 3, LONGEST_COUNT = 2 };
    digit_run lines[MOST_OFFERED + 1]; /* the last is for all that are not offered */
    text found[MOST_OFFERED + 1];
    size_t clocks = 0;
    for (text rest = list; rest.length > 0;) {
        const size_t i = word_min(clocks, MOST_OFFERED);
        if (!read_digits(text_split(&rest, "\r\n"), &lines[i])) {
            return RONDO_OK;
        }
        if (lines[i].groups <= 1 && lines[i].count <= LONGEST_COUNT) {
            continue;
        }
        found[i] = without_count_and_zero(&lines[i]);
        found[i] = found[i].length > 0 ? found[i] : digits_of(&lines[i]);
        if (!game_could_deal(found[i])) {
            return RONDO_OK;
        }
        clocks++;
    }
    if (clocks < 2) {
        return RONDO_OK;
    }
    problem_set(reader->problem, PROBLEM_INVALID_PARAMETER, "values", NULL,
                "%zu lines of values could each be a clock of its own. Send one at a time.",
                clocks);
    static const char *const LABELS[MOST_OFFERED] = {"The first", "The second", "The third"};
    for (size_t i = 0; i < word_min(clocks, MOST_OFFERED); i++) {
        TRY(offer_digits(reader, found[i], LABELS[i]));
    }
    return refuse_with_whole(reader, list, true);
}

/* Finds whether the text has one digit for each seat, or asks if it could be read in two ways. */
static rondo_status study(decoder *reader, text list, bool *one_digit_each) {
    TRY(budget_spend(reader->budget, list.length * WORK_PER_STUDIED_BYTE));
    if (text_has(list, "\r\n")) {
        TRY(check_lines(reader, list));
        drawing shape;
        if (read_drawing(list, &shape)) {
            return refuse_drawing(reader, &shape);
        }
    }
    digit_run run;
    if (!read_digits(list, &run)) {
        return RONDO_OK;
    }
    *one_digit_each |= run.groups < run.count && game_could_deal(digits_of(&run));
    return check_digits(reader, list, &run);
}

rondo_status clock_respell_values(decoder *reader, const parameter *rules, text *written) {
    (void)rules;
    text list = text_unwrap(*written);
    const bool is_bracketed = list.length < written->length;
    bool one_digit_each = is_run(list);
    if (is_dashed(list)) {
        TRY(write_with_spaces(reader, &list, false));
    }
    if (!is_bracketed && list.length <= LONGEST_STUDIED) {
        TRY(study(reader, list, &one_digit_each));
    }
    if (one_digit_each) {
        TRY(write_with_spaces(reader, &list, true));
    }
    *written = list;
    return RONDO_OK;
}
