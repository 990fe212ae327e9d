/* Whatever a roster holds, it gives whole pieces of clean text, or a reason. */
#include "api/roster/roster.h"
#include "tests/fuzz/fuzz.h"

typedef struct {
    size_t bytes_left; /* no byte of the roster is in two names */
} found;

static rondo_status add(void *context, text first, text last) {
    found *self = context;
    REQUIRE(first.length + last.length > 0 && first.length + last.length <= self->bytes_left);
    REQUIRE(is_clean(first) && is_clean(last));
    self->bytes_left -= first.length + last.length;
    return RONDO_OK;
}

static void fuzz(decoder *reader, text input) {
    if (!is_clean(input)) {
        return;
    }
    const char *const columns[] = {"", "2", "nick"};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        warning_list warnings = {.budget = reader->budget};
        found people = {.bytes_left = input.length};
        const roster_request request = {text_of(columns[i]), false, add, &people};
        reader->warnings = &warnings;
        if (accepted(reader, roster_read(reader, input, &request))) {
            REQUIRE(i == 0 || (people.bytes_left < input.length && warnings.sentences.count > 0));
        }
        reader->warnings = NULL;
    }
}
