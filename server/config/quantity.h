/* Reads numbers as an operator writes them: 8080, 5e9, 256M, 0.5s. */
#ifndef SERVER_CONFIG_QUANTITY_H
#define SERVER_CONFIG_QUANTITY_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { QUANTITY_COUNT, QUANTITY_BYTES, QUANTITY_TICKS } quantity_kind;

/* False unless all of `written` is such a quantity, of at most 10^18. */
bool quantity_parse(const char *written, quantity_kind kind, uint64_t *value);

#endif
