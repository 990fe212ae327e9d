#include "core/clock/rules.h"

enum { MOVE_COST = 10 };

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
    bool *cleared = budget_alloc(budget, clock->played.count ? clock->n : 0, sizeof *cleared);
    if (!cleared) {
        return RONDO_OUT_OF_MEMORY;
    }
    size_t legal = 0;
    for (; legal < clock->played.count && is_legal(clock, cleared, legal); legal++) {
        TRY(budget_spend(budget, MOVE_COST));
        cleared[clock->played.seats[legal]] = true;
    }
    budget_release(budget, cleared);
    *count = legal;
    return RONDO_OK;
}

rondo_status clock_check(const rondo_clock *clock, rondo_budget *budget, const void *result) {
    size_t legal = 0;
    TRY(rondo_clock_legal_moves(clock, budget, &legal));
    return result && legal == clock->played.count ? RONDO_OK : RONDO_INVALID;
}
