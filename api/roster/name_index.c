#include "api/roster/name_index.h"

#include <assert.h>
#include <unicase.h>

#include "api/base/prices.h"

typedef struct {
    size_t start, length; /* of the folded name, in the index's `keys` */
    uint32_t second;      /* the place of the next person who has this name; or 0 */
} entry;

/* A hash table of folded names. A slot holds one more than a person's place, or 0 if it is free. */
typedef struct name_index {
    writer keys;
    entry *entries;
    uint32_t *firsts; /* for each person, the place of the first who has that name */
    uint32_t *slots;
    unsigned slot_bits;
    uint64_t opening, opened; /* the marks of the budget round all of this */
} name_index;

/* libunistring takes 100 ns a letter, so it is given only the stretches that are not ASCII. */
rondo_status name_fold(decoder *self, text name, char buffer[MAX_KEY_BYTES], text *folded) {
    assert(name.length <= MAX_NAME_BYTES);
    size_t length = 0;
    while (name.length > 0) {
        size_t wide = 0;
        while (wide < name.length && (unsigned char)name.bytes[wide] >= 0x80) {
            wide++;
        }
        size_t added = 1;
        if (wide == 0) {
            buffer[length] = ascii_lower(name.bytes[0]);
        } else {
            TRY(budget_spend(self->budget, WORK_PER_FOLD + wide * WORK_PER_FOLDED_BYTE));
            added = MAX_KEY_BYTES - length;
            if (!u8_casefold((const uint8_t *)name.bytes, wide, NULL, UNINORM_NFD,
                             (uint8_t *)buffer + length, &added)) {
                return RONDO_OUT_OF_MEMORY;
            }
        }
        length += added;
        assert(length <= MAX_KEY_BYTES);
        name = text_after(name, word_max(wide, 1));
    }
    *folded = (text){buffer, length};
    return budget_spend(self->budget, length * WORK_PER_VALUE_BYTE);
}

static text key_of(const name_index *index, size_t place) {
    return (text){index->keys.bytes + index->entries[place].start, index->entries[place].length};
}

/* Finds the slot that has the key, or the free one where it belongs. Each probe is paid for, so
 * names that were chosen to collide only run out of work. */
static rondo_status find_slot(const people *list, text key, uint32_t **slot) {
    const name_index *index = list->index;
    const size_t mask = ((size_t)1 << index->slot_bits) - 1;
    for (size_t at = text_hash(TEXT_HASH_START, key) & mask;; at = (at + 1) & mask) {
        TRY(budget_spend(list->decoder->budget, WORK_PER_PROBE));
        *slot = &index->slots[at];
        if (**slot == 0 || text_equals(key_of(index, **slot - 1), key)) {
            return RONDO_OK;
        }
    }
}

static rondo_status add_to_index(people *list, uint32_t place) {
    name_index *index = list->index;
    char buffer[MAX_KEY_BYTES];
    text key;
    TRY(name_fold(list->decoder, text_trim(list->names.items[place]), buffer, &key));
    index->entries[place] = (entry){index->keys.length, key.length, 0};
    write_text(&index->keys, key);
    TRY(index->keys.status);

    uint32_t *slot;
    TRY(find_slot(list, key, &slot));
    if (*slot == 0) {
        *slot = place + 1;
    } else if (index->entries[*slot - 1].second == 0) {
        index->entries[*slot - 1].second = place;
    }
    index->firsts[place] = *slot - 1;
    return RONDO_OK;
}

static rondo_status need_index(people *list) {
    if (list->index) {
        return RONDO_OK;
    }
    rondo_budget *budget = list->decoder->budget;
    const uint64_t opening = budget_mark(budget);
    name_index *index;
    TRY(ALLOCATE(budget, index, 1));
    index->keys.budget = budget;
    index->slot_bits = word_bits(list->names.count) + 1; /* so it is at most half full */
    TRY(ALLOCATE(budget, index->entries, list->names.count));
    TRY(ALLOCATE(budget, index->firsts, list->names.count));
    TRY(ALLOCATE(budget, index->slots, (size_t)1 << index->slot_bits));
    list->index = index;
    for (uint32_t place = 0; place < list->names.count; place++) {
        TRY(add_to_index(list, place));
    }
    index->opening = opening;
    index->opened = budget_mark(budget);
    return RONDO_OK;
}

void name_index_release(people *list) {
    if (list && list->index) {
        budget_release_between(list->decoder->budget, list->index->opening, list->index->opened);
        list->index = NULL;
    }
}

rondo_status name_index_namesakes(people *list, const uint32_t **firsts) {
    TRY(need_index(list));
    *firsts = list->index->firsts;
    return RONDO_OK;
}

bool may_be_name(const decoder *self, const parameter *rules, text written) {
    return self->people && kind_is_seat(rules->kind) && !text_is_numeric(written);
}

rondo_status name_index_find(decoder *self, const parameter *rules, text name, bool *found,
                             rondo_int *seat) {
    *found = false;
    if (!may_be_name(self, rules, name) || name.length == 0 || name.length > MAX_NAME_BYTES) {
        return RONDO_OK;
    }
    TRY(need_index(self->people));
    char buffer[MAX_KEY_BYTES];
    text key;
    uint32_t *slot;
    TRY(name_fold(self, name, buffer, &key));
    TRY(find_slot(self->people, key, &slot));
    if (*slot == 0) {
        return RONDO_OK;
    }
    const size_t base = argument_named(self->arguments, "base")->integer.word;
    const size_t first = *slot - 1;
    const size_t second = self->people->index->entries[first].second;
    if (second > 0) {
        return REFUSE_INVALID(
            self->problem, rules->name,
            "%s: seats %zu and %zu are both named \"%s\". Give the seat's number.", rules->name,
            first + base, second + base, excerpt_of(name).string);
    }
    *found = true;
    *seat = int_of(first + base);
    return RONDO_OK;
}

/* 2 if `part` is whole words of the name, 1 if it only begins a word, and else 0. */
static int likeness(text name, text part) {
    int best = 0;
    for (text rest = name; rest.length >= part.length; text_split(&rest, " ")) {
        if (text_equals(text_first(rest, part.length), part)) {
            if (text_until(text_after(rest, part.length), " ,") == 0) {
                return 2;
            }
            best = 1;
        }
    }
    return best;
}

/* Finds who was most likely meant by a part of a name, or else the first person. */
static rondo_status find_nearest(people *list, text part, size_t *nearest) {
    *nearest = 0;
    if (part.length == 0 || part.length > MAX_NAME_BYTES) {
        return RONDO_OK;
    }
    char buffer[MAX_KEY_BYTES];
    TRY(name_fold(list->decoder, part, buffer, &part));
    int best = 0;
    for (size_t place = 0; place < list->names.count; place++) {
        const text key = key_of(list->index, place);
        TRY(budget_spend(list->decoder->budget, WORK_PER_ENTRY + key.length * WORK_PER_VALUE_BYTE));
        const int here = likeness(key, part);
        if (here > best) {
            best = here;
            *nearest = place;
        }
    }
    return RONDO_OK;
}

rondo_status name_index_require(decoder *self, const parameter *rules, text name, rondo_int *seat) {
    bool found;
    TRY(name_index_find(self, rules, name, &found, seat));
    if (found) {
        return RONDO_OK;
    }
    size_t nearest;
    TRY(find_nearest(self->people, name, &nearest));
    return REFUSE_INVALID(
        self->problem, rules->name,
        "%s: nobody %sis named \"%s\". Give a seat's number, or a whole name such "
        "as \"%s\".",
        rules->name, self->people->is_reduced ? "who stays " : "", excerpt_of(name).string,
        excerpt_of(self->people->names.items[nearest]).string);
}
