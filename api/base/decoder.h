/* What every step of reading a request needs, be it of JSON, a list or a roster. */
#ifndef API_BASE_DECODER_H
#define API_BASE_DECODER_H

#include "api/base/limits.h"
#include "api/base/parameter.h"
#include "api/base/warning.h"

typedef struct decoder {
    rondo_budget *budget;
    problem *problem;
    const char *example;             /* a request that the route takes, to show in errors */
    const char *manual;              /* where this caller can find the route's parameters */
    const char *body_parameter;      /* the one that a body of plain text gives; or NULL */
    size_t entries;                  /* read so far, in all lists */
    const struct defaults *defaults; /* of a batch or of --each; or NULL */
    bool repeats_defaults;           /* the request holds their fields too, and overrides none */

    /* These belong to the call whose fields are being bound. */
    warning_list *warnings;
    argument_list arguments;
    struct people *people; /* NULL until the names are read */
} decoder;

/* Decoding was paid for by size. This only gives the budget a chance to stop it. */
static inline rondo_status decoder_poll(decoder *self, size_t bytes_read) {
    return budget_progress(self->budget, bytes_read);
}

static inline rondo_status check_value_count(decoder *self, size_t count) {
    if (count > MAX_VALUES) {
        return REFUSE_LIMIT(self->problem, NULL, MAX_VALUES,
                            "The request holds more than %d values. Send fewer at a time.",
                            MAX_VALUES);
    }
    return RONDO_OK;
}

static inline rondo_status check_list_length(decoder *self, const parameter *rules,
                                             uint64_t count) {
    if (count > rules->most) {
        return REFUSE_LIMIT(self->problem, rules->name, rules->most,
                            "%s has more than %zu entries. Send fewer.", rules->name, rules->most);
    }
    return RONDO_OK;
}

#endif
