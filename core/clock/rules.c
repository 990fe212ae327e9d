#include "core/clock/rules.h"

rondo_clock_hands rondo_clock_hands_after(const rondo_clock *clock, uint32_t seat) {
    return clock_hands(clock, seat);
}

static bool is_well_formed(const rondo_clock *clock) {
    return clock && clock->n >= 1 && clock->n <= RONDO_CLOCK_MAX_SEATS && clock->values &&
           (clock->played.seats || clock->played.count == 0);
}

static bool is_legal(const rondo_clock *clock, const bool *cleared, size_t move) {
    const uint32_t seat = clock->played.seats[move];
    if (seat >= clock->n || cleared[seat]) {
        return false;
    }
    if (move == 0) {
        return true;
    }
    const rondo_clock_hands hands = clock_hands(clock, clock->played.seats[move - 1]);
    return seat == hands.left || seat == hands.right;
}

rondo_status rondo_clock_legal_moves(const rondo_clock *clock, rondo_budget *budget,
                                     size_t *count) {
    if (!is_well_formed(clock) || !budget || !count) {
        return RONDO_INVALID;
    }
    *count = 0;
    if (clock->played.count == 0) {
        return RONDO_OK;
    }
    bool *cleared;
    TRY(ALLOCATE(budget, cleared, clock->n));
    size_t legal = 0;
    for (; legal < clock->played.count && is_legal(clock, cleared, legal); legal++) {
        TRY(budget_spend(budget, CLOCK_MOVE_COST));
        cleared[clock->played.seats[legal]] = true;
    }
    budget_release(budget, cleared);
    *count = legal;
    return RONDO_OK;
}

rondo_status clock_check(const rondo_clock *clock, rondo_budget *budget, const void *result) {
    size_t legal = 0;
    TRY(rondo_clock_legal_moves(clock, budget, &legal));
    if (!result || legal < clock->played.count) {
        return RONDO_INVALID;
    }
    return RONDO_OK;
}

rondo_status clock_list_marked(const bool *marked, size_t n, rondo_budget *budget,
                               rondo_seats *list) {
    TRY(budget_spend(budget, CLOCK_SCAN_COST * n));
    size_t count = 0;
    for (size_t seat = 0; seat < n; seat++) {
        count += marked[seat];
    }
    uint32_t *seats;
    TRY(ALLOCATE(budget, seats, count));
    *list = (rondo_seats){seats, count};
    for (uint32_t seat = 0; seat < n; seat++) {
        if (marked[seat]) {
            *seats++ = seat;
        }
    }
    return RONDO_OK;
}
