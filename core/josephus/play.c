/* The rank of whoever leaves follows from the count alone. So a batch of ranks is worked out first,
 * and the circle then turns them all into seats. */
#include "core/josephus/play.h"

#include <assert.h>

#include "core/base/compiler.h"

static rondo_status grow_tree_when_due(josephus_play *play) {
    if (play->circle.has_tree || play->circle.size > play->prices.tree_size) {
        return RONDO_OK;
    }
    return bit_circle_grow_tree(&play->circle, play->budget);
}

rondo_status josephus_play_init(josephus_play *play, const josephus_rules *rules,
                                rondo_budget *budget) {
    const uint32_t n = (uint32_t)rules->n.word;
    const uint32_t origin = (uint32_t)rules->origin.word;
    play->rules = rules;
    play->budget = budget;
    play->count = (josephus_count){
        .size = n,
        .next = rules->counterclockwise ? n - 1 - origin : origin,
        .counterclockwise = rules->counterclockwise,
        .step = rules->first_step,
        .until_reversal = josephus_reverses(rules) ? rules->reverse_every.word : UINT64_MAX};
    play->prices = josephus_pick_prices_of(rules, bit_circle_levels(n));
    TRY(bit_circle_init(&play->circle, n, origin, budget));
    play->circle.portable = rules->method == JOSEPHUS_PLAY_PORTABLE;
    TRY(grow_tree_when_due(play));
    if (rules->is_variant) {
        return josephus_simulator_init(&play->simulator, rules, &play->circle, budget);
    }
    return RONDO_OK;
}

static rondo_status find_seats(josephus_play *play, circle_pick *picks, size_t count) {
    bit_circle *circle = &play->circle;
    TRY(grow_tree_when_due(play));
    bit_circle_pick(circle, picks, count);
    const uint64_t each = circle->has_tree ? play->prices.by_tree : play->prices.by_finger;
    return budget_progress(play->budget, count * each);
}

/* Who stands so many places after the one who counts one, ranked in the direction of play. */
static uint32_t ahead(const josephus_count *count, uint32_t places) {
    assert(places < count->size && count->next <= count->size);
    const uint32_t rank = count->next + places;
    return rank < count->size ? rank : rank - count->size;
}

/* The circle ranks its seats clockwise. */
static circle_pick pick_of(const josephus_count *count, uint32_t rank, bool leaves) {
    if (count->counterclockwise) {
        rank = count->size - 1 - rank;
    }
    /* If `seat` is left out here, GCC builds the pick in memory, and a turn takes twice as long. */
    return (circle_pick){.rank = rank, .seat = 0, .leaves = leaves};
}

ALWAYS_INLINE circle_pick count_out(josephus_count *count, const josephus_rules *rules) {
    const uint32_t leaver = ahead(count, josephus_places(rules->steps[count->step], count->size));
    const circle_pick pick = pick_of(count, leaver, true);
    count->size--;
    count->next = leaver;
    count->step = count->step + 1 < rules->step_count ? count->step + 1 : 0;
    if (--count->until_reversal == 0) {
        count->until_reversal = rules->reverse_every.word;
        count->counterclockwise = !count->counterclockwise;
        count->next = count->size - leaver;
    }
    return pick;
}

/* Who counts one; or the actor of `across`, who sits size / 2 places before whoever leaves. */
ALWAYS_INLINE circle_pick pick_from(const josephus_count *count, const josephus_rules *rules) {
    uint32_t places = 0;
    if (rules->finds_actors) {
        const uint32_t to_leaver = josephus_places(rules->steps[count->step], count->size);
        places = (to_leaver + count->size - count->size / 2) % count->size;
    }
    return pick_of(count, ahead(count, places), false);
}

/* Gives a pick for each turn: who leaves. `with_from` puts another before it: the row's `from`. */
ALWAYS_INLINE rondo_status play_batch(josephus_play *play, size_t turns, bool with_from,
                                      circle_pick *picks) {
    assert(turns <= JOSEPHUS_BATCH && turns <= play->count.size);
    josephus_count count = play->count; /* the compiler keeps a copy in registers */
    size_t made = 0;
    for (size_t turn = 0; turn < turns; turn++) {
        if (with_from) {
            picks[made++] = pick_from(&count, play->rules);
        }
        picks[made++] = count_out(&count, play->rules);
    }
    play->count = count;
    return find_seats(play, picks, made);
}

/* With one short step, the ranks within a lap are evenly spaced, and need not be worked out. */
static rondo_status play_laps(josephus_play *play, size_t turns, circle_pick *picks) {
    josephus_count *count = &play->count;
    const uint32_t k = (uint32_t)play->rules->counted.word;
    for (size_t done = 0, run; done < turns; done += run) {
        const uint32_t first = ahead(count, josephus_places(int_of(k), count->size));
        run = word_min(turns - done, (count->size - 1 - first) / k + 1);
        bit_circle_take_every(&play->circle, first, k, picks + done, run);
        count->size -= (uint32_t)run;
        count->next = first + (uint32_t)(run - 1) * (k - 1);
    }
    return budget_progress(play->budget, turns * play->prices.by_finger);
}

rondo_status josephus_play_turns(josephus_play *play, size_t turns, circle_pick *picks) {
    if (!play->rules->is_variant) {
        TRY(grow_tree_when_due(play));
        const bool goes_in_laps =
            !play->circle.has_tree && play->rules->step_count == 1 && !play->count.counterclockwise;
        return goes_in_laps ? play_laps(play, turns, picks) : play_batch(play, turns, false, picks);
    }
    for (size_t i = 0; i < turns; i++) {
        rondo_josephus_row row;
        josephus_simulate_turn(&play->simulator, false, &row);
        picks[i].seat = (uint32_t)row.seat.word;
    }
    return budget_progress(play->budget, turns * play->prices.by_tree);
}

rondo_status josephus_play_rows(josephus_play *play, size_t turns, bool with_from,
                                rondo_josephus_row *rows) {
    if (play->rules->is_variant) {
        for (size_t i = 0; i < turns; i++) {
            josephus_simulate_turn(&play->simulator, with_from, &rows[i]);
        }
        return budget_progress(play->budget, turns * play->prices.by_tree);
    }
    circle_pick picks[2 * JOSEPHUS_BATCH];
    if (with_from) {
        TRY(play_batch(play, turns, true, picks));
    } else {
        TRY(josephus_play_turns(play, turns, picks));
    }
    const circle_pick *pick = picks;
    for (size_t i = 0; i < turns; i++) {
        if (with_from) {
            rows[i].from = int_of(pick++->seat);
        }
        rows[i].seat = int_of(pick++->seat);
    }
    return RONDO_OK;
}

/* ---- Answering a question ---- */

/* A hash table of the turns or the seats that were asked about. Key x is in bucket x >> shift.
 * There are more buckets than keys, so a whole game makes fewer than n comparisons, whatever the
 * keys are. */
typedef struct {
    const rondo_int *keys;
    rondo_int *results;
    size_t *heads, *links; /* an index plus one, or 0 at the end of a chain */
    unsigned shift;
    size_t waiting; /* the entries that have no result yet */
} watch_list;

static rondo_status watch(watch_list *list, size_t count, uint64_t n, rondo_budget *budget) {
    if (count == 0) {
        return RONDO_OK;
    }
    list->shift = word_bits(n / count / 4);
    TRY(ALLOCATE(budget, list->links, count + (n >> list->shift) + 1));
    list->heads = list->links + count;
    list->waiting = count;
    for (size_t i = 0; i < count; i++) {
        size_t *head = &list->heads[list->keys[i].word >> list->shift];
        list->links[i] = *head;
        *head = i + 1;
        TRY(budget_progress(budget, PRICE_ENTRY));
    }
    return RONDO_OK;
}

/* Gives `result` to each entry that asked about `key`. */
static rondo_status record(watch_list *list, uint64_t key, uint64_t result, rondo_budget *budget) {
    if (!list->heads) {
        return RONDO_OK;
    }
    for (size_t i = list->heads[key >> list->shift]; i > 0; i = list->links[i - 1]) {
        if (list->keys[i - 1].word == key) {
            list->results[i - 1] = int_of(result);
            list->waiting--;
        }
        TRY(budget_progress(budget, PRICE_WATCH));
    }
    return RONDO_OK;
}

static rondo_status play_until(josephus_play *play, uint64_t last_turn, watch_list *turns,
                               watch_list *seats) {
    circle_pick picks[JOSEPHUS_BATCH];
    for (uint64_t turn = play->rules->n.word - play->circle.size; turn < last_turn;) {
        const size_t count = word_min(last_turn - turn, JOSEPHUS_BATCH);
        TRY(josephus_play_turns(play, count, picks));
        for (size_t i = 0; i < count; i++) {
            turn++;
            TRY(record(turns, turn, picks[i].seat, play->budget));
            TRY(record(seats, picks[i].seat, turn, play->budget));
        }
    }
    return RONDO_OK;
}

static rondo_status list_seated(josephus_play *play, rondo_int *seats) {
    circle_pick picks[JOSEPHUS_BATCH];
    for (uint32_t first = 0; first < play->circle.size; first += JOSEPHUS_BATCH) {
        const size_t count = word_min(play->circle.size - first, JOSEPHUS_BATCH);
        for (uint32_t i = 0; i < count; i++) {
            picks[i] = (circle_pick){.rank = first + i};
        }
        TRY(find_seats(play, picks, count));
        for (size_t i = 0; i < count; i++) {
            seats[first + i] = int_of(picks[i].seat);
        }
    }
    return RONDO_OK;
}

uint64_t josephus_turns_to_answer(const josephus_rules *rules,
                                  const rondo_josephus_question *question) {
    if (question->of_seat_count > 0) {
        return rules->n.word; /* any seat may turn out to be the last */
    }
    uint64_t turns = 0;
    if (question->keep > 0) {
        turns = rules->n.word - question->keep;
    }
    for (size_t i = 0; i < question->at_turn_count; i++) {
        turns = word_max(turns, question->at_turn[i].word);
    }
    return turns;
}

rondo_status josephus_answer_by_play(const josephus_rules *rules,
                                     const rondo_josephus_question *question,
                                     uint64_t progress_limit, rondo_budget *budget,
                                     rondo_int *results) {
    const uint64_t mark = budget_mark(budget);
    watch_list turns = {.keys = question->at_turn, .results = results + question->keep};
    watch_list seats = {.keys = question->of_seat,
                        .results = turns.results + question->at_turn_count};
    josephus_play play;
    TRY(watch(&turns, question->at_turn_count, rules->n.word, budget));
    TRY(watch(&seats, question->of_seat_count, rules->n.word, budget));
    TRY(josephus_play_init(&play, rules, budget));
    if (question->keep > 0) {
        TRY(play_until(&play, rules->n.word - question->keep, &turns, &seats));
        TRY(list_seated(&play, results));
    }
    const uint64_t last_turn = josephus_turns_to_answer(rules, question);
    while (turns.waiting + seats.waiting > 0) {
        if (budget->progress > progress_limit) {
            return RONDO_OUT_OF_WORK;
        }
        const uint64_t done = rules->n.word - play.circle.size;
        TRY(play_until(&play, word_min(done + JOSEPHUS_BATCH, last_turn), &turns, &seats));
    }
    budget_rewind(budget, mark);
    return RONDO_OK;
}
