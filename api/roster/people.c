#include "api/roster/people.h"

#include "api/base/prices.h"
#include "api/roster/name_index.h"
#include "api/roster/roster.h"

rondo_status people_add(people *self, text first, text last) {
    const size_t gap = first.length > 0 && last.length > 0;
    const size_t length = first.length + gap + last.length;
    if (length == 0) {
        return RONDO_OK;
    }
    TRY(check_list_length(self->decoder, self->rules, self->names.count + 1));
    if (length > MAX_NAME_BYTES) {
        return REFUSE_LIMIT(self->decoder->problem, self->rules->name, MAX_NAME_BYTES,
                            "Entry %zu of %s is longer than %d bytes. Shorten it, or separate the "
                            "names with commas or line breaks.",
                            self->names.count + 1, self->rules->name, MAX_NAME_BYTES);
    }
    TRY(PUSH(self->decoder->budget, self->names, (text){.length = length}));
    write_text(&self->bytes, first);
    write_spaces(&self->bytes, gap);
    write_text(&self->bytes, last);
    TRY(self->bytes.status);
    return budget_spend(self->decoder->budget, WORK_PER_ENTRY);
}

void people_close(people *self) {
    const char *next = self->bytes.bytes;
    for (size_t i = 0; i < self->names.count; next += self->names.items[i++].length) {
        self->names.items[i].bytes = next;
    }
}

static rondo_status mark_left_out(const people *self, const argument *without, uint64_t base,
                                  bool *left_out) {
    const size_t last = self->names.count - 1 + base;
    for (size_t i = 0; i < without->count; i++) {
        const rondo_int seat = without->integers[i];
        if (seat.word < base || seat.word > last) {
            return REFUSE_INVALID(self->decoder->problem, "without",
                                  "without: there is no seat %s. With base=%d, the seats of names "
                                  "run from %d to %zu.",
                                  excerpt_of_int(seat).string, (int)base, (int)base, last);
        }
        left_out[seat.word - base] = true;
    }
    return RONDO_OK;
}

rondo_status people_settle(people *self, const argument *without) {
    const uint64_t base = argument_named(self->decoder->arguments, "base")->integer.word;
    bool *left_out;
    TRY(ALLOCATE(self->decoder->budget, left_out, self->names.count));
    TRY(mark_left_out(self, without, base, left_out));
    if (self->is_roster) {
        TRY(doubts_raise(self, left_out, base));
    }
    size_t staying = 0;
    for (size_t i = 0; i < self->names.count; i++) {
        if (!left_out[i]) {
            self->names.items[staying++] = self->names.items[i];
        }
    }
    if (staying == 0) {
        return REFUSE_INVALID(self->decoder->problem, "without",
                              "without leaves out everyone in names. Let at least one stay.");
    }
    self->is_reduced = staying < self->names.count;
    if (self->is_reduced) {
        name_index_release(self); /* it has the old seats */
    }
    self->names.count = staying;
    return RONDO_OK;
}
