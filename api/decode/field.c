#include "api/decode/field.h"

#include "api/limits.h"

enum { WORK_PER_FIELD = 100 };

rondo_status check_value_count(decoder *self, size_t count) {
    if (count > MAX_VALUES) {
        return REFUSE_LIMIT(self->problem, NULL, MAX_VALUES,
                            "The request holds more than %d values. Send fewer at a time.",
                            MAX_VALUES);
    }
    return RONDO_OK;
}

rondo_status fields_reserve(decoder *self, field_list *fields, size_t more) {
    TRY(check_value_count(self, fields->count + more));
    TRY(budget_spend(self->budget, more * WORK_PER_FIELD));
    fields->items =
        budget_resize(self->budget, fields->items, fields->count + more, sizeof *fields->items);
    return fields->items ? RONDO_OK : RONDO_OUT_OF_MEMORY;
}
