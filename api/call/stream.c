#include "api/call/call.h"

#include <assert.h>

#include "api/base/limits.h"
#include "api/base/prices.h"
#include "api/call/route.h"

const char STREAM_CHEAPER[] =
    "Most of it is for the rows: ask for fewer with limit, for an earlier "
    "offset, or for order without trace.";

enum {
    PIECE_SIZE = 16384,      /* rows are encoded so many bytes at a time */
    HEADER_SIZE = 4096,      /* see row_encoder */
    WORK_PER_READ = 2000000, /* a read returns after this much, with what it has */
};

typedef struct {
    const row_encoder *encoder;
    table table;
    void *cursor;
} section;

struct api_stream {
    const call *question;
    rondo_int total;     /* rows of the whole trace */
    section sections[2]; /* the order, the trace, or both */
    size_t section_count;
    uint64_t bytes;    /* an upper bound for all rows */
    uint64_t row_size; /* and for one */
    uint64_t cursor_work, encoder_work;

    size_t current; /* one more than section_count at the end */
    bool begun;
    const char *rows; /* lent by the cursor, and not yet encoded */
    size_t row_count;
    writer piece;
    size_t sent; /* of the piece */
};

/* ---- Before the first byte ---- */

static rondo_status find_window(const call *question, rondo_int total, rondo_window *window) {
    const view *shown = &question->view;
    int_slot slot;
    const bool past_end = int_compare(shown->offset, total) >= 0;
    *window = (rondo_window){
        .offset = past_end ? int_of(0) : shown->offset,
        .count = past_end ? 0 : word_min(shown->limit, int_sub(total, shown->offset, &slot).word),
    };
    if (window->count > MAX_ROWS) {
        return REFUSE_LIMIT(question->problem, "limit", MAX_ROWS,
                            "One reply holds at most %d rows, and this trace has %s. Page through "
                            "it with offset and limit.",
                            MAX_ROWS, excerpt_of_int(total).string);
    }
    return RONDO_OK;
}

static const row_encoder *choose_encoder(const call *question, rondo_window window) {
    const format *style = question->view.format;
    if (window.seats_only) {
        return style->order;
    }
    const row_encoder *own = NULL;
    if (style->trace == &TEXT_TRACE && question->trace->text_encoder) {
        own = question->trace->text_encoder(question, window);
    }
    return own ? own : style->trace;
}

static void add_section(api_stream *self, rondo_window window, trace_extent extent) {
    const call *question = self->question;
    section *added = &self->sections[self->section_count++];
    added->encoder = choose_encoder(question, window);
    added->table =
        (table){&question->trace->layout, &question->seats, question->state, .window = window};
    table_measure(&added->table, extent.largest);

    const uint64_t row_size = added->encoder->row_size(&added->table);
    const bool big = question->seats.n.big || extent.largest.big || window.offset.big;
    self->row_size = word_max(self->row_size, row_size);
    self->bytes += row_size * window.count;
    uint64_t row_work = row_size * (big ? WORK_PER_BIG_ROW_BYTE : 1);
    if (added->encoder != &JSON_ORDER) {
        row_work += added->table.name_size * WORK_PER_NAME_BYTE;
    }
    self->encoder_work += row_work * window.count;
    if (window.count > 0) {
        self->cursor_work =
            saturating_add(self->cursor_work, question->trace->cost(question, window));
    }
}

static rondo_status plan(api_stream *self, const call *question) {
    const trace_extent extent = question->trace->extent(question);
    rondo_window window;
    TRY(find_window(question, extent.rows, &window));
    self->question = question;
    self->total = extent.rows;
    if (question->view.order) {
        add_section(self, (rondo_window){window.offset, window.count, true}, extent);
    }
    if (question->view.trace) {
        add_section(self, window, extent);
    }
    if (self->bytes > MAX_REPLY_BYTES) {
        return REFUSE_LIMIT(
            question->problem, "limit", MAX_REPLY_BYTES,
            "These rows could pass 2 GiB. Page through them with offset and a limit "
            "of %zu.",
            (size_t)(MAX_REPLY_BYTES / (self->row_size * self->section_count)));
    }
    return RONDO_OK;
}

rondo_status stream_cost(const call *question, uint64_t *cost) {
    if (call_has_rows(question)) {
        api_stream draft = {0};
        TRY(plan(&draft, question));
        *cost = saturating_add(draft.cursor_work, draft.encoder_work);
    }
    return RONDO_OK;
}

static rondo_status open_section(const call *question, section *self) {
    self->table.state = budget_alloc(question->budget, 1, self->encoder->state_size);
    if (!self->table.state) {
        return RONDO_OUT_OF_MEMORY;
    }
    if (self->table.window.count == 0) {
        return RONDO_OK;
    }
    return question->trace->open(question, self->table.window, &self->cursor);
}

/* Opens the cursors of a planned stream, and says which rows they will give. */
static rondo_status open_sections(api_stream *self, writer *out) {
    const call *question = self->question;
    for (size_t i = 0; i < self->section_count; i++) {
        TRY(open_section(question, &self->sections[i]));
    }
    const format *style = question->view.format;
    if (style->write_window) {
        style->write_window(question, self->sections[0].table.window.count, self->total, out);
    }
    return out->status;
}

rondo_status stream_open(const call *question, writer *head, api_reply *reply) {
    TRY(head->status);
    api_stream *self = budget_alloc(question->budget, 1, sizeof *self);
    if (!self) {
        return RONDO_OUT_OF_MEMORY;
    }
    TRY(plan(self, question));
    TRY(budget_charge(question->budget, self->encoder_work));
    TRY(open_sections(self, head));
    writer_room(head, PIECE_SIZE + 2 * self->row_size + HEADER_SIZE);
    TRY(head->status);

    self->piece = *head;
    self->piece.budget = NULL;
    reply->stream = self;
    reply->known_work = saturating_add(self->cursor_work, self->encoder_work);
    return RONDO_OK;
}

/* ---- Reading ---- */

/* Encodes lent rows until they run out, or about PIECE_SIZE bytes have been added. */
static void encode_rows(api_stream *self, section *current, writer *out) {
    const row_encoder *encoder = current->encoder;
    table *rows = &current->table;
    const size_t enough = out->length + PIECE_SIZE;
    while (self->row_count > 0 && out->length < enough) {
        size_t done = encoder->run ? encoder->run(rows, self->rows, self->row_count, out) : 0;
        if (done == 0) {
            encoder->row(rows, self->rows, out);
            done = 1;
        }
        rows->written += done;
        self->rows += done * rows->layout->stride;
        self->row_count -= done;
    }
}

/* Takes one step through the current section: its beginning, some rows, or its end. */
static rondo_status encode_section(api_stream *self, writer *out) {
    section *current = &self->sections[self->current];
    assert(current->table.written <= current->table.window.count);
    if (!self->begun) {
        if (current->encoder->begin) {
            current->encoder->begin(&current->table, out);
        }
        self->begun = true;
    } else if (current->table.written == current->table.window.count) {
        if (current->encoder->end) {
            current->encoder->end(&current->table, out);
        }
        self->begun = false;
        self->current++;
    } else if (self->row_count > 0) {
        const size_t before = out->length;
        encode_rows(self, current, out);
        if (!out->budget) { /* a writer that has one reports its own progress */
            TRY(budget_progress(self->question->budget, out->length - before));
        }
    } else {
        const void *rows;
        TRY(self->question->trace->next(current->cursor, &rows, &self->row_count));
        self->rows = rows;
    }
    return out->status;
}

rondo_status stream_write_rows(const call *question, writer *out) {
    api_stream self = {0};
    TRY(plan(&self, question));
    TRY(open_sections(&self, out));
    while (self.current < self.section_count) {
        TRY(encode_section(&self, out));
    }
    return RONDO_OK;
}

/* Replaces the piece that was sent with the next, which may be empty. */
static rondo_status encode_piece(api_stream *self) {
    self->piece.length = self->sent = 0;
    if (self->current < self->section_count) {
        const rondo_status status = encode_section(self, &self->piece);
        assert(status != API_WRITER_FULL); /* stream_open made room for any step */
        return status;
    }
    write_string(&self->piece, self->question->view.format->ending);
    self->current++;
    return RONDO_OK;
}

rondo_status api_stream_read(api_stream *stream, char *buffer, size_t size, size_t *length) {
    rondo_budget *budget = stream->question->budget;
    const uint64_t enough = budget->progress + WORK_PER_READ;
    for (*length = 0; *length < size;) {
        const size_t taken = word_min(size - *length, stream->piece.length - stream->sent);
        if (taken > 0) {
            memcpy(buffer + *length, stream->piece.bytes + stream->sent, taken);
            *length += taken;
            stream->sent += taken;
        } else if (stream->current > stream->section_count ||
                   (*length > 0 && budget->progress >= enough)) {
            break;
        } else {
            TRY(encode_piece(stream));
        }
    }
    return RONDO_OK;
}
