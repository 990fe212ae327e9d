/* Remarks that leave the answer right: what was passed over, what had no effect, or why a game
 * ended early. If the answer could be wrong, refuse the request with offers instead. */
#ifndef API_BASE_WARNING_H
#define API_BASE_WARNING_H

#include "api/base/problem.h"

typedef struct {
    char string[API_DETAIL_SIZE];
} sentence;

typedef struct {
    rondo_budget *budget;
    STACK(sentence) sentences;
} warning_list;

__attribute__((format(printf, 2, 3))) rondo_status warn(warning_list *self, const char *format,
                                                        ...);
rondo_status warnings_append(warning_list *self, const warning_list *other);

#endif
