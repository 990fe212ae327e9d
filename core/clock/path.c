/* Following a million links one by one waits for memory a million times. So the path is cut at
 * evenly spaced seats, and the pieces are walked side by side: once to measure them, and once more,
 * when the place of each is known, to write them down. */
#include "core/clock/path.h"

/* Piece i begins at seat i * SPACING. One more piece, the last, begins at the start. */
enum { SPACING = 4096, MAX_PIECES = RONDO_CLOCK_MAX_SEATS / SPACING + 2 };

typedef struct {
    uint32_t seat;  /* the next to visit */
    uint32_t place; /* where it goes in the path */
} walker;

/* Advances each walker in turn until it meets another piece or the end. `path` may be NULL. */
static rondo_status walk(const clock_board *board, const uint32_t *successors, walker *walkers,
                         uint32_t count, uint32_t *path) {
    walker *active[MAX_PIECES];
    for (uint32_t i = 0; i < count; i++) {
        active[i] = &walkers[i];
    }
    while (count > 0) {
        TRY(clock_pay(board->meter, count));
        for (uint32_t i = count; i-- > 0;) {
            walker *self = active[i];
            if (path) {
                path[self->place] = self->seat;
            }
            *self = (walker){successors[self->seat], self->place + 1};
            if (self->seat >= CLOCK_NONE || self->seat % SPACING == 0) {
                active[i] = active[--count];
            }
        }
    }
    return RONDO_OK;
}

static rondo_status walk_in_pieces(const clock_board *board, const uint32_t *successors,
                                   uint32_t start, uint32_t *path) {
    /* Walk each piece from place 0, to learn its length and which piece follows it. */
    walker measured[MAX_PIECES];
    const uint32_t cuts = (board->n - 1) / SPACING + 1;
    for (uint32_t i = 0; i < cuts; i++) {
        measured[i] = (walker){i * SPACING, 0};
    }
    measured[cuts] = (walker){start, 0};
    TRY(walk(board, successors, measured, cuts + 1, NULL));

    /* Chain the pieces from the start, to learn where each goes in the path. */
    walker writers[MAX_PIECES];
    uint32_t count = 0;
    for (walker next = {start, 0}; next.seat < CLOCK_NONE; count++) {
        const uint32_t piece = count == 0 ? cuts : next.seat / SPACING;
        writers[count] = next;
        next = (walker){measured[piece].seat, next.place + measured[piece].place};
    }
    return walk(board, successors, writers, count, path);
}

/* One arc of the seat is linked. The other is dropped, so its target is the larger. */
static uint32_t successor(const clock_board *board, uint32_t seat) {
    const uint32_t *target = board->seats[seat].target;
    return target[0] < target[1] ? target[0] : target[1];
}

rondo_status clock_read_path(const clock_board *board, uint32_t start, uint32_t *path) {
    assert(board->links + 1 == board->n);
    const uint32_t end = board->seats[start].tail;
    if (board->n <= SPACING) {
        for (*path = start; *path != end; path++) {
            path[1] = successor(board, *path);
        }
        return clock_pay(board->meter, board->n);
    }
    uint32_t *successors;
    TRY(ALLOCATE(board->meter.budget, successors, board->n));
    for (uint32_t seat = 0; seat < board->n; seat++) {
        TRY(clock_pay(board->meter, 1));
        successors[seat] = seat == end ? CLOCK_NONE : successor(board, seat);
    }
    TRY(walk_in_pieces(board, successors, start, path));
    budget_release(board->meter.budget, successors);
    return RONDO_OK;
}
