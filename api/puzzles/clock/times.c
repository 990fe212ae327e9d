#include "api/puzzles/clock/times.h"

#include <stdio.h>

#include "api/base/prices.h"
#include "api/decode/field.h"
#include "api/decode/literal.h"
#include "api/puzzles/clock/values.h"

enum { HALF_HOURS = 24, MINUTES_ROUND = 12 * 60 };

/* The half hour that is nearest to the seat, in minutes after 12. */
static size_t minutes_of(size_t seat, size_t n) {
    return (seat * HALF_HOURS + n / 2) / n * 30;
}

void clock_write_time(writer *out, size_t seat, size_t n) {
    if (n <= HALF_HOURS) {
        const size_t minutes = minutes_of(seat, n);
        write_format(out, " at %zu%s", minutes < 60 ? 12 : minutes / 60,
                     minutes % 60 ? ":30" : " o'clock");
    }
}

static size_t take_digits(text *rest, size_t *length) {
    rondo_int number = int_of(0);
    *length = text_span(*rest, "0123456789");
    literal_read_word(text_first(*rest, *length), &number);
    *rest = text_after(*rest, *length);
    return number.word;
}

/* Takes the digits that `*rest` begins with. If they begin a time, it takes all of that. */
static bool take_time(text *rest, size_t *minutes) {
    static const char *const ENDINGS[] = {"o'clock", "o\u2019clock", "oclock"};
    size_t length;
    const size_t hour = take_digits(rest, &length);
    if (length == 0 || length > 2 || hour > 12) {
        return false;
    }
    *minutes = hour % 12 * 60;
    const text word = text_trim_start(*rest);
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (text_starts(word, ENDINGS[i])) {
            *rest = text_after(word, strlen(ENDINGS[i]));
            return true;
        }
    }
    if (!text_starts(*rest, ":")) {
        return false;
    }
    *rest = text_after(*rest, 1);
    const size_t past = take_digits(rest, &length);
    *minutes += past;
    return length == 2 && past < 60;
}

static rondo_status refuse_time(decoder *reader, const parameter *rules, text time, size_t minutes,
                                size_t n, size_t base) {
    problem_set(reader->problem, PROBLEM_INVALID_PARAMETER, rules->name, NULL,
                "%s: a clock of %zu seats has no seat at %s. Give the seat's number, or the half "
                "hour that is nearest to it.",
                rules->name, n, excerpt_of(time).string);
    const size_t before = minutes * n / MINUTES_ROUND;
    for (size_t i = before; i <= before + 1 && is_whole_value(reader, rules, time); i++) {
        char buffer[EXCERPT_SIZE];
        writer label = writer_into(buffer, sizeof buffer);
        write_string(&label, "The seat");
        clock_write_time(&label, i % n, n);
        TRY(problem_offer(reader->problem, rules->name,
                          text_of(decimal_of(int_of(i % n + base)).string), writer_text(&label)));
    }
    return API_REFUSED;
}

static rondo_status write_seat_at(decoder *reader, const parameter *rules, text time,
                                  size_t minutes, writer *out) {
    const size_t n = argument_named(reader->arguments, "values")->count;
    const size_t base = argument_named(reader->arguments, "base")->integer.word;
    if (n == 0) {
        write_integer(out, int_of(base)); /* The request will be refused for its values. */
        return RONDO_OK;
    }
    if (n > MOST_DEALT) {
        return REFUSE_INVALID(reader->problem, rules->name,
                              "%s: a time is for clocks of up to %d seats, and this one has %zu. "
                              "Give the seat's number.",
                              rules->name, MOST_DEALT, n);
    }
    for (size_t seat = 0; seat < n; seat++) {
        if (minutes_of(seat, n) == minutes) {
            write_integer(out, int_of(seat + base));
            return RONDO_OK;
        }
    }
    return refuse_time(reader, rules, time, minutes, n, base);
}

rondo_status clock_respell_times(decoder *reader, const parameter *rules, text *written) {
    if (!text_has(*written, ":oO")) {
        return RONDO_OK;
    }
    TRY(budget_spend(reader->budget, written->length * WORK_PER_STUDIED_BYTE));
    writer out = {.budget = reader->budget};
    for (text rest = *written; rest.length > 0;) {
        const size_t gap = text_until(rest, "0123456789");
        write_text(&out, text_first(rest, gap));
        text taken = rest = text_after(rest, gap);
        size_t minutes;
        const bool is_time = take_time(&rest, &minutes);
        taken.length -= rest.length;
        if (is_time) {
            TRY(write_seat_at(reader, rules, taken, minutes, &out));
        } else {
            write_text(&out, taken);
        }
    }
    *written = writer_text(&out);
    return out.status;
}
