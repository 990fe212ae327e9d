#include "core/clock/groups.h"

/* Each seat has one word: another seat of its group, nearer to the one that leads it; or, for a
 * leader, LEADER plus the size of the group. */
#define LEADER CLOCK_NONE

static uint32_t leader_of(uint32_t *groups, uint32_t seat) {
    uint32_t leader = seat;
    while (groups[leader] < LEADER) {
        leader = groups[leader];
    }
    if (leader != seat) {
        groups[seat] = leader;
    }
    return leader;
}

/* The smaller group joins the larger, which keeps the way to a leader short. */
static uint32_t unite(uint32_t *groups, uint32_t leader, uint32_t other) {
    if (leader == other) {
        return leader;
    }
    const uint32_t larger = groups[leader] >= groups[other] ? leader : other;
    const uint32_t smaller = leader ^ other ^ larger;
    groups[larger] += groups[smaller] - LEADER;
    groups[smaller] = larger;
    return larger;
}

CLOCK_PREFETCHER void prefetch_groups(const uint32_t *groups, const clock_seat *seat) {
    for (int hand = 0; hand < 2; hand++) {
        __builtin_prefetch(&groups[seat[2 * CLOCK_LOOKAHEAD].target[hand] & ~CLOCK_NONE]);
        const uint32_t word = groups[seat[CLOCK_LOOKAHEAD].target[hand] & ~CLOCK_NONE];
        __builtin_prefetch(&groups[word < LEADER ? word : 0]);
    }
}

/* The last seat played is the only cleared one with arcs. Its group counts as larger than all. */
static rondo_status form_groups(const clock_board *board, uint32_t *groups) {
    for (uint32_t seat = 0; seat < board->n; seat++) {
        groups[seat] = LEADER + (board->seats[seat].entered ? board->n : 1);
    }
    for (uint32_t seat = 0; seat < board->n; seat++) {
        if (seat + 2 * CLOCK_LOOKAHEAD < board->n) {
            prefetch_groups(groups, &board->seats[seat]);
        }
        TRY(clock_pay(board, 2));
        uint32_t leader = leader_of(groups, seat);
        for (int hand = 0; hand < 2; hand++) {
            const uint32_t target = board->seats[seat].target[hand];
            leader = target == CLOCK_NONE ? leader : unite(groups, leader, leader_of(groups, target));
        }
    }
    return RONDO_OK;
}

static uint32_t smallest_group(const uint32_t *groups, uint32_t n) {
    uint32_t smallest = CLOCK_NONE;
    uint32_t least = LEADER + n;
    for (uint32_t seat = 0; seat < n; seat++) {
        if (groups[seat] >= LEADER && groups[seat] < least) {
            smallest = seat;
            least = groups[seat];
        }
    }
    return smallest;
}

rondo_status clock_mark_cut_off_group(const clock_board *board, bool *marked, bool *found) {
    uint32_t *groups = budget_alloc(board->budget, board->n, sizeof *groups);
    if (!groups) {
        return RONDO_OUT_OF_MEMORY;
    }
    TRY(form_groups(board, groups));
    const uint32_t smallest = smallest_group(groups, board->n);
    *found = smallest != CLOCK_NONE;
    for (uint32_t seat = 0; *found && seat < board->n; seat++) {
        TRY(clock_pay(board, 1));
        marked[seat] = leader_of(groups, seat) == smallest;
    }
    budget_release(board->budget, groups);
    return RONDO_OK;
}
