#include "core/clock/obstacles.h"

#include "core/clock/groups.h"

/* Each mark_ function marks nothing unless it finds its obstacle. */

static bool mark_dead_end(const rondo_clock *clock, const clock_board *board, bool *marked) {
    if (clock->played.count == 0 || clock->played.count == clock->n) {
        return false;
    }
    const rondo_clock_hands hands = clock_hands(clock, clock_last_played(clock));
    const bool found = board->seats[hands.left].entered && board->seats[hands.right].entered;
    marked[hands.left] = marked[hands.right] = found;
    return found;
}

static bool mark_unreachable(const clock_board *board, size_t needed, bool *marked) {
    uint32_t seats[2];
    size_t count = 0;
    for (uint32_t seat = 0; seat < board->n && count < needed; seat++) {
        if (board->seats[seat].ways_in.count == 0 && !board->seats[seat].entered) {
            seats[count++] = seat;
        }
    }
    for (size_t i = 0; count == needed && i < count; i++) {
        marked[seats[i]] = true;
    }
    return count == needed;
}

/* Only a whole tree has fewer edges than vertices, so no bottleneck is smaller than these. */
static bool mark_bottleneck(const clock_forest *forest, size_t needed, bool *marked) {
    for (size_t i = 0; forest->tree_count >= needed && i < needed; i++) {
        for (uint32_t place = forest->trees[i].from; place < forest->trees[i].to; place++) {
            marked[forest->preorder[place]] = true;
        }
    }
    return forest->tree_count >= needed;
}

static rondo_status find_reason(const rondo_clock *clock, const clock_board *board,
                                clock_forest *forest, bool *marked, rondo_clock_reason *reason) {
    /* Before the first pick, one seat can do without a way in. */
    const size_t needed = clock->played.count ? 1 : 2;
    if (mark_dead_end(clock, board, marked)) {
        *reason = RONDO_CLOCK_DEAD_END;
        return RONDO_OK;
    }
    if (mark_unreachable(board, needed, marked)) {
        *reason = RONDO_CLOCK_UNREACHABLE;
        return RONDO_OK;
    }
    TRY(clock_forest_grow(forest, board));
    if (mark_bottleneck(forest, needed, marked)) {
        *reason = RONDO_CLOCK_BOTTLENECK;
        return RONDO_OK;
    }
    bool split = false;
    TRY(clock_mark_cut_off_group(board, marked, &split));
    *reason = split ? RONDO_CLOCK_SPLIT : RONDO_CLOCK_EXHAUSTED;
    return RONDO_OK;
}

rondo_status clock_find_obstacle(const rondo_clock *clock, const clock_board *board,
                                 clock_forest *forest, clock_obstacle *obstacle) {
    obstacle->marked = budget_alloc(board->budget, board->n, sizeof *obstacle->marked);
    if (!obstacle->marked) {
        return RONDO_OUT_OF_MEMORY;
    }
    return find_reason(clock, board, forest, obstacle->marked, &obstacle->reason);
}

static bool points_into(const clock_seat *seat, const bool *marked) {
    return (seat->target[0] != CLOCK_NONE && marked[seat->target[0]]) ||
           (seat->target[1] != CLOCK_NONE && marked[seat->target[1]]);
}

static rondo_status list_feeders(const clock_board *board, const bool *marked, rondo_seats *from) {
    bool *feeds = budget_alloc(board->budget, board->n, sizeof *feeds);
    if (!feeds) {
        return RONDO_OUT_OF_MEMORY;
    }
    for (uint32_t seat = 0; seat < board->n; seat++) {
        TRY(clock_pay(board, 1));
        feeds[seat] = points_into(&board->seats[seat], marked);
    }
    TRY(clock_list_marked(feeds, board->n, board->budget, from));
    budget_release(board->budget, feeds);
    return RONDO_OK;
}

rondo_status clock_explain(const clock_obstacle *obstacle, const clock_board *board,
                           rondo_clock_answer *answer) {
    answer->reason = obstacle->reason;
    TRY(clock_list_marked(obstacle->marked, board->n, board->budget, &answer->seats));
    return obstacle->reason == RONDO_CLOCK_BOTTLENECK
               ? list_feeders(board, obstacle->marked, &answer->from)
               : RONDO_OK;
}
