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
    text value;
    text label; /* what a button would say; or empty */
} fix;

typedef struct {
    rondo_budget *budget;
    STACK(sentence) sentences;
    STACK(fix) offers;
    size_t explanation; /* one more than the place of the warning that may explain a refusal */
} warning_list;

__attribute__((format(printf, 2, 3))) rondo_status warn(warning_list *self, const char *format,
                                                        ...);
/* Adds to the end of the warning at `place`. */
__attribute__((format(printf, 3, 4))) void warning_extend(warning_list *self, size_t place,
                                                          const char *format, ...);
/* Adds an offer to the latest warning, unless that has the value already. It copies the texts. */
rondo_status warning_offer(warning_list *self, const char *name, text value, text label);

/* Adds the warnings and offers of `other`, which must last as long as `self`. */
rondo_status warnings_append(warning_list *self, const warning_list *other);

/* A refused request shows no warnings, though the latest may be the very cause. This makes it name
 * its offers, and marks it for warnings_explain, which adds it to a problem's detail. */
void warning_may_explain_refusal(warning_list *self);
void warnings_explain(const warning_list *self, problem *refusal);

#endif
