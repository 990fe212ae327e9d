/* Above all: cJSON takes whatever json_check does, in the memory that json_check measured. */
#include "api/base/limits.h"
#include "api/decode/json.h"
#include "tests/fuzz/fuzz.h"

static void require_exact(raw_value leaf) {
    REQUIRE(is_clean(leaf.text));
    REQUIRE(leaf.kind != VALUE_NUMBER ||
            (leaf.text.length > 0 && text_span(leaf.text, "0123456789+-.eE") == leaf.text.length));
}

static void fuzz(decoder *reader, text input) {
    raw_value root;
    if (!is_clean(input) || !accepted(reader, json_decode(reader, input, &root))) {
        return;
    }
    const struct cJSON *pending[MAX_NESTING + 2] = {root.node};
    for (size_t count = 1; count > 0;) {
        const struct cJSON *node = pending[--count];
        if (node) {
            require_exact(json_value(node));
            pending[count++] = json_next(node);
            pending[count++] = json_first(json_value(node));
        }
    }
}
