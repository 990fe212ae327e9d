#include "server/http/body.h"

#include <stdlib.h>

#include "core/base/word.h"

static memory_verdict grow(body *self, memory_account *account, uint64_t capacity) {
    const memory_verdict verdict = memory_reserve_body(account, capacity - account->held_by_body);
    if (verdict != MEMORY_GRANTED) {
        return verdict;
    }
    char *moved = realloc(self->bytes, capacity);
    if (!moved) {
        return MEMORY_NOT_NOW;
    }
    self->bytes = moved;
    return MEMORY_GRANTED;
}

memory_verdict body_append(body *self, memory_account *account, text more, uint64_t longest) {
    const size_t length = self->length + more.length;
    if (length > account->held_by_body) {
        const uint64_t wanted = word_min(length + length / 2, longest);
        const memory_verdict verdict = grow(self, account, word_max(length, wanted));
        if (verdict != MEMORY_GRANTED) {
            return verdict;
        }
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
