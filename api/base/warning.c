#include "api/base/warning.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

rondo_status warn(warning_list *self, const char *format, ...) {
    sentence added;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(added.string, sizeof added.string, format, arguments);
    va_end(arguments);
    return PUSH(self->budget, self->sentences, added);
}

rondo_status warning_offer(warning_list *self, const char *name, text value, text label) {
    assert(self->sentences.count > 0);
    const offer added = {self->sentences.count - 1, name, excerpt_of(value), excerpt_of(label)};
    return PUSH(self->budget, self->offers, added);
}
