/* Splits a string into the entries of a list. */
#ifndef API_DECODE_SPLIT_H
#define API_DECODE_SPLIT_H

#include "api/text.h"

/* Trimmed, and without the brackets if one pair encloses all of it. */
text split_unwrap(text list);

/* Numbers are separated by commas, semicolons, spaces or line breaks. Takes the next from `*rest`,
 * or returns an empty text at the end. `*commas` is how many commas and semicolons came before it.
 */
text split_number(text *rest, size_t *commas);

/* Names are separated by line breaks if there are any, else by commas, else by semicolons. */
const char *split_name_separators(text list);

#endif
