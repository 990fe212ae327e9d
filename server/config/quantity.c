#include "server/config/quantity.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "core/base/word.h"
#include "server/base/ticks.h"

static const struct {
    quantity_kind kind;
    const char *suffix;
    uint64_t multiplier;
} units[] = {
    {QUANTITY_COUNT, "", 1},
    {QUANTITY_BYTES, "", 1},
    {QUANTITY_BYTES, "K", 1U << 10},
    {QUANTITY_BYTES, "Ki", 1U << 10},
    {QUANTITY_BYTES, "M", 1U << 20},
    {QUANTITY_BYTES, "Mi", 1U << 20},
    {QUANTITY_BYTES, "G", 1U << 30},
    {QUANTITY_BYTES, "Gi", 1U << 30},
    {QUANTITY_TICKS, "", SECOND},
    {QUANTITY_TICKS, "s", SECOND},
    {QUANTITY_TICKS, "ms", MILLISECOND},
};

/* 0 for a suffix that this kind does not have. */
static uint64_t multiplier_of(const char *suffix, quantity_kind kind) {
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (units[i].kind == kind && strcasecmp(units[i].suffix, suffix) == 0) {
            return units[i].multiplier;
        }
    }
    return 0;
}

bool quantity_parse(const char *written, quantity_kind kind, uint64_t *value) {
    char *suffix;
    const long double number = strtold(written, &suffix);
    const uint64_t multiplier = multiplier_of(suffix, kind);
    if (!isdigit((unsigned char)*written) || !multiplier || number * multiplier > 1e18L) {
        return false;
    }
    *value = (uint64_t)(number * multiplier + 0.5L);
    /* 1.5G may be rounded to a byte, but 80.5 is not a port. */
    return multiplier > 1 || *value == number;
}
