#include "api/puzzles/circle.h"

#include "api/base/prices.h"
#include "api/puzzles/draw.h"

const char *const STEP_NAMES[] = {"m",        "q",     "step",     "steps", "step_size",
                                  "stepsize", "every", "interval", "count", NULL};

static rondo_status shuffle_if_asked(call *self) {
    argument *given = self->arguments;
    const bool has_seed = given[SHUFFLE_SEED].given;
    if (!has_seed && !given[SHUFFLE].boolean) {
        return RONDO_OK;
    }
    if (given[SHUFFLE].given && !given[SHUFFLE].boolean) {
        return REFUSE_INVALID(self->problem, "seed",
                              "seed shuffles, but shuffle is false. Leave out one of them.");
    }
    if (!given[NAMES].given) {
        const char *name = has_seed ? "seed" : "shuffle";
        return REFUSE_INVALID(self->problem, name,
                              "%s seats people at random, but there are no names. Give names.",
                              name);
    }
    return draw_seats(self, &given[NAMES], &given[SHUFFLE_SEED]);
}

rondo_status circle_read(call *self) {
    const argument_list given = call_arguments(self);
    argument *n = argument_named(given, "n");
    const argument *names = argument_named(given, "names");
    if (!n->present && !names->given) {
        return REFUSE(self->problem, PROBLEM_MISSING_PARAMETER, "n", "Give n or names, as in %s",
                      self->example);
    }
    if (names->is_lone_name && n->integer.word != 1) {
        return REFUSE_INVALID(self->problem, "names",
                              "names holds the one name \"%s\". Separate names with commas, "
                              "semicolons or line breaks, or add n=1 if one is meant.",
                              excerpt_of(names->names[0]).string);
    }
    if (n->present && names->given && n->integer.word != names->count) {
        return REFUSE_INVALID(
            self->problem, "names",
            "n is %s, but there are %zu names%s. Leave out n, or make them agree.",
            excerpt_of_int(n->integer).string, names->count,
            argument_named(given, "without")->given ? " once without is applied" : "");
    }
    if (!n->present) {
        argument_fill(n, int_of(names->count));
    }
    self->seats = (seating){n->integer, argument_named(given, "base")->integer.word, names->names};
    if (!names->given && argument_named(given, "names_column")->given) {
        TRY(warn(&self->warnings, "names_column has no effect without names."));
    }
    return shuffle_if_asked(self);
}

static rondo_status refuse_seat(call *self, const argument *given, rondo_int number) {
    const seating *seats = &self->seats;
    int_slot slot;
    rondo_int last = int_sub(seats->n, int_of(1 - seats->base), &slot);
    TRY(int_own(last, self->budget, &last));
    problem_set(self->problem, PROBLEM_INVALID_PARAMETER, given->parameter->name,
                number.word > 0 ? &last : NULL,
                "%s: there is no seat %s. With base=%d, seats run from %d to %s.",
                given->parameter->name, excerpt_of_int(number).string, (int)seats->base,
                (int)seats->base, excerpt_of_int(last).string);
    return API_REFUSED;
}

static rondo_status to_seat(call *self, const argument *given, rondo_int number, rondo_int *seat) {
    if (number.word < self->seats.base) {
        return refuse_seat(self, given, number);
    }
    int_slot slot;
    const rondo_int from_zero = int_sub(number, int_of(self->seats.base), &slot);
    if (int_compare(from_zero, self->seats.n) >= 0) {
        return refuse_seat(self, given, number);
    }
    return int_own(from_zero, self->budget, seat);
}

rondo_status circle_read_seat(call *self, argument *given, rondo_int *seat) {
    if (!given->given) {
        argument_fill(given, int_of(self->seats.base));
    }
    return to_seat(self, given, given->integer, seat);
}

rondo_status circle_read_seats(call *self, argument *given, const rondo_int **seats) {
    const parameter *rules = given->parameter;
    if (given->all && self->seats.n.word > rules->most) {
        return REFUSE_LIMIT(self->problem, rules->name, rules->most,
                            "%s=all is for up to %zu seats. List the seats that you want, or ask "
                            "for the order.",
                            rules->name, rules->most);
    }
    given->count = given->all ? self->seats.n.word : given->count;
    if (given->count == 0) {
        return RONDO_OK;
    }
    TRY(budget_spend(self->budget, given->count * WORK_PER_ENTRY));
    rondo_int *list;
    TRY(ALLOCATE(self->budget, list, given->count));
    for (size_t i = 0; i < given->count; i++) {
        const rondo_int number = given->all ? int_of(i + self->seats.base) : given->integers[i];
        TRY(to_seat(self, given, number, &list[i]));
    }
    *seats = list;
    return RONDO_OK;
}

rondo_status circle_check_within_n(call *self, const char *name, rondo_int value) {
    if (int_compare(value, self->seats.n) > 0) {
        return REFUSE_ABOVE(self->problem, PROBLEM_INVALID_PARAMETER, name, self->seats.n,
                            "%s can be at most n, which is %s, but is %s.", name,
                            excerpt_of_int(self->seats.n).string, excerpt_of_int(value).string);
    }
    return RONDO_OK;
}
