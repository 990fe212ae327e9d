#include "api/call/stream.h"

#include <assert.h>

#include "api/base/limits.h"
#include "api/base/prices.h"
#include "api/call/format.h"
#include "api/encode/json.h"
#include "api/encode/prose.h"

enum {
    PIECE_SIZE = 16384,      /* rows are encoded so many bytes at a time */
    HEADER_SIZE = 4096,      /* what a row_encoder may add to its first and last lines */
    ROWS_PER_STEP = 128,     /* a cursor finds up to so many costly rows at once */
    WORK_PER_READ = 2000000, /* a read returns after this much, with what it has */
};

typedef struct {
    const row_encoder *encoder;
    listing listing;
    void *cursor;
} section;

struct api_stream {
    const call *asked;
    rondo_int total;     /* rows of the whole trace */
    section sections[2]; /* the order, the trace, or both */
    size_t section_count;
    uint64_t bytes;     /* an upper bound for all rows */
    uint64_t row_bytes; /* an upper bound for one row */
    uint64_t cursor_work, encoder_work;

    size_t current; /* one more than section_count at the end */
    bool begun;
    const char *rows; /* lent by the cursor, and not yet encoded */
    size_t row_count;
    writer piece;
    size_t sent; /* of the piece */
};

/* ---- Before the first byte ---- */

static rondo_status find_window(const call *asked, rondo_int total, rondo_window *window) {
    const view *shown = &asked->view;
    int_slot slot;
    const bool past_end = int_compare(shown->offset, total) >= 0;
    *window = (rondo_window){
        .offset = past_end ? int_of(0) : shown->offset,
        .count = past_end ? 0 : word_min(shown->limit, int_sub(total, shown->offset, &slot).word),
    };
    if (window->count > MAX_ROWS) {
        return REFUSE_LIMIT(asked->problem, "limit", MAX_ROWS,
                            "One reply holds at most %d rows, and this trace has %s. Page through "
                            "it with offset and limit.",
                            MAX_ROWS, excerpt_of_int(total).string);
    }
    return RONDO_OK;
}

static const row_encoder *choose_encoder(const call *asked, rondo_window window) {
    const format *style = asked->view.format;
    if (window.seats_only) {
        return style->order;
    }
    const row_encoder *own = NULL;
    if (style->trace == &TEXT_TRACE && asked->trace->text_encoder) {
        own = asked->trace->text_encoder(asked, window);
    }
    return own ? own : style->trace;
}

static void add_section(api_stream *self, rondo_window window, trace_extent extent) {
    const call *asked = self->asked;
    section *added = &self->sections[self->section_count++];
    added->encoder = choose_encoder(asked, window);
    added->listing = (listing){&asked->trace->layout, &asked->seats, .window = window};
    if (asked->seats.names) {
        added->listing.name_size = argument_named(call_arguments(asked), "names")->name_size;
    }
    listing_measure(&added->listing, extent.largest);

    const uint64_t row_size = added->encoder->row_size(&added->listing);
    const bool big = asked->seats.n.big || extent.largest.big || window.offset.big;
    /* Any one list may be as long as the circle, but there is a limit on all of them together. */
    const uint64_t longest_list = window.seats_only ? 0 : added->listing.longest_list;
    const uint64_t listed = word_min(longest_list * window.count, asked->trace->most_listed);
    const uint64_t seat_size = listing_seat_size(&added->listing);
    self->row_bytes = word_max(self->row_bytes, row_size + longest_list * seat_size);
    self->bytes += row_size * window.count + listed * seat_size;
    uint64_t row_work = row_size * (big ? WORK_PER_BIG_ROW_BYTE : 1);
    if (added->encoder != &JSON_ORDER) {
        row_work += added->listing.name_size * WORK_PER_NAME_BYTE;
    }
    self->encoder_work += row_work * window.count + listed * seat_size;
    if (window.count > 0) {
        self->cursor_work = saturating_add(self->cursor_work, asked->trace->cost(asked, window));
    }
}

static rondo_status plan(api_stream *self, const call *asked) {
    const trace_extent extent = asked->trace->extent(asked);
    rondo_window window;
    TRY(find_window(asked, extent.rows, &window));
    self->asked = asked;
    self->total = extent.rows;
    if (asked->view.order) {
        add_section(self, (rondo_window){window.offset, window.count, .seats_only = true}, extent);
    }
    if (asked->view.trace) {
        add_section(self, window, extent);
    }
    if (self->bytes > MAX_REPLY_BYTES) {
        return REFUSE_LIMIT(
            asked->problem, "limit", MAX_REPLY_BYTES,
            "These rows could pass 2 GiB. Page through them with offset and a limit "
            "of %zu.",
            (size_t)(MAX_REPLY_BYTES / (self->row_bytes * self->section_count)));
    }
    return RONDO_OK;
}

rondo_status stream_cost(const call *asked, uint64_t *cost) {
    if (call_has_rows(asked)) {
        api_stream draft = {0};
        TRY(plan(&draft, asked));
        *cost = saturating_add(draft.cursor_work, draft.encoder_work);
    }
    return RONDO_OK;
}

static rondo_status open_section(const call *asked, section *self) {
    char *state;
    TRY(ALLOCATE(asked->budget, state, self->encoder->state_size));
    self->listing.state = state;
    if (self->listing.window.count == 0) {
        return RONDO_OK;
    }
    return asked->trace->open(asked, self->listing.window, &self->cursor);
}

/* Opens the cursors of a planned stream, and says which rows they will give. */
static rondo_status open_sections(api_stream *self, writer *out) {
    const call *asked = self->asked;
    for (size_t i = 0; i < self->section_count; i++) {
        TRY(open_section(asked, &self->sections[i]));
    }
    const format *style = asked->view.format;
    if (style->write_window) {
        style->write_window(asked, self->sections[0].listing.window.count, self->total, out);
    }
    return out->status;
}

rondo_status stream_open(const call *asked, writer *head, api_reply *reply) {
    TRY(head->status);
    api_stream *self;
    TRY(ALLOCATE(asked->budget, self, 1));
    TRY(plan(self, asked));
    TRY(budget_charge(asked->budget, self->encoder_work));
    const uint64_t progress = asked->budget->progress;
    TRY(open_sections(self, head));
    writer_room(head, PIECE_SIZE + 2 * self->row_bytes + HEADER_SIZE);
    TRY(head->status);

    self->piece = *head;
    self->piece.budget = NULL;
    reply->stream = self;
    reply->known_work = saturating_add(self->cursor_work, self->encoder_work);
    /* A cursor goes to its window as it opens, and spreads the rest of its work over the rows. */
    const uint64_t opening = word_min(asked->budget->progress - progress, self->cursor_work);
    const uint64_t steps = self->sections[0].listing.window.count / ROWS_PER_STEP + 1;
    reply->step_work = (self->cursor_work - opening) / steps;
    return RONDO_OK;
}

/* ---- Reading ---- */

/* Encodes lent rows until they run out, or about PIECE_SIZE bytes have been added. */
static void encode_rows(api_stream *self, section *current, writer *out) {
    const row_encoder *encoder = current->encoder;
    listing *rows = &current->listing;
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
    assert(current->listing.written <= current->listing.window.count);
    if (!self->begun) {
        if (current->encoder->begin) {
            current->encoder->begin(&current->listing, out);
        }
        self->begun = true;
    } else if (current->listing.written == current->listing.window.count) {
        if (current->encoder->end) {
            current->encoder->end(&current->listing, out);
        }
        self->begun = false;
        self->current++;
    } else if (self->row_count > 0) {
        const size_t before = out->length;
        encode_rows(self, current, out);
        if (!out->budget) { /* a writer with a budget reports its own progress */
            TRY(budget_progress(self->asked->budget, out->length - before));
        }
    } else {
        const void *rows;
        TRY(self->asked->trace->next(current->cursor, &rows, &self->row_count));
        self->rows = rows;
    }
    return out->status;
}

rondo_status stream_write_rows(const call *asked, writer *out) {
    api_stream self = {0};
    TRY(plan(&self, asked));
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
    write_string(&self->piece, self->asked->view.format->ending);
    self->current++;
    return RONDO_OK;
}

rondo_status api_stream_read(api_stream *stream, char *buffer, size_t size, size_t *length) {
    rondo_budget *budget = stream->asked->budget;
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
