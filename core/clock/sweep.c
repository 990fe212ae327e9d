#include "core/clock/sweep.h"

#include <string.h>

/* Two slots hold imaginary segments, one before the start of the path and one after its end. So to
 * begin and to end are links like any other. */
enum { BEFORE_START, AFTER_END, SLOTS = 32, NO_SLOT = UINT8_MAX };
enum { LEFT, RIGHT, LAST, CHOICES };
enum { MAX_LAYER_WORDS = 1 << 19, MAX_HISTORY = 1 << 22 }; /* about 100 MB at the very most */

typedef uint32_t slot_set; /* a bit for each slot */

typedef struct clock_step {
    uint32_t tail;            /* of the segment that chooses */
    uint8_t slot;             /* of that segment */
    uint8_t targets[CHOICES]; /* the slot that each choice enters, or NO_SLOT */
    slot_set closed;          /* these can no longer be chosen after this step */
    slot_set may_start;       /* those of `closed` whose head is a possible start */
    slot_set freed;           /* these leave play after this step */
} step;

/* ends[slot] is the slot of the tail of the piece that this segment heads, or ENTERED if it heads
 * none. A free slot is a piece by itself. In a layer, each state is followed by its tally. */
typedef struct {
    uint8_t ends[SLOTS];
} state;

enum { ENTERED = UINT8_MAX, STATE_WORDS = sizeof(state) / sizeof(uint64_t) };

/* When counting, a tally is the number of ways to reach the state. When looking for a path, it is
 * one of those ways: its newest choices in the low half of a word, two bits each, and in the high
 * half the index in `history` of the tally that holds the choices before those. */
enum { HALF_WORD = 32, CHOICES_PER_TALLY = HALF_WORD / 2, MAX_LIMBS = INT_LIMIT_BITS / 64 + 2 };

static slot_set only(unsigned slot) {
    return (slot_set)1 << slot;
}

static uint8_t lowest(slot_set slots) {
    return (uint8_t)__builtin_ctz(slots);
}

static uint64_t *state_at(const clock_layer *layer, size_t index) {
    return &layer->words.items[index * (STATE_WORDS + layer->limbs)];
}

static uint64_t *tally_at(const clock_layer *layer, size_t index) {
    return state_at(layer, index) + STATE_WORDS;
}

/* ---- The plan: which segment has which slot, and when ---- */

typedef struct {
    const clock_board *board;
    uint8_t *slot_of;          /* by head; 0 until the segment comes into play */
    uint32_t ways_left[SLOTS]; /* the arcs into its head whose seats have yet to choose */
    slot_set in_use, chosen, closed, may_start;
} planner;

/* Lends the segment a slot, if it has none yet. */
static uint8_t slot_for(planner *self, uint32_t head) {
    if (self->slot_of[head] == 0) {
        const clock_seat *seat = &self->board->seats[head];
        const uint8_t slot = lowest(~self->in_use);
        self->slot_of[head] = slot;
        self->ways_left[slot] = seat->ways_in.count;
        self->in_use |= only(slot);
        if (seat->rank != CLOCK_NONE) {
            self->may_start |= only(slot);
        }
    }
    return self->slot_of[head];
}

static step plan_step(planner *self, uint32_t tail) {
    const clock_seat *seat = &self->board->seats[tail];
    step planned = {tail, slot_for(self, seat->head), .targets = {NO_SLOT, NO_SLOT, AFTER_END}};
    if (self->ways_left[planned.slot] == 0) {
        planned.closed = only(planned.slot) & ~self->closed;
    }
    for (int side = LEFT; side <= RIGHT; side++) {
        if (seat->target[side] < CLOCK_NONE) {
            planned.targets[side] = slot_for(self, seat->target[side]);
            if (--self->ways_left[planned.targets[side]] == 0) {
                planned.closed |= only(planned.targets[side]);
            }
        }
    }
    self->chosen |= only(planned.slot);
    self->closed |= planned.closed;
    planned.may_start = planned.closed & self->may_start;
    planned.freed = self->closed & self->chosen;
    self->in_use &= ~planned.freed;
    self->chosen &= self->in_use;
    self->closed &= self->in_use;
    self->may_start &= self->in_use;
    return planned;
}

/* The last seat played counts as entered, but it heads the start's segment, and so has a rank. */
static bool is_tail(const clock_board *board, uint32_t seat) {
    const clock_seat *head = &board->seats[board->seats[seat].head];
    return head->tail == seat && (!head->entered || head->rank != CLOCK_NONE);
}

rondo_status clock_sweep_open(clock_sweep *sweep, const clock_board *board, bool counting) {
    rondo_budget *budget = board->meter.budget;
    *sweep =
        (clock_sweep){.budget = budget, .counting = counting, .layer = {.count = 1, .limbs = 1}};
    planner plan = {board, .in_use = only(BEFORE_START) | only(AFTER_END)};
    TRY(ALLOCATE(budget, sweep->steps, board->n - board->links));
    TRY(MAKE_ROOM(budget, sweep->layer.words, STATE_WORDS + 1));
    TRY(ALLOCATE(budget, plan.slot_of, board->n));
    for (uint32_t seat = 0; seat < board->n && !sweep->too_wide; seat++) {
        TRY(clock_pay(board->meter, CLOCK_PLAN_STEPS));
        if (is_tail(board, seat)) {
            sweep->steps[sweep->step_count++] = plan_step(&plan, seat);
            /* The next step may need a slot for its own segment and for both of its targets. */
            sweep->too_wide = __builtin_popcount(~plan.in_use) < 3;
        }
    }
    assert(sweep->too_wide || sweep->step_count == board->n - board->links);
    budget_release(budget, plan.slot_of);

    state *first = (state *)state_at(&sweep->layer, 0);
    for (int slot = 0; slot < SLOTS; slot++) {
        first->ends[slot] = (uint8_t)slot;
    }
    *tally_at(&sweep->layer, 0) = counting ? 1 : 0;
    return RONDO_OK;
}

/* ---- From one state to the next ---- */

/* Joins the piece that ends at `tail` to the one that begins at `head`. False if the tail has been
 * left, if the head has been entered, or if they would close a loop. */
static bool join(state *self, uint8_t tail, uint8_t head) {
    if (self->ends[head] == ENTERED || self->ends[head] == tail) {
        return false;
    }
    uint8_t *first = memchr(self->ends, tail, SLOTS);
    if (!first) {
        return false;
    }
    *first = self->ends[head];
    self->ends[head] = ENTERED;
    return true;
}

/* False if no path can come of the choice. */
static bool choose(state *self, const step *now, unsigned choice) {
    if (now->targets[choice] == NO_SLOT || !join(self, now->slot, now->targets[choice])) {
        return false;
    }
    /* A segment that has not been entered, and now never will be, must be the start. */
    for (slot_set rest = now->closed; rest; rest &= rest - 1) {
        const uint8_t slot = lowest(rest);
        if (self->ends[slot] != ENTERED &&
            !(now->may_start & only(slot) && join(self, BEFORE_START, slot))) {
            return false;
        }
    }
    for (slot_set rest = now->freed; rest; rest &= rest - 1) {
        assert(self->ends[lowest(rest)] == ENTERED);
        self->ends[lowest(rest)] = lowest(rest);
    }
    return true;
}

/* ---- From one layer to the next ---- */

/* The tally of a state in the next layer. A new state is added, with a tally of 0. */
static uint64_t *find_or_add(clock_sweep *sweep, const state *wanted, size_t table_size) {
    clock_layer *next = &sweep->next;
    uint64_t words[STATE_WORDS];
    memcpy(words, wanted, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < STATE_WORDS; i++) {
        hash = (hash ^ (hash >> HALF_WORD) ^ words[i]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    size_t place = (hash >> HALF_WORD) & (table_size - 1);
    for (; sweep->table.items[place]; place = (place + 1) & (table_size - 1)) {
        if (memcmp(state_at(next, sweep->table.items[place] - 1), words, sizeof words) == 0) {
            return tally_at(next, sweep->table.items[place] - 1);
        }
    }
    const size_t index = next->count++;
    sweep->table.items[place] = (uint32_t)next->count;
    memcpy(state_at(next, index), words, sizeof words);
    return memset(tally_at(next, index), 0, next->limbs * sizeof(uint64_t));
}

/* A count gets another limb once its highest is half full, so a step can never overflow it. At
 * MAX_LIMBS, any count that reaches the highest limb has too many digits, and is only kept so. */
static size_t limbs_for_next_counts(clock_layer *layer) {
    uint64_t highest = 0;
    for (size_t i = 0; i < layer->count; i++) {
        uint64_t *top = &tally_at(layer, i)[layer->limbs - 1];
        if (layer->limbs == MAX_LIMBS) {
            *top = word_min(*top, 1);
        }
        highest |= *top;
    }
    return layer->limbs + (highest >> HALF_WORD != 0);
}

/* Moves each full tally of choices to the history, and leaves its index behind. */
static rondo_status archive_choices(clock_sweep *sweep) {
    for (size_t i = 0; i < sweep->layer.count; i++) {
        uint64_t *tally = tally_at(&sweep->layer, i);
        TRY(PUSH(sweep->budget, sweep->history, *tally));
        *tally = (uint64_t)(sweep->history.count - 1) << HALF_WORD;
    }
    return RONDO_OK;
}

static rondo_status prepare_next_layer(clock_sweep *sweep, size_t table_size) {
    clock_layer *next = &sweep->next;
    next->count = 0;
    next->limbs = 1;
    if (sweep->counting) {
        next->limbs = limbs_for_next_counts(&sweep->layer);
    } else if (sweep->steps_done % CHOICES_PER_TALLY == 0) {
        TRY(archive_choices(sweep));
    }
    const size_t words = CHOICES * sweep->layer.count * (STATE_WORDS + next->limbs);
    TRY(MAKE_ROOM(sweep->budget, next->words, words));
    TRY(MAKE_ROOM(sweep->budget, sweep->table, table_size));
    memset(sweep->table.items, 0, table_size * sizeof *sweep->table.items);
    return RONDO_OK;
}

static rondo_status take_step(clock_sweep *sweep) {
    const clock_layer layer = sweep->layer;
    const step *now = &sweep->steps[sweep->steps_done];
    const size_t table_size = (size_t)1 << word_bits(CHOICES * layer.count);
    const size_t shift = 2 * (sweep->steps_done % CHOICES_PER_TALLY);
    TRY(prepare_next_layer(sweep, table_size));
    for (size_t i = 0; i < layer.count; i++) {
        TRY(budget_spend(sweep->budget, CLOCK_STATE_COST + CLOCK_LIMB_COST * layer.limbs));
        for (unsigned choice = 0; choice < CHOICES; choice++) {
            state after = *(const state *)state_at(&layer, i);
            if (!choose(&after, now, choice)) {
                continue;
            }
            uint64_t *tally = find_or_add(sweep, &after, table_size);
            if (sweep->counting) {
                mpn_add(tally, tally, (mp_size_t)sweep->next.limbs, tally_at(&layer, i),
                        (mp_size_t)layer.limbs);
            } else {
                *tally = *tally_at(&layer, i) | (uint64_t)choice << shift;
            }
        }
    }
    sweep->layer = sweep->next;
    sweep->next = layer;
    sweep->steps_done++;
    return RONDO_OK;
}

rondo_status clock_sweep_run(clock_sweep *sweep, uint64_t units) {
    const uint64_t deadline = saturating_add(sweep->budget->charged, units);
    while (!sweep->too_wide && !clock_sweep_is_finished(sweep) &&
           sweep->budget->charged < deadline) {
        TRY(take_step(sweep));
        const size_t words = sweep->layer.count * (STATE_WORDS + sweep->layer.limbs);
        sweep->too_wide = words > MAX_LAYER_WORDS || sweep->history.count > MAX_HISTORY;
    }
    return RONDO_OK;
}

/* ---- The answer ---- */

/* At the end every segment has been entered and left, with no loop. That is one state: a single
 * piece from BEFORE_START to AFTER_END. */
rondo_int clock_sweep_count(const clock_sweep *sweep, int_slot *slot) {
    assert(clock_sweep_is_finished(sweep) && sweep->counting && sweep->layer.count <= 1);
    if (sweep->layer.count == 0) {
        return int_of(0);
    }
    mpz_t view;
    return int_store(mpz_roinit_n(view, tally_at(&sweep->layer, 0), (mp_size_t)sweep->layer.limbs),
                     slot);
}

rondo_status clock_sweep_link_path(const clock_sweep *sweep, clock_board *board, uint32_t *start) {
    assert(clock_sweep_is_finished(sweep) && !sweep->counting && sweep->layer.count <= 1);
    *start = CLOCK_NONE;
    if (sweep->layer.count == 0) {
        return RONDO_OK;
    }
    uint32_t end = 0;
    uint64_t tally = *tally_at(&sweep->layer, 0);
    for (size_t i = sweep->step_count; i-- > 0;) {
        TRY(clock_pay(board->meter, CLOCK_LINK_STEPS));
        const uint32_t choice = (tally >> 2 * (i % CHOICES_PER_TALLY)) & 3;
        if (choice == LAST) {
            end = sweep->steps[i].tail;
        } else {
            clock_board_link(board, clock_arc_of(sweep->steps[i].tail, choice));
        }
        if (i % CHOICES_PER_TALLY == 0) {
            tally = sweep->history.items[tally >> HALF_WORD];
        }
    }
    *start = board->seats[end].head;
    return RONDO_OK;
}
