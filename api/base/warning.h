/* What a valid request should be told: a reading that was chosen for it, or something in it that
 * has no effect. Decoders and adapters warn alike, and every format carries the result. */
#ifndef API_BASE_WARNING_H
#define API_BASE_WARNING_H

#include "api/base/problem.h"

typedef struct {
    char string[API_DETAIL_SIZE];
} sentence;

/* A suggested fix for a warning: set this parameter to this value. */
typedef struct {
    size_t warning; /* the place of its warning in the list */
    const char *parameter;
    excerpt value;
    excerpt label; /* what a button would say; or empty */
} offer;

typedef struct {
    rondo_budget *budget;
    STACK(sentence) sentences;
    STACK(offer) offers;
} warning_list;

__attribute__((format(printf, 2, 3))) rondo_status warn(warning_list *self, const char *format,
                                                        ...);
/* Adds an offer to the latest warning. */
rondo_status warning_offer(warning_list *self, const char *name, text value, text label);

#endif
