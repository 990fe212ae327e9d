/* Whatever a roster holds, it gives whole pieces of clean text, or a reason. */
#include "api/roster/roster.h"
#include "tests/fuzz/fuzz.h"

static void fuzz(decoder *reader, text input) {
    static const parameter NAMES = {"names", KIND_NAMES, .most = MAX_LIST};
    static const bool NOBODY[MAX_LIST];
    if (!is_clean(input)) {
        return;
    }
    const char *const columns[] = {"", "2", "nick"};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        warning_list warnings = {.budget = reader->budget};
        people found = {reader, &NAMES, .bytes = {.budget = reader->budget}};
        reader->warnings = &warnings;
        roster reading = {&found, .column = text_of(columns[i])};
        if (accepted(reader, roster_read(&reading, input)) && found.names.count > 0) {
            REQUIRE(found.bytes.length <= input.length); /* no byte is in two names */
            REQUIRE(i == 0 || warnings.sentences.count > 0);
            for (size_t seat = 0; seat < found.names.count; seat++) {
                REQUIRE(found.names.items[seat].length > 0 && is_clean(found.names.items[seat]));
            }
            accepted(reader, doubts_raise(&found, NOBODY, 1));
        }
        reader->warnings = NULL;
    }
}
