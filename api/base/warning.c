#include "api/base/warning.h"

#include <assert.h>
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

void warning_extend(warning_list *self, size_t place, const char *format, ...) {
    char *string = self->sentences.items[place].string;
    const size_t length = strlen(string);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(string + length, sizeof(sentence) - length, format, arguments);
    va_end(arguments);
}

rondo_status warning_offer(warning_list *self, const char *name, text value, text label) {
    assert(self->sentences.count > 0);
    fix added = {self->sentences.count - 1, name, value, label};
    for (size_t i = 0; i < self->offers.count; i++) {
        const fix *earlier = &self->offers.items[i];
        if (earlier->warning == added.warning && text_equals(earlier->value, value)) {
            return RONDO_OK;
        }
    }
    TRY(text_own(&added.value, self->budget));
    TRY(text_own(&added.label, self->budget));
    return PUSH(self->budget, self->offers, added);
}

rondo_status warnings_append(warning_list *self, const warning_list *other) {
    const size_t first = self->sentences.count;
    for (size_t i = 0; i < other->sentences.count; i++) {
        TRY(PUSH(self->budget, self->sentences, other->sentences.items[i]));
    }
    for (size_t i = 0; i < other->offers.count; i++) {
        TRY(PUSH(self->budget, self->offers, other->offers.items[i]));
        self->offers.items[self->offers.count - 1].warning += first;
    }
    self->explanation = other->explanation ? first + other->explanation : self->explanation;
    return RONDO_OK;
}

void warning_may_explain_refusal(warning_list *self) {
    enum { MOST_NAMED = 2 };
    const size_t latest = self->sentences.count - 1;
    size_t named = 0;
    for (size_t i = 0; i < self->offers.count && named < MOST_NAMED; i++) {
        const fix *each = &self->offers.items[i];
        if (each->warning == latest) {
            const char *quote = text_has(each->value, " ") ? "\"" : "";
            warning_extend(self, latest, "%s%s=%s%s%s", named++ ? " or " : " Try ", each->parameter,
                           quote, excerpt_of(each->value).string, quote);
        }
    }
    warning_extend(self, latest, "%s", named ? "." : "");
    self->explanation = latest + 1;
}

void warnings_explain(const warning_list *self, problem *refusal) {
    if (self->explanation > 0 && refusal->code != PROBLEM_MISSING_PARAMETER) {
        const size_t length = strlen(refusal->detail);
        snprintf(refusal->detail + length, sizeof refusal->detail - length, " %s",
                 self->sentences.items[self->explanation - 1].string);
    }
}
