#include "api/puzzles/draw.h"

#include <rondo/shuffle.h>
#include <sys/random.h>

#include "api/base/prices.h"
#include "api/call/format.h"
#include "api/encode/json.h"

/* Each seed comes from the system, so that no reply tells anything of the next. It is small enough
 * for JavaScript to hold. */
rondo_status draw_seed(call *self, argument *seed) {
    if (seed->given) {
        return RONDO_OK;
    }
    uint64_t bits;
    TRY(budget_spend(self->budget, WORK_PER_DRAWN_SEED));
    if (getentropy(&bits, sizeof bits) != 0) {
        return REFUSE(self->problem, PROBLEM_MISSING_PARAMETER, "seed",
                      "This system gives no random numbers. Give seed.");
    }
    argument_fill(seed, int_of(bits & MAX_SAFE_INTEGER));
    self->left_to_chance = true;
    return RONDO_OK;
}

/* A list may be a batch's default, which later requests need as it was. So it is copied. */
static rondo_status follow_people(call *self, argument *given, const size_t *seat_of) {
    const uint64_t base = self->seats.base;
    if (given->parameter->kind == KIND_SEAT) {
        if (argument_mark(given, 0) == MARK_PERSON) {
            given->integer = int_of(seat_of[given->integer.word - base] + base);
        }
        return RONDO_OK;
    }
    rondo_int *seats;
    TRY(ALLOCATE(self->budget, seats, given->count));
    for (size_t i = 0; i < given->count; i++) {
        const rondo_int seat = given->integers[i];
        const bool is_person = argument_mark(given, i) == MARK_PERSON;
        seats[i] = is_person ? int_of(seat_of[seat.word - base] + base) : seat;
    }
    given->integers = seats;
    return RONDO_OK;
}

rondo_status draw_seats(call *self, argument *names, argument *seed) {
    const size_t n = names->count;
    size_t *order;
    size_t *seat_of;
    text *seated;
    TRY(draw_seed(self, seed));
    TRY(budget_spend(self->budget, n * WORK_PER_SHUFFLED_NAME));
    TRY(ALLOCATE(self->budget, order, n));
    TRY(ALLOCATE(self->budget, seat_of, n));
    TRY(ALLOCATE(self->budget, seated, n));
    rondo_shuffle(seed->integer.word, n, order);
    for (size_t seat = 0; seat < n; seat++) {
        seated[seat] = names->names[order[seat]];
        seat_of[order[seat]] = seat;
    }
    self->seats.names = names->names = seated;
    self->shuffle_seed = &seed->integer;

    /* `without` is not echoed, as it is about the people before they were seated. */
    for (size_t i = 0; i < self->route->parameter_count; i++) {
        const parameter *rules = self->arguments[i].parameter;
        if (kind_is_seat(rules->kind) && rules->echo != ECHO_NEVER) {
            TRY(follow_people(self, &self->arguments[i], seat_of));
        }
    }
    if (self->left_to_chance && self->view.format->is_data_only) {
        return warn(&self->warnings, "The seed of this draw is %s.",
                    decimal_of(seed->integer).string);
    }
    return RONDO_OK;
}

rondo_status draw_check_by_seat(call *self, const char *name) {
    if (!self->shuffle_seed || !self->view.answer || !self->view.format->is_data_only) {
        return RONDO_OK;
    }
    problem_set(self->problem, PROBLEM_INVALID_PARAMETER, name, NULL,
                "%s gives a number for each seat, and format=plain cannot show who sits where "
                "after a shuffle. format=text and format=json can.",
                name);
    TRY(problem_offer(self->problem, "format", text_of("json"), text_of("With the names")));
    return API_REFUSED;
}
