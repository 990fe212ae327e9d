#include "tests/core/models/clock_checker.h"

#include <stdlib.h>

#include "tests/core/models/clock_model.h"

enum { EVERY_SET_UP_TO = 12 };
enum { CLEARED = 1, LAST = 2, IN_SEATS = 4, IN_FROM = 8 };

static uint8_t *new_flags(size_t n) {
    uint8_t *flags = calloc(n, 1);
    if (!flags) {
        abort();
    }
    return flags;
}

/* ---- Paths ---- */

static const char *move_fault(const rondo_clock *clock, const uint32_t *path, size_t move,
                              const uint8_t *cleared) {
    if (path[move] >= clock->n || cleared[path[move]]) {
        return "a pick is not an uncleared seat";
    }
    if (move < clock->played.count && path[move] != clock->played.seats[move]) {
        return "the path does not begin as played";
    }
    if (move > 0 && path[move] != clock_model_hand(clock, path[move - 1], 0) &&
        path[move] != clock_model_hand(clock, path[move - 1], 1)) {
        return "a pick is under neither hand";
    }
    return NULL;
}

const char *clock_path_fault(const rondo_clock *clock, const uint32_t *path) {
    uint8_t *cleared = new_flags(clock->n);
    const char *fault = NULL;
    for (size_t move = 0; move < clock->n; move++) {
        fault = move_fault(clock, path, move, cleared);
        if (fault) {
            break;
        }
        cleared[path[move]] = true;
    }
    free(cleared);
    return fault;
}

/* ---- Evidence ---- */

/* How the hands that count lie towards the seats flagged IN_SEATS. */
typedef struct {
    size_t seats, cleared, feeders, misnamed_feeders, crossings, uncleared_outside;
} tally;

static void tally_seat(const rondo_clock *clock, const uint8_t *flags, uint32_t seat, tally *sum) {
    const bool inside = flags[seat] & IN_SEATS;
    const bool points = !(flags[seat] & CLEARED) || (flags[seat] & LAST);
    bool feeds = false;
    for (int hand = 0; points && hand < 2; hand++) {
        const uint32_t target = clock_model_hand(clock, seat, hand);
        if (target != seat && !(flags[target] & CLEARED)) {
            feeds |= (flags[target] & IN_SEATS) != 0;
            sum->crossings += inside != ((flags[target] & IN_SEATS) != 0);
        }
    }
    sum->seats += inside;
    sum->cleared += inside && (flags[seat] & CLEARED);
    sum->feeders += feeds;
    sum->misnamed_feeders += feeds != ((flags[seat] & IN_FROM) != 0);
    sum->uncleared_outside += !inside && !(flags[seat] & CLEARED);
}

static tally tally_all(const rondo_clock *clock, const uint8_t *flags) {
    tally sum = {0};
    for (uint32_t seat = 0; seat < clock->n; seat++) {
        tally_seat(clock, flags, seat, &sum);
    }
    return sum;
}

static bool is_dead_end(const rondo_clock *clock, const uint8_t *flags, tally sum) {
    if (clock->played.count == 0 || sum.uncleared_outside == 0) {
        return false;
    }
    const uint32_t last = clock->played.seats[clock->played.count - 1];
    const uint32_t left = clock_model_hand(clock, last, 0);
    const uint32_t right = clock_model_hand(clock, last, 1);
    return (flags[left] & flags[right] & IN_SEATS) && sum.cleared == sum.seats &&
           sum.seats == (left == right ? 1 : 2);
}

/* The simplest reason that the seats flagged IN_SEATS prove. */
static rondo_clock_reason proved(const rondo_clock *clock, const uint8_t *flags, tally sum) {
    const size_t short_by = clock->played.count ? 1 : 2;
    if (is_dead_end(clock, flags, sum)) {
        return RONDO_CLOCK_DEAD_END;
    }
    if (sum.seats == 0 || sum.cleared > 0) {
        return RONDO_CLOCK_EXHAUSTED;
    }
    if (sum.feeders + short_by <= sum.seats) {
        return sum.feeders == 0 ? RONDO_CLOCK_UNREACHABLE : RONDO_CLOCK_BOTTLENECK;
    }
    return sum.crossings == 0 && sum.seats < clock->n ? RONDO_CLOCK_SPLIT : RONDO_CLOCK_EXHAUSTED;
}

static bool flag_ascending(rondo_seats list, size_t n, uint8_t flag, uint8_t *flags) {
    for (size_t i = 0; i < list.count; i++) {
        if (list.seats[i] >= n || (i > 0 && list.seats[i] <= list.seats[i - 1])) {
            return false;
        }
        flags[list.seats[i]] |= flag;
    }
    return true;
}

static bool has_better_evidence(const rondo_clock *clock, const rondo_clock_answer *answer,
                                uint8_t *flags) {
    for (unsigned set = 1; set < 1U << clock->n; set++) {
        const size_t size = (size_t)__builtin_popcount(set);
        if (answer->reason <= RONDO_CLOCK_UNREACHABLE && size > 2) {
            continue; /* only a dead end is simpler, and no larger set shows one */
        }
        for (size_t seat = 0; seat < clock->n; seat++) {
            flags[seat] = (uint8_t)((flags[seat] & ~IN_SEATS) | (set >> seat & 1 ? IN_SEATS : 0));
        }
        const rondo_clock_reason reason = proved(clock, flags, tally_all(clock, flags));
        const bool smaller = reason != RONDO_CLOCK_UNREACHABLE && size < answer->seats.count;
        if (reason < answer->reason || (reason == answer->reason && smaller)) {
            return true;
        }
    }
    return false;
}

static bool omits_an_unreachable_seat(const rondo_clock *clock, size_t named, uint8_t *flags) {
    bool omits = false;
    for (size_t seat = 0; seat < clock->n && named < 13 && !omits; seat++) {
        if (!(flags[seat] & (IN_SEATS | CLEARED))) {
            flags[seat] |= IN_SEATS;
            omits = proved(clock, flags, tally_all(clock, flags)) == RONDO_CLOCK_UNREACHABLE;
            flags[seat] &= (uint8_t)~IN_SEATS;
        }
    }
    return omits;
}

static const char *evidence_fault(const rondo_clock *clock, const rondo_clock_answer *answer,
                                  uint8_t *flags) {
    for (size_t move = 0; move < clock->played.count; move++) {
        flags[clock->played.seats[move]] =
            move + 1 < clock->played.count ? CLEARED : CLEARED | LAST;
    }
    if (!flag_ascending(answer->seats, clock->n, IN_SEATS, flags) ||
        !flag_ascending(answer->from, clock->n, IN_FROM, flags)) {
        return "the evidence is not seats in ascending order";
    }
    const tally sum = tally_all(clock, flags);
    if (proved(clock, flags, sum) != answer->reason) {
        return "the evidence does not prove the reason";
    }
    if (answer->reason == RONDO_CLOCK_BOTTLENECK ? sum.misnamed_feeders : answer->from.count) {
        return "`from` is wrong";
    }
    if (answer->reason == RONDO_CLOCK_EXHAUSTED && answer->seats.count) {
        return "a search leaves no evidence";
    }
    if (clock->n <= EVERY_SET_UP_TO && answer->reason == RONDO_CLOCK_UNREACHABLE &&
        omits_an_unreachable_seat(clock, answer->seats.count, flags)) {
        return "an unreachable seat is not named";
    }
    if (clock->n <= EVERY_SET_UP_TO && has_better_evidence(clock, answer, flags)) {
        return "there is a simpler reason, or smaller evidence";
    }
    return NULL;
}

const char *clock_answer_fault(const rondo_clock *clock, const rondo_clock_answer *answer) {
    if (answer->path) {
        return clock_path_fault(clock, answer->path);
    }
    uint8_t *flags = new_flags(clock->n);
    const char *fault = evidence_fault(clock, answer, flags);
    free(flags);
    return fault;
}
