#include "api/roster/doubts.h"

#include "api/roster/name_index.h"

enum { ASK, DROP, KEEP };
const char *const DOUBTS_WORDS[] = {[ASK] = "ask", [DROP] = "drop", [KEEP] = "keep", NULL};

static const char *const REASONS[] = {
    [DOUBT_TITLE] = "like a title",
    [DOUBT_HEADING] = "like a heading",
    [DOUBT_UNLIKE] = "unlike the rest",
    [DOUBT_SHORT_ROW] = "lacks a cell",
    [DOUBT_LONG_ROW] = "a cell too many",
    [DOUBT_APART] = "outside the table",
    [DOUBT_WHOLE_ROW] = "like a row of a table",
    [DOUBT_REPEAT] = "a repeat",
};

typedef struct {
    people *list;
    uint64_t base;
    bool *left_out;
} review;

static rondo_status mark_left_out(const review *self, const argument *without) {
    const size_t last = self->list->names.count - 1 + self->base;
    for (size_t i = 0; i < without->count; i++) {
        const rondo_int seat = without->integers[i];
        if (seat.word < self->base || seat.word > last) {
            return REFUSE_INVALID(self->list->decoder->problem, "without",
                                  "without: there is no seat %s. With base=%d, the seats of names "
                                  "run from %d to %zu.",
                                  excerpt_of_int(seat).string, (int)self->base, (int)self->base,
                                  last);
        }
        self->left_out[seat.word - self->base] = true;
    }
    return RONDO_OK;
}

/* A name is kept by its first entry that stays and is in no other doubt, so that dropping the
 * doubtful loses nobody. */
static rondo_status mark_repeats(const review *self) {
    people *list = self->list;
    uint8_t *standings = list->standings.items;
    const uint32_t *firsts;
    uint32_t *keepers; /* for the first of each name, one more than the entry that keeps it; or 0 */
    TRY(name_index_namesakes(list, &firsts));
    TRY(ALLOCATE(list->decoder->budget, keepers, list->names.count));
    for (uint32_t i = 0; i < list->names.count; i++) {
        uint32_t *keeper = &keepers[firsts[i]];
        if (self->left_out[i] || standings[i] >= DOUBT_TITLE) {
            continue;
        }
        if (*keeper == 0) {
            *keeper = i + 1;
        } else if (standings[i] == STANDING_PLAIN || standings[*keeper - 1] == STANDING_PLAIN) {
            standings[i] = DOUBT_REPEAT;
        }
    }
    budget_release(list->decoder->budget, keepers);
    return RONDO_OK;
}

static bool is_doubted(const review *self, size_t entry) {
    return !self->left_out[entry] && self->list->standings.items[entry] >= DOUBT_TITLE;
}

static rondo_status ask(const review *self, size_t doubted, size_t staying) {
    enum { MOST_NAMED = 20 };
    const people *list = self->list;
    char named[PROBLEM_DETAIL_SIZE];
    writer out = writer_into(named, sizeof named);
    for (size_t i = 0, shown = 0; shown < word_min(doubted, MOST_NAMED); i++) {
        if (is_doubted(self, i)) {
            write_format(&out, "%s\"%s\" (seat %zu, %s)",
                         list_separator(shown, shown + 1 == doubted, " and "),
                         excerpt_of(list->names.items[i]).string, i + self->base,
                         REASONS[list->standings.items[i]]);
            shown++;
        }
    }
    if (doubted > MOST_NAMED) {
        write_format(&out, " and %zu more", doubted - MOST_NAMED);
    }
    problem *question = list->decoder->problem;
    const bool is_one = doubted == 1;
    problem_set(question, PROBLEM_INVALID_PARAMETER, "doubts", NULL,
                "%zu %s of names may not be %s: %s.", doubted, is_one ? "entry" : "entries",
                is_one ? "a person" : "people", writer_string(&out));
    if (doubted < staying) {
        TRY(problem_offer(question, "doubts", text_of("drop"),
                          text_of(is_one ? "Leave it out" : "Leave them out")));
    }
    TRY(problem_offer(question, "doubts", text_of("keep"),
                      text_of(is_one ? "Keep it" : "Keep them")));
    return API_REFUSED;
}

rondo_status people_settle(people *list, const argument *without) {
    const decoder *owner = list->decoder;
    const size_t count = list->names.count;
    const size_t choice = argument_named(owner->arguments, "doubts")->word;
    review self = {list, argument_named(owner->arguments, "base")->integer.word, NULL};
    TRY(ALLOCATE(owner->budget, self.left_out, count));
    TRY(mark_left_out(&self, without));
    if (list->standings.count > 0 && choice != KEEP) {
        TRY(mark_repeats(&self));
        size_t doubted = 0;
        size_t staying = 0;
        for (size_t i = 0; i < count; i++) {
            doubted += is_doubted(&self, i);
            staying += !self.left_out[i];
            self.left_out[i] |= choice == DROP && is_doubted(&self, i);
        }
        TRY(choice == ASK && doubted > 0 ? ask(&self, doubted, staying) : RONDO_OK);
    }
    name_index_remove(list, self.left_out);
    list->is_reduced = list->names.count < count;
    if (list->names.count == 0) {
        const char *cause = without->count > 0 ? "without" : "doubts";
        return REFUSE_INVALID(owner->problem, cause,
                              "%s leaves out everyone in names. Let at least one stay.", cause);
    }
    return RONDO_OK;
}
