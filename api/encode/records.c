/* The two formats differ only in what stands between the values. So that is worked out once for a
 * trace, and one loop then writes the rows of any puzzle in either format. */
#include "api/encode/records.h"

#include <assert.h>

#include "api/encode/escape.h"
#include "api/encode/json.h"

/* Fixed text. It is copied with its padding, as a copy of known size needs no call. */
typedef struct {
    char bytes[32];
    size_t length;
} label;

/* How to write one column. */
typedef struct {
    column of;
    uint64_t base;  /* is added to its numbers */
    uint64_t bound; /* its numbers below this are written as digits alone */
    /* What stands before the value. A direction or a boolean has only two values, so it has a label
     * for each, which holds the value too. */
    label labels[2];
} part;

typedef struct {
    bool is_json;
    part parts[MAX_COLUMNS + 1]; /* the name comes on top */
    size_t part_count;
    size_t room; /* enough for any row, and for the padding after it */
} plan;

/* ---- Before and after the rows ---- */

static void make_label(const plan *self, column of, bool value, label *made) {
    const bool is_first = self->part_count == 0;
    writer out = writer_into(made->bytes, sizeof made->bytes);
    if (self->is_json) {
        write_string(&out, is_first ? "{" : ",");
        json_word(&out, of.name);
        write_char(&out, ':');
    } else if (!is_first) {
        write_char(&out, ',');
    }
    if (of.kind == COLUMN_BOOLEAN) {
        json_boolean(&out, value);
    } else if (of.kind == COLUMN_DIRECTION) {
        (self->is_json ? json_word : write_string)(&out, DIRECTION_WORDS[value]);
    }
    assert(out.status == RONDO_OK);
    made->length = out.length;
}

static void add_part(plan *self, part added) {
    make_label(self, added.of, false, &added.labels[0]);
    make_label(self, added.of, true, &added.labels[1]);
    self->parts[self->part_count++] = added;
}

static void make_plan(listing *rows, bool is_json, const writer *out) {
    plan *self = rows->state;
    self->is_json = is_json;
    self->room = listing_row_size(rows) + rows->longest_list * listing_seat_size(rows) +
                 sizeof(label) + DIGITS_ROOM;
    const uint64_t bound = is_json && out->integers == INTEGERS_STRING ? 0 : MAX_SAFE_INTEGER;
    for (const column *of = rows->layout->columns; of->name; of++) {
        const bool is_seat = of->kind == COLUMN_SEAT || of->kind == COLUMN_OTHER_SEAT;
        add_part(self, (part){*of, is_seat ? rows->seats->base : 0, .bound = bound});
        if (of->kind == COLUMN_SEAT && rows->seats->names) {
            add_part(self, (part){.of = {"name", .kind = COLUMN_NAME}});
        }
    }
}

static void begin_json(listing *self, writer *out) {
    make_plan(self, true, out);
    write_string(out, ",\"trace\":[");
}

static void end_json(listing *self, writer *out) {
    (void)self;
    write_char(out, ']');
}

static void begin_csv(listing *self, writer *out) {
    make_plan(self, false, out);
    const plan *way = self->state;
    for (size_t i = 0; i < way->part_count; i++) {
        write_string(out, way->parts[i].of.name);
        write_char(out, i + 1 < way->part_count ? ',' : '\n');
    }
}

/* ---- The rows ---- */

static void write_value(const listing *self, const column *of, const void *row, writer *out) {
    const bool is_json = ((const plan *)self->state)->is_json;
    if (of->kind == COLUMN_NAME) {
        (is_json ? json_string : write_for_csv)(out, self->seats->names[row_seat(row).word]);
    } else if (of->kind == COLUMN_SEAT_LIST && is_json) {
        const seat_list list = row_list(of, row);
        json_words(out, list.seats, list.length, self->seats->base);
    } else if (of->kind == COLUMN_SEAT_LIST) {
        write_list(out, row_list(of, row), self->seats->base);
    } else {
        int_slot slot;
        const cell content = listing_cell(self, of, row, &slot);
        if (!is_json) {
            write_cell(out, content);
        } else if (content.is_word) {
            json_word(out, content.word);
        } else {
            json_integer(out, content.integer);
        }
    }
}

static inline char *put_label(char *end, const label *fixed) {
    memcpy(end, fixed->bytes, sizeof fixed->bytes);
    return end + fixed->length;
}

/* This is most of the time of a trace, so the usual values are stored without the writer. */
static inline char *put_row(const listing *self, const char *row, char *end, writer *out) {
    const plan *way = self->state;
    for (const part *next = way->parts, *last = next + way->part_count; next < last; next++) {
        const column_kind kind = next->of.kind;
        const void *member = row + next->of.offset;
        if (kind <= COLUMN_NUMBER && ((const rondo_int *)member)->word < next->bound) {
            const uint64_t number = ((const rondo_int *)member)->word + next->base;
            end = put_label(end, next->labels);
            end += put_digits(end, number);
        } else if (kind == COLUMN_DIRECTION) {
            end = put_label(end, &next->labels[*(const rondo_direction *)member]);
        } else if (kind == COLUMN_BOOLEAN) {
            end = put_label(end, &next->labels[*(const bool *)member]);
        } else {
            out->length = (size_t)(put_label(end, next->labels) - out->bytes);
            write_value(self, &next->of, row, out);
            end = out->bytes + out->length;
        }
    }
    return end;
}

static size_t write_rows(const listing *self, const char *rows, size_t count, writer *out) {
    const plan *way = self->state;
    const bool is_json = way->is_json;
    assert(!out->budget); /* so its buffer stays where it is */
    count = word_min(count, (out->paid - out->length) / way->room);
    char *end = out->bytes + out->length;
    for (size_t i = 0; i < count; i++) {
        if (is_json && self->written + i > 0) {
            *end++ = ',';
        }
        end = put_row(self, rows + i * self->layout->stride, end, out);
        *end++ = is_json ? '}' : '\n';
    }
    out->length = (size_t)(end - out->bytes);
    return count;
}

const row_encoder JSON_TRACE = {sizeof(plan), listing_row_size, begin_json,
                                NULL,         end_json,         write_rows};
const row_encoder CSV_TRACE = {sizeof(plan), listing_row_size, begin_csv, NULL, NULL, write_rows};
