/* Checks the people that were read from a roster. A doubtful entry stays a person. Each kind of
 * doubt is one warning, with an offer to leave its entries out. */
#include "api/base/prices.h"
#include "api/roster/roster.h"

typedef enum { MARKUP, RULED, ABOVE_HEADING, UNLIKE, SHORT_ROW, REPEAT, DOUBT_COUNT } doubt;

static const struct {
    const char *reason, *noun;
} DOUBTS[] = {
    [MARKUP] = {"looks like a heading", "heading"},
    [RULED] = {"is a ruled line, or stands above one", "title line"},
    [ABOVE_HEADING] = {"stands above what looks like the heading of the names", "top line"},
    [UNLIKE] = {"is unlike the rest", "odd one"},
    [SHORT_ROW] = {"lacks a cell that most rows have", "short row"},
    [REPEAT] = {"comes more than once", "repeat"},
};

/* A heading further down than this would have a class above it. */
enum { ROWS_ABOVE_HEADING = 100 };

typedef struct {
    people *list;
    const text *names;
    size_t count;
    const bool *left_out;
    uint8_t *doubts; /* for each entry, a bit for each doubt about it */
} review;

static void mark(review *self, size_t entry, doubt kind, bool applies) {
    self->doubts[entry] |= (uint8_t)(applies << kind);
}

/* ---- Finding them ---- */

/* Three or more of the characters that people draw lines with, and nothing else. */
static bool is_ruled(text name) {
    size_t strokes = 0;
    for (uint32_t code; name.length > 0; strokes += code != ' ') {
        name = text_after(name, text_character(name, &code));
        const bool is_wide =
            (code >= 0x2013 && code <= 0x2015) || (code >= 0x2500 && code <= 0x257f);
        if (!is_wide && (code > '~' || !strchr("-=_*~+| ", (int)code))) {
            return false;
        }
    }
    return strokes >= 3;
}

static void find_markup(review *self) {
    for (size_t i = 0; i < self->count; i++) {
        const text name = self->names[i];
        mark(self, i, MARKUP, text_starts(name, "# ") || text_starts(name, "##"));
        if (is_ruled(name)) {
            mark(self, i, RULED, true);
            mark(self, i - (i > 0), RULED, true);
        }
    }
}

static rondo_status find_late_heading(review *self) {
    decoder *owner = self->list->decoder;
    bool is_above = false;
    /* The last entry heads nothing. */
    for (size_t i = word_min(self->count - 1, ROWS_ABOVE_HEADING); i-- > 0;) {
        name_columns found;
        TRY(known_columns(owner, &self->names[i], 1, &found));
        is_above |= i > 0 && found.first != NO_COLUMN && !found.is_phrase;
        mark(self, i, ABOVE_HEADING, is_above);
    }
    return RONDO_OK;
}

typedef enum { WORD, NUMBER, TITLE, SORT_COUNT } sort;

/* As in "Participants (3)". */
static bool ends_in_count(text name) {
    return text_ends(name, ")") && name.length > 1 && is_digit(name.bytes[name.length - 2]);
}

static sort sort_of(const review *self, size_t entry) {
    const text name = self->names[entry];
    const bool counts_the_rest =
        entry == 0 && self->count > 1 && ends_in_count(name) && !text_ends(self->names[1], ")");
    if (text_ends(name, ":") || text_ends(name, "\uff1a") || counts_the_rest) {
        return TITLE;
    }
    return text_is_numeric(name) ? NUMBER : WORD;
}

/* Entries that are already in doubt have no say in what the rest are like. */
static void find_unlike(review *self) {
    size_t tally[SORT_COUNT] = {0};
    for (size_t i = 0; i < self->count; i++) {
        tally[sort_of(self, i)] += self->doubts[i] == 0;
    }
    sort usual = WORD;
    for (sort other = NUMBER; other < SORT_COUNT; other++) {
        usual = tally[other] > tally[usual] ? other : usual;
    }
    for (size_t i = 0; i < self->count; i++) {
        mark(self, i, UNLIKE, self->doubts[i] == 0 && sort_of(self, i) != usual);
    }
}

static void find_short_rows(review *self) {
    const people *list = self->list;
    for (size_t i = 0; i < list->cells.count; i++) {
        mark(self, i, SHORT_ROW, (list->usual_cells & ~(unsigned)list->cells.items[i]) != 0);
    }
}

/* The entry that keeps a name is the first that is in no other doubt, so that nobody is lost by
 * taking every offer. */
static rondo_status find_repeats(review *self) {
    const uint32_t *firsts;
    size_t *keepers; /* for the first of each name, one more than the entry that keeps it; or 0 */
    TRY(name_index_namesakes(self->list, &firsts));
    TRY(ALLOCATE(self->list->decoder->budget, keepers, self->count));
    for (size_t i = self->count; i-- > 0;) {
        if (self->doubts[i] == 0 && !self->left_out[i]) {
            keepers[firsts[i]] = i + 1;
        }
    }
    for (size_t i = 0; i < self->count; i++) {
        mark(self, i, REPEAT, keepers[firsts[i]] > 0 && keepers[firsts[i]] != i + 1);
    }
    budget_release(self->list->decoder->budget, keepers);
    return RONDO_OK;
}

/* ---- Telling the user ---- */

static bool is_doubted(const review *self, size_t entry, doubt kind) {
    return !self->left_out[entry] && self->doubts[entry] >> kind & 1;
}

/* The offer holds those who are left out already too, so that it can replace `without`. */
static rondo_status offer_to_leave_out(const review *self, doubt kind, size_t count,
                                       uint64_t base) {
    warning_list *warnings = self->list->decoder->warnings;
    writer seats = {.budget = warnings->budget};
    for (size_t i = 0; i < self->count; i++) {
        if (self->left_out[i] || is_doubted(self, i, kind)) {
            write_text(&seats, (text){",", seats.length > 0});
            write_integer(&seats, int_of(i + base));
        }
    }
    const char *list = writer_string(&seats);
    TRY(seats.status);
    char buffer[EXCERPT_SIZE];
    writer label = writer_into(buffer, sizeof buffer);
    write_format(&label, "Leave out %zu %s%s", count, DOUBTS[kind].noun, count == 1 ? "" : "s");
    const bool fits = seats.length < EXCERPT_SIZE;
    warning_extend(warnings, warnings->sentences.count - 1, " %s with %s%s.", writer_string(&label),
                   fits ? "without=" : "the offer that format=json has", fits ? list : "");
    TRY(warning_offer(warnings, "without", writer_text(&seats), writer_text(&label)));
    budget_release(warnings->budget, seats.bytes);
    return RONDO_OK;
}

static rondo_status warn_of_doubt(const review *self, doubt kind, uint64_t base) {
    size_t first = 0;
    size_t count = 0;
    size_t staying = 0;
    for (size_t i = self->count; i-- > 0;) {
        staying += !self->left_out[i];
        if (is_doubted(self, i, kind)) {
            first = i;
            count++;
        }
    }
    if (count == 0 || count == staying) {
        return RONDO_OK; /* what is true of everyone singles nobody out */
    }
    TRY(warn(self->list->decoder->warnings, "In names, \"%s\" counts as a person, but %s.",
             excerpt_of(self->names[first]).string, DOUBTS[kind].reason));
    return offer_to_leave_out(self, kind, count, base);
}

static bool has_stray_quote(text name) {
    bool is_open = false;
    for (size_t i = 0; i < name.length; i++) {
        is_open ^= name.bytes[i] == '"';
    }
    return is_open || text_has(name, "\r\n");
}

/* These entries may be several people, which leaving them out would not mend. */
static rondo_status warn_of_joined_names(const review *self) {
    warning_list *warnings = self->list->decoder->warnings;
    for (size_t i = 0; i < self->count; i++) {
        if (!self->left_out[i] && has_stray_quote(self->names[i])) {
            TRY(warn(warnings,
                     "In names, %s counts as one person, but has a stray quote or a line break.",
                     excerpt_of(self->names[i]).string));
            break;
        }
    }
    const text last = self->names[self->count - 1];
    const bool is_two = text_starts(last, "and ") || text_find(last, " and ") < last.length ||
                        text_find(last, " & ") < last.length;
    if (is_two && self->count > 1 && !self->left_out[self->count - 1]) {
        TRY(warn(warnings,
                 "In names, \"%s\" counts as one person. To list two, put a comma or a line break "
                 "in place of the \"and\".",
                 excerpt_of(last).string));
    }
    return RONDO_OK;
}

rondo_status doubts_raise(people *list, const bool *left_out, uint64_t base) {
    rondo_budget *budget = list->decoder->budget;
    review self = {list, list->names.items, list->names.count, left_out, NULL};
    TRY(budget_spend(budget, self.count * WORK_PER_DOUBTED_NAME +
                                 list->bytes.length * WORK_PER_VALUE_BYTE));
    TRY(ALLOCATE(budget, self.doubts, self.count));
    find_markup(&self);
    if (list->is_single_column) {
        TRY(find_late_heading(&self));
    }
    find_unlike(&self);
    find_short_rows(&self);
    TRY(find_repeats(&self));
    for (doubt kind = MARKUP; kind < DOUBT_COUNT; kind++) {
        TRY(warn_of_doubt(&self, kind, base));
    }
    return warn_of_joined_names(&self);
}
