#include "api/call/call.h"

#include "api/base/prices.h"
#include "api/call/format.h"
#include "api/call/stream.h"
#include "api/call/view.h"
#include "api/decode/bind.h"

static bool changes_default(const argument *given) {
    const parameter *rules = given->parameter;
    if (!rules->fallback) {
        return true;
    }
    switch (rules->kind) {
    case KIND_BOOLEAN:
        return given->boolean;
    case KIND_WORD:
        return given->word != 0;
    case KIND_INTEGER:
        return strcmp(decimal_of(given->integer).string, rules->fallback) != 0;
    default:
        return true;
    }
}

static rondo_status check_conflicts(const call *self) {
    for (size_t i = 0; i < self->route->conflict_count; i++) {
        const argument *first = &self->arguments[self->route->conflicts[i].first];
        const argument *second = &self->arguments[self->route->conflicts[i].second];
        if (first->given && second->given && changes_default(first) && changes_default(second)) {
            return REFUSE_INVALID(self->problem, second->parameter->name,
                                  "%s and %s do not go together. Leave out one of them.",
                                  first->parameter->name, second->parameter->name);
        }
    }
    return RONDO_OK;
}

static rondo_status check(const caller *from, call *self) {
    const argument *view_arguments = self->arguments + self->route->parameter_count;
    TRY(check_conflicts(self));
    TRY(view_read(self, view_arguments, from->destination, from->integers));
    return self->route->check(self);
}

static rondo_status make_arguments(rondo_budget *budget, const route *target, argument_list *made) {
    const size_t own = target->parameter_count;
    made->count = own + view_parameter_count(target);
    TRY(ALLOCATE(budget, made->items, made->count));
    for (size_t i = 0; i < own; i++) {
        made->items[i].parameter = &target->parameters[i];
    }
    for (size_t i = own; i < made->count; i++) {
        made->items[i].parameter = view_parameter(target, i - own);
    }
    return RONDO_OK;
}

rondo_status call_set_defaults(caller *from, const route *target, field_list fields) {
    argument_list arguments;
    TRY(make_arguments(from->reader.budget, target, &arguments));
    return bind_defaults(&from->reader, fields, arguments);
}

rondo_status call_prepare(caller *from, const route *target, field_list fields, call **prepared) {
    decoder *reader = &from->reader;
    TRY(budget_spend(reader->budget, WORK_PER_CALL));
    call *self;
    char *state;
    argument_list arguments;
    TRY(ALLOCATE(reader->budget, self, 1));
    TRY(ALLOCATE(reader->budget, state, target->state_size));
    TRY(make_arguments(reader->budget, target, &arguments));
    *self = (call){
        .route = target,
        .budget = reader->budget,
        .problem = reader->problem,
        .example = reader->example,
        .arguments = arguments.items,
        .state = state,
        .trace = target->trace,
        .cheaper = target->cheaper,
        .warnings = {.budget = reader->budget},
    };
    *prepared = self;
    reader->warnings = &self->warnings;
    TRY(bind_fields(reader, fields, arguments));
    self->people = reader->people;
    return check(from, self);
}

/* A solver looks at each number of a list to find its price, even if the call is then refused. */
static rondo_status price_answer(const call *self, bool has_rows, uint64_t *price) {
    size_t numbers = 0;
    for (size_t i = 0; i < self->route->parameter_count; i++) {
        const argument *each = &self->arguments[i];
        numbers += each->parameter->kind == KIND_NAMES ? 0 : each->count;
    }
    TRY(budget_spend(self->budget, numbers * WORK_PER_PRICED_ENTRY));
    /* A solver that has so little to spend finds out for itself soon enough. */
    const bool is_trial = self->budget->left <= MOST_TRIAL_WORK && !has_rows;
    *price = is_trial ? 0 : self->route->cost(self);
    return RONDO_OK;
}

rondo_status call_price(caller *from, const call *self, uint64_t *price) {
    uint64_t rows = 0;
    TRY(stream_cost(self, &rows));
    uint64_t answer = 0;
    if (self->route->cost && self->view.answer) {
        TRY(price_answer(self, rows > 0, &answer));
    }
    if (rows > answer) {
        from->cheaper =
            "Most of it is for the rows. Ask for fewer with limit, or for earlier ones.";
    }
    *price = saturating_add(answer, rows);
    return RONDO_OK;
}

rondo_status call_solve(caller *from, call *self) {
    const route *steps = self->route;
    from->cheaper = self->cheaper;
    if (steps->measure) {
        TRY(steps->measure(self));
    }
    uint64_t price;
    TRY(call_price(from, self, &price));
    TRY(budget_afford(self->budget, price));
    from->cheaper = self->cheaper;
    if (!self->view.answer && !self->trace->replays_answer) {
        return RONDO_OK;
    }
    const rondo_status status = steps->solve(self);
    from->searching = status == RONDO_OUT_OF_WORK && !steps->cost;
    return status;
}

void call_write(const call *self, writer *out) {
    out->integers = self->view.integers;
    if (self->view.answer) {
        self->view.format->write_answer(self, out);
    }
}
