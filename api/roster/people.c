#include "api/roster/people.h"

#include <assert.h>

#include "api/base/prices.h"

rondo_status people_add(people *self, text name) {
    if (name.length == 0) {
        return RONDO_OK;
    }
    TRY(check_list_length(self->decoder, self->rules, self->names.count + 1));
    if (name.length > MAX_NAME_BYTES) {
        return REFUSE_LIMIT(self->decoder->problem, self->rules->name, MAX_NAME_BYTES,
                            "Entry %zu of %s is longer than %d bytes. Shorten it, or separate the "
                            "names with commas or line breaks.",
                            self->names.count + 1, self->rules->name, MAX_NAME_BYTES);
    }
    TRY(PUSH(self->decoder->budget, self->names, (text){.length = name.length}));
    self->has_numbers |= text_is_digits(text_trim(name));
    write_text(&self->bytes, name);
    TRY(self->bytes.status);
    return budget_spend(self->decoder->budget, WORK_PER_ENTRY);
}

rondo_status people_add_entry(people *self, text name, standing verdict) {
    assert(name.length > 0 && self->standings.count == self->names.count);
    TRY(people_add(self, name));
    return PUSH(self->decoder->budget, self->standings, (uint8_t)verdict);
}

void people_close(people *self) {
    const char *next = self->bytes.bytes;
    for (size_t i = 0; i < self->names.count && !self->names.items[i].bytes; i++) {
        self->names.items[i].bytes = next;
        next += self->names.items[i].length;
    }
}

void people_doubt(people *self, size_t entry, standing reason) {
    if (self->standings.items[entry] < DOUBT_TITLE) {
        self->standings.items[entry] = (uint8_t)reason;
    }
}
