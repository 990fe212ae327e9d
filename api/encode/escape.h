/* Users' text stays text. Every format may end up in a terminal, so each writes control characters,
 * and those that reorder a line, as \uXXXX. */
#ifndef API_ENCODE_ESCAPE_H
#define API_ENCODE_ESCAPE_H

#include "api/encode/writer.h"

enum { ESCAPED_BYTE_SIZE = 6 }; /* the most that one byte can become */

void write_for_json(writer *out, text raw); /* without the quotes */
void write_for_terminal(writer *out, text raw);
void write_for_csv(writer *out, text raw);    /* a whole cell */
void write_for_header(writer *out, text raw); /* printable ASCII alone */

/* The most bytes that the text takes in JSON, in a terminal or in CSV. */
size_t escaped_size(text raw);
/* The columns that write_for_terminal takes. */
size_t terminal_width(text raw);

#endif
