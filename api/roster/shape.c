#include "api/roster/roster.h"

#include <unicase.h>

#include "api/base/prices.h"

enum {
    ROWS_FOR_LONE_HEADING = 3, /* in a single column, where a later one may be a person */
    ROWS_FOR_KNOWN_HEADING = 12,
    ROWS_FOR_GIVEN_HEADING = 100,
    MAX_COLUMNS_SEEN = 200,
};

/* ---- The separator ---- */

typedef struct {
    size_t tabs, semicolons, commas;
} tally;

/* Adds one for each kind of separator that the line has outside quotes. A tab at either end of the
 * line, or after another separator, is only spacing. */
static void tally_line(text line, tally *lines) {
    tally seen = {0};
    bool is_quoted = false;
    char previous = '\0';
    for (size_t i = 0; i < line.length; i++) {
        const char c = line.bytes[i];
        is_quoted ^= c == '"';
        if (!is_quoted && c != ' ' && !(c == '\t' && (previous == ',' || previous == ';'))) {
            seen.tabs |= c == '\t';
            seen.semicolons |= c == ';';
            seen.commas |= c == ',';
            previous = c;
        }
    }
    lines->tabs += seen.tabs;
    lines->semicolons += seen.semicolons;
    lines->commas += seen.commas;
}

char likely_separator(text source) {
    enum { LINES_LOOKED_AT = 100 };
    tally lines = {0};
    size_t count = 0;
    for (text rest = source; rest.length > 0 && count < LINES_LOOKED_AT;) {
        const text line = text_trim(text_split(&rest, "\r\n"));
        if (is_markdown_rule(line)) {
            return MARKDOWN_BAR;
        }
        tally_line(line, &lines);
        count += line.length > 0;
    }
    if (lines.tabs > 0 && lines.tabs >= word_max(lines.semicolons, lines.commas)) {
        return '\t';
    }
    /* Commas come first in a single line. Over several, they may be inside the names. */
    const bool prefers_semicolons = count > 1 ? lines.semicolons >= lines.commas : !lines.commas;
    return lines.semicolons > 0 && prefers_semicolons ? ';' : ',';
}

/* ---- The words that head a column of names ---- */

typedef enum { FULL, NAME, GIVEN, FAMILY, FIRST, LAST, ROLE, STAFF, PHRASE, UNKNOWN } heading;

/* As name_fold writes them, which takes accents and Korean syllables apart, and without spaces or
 * punctuation. */
static const char *const WORDS[] = {
    [FULL] = "fullname displayname completename",
    [NAME] = "name names nom nombre nome naam 姓名 名字 氏名 名前 \u110b\u1175\u1105\u1173\u11b7",
    [GIVEN] = "firstname givenname forename vorname pre\u0301nom prenom voornaam",
    [FAMILY] = "lastname familyname surname nachname apellido apellidos achternaam",
    [FIRST] = "first",
    [LAST] = "last",
    [ROLE] = ("students student pupils pupil players player participants participant members "
              "member attendees attendee employees employee people person learners learner"),
    [STAFF] = "teacher tutor instructor parent guest coach staff",
};

enum { LONGEST_HEADING = 48 };

static heading look_up(text word) {
    for (heading kind = FULL; kind < PHRASE; kind++) {
        for (text rest = text_of(WORDS[kind]); rest.length > 0;) {
            if (text_equals(text_split(&rest, " "), word)) {
                return kind;
            }
        }
    }
    return UNKNOWN;
}

/* As in "What is your name?", but not "Name 7", which is more likely a person. */
static bool is_phrase_about_names(text content) {
    bool has_name = false;
    for (text rest = content; rest.length > 0;) {
        const text word = text_split(&rest, " _()?:");
        has_name |= text_is(word, "name") || text_is(word, "names");
    }
    return has_name && !text_has(content, "0123456789");
}

/* `content` is folded. */
static heading classify_folded(text content) {
    char letters[MAX_KEY_BYTES];
    text word = {letters, 0};
    for (size_t i = 0; i < content.length; i++) {
        if (!strchr(" _-.:*()", content.bytes[i])) {
            letters[word.length++] = content.bytes[i];
        }
    }
    /* "Student first name" is a first name. */
    heading kind = look_up(word);
    for (text roles = text_of(WORDS[ROLE]); kind == UNKNOWN && roles.length > 0;) {
        const text role = text_split(&roles, " ");
        if (word.length > role.length && text_equals(text_first(word, role.length), role)) {
            kind = look_up(text_after(word, role.length));
        }
    }
    return kind == UNKNOWN && is_phrase_about_names(content) ? PHRASE : kind;
}

static rondo_status classify(decoder *self, text content, heading *kind) {
    *kind = UNKNOWN;
    if (content.length > 0 && content.length <= LONGEST_HEADING) {
        char buffer[MAX_KEY_BYTES];
        TRY(budget_spend(self->budget, WORK_PER_HEADING));
        TRY(name_fold(self, content, buffer, &content));
        *kind = classify_folded(content);
    }
    return RONDO_OK;
}

/* `at` has the first column of each kind of heading. */
static name_columns choose_columns(const size_t *at) {
    const bool has_name = at[NAME] != NO_COLUMN;
    const bool has_given = at[GIVEN] != NO_COLUMN;
    const bool has_family = at[FAMILY] != NO_COLUMN;
    if (at[FULL] != NO_COLUMN) {
        return (name_columns){at[FULL], .last = NO_COLUMN};
    }
    /* Beside just one part, "Name" is the other: Name and Surname, or Vorname and Name. */
    if (has_name && has_given && !has_family) {
        return (name_columns){at[GIVEN], .last = at[NAME]};
    }
    if (has_name) {
        return (name_columns){at[NAME], .last = has_given ? NO_COLUMN : at[FAMILY]};
    }
    if (has_given && has_family) {
        return (name_columns){at[GIVEN], .last = at[FAMILY]};
    }
    if (at[FIRST] != NO_COLUMN && at[LAST] != NO_COLUMN) {
        return (name_columns){at[FIRST], .last = at[LAST]};
    }
    if (has_given || has_family) {
        return (name_columns){has_given ? at[GIVEN] : at[FAMILY], .last = NO_COLUMN};
    }
    const bool is_phrase = at[ROLE] == NO_COLUMN;
    return (name_columns){is_phrase ? at[PHRASE] : at[ROLE], NO_COLUMN, true, is_phrase};
}

rondo_status known_columns(decoder *self, const text *cells, size_t count, name_columns *found) {
    size_t at[UNKNOWN + 1];
    for (heading kind = FULL; kind <= UNKNOWN; kind++) {
        at[kind] = NO_COLUMN;
    }
    for (size_t i = word_min(count, MAX_COLUMNS_SEEN); i-- > 0;) {
        heading kind;
        TRY(classify(self, cells[i], &kind));
        at[kind] = i;
    }
    *found = choose_columns(at);
    return RONDO_OK;
}

/* ---- The row that has them ---- */

static bool same_heading(text a, text b) {
    int order = 1;
    u8_casecmp((const uint8_t *)a.bytes, a.length, (const uint8_t *)b.bytes, b.length, NULL,
               UNINORM_NFD, &order);
    return order == 0;
}

static rondo_status find_columns(const cell_reader *rows, text wanted, name_columns *found) {
    if (wanted.length == 0) {
        return known_columns(rows->decoder, rows->cells.items, rows->cells.count, found);
    }
    *found = (name_columns){NO_COLUMN, .last = NO_COLUMN};
    for (size_t i = word_min(rows->cells.count, MAX_COLUMNS_SEEN); i-- > 0;) {
        const text cell = rows->cells.items[i];
        /* No way of writing a heading is four times as long as another. */
        if (cell.length > 0 && cell.length <= 4 * wanted.length) {
            TRY(budget_spend(rows->decoder->budget,
                             WORK_PER_FOLD + (cell.length + wanted.length) * WORK_PER_FOLDED_BYTE));
            found->first = same_heading(cell, wanted) ? i : found->first;
        }
    }
    return RONDO_OK;
}

/* A title may hold a heading too. The header is the row with the surest heading and most cells. */
static bool is_better_header(const table_shape *a, const table_shape *b) {
    if (!b->has_header) {
        return true;
    }
    if (a->columns.is_weak != b->columns.is_weak) {
        return b->columns.is_weak;
    }
    if (a->width != b->width) {
        return a->width > b->width;
    }
    return a->columns.is_weak && a->header_row > b->header_row;
}

/* In `Ada,Student` above `Bo,Teacher`, the word is data: its column holds more of its kind. */
static rondo_status check_for_data(cell_reader *rows, table_shape *found) {
    const size_t column = found->columns.first;
    TRY(cells_go_to(rows, found->separator, false, 0));
    for (size_t row = 0; row < ROWS_FOR_KNOWN_HEADING && rows->filled > 0; row++) {
        const bool is_peer =
            row != found->header_row && rows->filled > 1 && column < rows->cells.count;
        if (is_peer && !text_ends(rows->cells.items[column], ":")) {
            heading kind;
            TRY(classify(rows->decoder, rows->cells.items[column], &kind));
            found->has_header &= kind != ROLE && kind != STAFF;
        }
        TRY(cells_next(rows));
    }
    return RONDO_OK;
}

static rondo_status find_header_split_at(cell_reader *rows, char separator, text wanted,
                                         table_shape *best) {
    const size_t top_rows = wanted.length > 0 ? ROWS_FOR_GIVEN_HEADING : ROWS_FOR_KNOWN_HEADING;
    table_shape found = {.has_header = false};
    TRY(cells_go_to(rows, separator, false, 0));
    for (size_t row = 0; row < top_rows && rows->filled > 0; row++) {
        table_shape here = {true, separator, row, .width = rows->filled};
        TRY(find_columns(rows, wanted, &here.columns));
        const bool has_one_cell = rows->cells.count == 1;
        TRY(cells_next(rows));
        const bool is_single_column = has_one_cell || (here.width == 1 && rows->filled == 1);
        const bool is_too_low =
            is_single_column && row >= (here.columns.is_phrase ? 1 : ROWS_FOR_LONE_HEADING);
        const bool may_head = wanted.length > 0 || (rows->filled > 0 && !is_too_low);
        if (here.columns.first != NO_COLUMN && may_head && is_better_header(&here, &found)) {
            found = here;
        }
    }
    if (found.has_header && found.columns.is_weak) {
        TRY(check_for_data(rows, &found));
    }
    if (found.has_header && is_better_header(&found, best)) {
        *best = found;
    }
    return RONDO_OK;
}

rondo_status header_find(cell_reader *rows, text wanted, table_shape *best) {
    *best = (table_shape){.separator = likely_separator(rows->source)};
    TRY(find_header_split_at(rows, best->separator, wanted, best));
    const char likely = best->separator;
    for (const char *separator = "\t;,"; *separator && likely != MARKDOWN_BAR; separator++) {
        if (*separator != likely) {
            TRY(find_header_split_at(rows, *separator, wanted, best));
        }
    }
    return RONDO_OK;
}
