#include "api/puzzles/clock/reason.h"

#include "api/encode/json.h"
#include "api/encode/prose.h"

enum { MAX_SEATS_SAID = 13 };

static const char *const CODES[] = {
    [RONDO_CLOCK_DEAD_END] = "dead_end",     [RONDO_CLOCK_UNREACHABLE] = "unreachable",
    [RONDO_CLOCK_BOTTLENECK] = "bottleneck", [RONDO_CLOCK_SPLIT] = "split",
    [RONDO_CLOCK_EXHAUSTED] = "exhausted",
};

void clock_write_seats(writer *out, const seating *seats, rondo_seats list) {
    const size_t said = word_min(list.count, MAX_SEATS_SAID);
    write_string(out, list.count == 1 ? "seat " : "seats ");
    for (size_t i = 0; i < said; i++) {
        write_string(out, list_separator(i, i + 1 == list.count, " and "));
        write_integer(out, int_of(list.seats[i] + seats->base));
    }
    if (said < list.count) {
        write_format(out, " and %zu more", list.count - said);
    }
}

static void say_around(writer *out, const char *before, const call *self, rondo_seats list,
                       const char *after) {
    write_string(out, before);
    clock_write_seats(out, &self->seats, list);
    write_string(out, after);
}

void clock_reason_write_sentence(const call *self, writer *out) {
    const clock_state *s = self->state;
    const rondo_seats seats = s->answer.seats;
    const bool begun = s->clock.played.count > 0;
    switch (s->answer.reason) {
    case RONDO_CLOCK_DEAD_END:
        say_around(out, "Both hands point to what is already cleared: ", self, seats, ".");
        break;
    case RONDO_CLOCK_UNREACHABLE:
        if (begun) {
            say_around(out, "Nothing still in play points to ", self, seats, ".");
        } else {
            say_around(out, "No other seat points to ", self, seats,
                       ", and only one of them can be picked first.");
        }
        break;
    case RONDO_CLOCK_BOTTLENECK:
        say_around(out, "The only way into ", self, seats, " is from ");
        say_around(out, "", self, s->answer.from,
                   ". Each seat leads on just once, so that is too few");
        write_string(out, begun ? "." : " even with the first pick.");
        break;
    case RONDO_CLOCK_SPLIT:
        say_around(out, "No hand leads into or out of ", self, seats,
                   ", so one run of picks cannot clear both that group and the rest.");
        break;
    case RONDO_CLOCK_EXHAUSTED:
        write_string(out, "Every possible order was ruled out: each gets stuck before the end.");
        break;
    }
}

void clock_reason_write_json(const call *self, writer *out) {
    const rondo_clock_answer *answer = &((const clock_state *)self->state)->answer;
    write_char(out, '{');
    json_word(json_key(out, "code"), CODES[answer->reason]);
    write_char(json_key(out, "detail"), '"');
    clock_reason_write_sentence(self, out);
    write_char(out, '"');
    if (answer->seats.count > 0) {
        json_words(json_key(out, "seats"), answer->seats.seats, answer->seats.count,
                   self->seats.base);
    }
    if (answer->reason == RONDO_CLOCK_BOTTLENECK) {
        json_words(json_key(out, "from"), answer->from.seats, answer->from.count, self->seats.base);
    }
    write_char(out, '}');
}
