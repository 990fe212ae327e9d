#include "api/decode/seat.h"

#include <stdio.h>

#include "api/base/prices.h"
#include "api/decode/literal.h"
#include "api/roster/name_index.h"

static size_t first_seat(const decoder *self) {
    return argument_named(self->arguments, "base")->integer.word;
}

/* Whether the people will move after these seats are read. `without` is applied before they do. */
static bool awaits_shuffle(const decoder *self, const parameter *rules) {
    const argument *shuffle = argument_named(self->arguments, "shuffle");
    return shuffle && (shuffle->boolean || argument_named(self->arguments, "seed")->given) &&
           strcmp(rules->name, "without") != 0;
}

/* ---- Names ---- */

static rondo_status offer_person(decoder *self, const parameter *rules, size_t place) {
    char value[EXCERPT_SIZE];
    char label[2 * EXCERPT_SIZE];
    const size_t seat = place + first_seat(self);
    const bool moves = awaits_shuffle(self, rules);
    snprintf(value, sizeof value, "%s%zu", moves ? ENTRY_PREFIX : SEAT_PREFIX, seat);
    snprintf(label, sizeof label, moves ? "%s, listed at %zu" : "%s, at seat %zu",
             excerpt_of(self->people->names.items[place]).string, seat);
    return problem_offer(self->problem, rules->name, text_of(value), text_of(label));
}

/* Of names that differ only in letter case, the one that is spelled as typed was meant. */
static rondo_status choose_namesake(decoder *self, const parameter *rules, text name,
                                    size_t *place) {
    enum { MOST_OFFERED = 20 };
    people *list = self->people;
    const uint32_t *firsts;
    TRY(name_index_namesakes(list, &firsts));
    TRY(budget_spend(self->budget, list->names.count * WORK_PER_ENTRY));
    size_t namesakes[MOST_OFFERED] = {0};
    size_t count = 0;
    size_t exact_count = 0;
    for (size_t first = *place, i = first; i < list->names.count; i++) {
        if (firsts[i] == first && count < MOST_OFFERED) {
            namesakes[count++] = i;
        }
        if (firsts[i] == first && text_equals(list->names.items[i], name)) {
            exact_count++;
            *place = i;
        }
    }
    if (exact_count == 1) {
        return RONDO_OK;
    }
    const size_t base = first_seat(self);
    problem_set(self->problem, PROBLEM_INVALID_PARAMETER, rules->name, NULL,
                "%s: seats %zu and %zu are both named \"%s\". Say which, as in %s%zu.", rules->name,
                namesakes[0] + base, namesakes[1] + base, excerpt_of(name).string,
                awaits_shuffle(self, rules) ? ENTRY_PREFIX : SEAT_PREFIX, namesakes[0] + base);
    for (size_t i = 0; i < count && is_whole_value(self, rules, name); i++) {
        TRY(offer_person(self, rules, namesakes[i]));
    }
    return API_REFUSED;
}

static rondo_status find_place(decoder *self, const parameter *rules, text name, size_t *place) {
    rondo_int entry;
    if (text_starts(name, ENTRY_PREFIX) &&
        literal_read_word(text_after(name, strlen(ENTRY_PREFIX)), &entry) &&
        entry.word - first_seat(self) < self->people->names.count) {
        *place = entry.word - first_seat(self);
        return RONDO_OK;
    }
    bool is_shared;
    TRY(name_index_find(self->people, name, place, &is_shared));
    return is_shared ? choose_namesake(self, rules, name, place) : RONDO_OK;
}

rondo_status seat_find_name(decoder *self, const parameter *rules, text name, bool *found,
                            rondo_int *seat) {
    size_t place = NOBODY;
    if (may_hold_name(self, rules, name) && !seat_has_prefix(name)) {
        TRY(find_place(self, rules, name, &place));
    }
    *found = place != NOBODY;
    *seat = int_of(*found ? place + first_seat(self) : 0);
    return RONDO_OK;
}

rondo_status seat_require_name(decoder *self, const parameter *rules, text name, rondo_int *seat) {
    bool found;
    TRY(seat_find_name(self, rules, name, &found, seat));
    if (found) {
        return RONDO_OK;
    }
    size_t nearest;
    TRY(name_index_nearest(self->people, name, &nearest));
    problem_set(self->problem, PROBLEM_INVALID_PARAMETER, rules->name, NULL,
                "%s: nobody %sis named \"%s\". Give a seat's number, or a whole name such as "
                "\"%s\".",
                rules->name, self->people->is_reduced ? "who stays " : "", excerpt_of(name).string,
                excerpt_of(self->people->names.items[nearest == NOBODY ? 0 : nearest]).string);
    if (nearest != NOBODY && is_whole_value(self, rules, name)) {
        TRY(offer_person(self, rules, nearest));
    }
    return API_REFUSED;
}

/* ---- Numbers that are names too ---- */

static rondo_status offer_seats(decoder *self, const parameter *rules, const rondo_int *seats,
                                size_t count, const char *label) {
    writer value = {.budget = self->budget};
    for (size_t i = 0; i < count; i++) {
        write_string(&value, i > 0 ? "," SEAT_PREFIX : SEAT_PREFIX);
        write_integer(&value, seats[i]);
    }
    TRY(value.status);
    return problem_offer(self->problem, rules->name, writer_text(&value), text_of(label));
}

/* A list in which some number has two meanings. */
typedef struct {
    STACK(rondo_int) as_names; /* it leaves out those who are absent */
    size_t number;             /* the first that is in doubt */
    bool is_in_doubt, is_absent;
} readings;

static rondo_status refuse_numbers(decoder *self, const parameter *rules, const readings *found,
                                   const rondo_int *as_seats, size_t count) {
    const excerpt sitter = excerpt_of(self->people->names.items[found->number - first_seat(self)]);
    problem_set(self->problem, PROBLEM_INVALID_PARAMETER, rules->name, NULL,
                "%s: %zu is %s \"%s\".", rules->name, found->number,
                found->is_absent ? "nobody's name, but is the seat of"
                                 : "the name of one person, and the seat of another,",
                sitter.string);
    char label[2 * EXCERPT_SIZE];
    snprintf(label, sizeof label, "The person named %zu", found->number);
    if (found->as_names.count > 0) {
        TRY(offer_seats(self, rules, found->as_names.items, found->as_names.count,
                        count > 1 ? "The people so named" : label));
    }
    snprintf(label, sizeof label, "%s, at seat %zu", sitter.string, found->number);
    TRY(offer_seats(self, rules, as_seats, count, count > 1 ? "The people at those seats" : label));
    return API_REFUSED;
}

/* Whether they are numbered as in a register, where a number may be that of someone who is absent.
 * Numbers that are all beyond the seats, such as 101 to 130, cannot be mistaken for seats. */
static bool are_numbered_like_seats(const people *list) {
    for (size_t i = 0; i < list->names.count; i++) {
        rondo_int number;
        if (literal_read_word(list->names.items[i], &number) && number.word <= list->names.count) {
            return true;
        }
    }
    return false;
}

rondo_status seat_settle_numbers(decoder *self, const parameter *rules, rondo_int *seats,
                                 uint8_t *marks, size_t count) {
    const people *list = self->people;
    if (!list || !list->has_numbers) {
        return RONDO_OK;
    }
    const size_t base = first_seat(self);
    const bool moves = awaits_shuffle(self, rules);
    const bool is_register = are_numbered_like_seats(list);
    readings found = {0};
    for (size_t i = 0; i < count; i++) {
        size_t place = NOBODY;
        if (marks[i] == MARK_TYPED) {
            TRY(budget_spend(self->budget, int_limbs(seats[i]) * WORK_PER_ANSWER_LIMB));
            TRY(find_place(self, rules, text_of(decimal_of(seats[i]).string), &place));
        }
        const size_t number = seats[i].word;
        const rondo_int as_name = place == NOBODY ? seats[i] : int_of(place + base);
        const bool is_seat = !moves && number >= base && number - base < list->names.count;
        const bool is_absent = is_seat && is_register && marks[i] == MARK_TYPED &&
                               place == NOBODY && text_is_digits(list->names.items[number - base]);
        if (!is_absent) {
            TRY(PUSH(self->budget, found.as_names, as_name));
        }
        marks[i] = place == NOBODY ? marks[i] : MARK_PERSON;
        if (!is_seat) {
            seats[i] = as_name;
        } else if (!found.is_in_doubt && (is_absent || number != as_name.word)) {
            found.is_in_doubt = true;
            found.is_absent = is_absent;
            found.number = number;
        }
    }
    return found.is_in_doubt ? refuse_numbers(self, rules, &found, seats, count) : RONDO_OK;
}

bool seat_numbers_are_ambiguous(const seating *seats) {
    for (size_t i = 0; seats->names && i < seats->n.word; i++) {
        const text name = text_trim(seats->names[i]);
        rondo_int number;
        if (text_is_digits(name) &&
            !(literal_read_word(name, &number) && number.word == i + seats->base)) {
            return true;
        }
    }
    return false;
}
