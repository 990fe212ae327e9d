#include "core/clock/starts.h"

#include <string.h>

#include "core/base/random.h"

/* The periods that divide n are the multiples of the least one. So begin with n, and divide by each
 * of its prime factors for as long as the values still repeat. */
static rondo_status find_period(const rondo_clock *clock, rondo_budget *budget, uint32_t *period) {
    const uint32_t *values = clock->values;
    *period = (uint32_t)clock->n;
    if (clock->played.count > 0) {
        return RONDO_OK;
    }
    for (uint32_t factor = 2, unfactored = *period; unfactored > 1; factor++) {
        if (factor * factor > unfactored) {
            factor = unfactored;
        }
        for (; unfactored % factor == 0; unfactored /= factor) {
            const uint32_t shorter = *period / factor;
            TRY(budget_spend(budget, *period / CLOCK_VALUES_COMPARED_PER_UNIT));
            if (memcmp(values, values + shorter, (*period - shorter) * sizeof *values) == 0) {
                *period = shorter;
            }
        }
    }
    return RONDO_OK;
}

/* After a move, the search starts from the last seat played. Before, the start is in the tree if
 * there is one, and else anywhere; those candidates overwrite the front of `forest->preorder`. */
static rondo_seats list_candidates(const rondo_clock *clock, clock_forest *forest,
                                   uint32_t period) {
    if (clock->played.count > 0) {
        return (rondo_seats){&clock->played.seats[clock->played.count - 1], 1};
    }
    assert(forest->tree_count <= 1);
    clock_range places = {0, forest->size};
    if (forest->tree_count == 1) {
        places = forest->trees[0];
    }
    size_t count = 0;
    for (uint32_t place = places.from; place < places.to; place++) {
        if (forest->preorder[place] < period) {
            forest->preorder[count++] = forest->preorder[place];
        }
    }
    return (rondo_seats){forest->preorder, count};
}

rondo_status clock_starts_open(clock_starts *starts, clock_board *board, const rondo_clock *clock,
                               clock_forest *forest) {
    TRY(find_period(clock, board->meter.budget, &starts->period));
    const rondo_seats candidates = list_candidates(clock, forest, starts->period);
    board->starts = (clock_range){0, (uint32_t)candidates.count};
    starts->seats = candidates.seats;
    for (uint32_t rank = 0; rank < candidates.count; rank++) {
        TRY(clock_pay(board->meter, 1));
        board->seats[candidates.seats[rank]].rank = rank;
    }
    for (uint32_t seat = 0; seat < board->n; seat++) {
        TRY(clock_pay(board->meter, 1));
        clock_board_require_entry(board, seat);
    }
    bool stuck = false;
    TRY(clock_board_propagate(board, &stuck));
    starts->all = (clock_half){.kept = board->starts, .trail_length = board->trail_length};
    starts->untried[0] = starts->all;
    starts->untried_count = candidates.count > 0 && !stuck;
    return RONDO_OK;
}

rondo_status clock_starts_rewind(clock_starts *starts, clock_board *board) {
    starts->untried[0] = starts->all;
    starts->untried_count = 1;
    board->starts = starts->all.kept;
    return clock_board_undo(board, starts->all.trail_length);
}

static rondo_status narrow(const clock_starts *starts, clock_board *board, clock_half half,
                           bool *stuck) {
    TRY(clock_board_undo(board, half.trail_length));
    board->starts = half.kept;
    for (uint32_t rank = half.ruled_out.from; rank < half.ruled_out.to; rank++) {
        TRY(clock_pay(board->meter, 1));
        clock_board_require_entry(board, starts->seats[rank]);
    }
    return clock_board_propagate(board, stuck);
}

static void halve(clock_starts *starts, const clock_board *board, bool upper_first) {
    assert(starts->untried_count + 2 <= CLOCK_MAX_HALVINGS + 1);
    const uint32_t middle = board->starts.from + clock_range_size(board->starts) / 2;
    const clock_range halves[] = {{board->starts.from, middle}, {middle, board->starts.to}};
    const clock_range first = halves[upper_first];
    const clock_range second = halves[!upper_first];
    starts->untried[starts->untried_count++] = (clock_half){second, first, board->trail_length};
    starts->untried[starts->untried_count++] = (clock_half){first, second, board->trail_length};
}

rondo_status clock_starts_next(clock_starts *starts, clock_board *board, uint64_t *random,
                               uint32_t *start) {
    assert(starts->untried_count > 0);
    bool stuck = false;
    *start = CLOCK_NONE;
    TRY(narrow(starts, board, starts->untried[--starts->untried_count], &stuck));
    if (stuck) {
        return RONDO_OK;
    }
    if (clock_range_size(board->starts) == 1) {
        *start = starts->seats[board->starts.from];
    } else {
        halve(starts, board, random && random_below(random, 2));
    }
    return RONDO_OK;
}
