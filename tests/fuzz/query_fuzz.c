#include "api/decode/form.h"
#include "tests/fuzz/fuzz.h"

static void fuzz(decoder *reader, text input) {
    field_list fields = {0};
    if (accepted(reader, form_decode(reader, input, FROM_QUERY, &fields))) {
        require_clean_fields(fields);
    }
}
