/* One constant descriptor per route. The rest of this layer names no puzzle.
 *
 * A call goes through five steps, each with errors of its own: its fields are bound to the route's
 * parameters, `check` turns them into a puzzle, `measure` finds how long the game is, `cost` is
 * held against the budget, and `solve` runs. */
#ifndef API_CALL_ROUTE_H
#define API_CALL_ROUTE_H

#include "api/base/parameter.h"
#include "api/base/problem.h"
#include "api/base/warning.h"
#include "api/encode/rows.h"

typedef struct call call;

typedef struct {
    rondo_int rows;    /* of the whole trace. Until solved, a bound, which the limits apply to. */
    rondo_int largest; /* no COLUMN_NUMBER is larger, and no COLUMN_SEAT_LIST longer */
} trace_extent;

typedef struct {
    row_layout layout;
    trace_extent (*extent)(const call *self);
    uint64_t (*cost)(const call *self, rondo_window window);
    rondo_status (*open)(const call *self, rondo_window window, void **cursor);
    rondo_status (*next)(void *cursor, const void **rows, size_t *count);
    /* Optional: an encoder to use for `format=text` in place of the usual table; or NULL. */
    const row_encoder *(*text_encoder)(const call *self, rondo_window window);
    bool replays_answer;  /* the rows go through the answer step by step, so `solve` must run */
    bool takes_counted;   /* `check` picks other columns when the view has `counted` */
    uint64_t most_listed; /* the seats in a COLUMN_SEAT_LIST over all rows; `open` refuses more */
} trace_source;

/* Defines open_NAME and next_NAME for a trace_source, round the core's rondo_NAME_cursor. `open` is
 * the call that opens it, in terms of `self`, `window` and `&opened`. */
#define CURSOR_FUNCTIONS(name, open)                                                               \
    static rondo_status open_##name(const call *self, rondo_window window, void **cursor) {        \
        rondo_##name##_cursor *opened;                                                             \
        TRY(open);                                                                                 \
        *cursor = opened;                                                                          \
        return RONDO_OK;                                                                           \
    }                                                                                              \
    static rondo_status next_##name(void *cursor, const void **rows, size_t *count) {              \
        const rondo_##name##_row *lent;                                                            \
        TRY(rondo_##name##_next(cursor, &lent, count));                                            \
        *rows = lent;                                                                              \
        return RONDO_OK;                                                                           \
    }

/* Two parameters that do not go together, by their places in the table. One that is given its
 * default does not count, so that an echo can be posted back. */
typedef struct {
    size_t first, second;
} conflict;

enum { MAX_COMMANDS = 5 };

typedef struct {
    const char *path;
    const char *summary;                    /* what it answers, in one line */
    const char *example;                    /* a body that it takes */
    const char *commands[MAX_COMMANDS + 1]; /* examples for --help, the simplest first */
    const parameter *parameters;
    size_t parameter_count;
    const conflict *conflicts;
    size_t conflict_count;
    size_t state_size;

    rondo_status (*check)(call *self); /* runs no solver, as a batch may check a request twice */
    /* Optional: the solving that must come before the price. Until it has run, `cost` and the
     * trace's `extent` may be too low. */
    rondo_status (*measure)(call *self);
    uint64_t (*cost)(const call *self); /* NULL for a search, whose cost is not known */
    const char *cheaper;                /* advice for when the plainest call is too much work */
    /* It is not called if only rows are shown, and they do not need it. */
    rondo_status (*solve)(call *self);

    void (*write_json)(const call *self, writer *out); /* the members of `answer` */
    void (*write_text)(const call *self, writer *out);
    void (*write_plain)(const call *self, writer *out); /* without the last line break */
    void (*write_csv)(const call *self, writer *out);   /* only if the answer itself is a grid */
    const trace_source *trace;                          /* NULL if it has none */
} route;

/* /batch is a route too, but has no steps of its own. */
static inline bool route_is_puzzle(const route *self) {
    return self->check != NULL;
}

/* What the reply shows, and how. */
typedef struct {
    const struct format *format;
    integer_style integers;
    bool answer, order, trace; /* an answer that is not shown need not be found */
    bool counted;              /* each row of the trace says who counted */
    bool notes;                /* whether the warnings are in the body */
    const argument *question;  /* the PLAIN_QUESTION to show; NULL for the route's main answer */
    rondo_int offset;
    uint64_t limit;
} view;

/* One request to one route. It lives in the budget, like all that it points to. */
struct call {
    const route *route;
    rondo_budget *budget;
    problem *problem;            /* valid only until the reply is made */
    const char *example;         /* a request as this caller would write it, to show in errors */
    argument *arguments;         /* in the order of the route's parameters */
    const struct people *people; /* how `names` was read; or NULL */
    view view;

    /* These are for the route to fill in. */
    void *state;
    seating seats;
    const trace_source *trace; /* the route's, unless `check` picks one with other columns */
    const char *cheaper;       /* the route's, unless `check` has advice that fits this call */
    warning_list warnings;
    const rondo_int *shuffle_seed; /* NULL unless the people were seated at random */
    bool left_to_chance;
};

static inline argument_list call_arguments(const call *self) {
    return (argument_list){self->arguments, self->route->parameter_count};
}

#endif
