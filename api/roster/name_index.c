#include "api/roster/roster.h"

#include <assert.h>
#include <stdlib.h>
#include <unicase.h>

#include "api/base/limits.h"
#include "api/base/prices.h"

/* A name with its letter case and its way of writing accents taken away. */
typedef struct {
    uint64_t hash; /* compared first, so that sorting seldom has to look at the bytes */
    text folded;
} name_key;

typedef struct {
    name_key key;
    size_t seat;
} person;

/* Sorted by key and then by seat, so that people who share a name are neighbours. */
typedef struct name_index {
    writer keys;
    size_t count;
    person people[];
} name_index;

/* Folding makes text at most three times as long, and so does decomposing it. */
enum { MAX_KEY_BYTES = 9 * MAX_NAME_BYTES };

/* libunistring takes 100 ns a letter, so it is given only the stretches that are not ASCII. */
static rondo_status fold(decoder *self, text name, char buffer[MAX_KEY_BYTES], name_key *key) {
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
    const text folded = {buffer, length};
    *key = (name_key){text_hash(TEXT_HASH_START, folded), folded};
    return budget_spend(self->budget, length * WORK_PER_VALUE_BYTE);
}

static int compare_words(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static int compare_keys(name_key a, name_key b) {
    if (a.hash != b.hash) {
        return compare_words(a.hash, b.hash);
    }
    if (a.folded.length != b.folded.length) {
        return compare_words(a.folded.length, b.folded.length);
    }
    return memcmp(a.folded.bytes, b.folded.bytes, a.folded.length);
}

static int compare_people(const void *first, const void *second) {
    const person *a = first;
    const person *b = second;
    const int order = compare_keys(a->key, b->key);
    return order != 0 ? order : compare_words(a->seat, b->seat);
}

static const argument *names_of(const decoder *self) {
    return argument_named(self->arguments, "names");
}

static rondo_status build_index(decoder *self) {
    const argument *names = names_of(self);
    name_index *index =
        budget_alloc(self->budget, 1, sizeof *index + names->count * sizeof(person));
    if (!index) {
        return RONDO_OUT_OF_MEMORY;
    }
    index->keys.budget = self->budget;
    index->count = names->count;
    for (size_t i = 0; i < names->count; i++) {
        char buffer[MAX_KEY_BYTES];
        TRY(fold(self, text_trim(names->names[i]), buffer, &index->people[i].key));
        write_text(&index->keys, index->people[i].key.folded);
        index->people[i].seat = i;
    }
    TRY(index->keys.status);
    const char *next = index->keys.bytes;
    for (size_t i = 0; i < index->count; next += index->people[i++].key.folded.length) {
        index->people[i].key.folded.bytes = next;
    }
    TRY(budget_spend(self->budget, index->count * word_bits(index->count) * WORK_PER_COMPARISON));
    qsort(index->people, index->count, sizeof(person), compare_people);
    self->name_index = index;
    return RONDO_OK;
}

/* The place of the first person whose key is not below `key`. */
static size_t first_from(const name_index *index, name_key key) {
    size_t low = 0;
    for (size_t high = index->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (compare_keys(index->people[middle].key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool has_key(const name_index *index, size_t place, name_key key) {
    return place < index->count && compare_keys(index->people[place].key, key) == 0;
}

bool may_be_name(const decoder *self, const parameter *rules, text written) {
    if (!kind_is_seat(rules->kind) || text_is_numeric(written)) {
        return false;
    }
    const argument *names = names_of(self);
    return names && names->given;
}

rondo_status name_index_find(decoder *self, const parameter *rules, text name, bool *found,
                             rondo_int *seat) {
    *found = false;
    if (name.length == 0 || name.length > MAX_NAME_BYTES) {
        return RONDO_OK;
    }
    if (!self->name_index) {
        TRY(build_index(self));
    }
    const name_index *index = self->name_index;
    char buffer[MAX_KEY_BYTES];
    name_key key;
    TRY(fold(self, name, buffer, &key));
    TRY(budget_spend(self->budget, (uint64_t)word_bits(index->count) * WORK_PER_COMPARISON));
    const size_t place = first_from(index, key);
    if (!has_key(index, place, key)) {
        return RONDO_OK;
    }
    const size_t base = argument_named(self->arguments, "base")->integer.word;
    if (has_key(index, place + 1, key)) {
        return REFUSE_INVALID(
            self->problem, rules->name,
            "%s: seats %zu and %zu are both named \"%s\". Give the seat's number.", rules->name,
            index->people[place].seat + base, index->people[place + 1].seat + base,
            excerpt_of(name).string);
    }
    *found = true;
    *seat = int_of(index->people[place].seat + base);
    return RONDO_OK;
}

rondo_status name_index_require(decoder *self, const parameter *rules, text name, rondo_int *seat) {
    bool found;
    TRY(name_index_find(self, rules, name, &found, seat));
    if (!found) {
        return REFUSE_INVALID(self->problem, rules->name,
                              "%s: nobody is named \"%s\". Give a seat's number, or a whole name "
                              "such as \"%s\".",
                              rules->name, excerpt_of(name).string,
                              excerpt_of(names_of(self)->names[0]).string);
    }
    return RONDO_OK;
}

void name_index_release(decoder *self) {
    if (self->name_index) {
        budget_release(self->budget, self->name_index->keys.bytes);
        budget_release(self->budget, self->name_index);
        self->name_index = NULL;
    }
}
