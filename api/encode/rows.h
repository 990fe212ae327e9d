/* A trace is a run of typed rows. Each format is an encoder of the same rows, and learns their
 * shape from a table of columns. */
#ifndef API_ENCODE_ROWS_H
#define API_ENCODE_ROWS_H

#include "api/base/seating.h"
#include "api/encode/writer.h"

typedef enum {
    COLUMN_TURN, /* a rondo_int, as are the next four */
    COLUMN_SEAT, /* whose turn it is */
    COLUMN_OTHER_SEAT,
    COLUMN_HEADCOUNT, /* at most n */
    COLUMN_NUMBER,
    COLUMN_DIRECTION, /* a rondo_direction */
    COLUMN_BOOLEAN,   /* a bool */
    COLUMN_WORD,      /* a const char * of up to MAX_WORD_WIDTH letters, or NULL */
    COLUMN_NAME,      /* in no layout: an encoder adds it if the seats have names */
    COLUMN_SEAT_LIST, /* a const uint32_t *, whose length is a size_t. It is the last column. */
} column_kind;

enum { MAX_COLUMNS = 8, MAX_WORD_WIDTH = 5 };

typedef struct {
    const char *name;
    column_kind kind;
    size_t offset;
    size_t length_offset; /* of a COLUMN_SEAT_LIST */
} column;

#define COLUMN(row_type, member, its_kind)                                                         \
    { .name = #member, its_kind, offsetof(row_type, member) }
#define LIST_COLUMN(row_type, member, length)                                                      \
    { #member, COLUMN_SEAT_LIST, offsetof(row_type, member), offsetof(row_type, length) }

/* Every row begins with its rondo_int seat, which is all that `order` reads. */
typedef struct {
    size_t stride;                   /* from one row to the next in memory */
    column columns[MAX_COLUMNS + 1]; /* up to one with no name */
} row_layout;

/* The rows of one window as they are being written, and all that their encoder knows. */
typedef struct {
    const row_layout *layout;
    const seating *seats;
    size_t widths[MAX_COLUMNS]; /* of the widest value in each column */
    size_t seat_width;          /* of n, and so of any seat */
    size_t name_size;           /* of the longest name, escaped */
    size_t longest_list;        /* in seats; their bytes come on top of an encoder's `row_size` */
    rondo_window window;
    uint64_t written; /* rows so far */
    void *state;      /* the encoder's own, zeroed */
} listing;

/* Writes rows in one format. A stream sets aside its memory before the first byte is sent, so each
 * function has a bound. `row` writes at most `row_size` bytes, and its list. `begin` and `end` may
 * write a header and a ruled line, each as long as a row, and up to 4 KiB of words. */
typedef struct row_encoder {
    size_t state_size;
    size_t (*row_size)(const listing *self);
    void (*begin)(listing *self, writer *out); /* optional, as is `end` */
    void (*row)(listing *self, const void *row, writer *out);
    void (*end)(listing *self, writer *out);
    /* Writes as many of the rows as it can while `out` has room, and returns how many. An encoder
     * has this, or `row`, or both: `row` takes any that this leaves. */
    size_t (*run)(const listing *self, const char *rows, size_t count, writer *out);
} row_encoder;

/* Fills in the widths. */
void listing_measure(listing *self, rondo_int largest_number);
/* A row_size for any encoder that writes each column once, with at most its name. */
size_t listing_row_size(const listing *self);
/* A row_size for an encoder that writes the seat alone. */
size_t listing_seat_size(const listing *self);
/* A row_size for an encoder that writes the seat and its name. */
size_t listing_person_size(const listing *self);
/* A `run` that writes `separator` and the number of each seat. n must fit a word. */
size_t listing_write_seats(const listing *self, const char *rows, size_t count, char separator,
                           writer *out);

static inline rondo_int row_seat(const void *row) {
    return *(const rondo_int *)row;
}

typedef struct {
    const uint32_t *seats;
    size_t length;
} seat_list;

static inline seat_list row_list(const column *of, const void *row) {
    const char *bytes = row;
    return (seat_list){*(const uint32_t *const *)(bytes + of->offset),
                       *(const size_t *)(bytes + of->length_offset)};
}

/* The numbers of the seats, with spaces between. */
void write_list(writer *out, seat_list list, uint64_t base);

/* Any column but a list has a cell, which is a word if `is_word`, and else an integer. */
typedef struct {
    bool is_word;
    const char *word;
    rondo_int integer;
} cell;

static inline cell listing_cell(const listing *self, const column *of, const void *row,
                                int_slot *slot) {
    const void *member = (const char *)row + of->offset;
    switch (of->kind) {
    case COLUMN_SEAT:
    case COLUMN_OTHER_SEAT:
        return (cell){.integer = seat_number(self->seats, *(const rondo_int *)member, slot)};
    case COLUMN_DIRECTION:
        return (cell){true, .word = direction_word(*(const rondo_direction *)member)};
    case COLUMN_BOOLEAN:
        return (cell){true, .word = *(const bool *)member ? "true" : "false"};
    case COLUMN_WORD:
        return (cell){true, .word = *(const char *const *)member};
    default:
        return (cell){.integer = *(const rondo_int *)member};
    }
}

/* The cell with no quotes; a null is nothing. */
void write_cell(writer *out, cell content);

#endif
