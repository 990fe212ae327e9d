#include "api/roster/headings.h"

#include "api/base/prices.h"
#include "api/roster/name_index.h"

enum { LONGEST_HEADING = 80, MOST_COLUMNS = 200 };

typedef enum { FULL, NAME, GIVEN, FAMILY, FIRST, LAST, ROLE, OTHER_PERSON, UNKNOWN } heading;

/* Each stands between spaces, as name_fold writes it: with accents and Korean syllables apart. */
static const char *const WORDS[] = {
    [FULL] = " fullname displayname completename firstandlastname ",
    [NAME] = " name names nom nombre nome naam 姓名 名字 氏名 名前 \u110b\u1175\u1105\u1173\u11b7 ",
    [GIVEN] = " firstname givenname forename vorname pre\u0301nom prenom voornaam ",
    [FAMILY] = " lastname familyname surname nachname apellido apellidos achternaam ",
    [FIRST] = " first ",
    [LAST] = " last ",
    [ROLE] = (" students student pupils pupil players player participants participant members "
              "member attendees attendee employees employee people person learners learner "),
    [OTHER_PERSON] = " teacher tutor instructor parent guardian coach guest staff ",
};

/* Tries each kind from `kind` on. Spaces, punctuation and a curly apostrophe do not count. */
static heading look_up_from(heading kind, text phrase) {
    char word[MAX_KEY_BYTES];
    word[0] = ' ';
    size_t length = 1;
    for (; phrase.length > 0; phrase = text_after(phrase, 1)) {
        if (text_starts(phrase, "\u2019")) {
            phrase = text_after(phrase, strlen("\u2019") - 1);
        } else if (!strchr(" \t\r\n_-.:*?#'", phrase.bytes[0])) {
            word[length++] = phrase.bytes[0];
        }
    }
    memcpy(word + length, " ", sizeof " ");
    while (kind < UNKNOWN && !strstr(WORDS[kind], word)) {
        kind++;
    }
    return kind;
}

static heading look_up(text phrase) {
    return phrase.length > 0 ? look_up_from(FULL, phrase) : UNKNOWN;
}

/* A role may go with a heading, as in "Student's first name" and "Name of student". */
static heading look_up_with_role(text phrase) {
    const size_t of = text_find(phrase, " of ");
    if (of < phrase.length && look_up(text_after(phrase, of + strlen(" of "))) == ROLE) {
        return look_up(text_first(phrase, of));
    }
    for (size_t cut = strlen("pupil"); cut <= strlen("participants") && cut < phrase.length;
         cut++) {
        const bool is_role = look_up_from(ROLE, text_first(phrase, cut)) == ROLE;
        const heading rest = is_role ? look_up(text_after(phrase, cut)) : UNKNOWN;
        if (rest <= FAMILY) {
            return rest;
        }
    }
    return look_up(phrase);
}

/* A form asks "What is your name?", and an export may add a remark: "Name (Original Name)". */
static heading classify(text folded) {
    const size_t your = text_find(folded, "your ");
    text rest = text_after(folded, your < folded.length ? your + strlen("your ") : 0);
    const heading kind = look_up_with_role(text_split(&rest, "(["));
    const heading remark = look_up(text_split(&rest, ")]"));
    if (kind == NAME && remark >= GIVEN && remark <= LAST) {
        return remark == GIVEN || remark == FIRST ? GIVEN : FAMILY;
    }
    return remark == OTHER_PERSON ? UNKNOWN : kind;
}

rondo_status headings_find(decoder *owner, const sheet_row *row, known_headings *found) {
    bool has[UNKNOWN + 1] = {false};
    size_t column_of[UNKNOWN + 1] = {0};
    for (size_t i = word_min(row->count, MOST_COLUMNS); i-- > 0;) {
        char buffer[MAX_KEY_BYTES];
        text cell = row->cells[i];
        if (cell.length > 0 && cell.length <= LONGEST_HEADING) {
            TRY(budget_spend(owner->budget, WORK_PER_HEADING));
            TRY(name_fold(owner, cell, buffer, &cell));
            const heading kind = classify(cell);
            has[kind] = true;
            column_of[kind] = i;
        }
    }
    /* The first that the row has decides. Next to just one part of a name, "Name" is the other. */
    static const heading CHOICES[][2] = {
        {FULL, FULL},  {GIVEN, FAMILY}, {GIVEN, NAME},    {NAME, FAMILY}, {NAME, NAME},
        {FIRST, LAST}, {GIVEN, GIVEN},  {FAMILY, FAMILY}, {ROLE, ROLE},
    };
    *found = (known_headings){0};
    for (size_t i = 0; i < COUNT_OF(CHOICES) && found->names.count == 0; i++) {
        const heading first = CHOICES[i][0];
        const heading last = CHOICES[i][1];
        const bool are_apart =
            column_of[first] > column_of[last] + 1 || column_of[last] > column_of[first] + 1;
        if (has[first] && has[last] && !(are_apart && (first == NAME || last == NAME))) {
            found->names =
                (column_list){{column_of[first], column_of[last]}, first == last ? 1 : 2};
            found->is_weak = first == ROLE;
        }
    }
    return RONDO_OK;
}

rondo_status headings_find_given(decoder *owner, const sheet_row *row, text wanted,
                                 size_t *column) {
    char buffers[2][MAX_KEY_BYTES];
    *column = NO_COLUMN;
    if (wanted.length == 0 || wanted.length > MAX_NAME_BYTES) {
        return RONDO_OK;
    }
    TRY(name_fold(owner, wanted, buffers[0], &wanted));
    for (size_t i = 0; i < word_min(row->count, MOST_COLUMNS) && *column == NO_COLUMN; i++) {
        text cell = row->cells[i];
        if (cell.length <= MAX_NAME_BYTES) {
            TRY(name_fold(owner, cell, buffers[1], &cell));
            *column = text_equals(cell, wanted) ? i : NO_COLUMN;
        }
    }
    return RONDO_OK;
}
