#include "server/http/delivery.h"

#include <assert.h>
#include <stdlib.h>

#include "core/base/word.h"
#include "server/base/ticks.h"

enum { BLOCK_SIZE = 32 << 10, PIECE_SIZE = 240 << 10 };
/* A piece should be worth the trip to a worker, but should not keep a quick job waiting long. */
#define PIECE_TIME (20 * MILLISECOND)

typedef struct piece {
    text unsent;
    ssize_t ending; /* what to tell libmicrohttpd after that; 0 if more will come */
    char bytes[PIECE_SIZE];
} piece;

/* A stalled reader holds its piece, libmicrohttpd's block, and what the kernel cannot send. */
enum { STREAM_MEMORY = sizeof(piece) + BLOCK_SIZE + CONNECTION_MOST_UNSENT };

memory_verdict delivery_open(delivery *self, computation *source) {
    *self = (delivery){.source = source};
    if (!source->answer.stream || source->answer.known_work <= LOOP_WORK) {
        return MEMORY_GRANTED;
    }
    const memory_verdict verdict = memory_reserve(source->account, STREAM_MEMORY);
    if (verdict != MEMORY_GRANTED) {
        return verdict;
    }
    self->piece = malloc(sizeof(piece));
    if (!self->piece) {
        memory_release(source->account, STREAM_MEMORY);
        return MEMORY_NOT_NOW;
    }
    self->piece->unsent = text_of("");
    self->piece->ending = 0;
    return MEMORY_GRANTED;
}

void delivery_close(delivery *self) {
    if (self->piece) {
        free(self->piece);
        memory_release(self->source->account, STREAM_MEMORY);
    }
}

/* Returns how many bytes it read, or libmicrohttpd's negative code for the end or an error. */
static ssize_t read_rows(computation *source, char *buffer, size_t size) {
    size_t length;
    if (computation_must_stop(source) ||
        api_stream_read(source->answer.stream, buffer, size, &length) != RONDO_OK) {
        return MHD_CONTENT_READER_END_WITH_ERROR;
    }
    return length ? (ssize_t)length : MHD_CONTENT_READER_END_OF_STREAM;
}

static void fill_piece(void *context) {
    delivery *self = context;
    piece *next = self->piece;
    const uint64_t enough = ticks_now() + PIECE_TIME;
    size_t length = 0;
    assert(next->unsent.length == 0 && !next->ending);
    computation_start_timer(self->source);
    do {
        const ssize_t got = read_rows(self->source, next->bytes + length, PIECE_SIZE - length);
        if (got > 0) {
            length += (size_t)got;
        } else {
            next->ending = got;
        }
    } while (!next->ending && length < PIECE_SIZE && ticks_now() < enough);
    computation_stop_timer(self->source);
    next->unsent = (text){next->bytes, length};
}

static ssize_t take_from(text *rest, char *buffer, size_t size) {
    const size_t length = word_min(rest->length, size);
    memcpy(buffer, rest->bytes, length);
    *rest = text_after(*rest, length);
    return (ssize_t)length;
}

static job_kind kind_of_piece(const api_reply *answer) {
    if (answer->known_work <= QUICK_KNOWN_WORK) {
        return JOB_QUICK_ROWS;
    }
    /* The solver cannot pause within a step, and a late step may cost ten times the average. */
    return answer->step_work <= QUICK_KNOWN_WORK / 10 ? JOB_ROWS : JOB_LONG_ROWS;
}

/* This returns 0 only with the connection suspended. Otherwise libmicrohttpd would spin on it. */
static ssize_t read_piece(delivery *self, char *buffer, size_t size) {
    piece *current = self->piece;
    connection *client = self->source->client;
    if (client->suspended) {
        return 0;
    }
    if (client->cancelled) {
        return MHD_CONTENT_READER_END_WITH_ERROR;
    }
    if (current->unsent.length) {
        return take_from(&current->unsent, buffer, size);
    }
    if (current->ending) {
        return current->ending;
    }
    connection_defer(client, kind_of_piece(&self->source->answer), fill_piece, self);
    return 0;
}

static ssize_t read_answer(delivery *self, char *buffer, size_t size) {
    if (self->piece) {
        return read_piece(self, buffer, size);
    }
    if (self->source->answer.stream) {
        return read_rows(self->source, buffer, size);
    }
    return take_from(&self->source->answer.body, buffer, size);
}

static ssize_t on_read(void *context, uint64_t position, char *buffer, size_t size) {
    (void)position;
    delivery *self = context;
    self->has_begun = true;
    const ssize_t length = read_answer(self, buffer, size);
    if (length > 0) {
        connection *client = self->source->client;
        client->sent += (size_t)length;
        connection_count_progress(client, (size_t)length);
    }
    return length;
}

struct MHD_Response *delivery_response(delivery *self) {
    const api_reply *answer = &self->source->answer;
    if (answer->stream) {
        connection_begin_stream(self->source->client);
    }
    const uint64_t size = answer->stream ? MHD_SIZE_UNKNOWN : answer->body.length;
    return MHD_create_response_from_callback(size, BLOCK_SIZE, on_read, self, NULL);
}
