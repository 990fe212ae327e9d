#include "api/roster/name_index.h"

#include <assert.h>
#include <unicase.h>

#include "api/base/prices.h"

typedef struct {
    size_t start, length; /* of the folded name, in the index's `keys` */
    bool is_shared;       /* someone later has this name too */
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

/* Turkish pairs I with a dotless i, and a dotted I with i. The language of a name is not known, so
 * its key has a plain i for all four. */
static rondo_status make_key(decoder *self, text name, char buffer[MAX_KEY_BYTES], text *key) {
    static const char DOTLESS_I[] = "\u0131", DOTTED_I[] = "i\u0307";
    if (text_is_digits(name)) {
        name = text_after(name, word_min(text_span(name, "0"), name.length - 1));
    }
    text rest;
    TRY(name_fold(self, name, buffer, &rest));
    size_t length = 0;
    while (rest.length > 0) {
        const bool is_dotless = text_starts(rest, DOTLESS_I);
        const bool is_dotted = text_starts(rest, DOTTED_I);
        buffer[length++] = (char)(is_dotless ? 'i' : rest.bytes[0]);
        rest = text_after(rest, is_dotless ? strlen(DOTLESS_I) : is_dotted ? strlen(DOTTED_I) : 1);
    }
    *key = (text){buffer, length};
    return RONDO_OK;
}

static text key_of(const name_index *index, size_t place) {
    assert(index->keys.bytes); /* No name is blank. */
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
    TRY(make_key(list->decoder, text_trim(list->names.items[place]), buffer, &key));
    index->entries[place] = (entry){index->keys.length, key.length, false};
    write_text(&index->keys, key);
    TRY(index->keys.status);

    uint32_t *slot;
    TRY(find_slot(list, key, &slot));
    if (*slot == 0) {
        *slot = place + 1;
    } else {
        index->entries[*slot - 1].is_shared = true;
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

rondo_status name_index_find(people *list, text name, size_t *place, bool *is_shared) {
    *place = NOBODY;
    *is_shared = false;
    if (name.length == 0 || name.length > MAX_NAME_BYTES) {
        return RONDO_OK;
    }
    TRY(need_index(list));
    char buffer[MAX_KEY_BYTES];
    text key;
    uint32_t *slot;
    TRY(make_key(list->decoder, name, buffer, &key));
    TRY(find_slot(list, key, &slot));
    if (*slot != 0) {
        *place = *slot - 1;
        *is_shared = list->index->entries[*place].is_shared;
    }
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

rondo_status name_index_nearest(people *list, text part, size_t *nearest) {
    *nearest = NOBODY;
    if (part.length == 0 || part.length > MAX_NAME_BYTES) {
        return RONDO_OK;
    }
    char buffer[MAX_KEY_BYTES];
    TRY(need_index(list));
    TRY(make_key(list->decoder, part, buffer, &part));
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

void name_index_remove(people *list, const bool *leaves) {
    size_t staying = 0;
    for (size_t i = 0; i < list->names.count; i++) {
        if (list->standings.count > 0) {
            list->standings.items[staying] = list->standings.items[i];
        }
        list->names.items[staying] = list->names.items[i];
        staying += !leaves[i];
    }
    if (staying < list->names.count) {
        name_index_release(list);
    }
    list->names.count = staying;
    list->standings.count = word_min(list->standings.count, staying);
}
