/* Whatever a roster holds, it gives whole pieces of clean text, or a reason. Each column that a
 * question offers gets past that question. */
#include "api/roster/roster.h"
#include "tests/fuzz/fuzz.h"

static rondo_status read_and_check(decoder *reader, text input, text column) {
    static const parameter NAMES = {"names", KIND_NAMES, .most = MAX_LIST};
    warning_list warnings = {.budget = reader->budget};
    people found = {reader, &NAMES, .bytes = {.budget = reader->budget}};
    reader->warnings = &warnings;
    const rondo_status status = roster_read(&found, input, column, false);
    reader->warnings = NULL;
    if (accepted(reader, status)) {
        REQUIRE(found.bytes.length <= input.length); /* No byte is in two names. */
        REQUIRE(found.standings.count == 0 || found.standings.count == found.names.count);
        for (size_t seat = 0; seat < found.names.count; seat++) {
            REQUIRE(found.names.items[seat].length > 0 && is_clean(found.names.items[seat]));
        }
    }
    return status;
}

static void fuzz(decoder *reader, text input) {
    if (!is_clean(input)) {
        return;
    }
    reader->problem->budget = reader->budget;
    if (read_and_check(reader, input, (text){0}) == API_REFUSED) {
        const problem question = *reader->problem;
        for (size_t i = 0; i < question.offers.count; i++) {
            REQUIRE(read_and_check(reader, input, question.offers.items[i].value) != API_REFUSED ||
                    reader->problem->offers.count == 0);
        }
    }
    read_and_check(reader, input, text_of("2,1"));
    read_and_check(reader, input, text_of("nick"));
}
