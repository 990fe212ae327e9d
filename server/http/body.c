#include "server/http/body.h"

#include <assert.h>
#include <stdlib.h>

#include "core/base/word.h"

/* What the account holds for the body is also the size of its buffer. */
memory_verdict body_append(body *self, memory_account *account, text more, uint64_t longest) {
    const size_t length = self->length + more.length;
    assert(self->length <= account->held_by_body);
    if (length > account->held_by_body) {
        const uint64_t size = word_max(length, word_min(length + length / 2, longest));
        const memory_verdict verdict = memory_reserve_body(account, size - account->held_by_body);
        if (verdict != MEMORY_GRANTED) {
            return verdict;
        }
        char *moved = realloc(self->bytes, size);
        if (!moved) {
            return MEMORY_NOT_NOW;
        }
        self->bytes = moved;
    }
    memcpy(self->bytes + self->length, more.bytes, more.length);
    self->length = length;
    return MEMORY_GRANTED;
}

void body_free(body *self, memory_account *account) {
    free(self->bytes);
    *self = (body){0};
    memory_release_body(account);
}
