/* A request's body. It grows as bytes come, so a length that is only announced costs nothing. */
#ifndef SERVER_HTTP_BODY_H
#define SERVER_HTTP_BODY_H

#include "api/base/text.h"
#include "server/base/memory.h"

typedef struct {
    char *bytes;
    size_t length;
} body;

/* `longest` is the most that the whole body can be, so spare room is never reserved past it. */
memory_verdict body_append(body *self, memory_account *account, text more, uint64_t longest);
void body_free(body *self, memory_account *account);

#endif
