/* Counts the survivors of a line, and lists them. */
#include "core/line/prices.h"
#include "core/line/seats.h"

/* Unless the end of a pass can end the game, it stops with exactly `fewest` left. */
static bool ends_at_fewest(const line_rules *rules) {
    return !rules->line.finish_pass && rules->line.passes == UINT64_MAX;
}

static bool is_listed(rondo_int survivors, size_t most) {
    return survivors.word > 0 && !survivors.big && survivors.word <= most;
}

/* Solving plays no pass if the number of survivors is known, and they are not to be listed. */
static bool needs_playing(const line_rules *rules, size_t most) {
    return !ends_at_fewest(rules) || is_listed(rules->fewest, most);
}

static uint64_t passes_to_solve(const line_rules *rules, size_t most) {
    return needs_playing(rules, most) ? line_most_passes(rules, rules->line.n, int_of(0)) : 0;
}

static line_plan plan_survivors(const line_rules *rules, uint64_t passes, uint64_t survivors) {
    const uint64_t batches = saturating_add(survivors, LINE_BATCH - 1) / LINE_BATCH;
    return line_plan_seats(rules, passes, survivors, batches, rules->line.n.word);
}

static uint64_t cost_to_solve(const line_rules *rules, size_t most) {
    const uint64_t passes = passes_to_solve(rules, most);
    const uint64_t survivors = needs_playing(rules, most) ? word_min(rules->fewest.word, most) : 0;
    return saturating_add(price_of_passes(rules, passes),
                          plan_survivors(rules, passes, survivors).cost);
}

uint64_t rondo_line_cost(const rondo_line *line, size_t most) {
    line_rules rules;
    return line_rules_init(&rules, line) ? cost_to_solve(&rules, most) : 0;
}

static rondo_status list_survivors(line_game *self, size_t count, const rondo_int **list) {
    const line_plan way = plan_survivors(&self->rules, self->pass.number, count);
    TRY(budget_charge(self->budget, way.cost));
    rondo_int *seats;
    TRY(ALLOCATE(self->budget, seats, count));
    const uint64_t mark = budget_mark(self->budget);
    if (way.on_circle) {
        TRY(line_set_out(self, way));
        TRY(line_skip_turns(self, self->rules.line.n));
    }
    for (size_t lower = 0; lower < count; lower += LINE_BATCH) {
        TRY(line_find_survivors(self, lower, word_min(count - lower, LINE_BATCH), seats + lower));
    }
    if (way.on_circle) {
        budget_rewind(self->budget, mark);
    }
    *list = seats;
    return RONDO_OK;
}

rondo_status rondo_line_solve(const rondo_line *line, size_t most, rondo_budget *budget,
                              rondo_line_answer *answer) {
    line_game self = {.budget = budget};
    const line_rules *rules = &self.rules;
    if (!line_rules_init(&self.rules, line) || !budget || !answer) {
        return RONDO_INVALID;
    }
    const uint64_t passes = passes_to_solve(rules, most);
    TRY(budget_afford(budget, cost_to_solve(rules, most)));
    TRY(budget_charge(budget, price_of_passes(rules, passes)));

    const uint64_t before_scratch = budget_mark(budget);
    TRY(line_set_out(&self, (line_plan){.passes = passes}));
    const uint64_t after_scratch = budget_mark(budget);
    rondo_line_answer found = {.survivor_count = rules->fewest};
    if (passes > 0) {
        TRY(line_skip_turns(&self, line->n));
        found.survivor_count = self.pass.after;
    }
    found.stuck = int_compare(found.survivor_count, int_of(line->keep)) > 0 &&
                  int_compare(found.survivor_count, rules->fewest) == 0;
    TRY(int_own(found.survivor_count, budget, &found.survivor_count));
    if (is_listed(found.survivor_count, most)) {
        TRY(list_survivors(&self, found.survivor_count.word, &found.survivors));
    }
    budget_release_between(budget, before_scratch, after_scratch);
    *answer = found;
    return RONDO_OK;
}
