/* librondo: what every puzzle shares.
 *
 * Seats are numbered clockwise from 0, and turns from 1. No function does I/O, keeps global state
 * or aborts on its input. Threads may work side by side, each with a budget of its own.
 *
 * A struct may gain members in a later release, and the soname then changes. Set members by name,
 * and leave the rest zero.
 *
 * Running out of memory is RONDO_OUT_OF_MEMORY, with one exception. GMP holds a few kilobytes of
 * scratch numbers, and aborts the process if malloc itself fails for them. Those bytes are asked
 * of the budget first, so a `reserve` hook that refuses in time prevents it. */
#ifndef RONDO_COMMON_H
#define RONDO_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define RONDO_API extern "C" __attribute__((visibility("default")))
#else
#define RONDO_API __attribute__((visibility("default")))
#endif

typedef enum {
    RONDO_OK,
    RONDO_IMPOSSIBLE,    /* proved: what was asked for does not exist */
    RONDO_INVALID,       /* an argument is outside its documented range */
    RONDO_TOO_LARGE,     /* past a stated limit, such as RONDO_MAX_DIGITS */
    RONDO_OUT_OF_WORK,   /* gave up, or did not begin; nothing is proved */
    RONDO_STOPPED,       /* the budget's stop function asked for it */
    RONDO_OUT_OF_MEMORY, /* malloc or the budget's reserve function refused */
} rondo_status;

/* Such as "out_of_work"; "unknown" for a value that is no status. */
RONDO_API const char *rondo_status_name(rondo_status status);
/* The release of the library that is linked, such as "2.0.0". */
RONDO_API const char *rondo_version(void);

typedef enum { RONDO_CLOCKWISE, RONDO_COUNTERCLOCKWISE } rondo_direction;

/* ---- Budgets ---- */

/* Limits the work of the calls it is passed to, and owns all that they return: lists, cursors and
 * large integers live until rondo_budget_free, and are never freed one by one. */
typedef struct rondo_budget rondo_budget;

/* Work is counted in steps, so it is the same on every machine. A unit is about a nanosecond. */
#define RONDO_DEFAULT_WORK UINT64_C(5000000000)

/* Each function may be NULL. */
typedef struct {
    bool (*stop)(void *context);                  /* polled every few thousand units */
    bool (*reserve)(void *context, size_t bytes); /* asked before each allocation */
    void (*release)(void *context, size_t bytes); /* told when reserved bytes come back */
    void *context;
} rondo_hooks;

/* `hooks` is copied, and may be NULL. Returns NULL when out of memory. */
RONDO_API rondo_budget *rondo_budget_new(uint64_t work, const rondo_hooks *hooks);
RONDO_API uint64_t rondo_budget_left(const rondo_budget *budget);
RONDO_API void rondo_budget_free(rondo_budget *budget);

/* ---- Integers ---- */

#define RONDO_MAX_DIGITS 1000

/* A natural number. Below 2^64 it is `word`, and `big` is NULL: write one as {.word = 41}.
 * From 2^64 up, `big` holds it and `word` is UINT64_MAX. */
typedef struct {
    uint64_t word;
    const struct rondo_big *big;
} rondo_int;

/* Holds any rondo_int in decimal, with its NUL. A result may be a little longer than any input. */
#define RONDO_INT_TEXT_SIZE 1088

/* Reads a string of decimal digits and nothing else. */
RONDO_API rondo_status rondo_int_parse(const char *digits, rondo_budget *budget, rondo_int *value);
/* Returns the length of the text. */
RONDO_API size_t rondo_int_format(rondo_int value, char text[RONDO_INT_TEXT_SIZE]);

/* ---- Traces ---- */

/* The turns offset + 1 to offset + count of a trace. */
typedef struct {
    rondo_int offset;
    uint64_t count;
    bool seats_only; /* only `seat` of each row is wanted, which can be much cheaper */
    bool counted;    /* each Josephus row also lists who counted; it does not go with seats_only */
} rondo_window;

#endif
