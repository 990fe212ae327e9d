#include "api/roster/headings.h"

#include "api/base/prices.h"
#include "api/roster/name_index.h"

enum { LONGEST_HEADING = 80, MOST_COLUMNS = 200 };

typedef enum { FULL, NAME, GIVEN, FAMILY, FIRST, LAST, ROLE, OTHER_PERSON, UNKNOWN } heading;

/* As name_fold writes them, which takes accents and Korean syllables apart, and without spaces or
 * punctuation. */
static const char *const WORDS[] = {
    [FULL] = "fullname displayname completename firstandlastname",
    [NAME] = "name names nom nombre nome naam 姓名 名字 氏名 名前 \u110b\u1175\u1105\u1173\u11b7",
    [GIVEN] = "firstname givenname forename vorname pre\u0301nom prenom voornaam",
    [FAMILY] = "lastname familyname surname nachname apellido apellidos achternaam",
    [FIRST] = "first",
    [LAST] = "last",
    [ROLE] = ("students student pupils pupil players player participants participant members "
              "member attendees attendee employees employee people person learners learner"),
    [OTHER_PERSON] = "teacher tutor instructor parent guardian coach guest staff",
};

/* `folded` may have spaces and punctuation. A role may go with a heading, as in "Student's first
 * name" and "Name of student". */
static heading look_up(text folded, bool takes_role) {
    char letters[MAX_KEY_BYTES];
    text word = {letters, 0};
    for (size_t i = 0; i < folded.length; i++) {
        if (text_starts(text_after(folded, i), "\u2019")) {
            i += strlen("\u2019") - 1;
        } else if (!strchr(" \t\r\n_-.:*?#'", folded.bytes[i])) {
            letters[word.length++] = folded.bytes[i];
        }
    }
    for (heading kind = FULL; kind < UNKNOWN; kind++) {
        for (text rest = text_of(WORDS[kind]); rest.length > 0;) {
            const text known = text_split(&rest, " ");
            if (text_equals(known, word)) {
                return kind;
            }
            if (kind != ROLE || !takes_role || word.length < known.length + strlen("nom") ||
                !text_equals(text_first(word, known.length), known)) {
                continue;
            }
            const heading inner = look_up(text_after(word, known.length), false);
            if (inner <= FAMILY) {
                return inner;
            }
        }
    }
    const bool is_of_role = takes_role && text_starts(word, "nameof") &&
                            look_up(text_after(word, strlen("nameof")), false) == ROLE;
    return is_of_role ? NAME : UNKNOWN;
}

/* A form asks "What is your name?", and an export may add a remark: "Name (Original Name)". */
static heading classify(text folded) {
    const size_t your = text_find(folded, "your ");
    text remark = text_after(folded, your < folded.length ? your + strlen("your ") : 0);
    const heading kind = look_up(text_split(&remark, "(["), true);
    if (remark.length == 0) {
        return kind;
    }
    if (!text_has(remark, ")]") || text_has(remark, "0123456789")) {
        return kind == ROLE ? ROLE : UNKNOWN; /* as in "Participants (12)" */
    }
    const heading detail = look_up(text_split(&remark, ")]"), false);
    if (kind == NAME && detail >= GIVEN && detail <= LAST) {
        return detail == GIVEN || detail == FIRST ? GIVEN : FAMILY;
    }
    return detail == OTHER_PERSON ? UNKNOWN : kind;
}

/* `at` has the first column of each kind of heading. */
static known_headings choose(const size_t *at) {
    /* The first that the row has decides. Beside just one part of a name, "Name" is the other. */
    static const heading CHOICES[][2] = {
        {FULL, UNKNOWN}, {GIVEN, FAMILY},  {GIVEN, NAME},     {NAME, FAMILY},  {NAME, UNKNOWN},
        {FIRST, LAST},   {GIVEN, UNKNOWN}, {FAMILY, UNKNOWN}, {ROLE, UNKNOWN},
    };
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
        const heading first = CHOICES[i][0];
        const heading last = CHOICES[i][1];
        if (at[first] != SIZE_MAX && (last == UNKNOWN || at[last] != SIZE_MAX)) {
            return (known_headings){{{at[first], at[last]}, last == UNKNOWN ? 1 : 2},
                                    .is_weak = first == ROLE};
        }
    }
    return (known_headings){0};
}

rondo_status headings_find(decoder *owner, const sheet_row *row, known_headings *found) {
    size_t at[UNKNOWN + 1];
    memset(at, 0xff, sizeof at);
    for (size_t i = word_min(row->count, MOST_COLUMNS); i-- > 0;) {
        char buffer[MAX_KEY_BYTES];
        text cell = row->cells[i];
        if (cell.length > 0 && cell.length <= LONGEST_HEADING) {
            TRY(budget_spend(owner->budget, WORK_PER_HEADING));
            TRY(name_fold(owner, cell, buffer, &cell));
            at[classify(cell)] = i;
        }
    }
    *found = choose(at);
    found->is_role = at[ROLE] != SIZE_MAX || at[OTHER_PERSON] != SIZE_MAX;
    return RONDO_OK;
}

rondo_status headings_find_given(decoder *owner, const sheet_row *row, text wanted,
                                 size_t *column) {
    char buffers[2][MAX_KEY_BYTES];
    *column = SIZE_MAX;
    if (wanted.length == 0 || wanted.length > MAX_NAME_BYTES) {
        return RONDO_OK;
    }
    TRY(name_fold(owner, wanted, buffers[0], &wanted));
    for (size_t i = word_min(row->count, MOST_COLUMNS); i-- > 0;) {
        text cell = row->cells[i];
        if (cell.length <= MAX_NAME_BYTES) {
            TRY(name_fold(owner, cell, buffers[1], &cell));
            *column = text_equals(cell, wanted) ? i : *column;
        }
    }
    return RONDO_OK;
}
