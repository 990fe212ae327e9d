#include "core/clock/groups.h"

typedef struct {
    uint32_t leader; /* the seat itself, or one nearer to the seat that stands for its group */
    uint32_t size;   /* of the group that it stands for */
} member;

static uint32_t group_of(member *members, uint32_t seat) {
    while (members[seat].leader != seat) {
        seat = members[seat].leader = members[members[seat].leader].leader;
    }
    return seat;
}

static void unite(member *members, uint32_t one, uint32_t other) {
    const uint32_t a = group_of(members, one);
    const uint32_t b = group_of(members, other);
    if (a != b) {
        const uint32_t larger = members[a].size >= members[b].size ? a : b;
        members[larger].size = members[a].size + members[b].size;
        members[a].leader = members[b].leader = larger;
    }
}

/* The last seat played is the only cleared one with arcs. Its group counts as larger than all. */
static rondo_status form_groups(const clock_board *board, member *members) {
    for (uint32_t seat = 0; seat < board->n; seat++) {
        members[seat] = (member){seat, board->seats[seat].entered ? board->n : 1};
    }
    for (clock_arc arc = 0; arc < 2 * board->n; arc++) {
        const uint32_t target = board->seats[arc / 2].target[arc % 2];
        TRY(clock_pay(board, 1));
        if (target != CLOCK_NONE) {
            unite(members, arc / 2, target);
        }
    }
    return RONDO_OK;
}

static uint32_t smallest_group(const member *members, uint32_t n) {
    uint32_t smallest = CLOCK_NONE;
    uint32_t least = n;
    for (uint32_t seat = 0; seat < n; seat++) {
        if (members[seat].leader == seat && members[seat].size < least) {
            smallest = seat;
            least = members[seat].size;
        }
    }
    return smallest;
}

rondo_status clock_mark_cut_off_group(const clock_board *board, bool *marked, bool *found) {
    member *members = budget_alloc(board->budget, board->n, sizeof *members);
    if (!members) {
        return RONDO_OUT_OF_MEMORY;
    }
    TRY(form_groups(board, members));
    const uint32_t smallest = smallest_group(members, board->n);
    *found = smallest != CLOCK_NONE;
    for (uint32_t seat = 0; *found && seat < board->n; seat++) {
        TRY(clock_pay(board, 1));
        marked[seat] = group_of(members, seat) == smallest;
    }
    budget_release(board->budget, members);
    return RONDO_OK;
}
