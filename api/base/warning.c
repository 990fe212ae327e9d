#include "api/base/warning.h"

#include <stdarg.h>
#include <stdio.h>

#include "api/base/prices.h"

rondo_status warn(warning_list *self, const char *format, ...) {
    TRY(budget_spend(self->budget, WORK_PER_WARNING));
    sentence added;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(added.string, sizeof added.string, format, arguments);
    va_end(arguments);
    return PUSH(self->budget, self->sentences, added);
}

rondo_status warnings_append(warning_list *self, const warning_list *other) {
    for (size_t i = 0; i < other->sentences.count; i++) {
        TRY(PUSH(self->budget, self->sentences, other->sentences.items[i]));
    }
    return RONDO_OK;
}
