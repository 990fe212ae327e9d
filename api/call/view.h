/* The parameters that shape the reply. Every route takes them after its own. */
#ifndef API_CALL_VIEW_H
#define API_CALL_VIEW_H

#include "api/call/route.h"

/* In the order of integer_style. */
extern const char *const INTEGER_STYLE_WORDS[];

#define PARAMETER_INTEGERS                                                                         \
    {                                                                                              \
        "integers", KIND_WORD,                                                                     \
            .fallback = "safe", .words = INTEGER_STYLE_WORDS, .topic = TOPIC_OUTPUT,               \
            .description = "In JSON, when integers are strings; safe means beyond 2^53 - 1."       \
    }

size_t view_parameter_count(const route *of);
const parameter *view_parameter(const route *of, size_t index);

/* Sets `self->view` from the arguments of those parameters. `integers` applies if none is given. */
rondo_status view_read(call *self, const argument *arguments, api_destination destination,
                       integer_style integers);

#endif
