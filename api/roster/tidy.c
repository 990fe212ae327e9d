#include "api/roster/tidy.h"

#include "api/roster/sort.h"

bool is_label(text cell) {
    return text_ends(cell, ":") || text_ends(cell, "\uff1a");
}

bool is_total(text cell) {
    static const char *const WORDS[] = {"total",    "totals",  "grand total",
                                        "subtotal", "average", "points possible"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (text_starts(cell, WORDS[i]) &&
            text_until(text_trim_start(text_after(cell, strlen(WORDS[i]))), ":=(0123456789") == 0) {
            return true;
        }
    }
    const text rest = text_after(cell, text_span(cell, "(0123456789"));
    return text_starts(rest, " rows") || text_is(rest, " row)");
}

/* Three or more of the characters that people draw lines with, and nothing else. */
static bool is_ruled(text line) {
    size_t strokes = 0;
    for (uint32_t code; line.length > 0;) {
        line = text_after(line, text_character(line, &code));
        const bool is_wide =
            (code >= 0x2013 && code <= 0x2015) || (code >= 0x2500 && code <= 0x257f);
        if (!is_wide && (code > '~' || !strchr("-=_*~+|:,; \t", (int)code))) {
            return false;
        }
        strokes += is_wide || !strchr(",; \t", (int)code);
    }
    return strokes >= 3;
}

static bool is_remark(const sheet_row *row) {
    const text line = row->filled == 1 ? row_whole(row) : row->line;
    return text_starts(line, "# ") || text_starts(line, "##") || text_is(line, "#") ||
           text_starts(line, "```") || text_starts(line, "sep=") ||
           (is_label(line) && (row->filled == 1 || !row->is_tight));
}

/* A title opens its block. Where the next row is underlined too, the lines only part the rows. */
static bool is_title(const sheet *self, size_t place) {
    const sheet_row *row = &self->rows[place];
    return row->is_underlined && row->filled == 1 && (place == 0 || row->follows_gap) &&
           place + 1 < self->count && (!row[1].is_underlined || row[1].filled > 1);
}

static void drop_rows(sheet *self) {
    size_t kept = 0;
    bool has_gap = false;
    bool follows_kept = false;
    for (size_t i = 0; i < self->count; i++) {
        sheet_row row = self->rows[i];
        const bool is_rule = is_ruled(row.line);
        if (is_rule && follows_kept && !row.follows_gap) {
            self->rows[kept - 1].is_underlined = true;
        }
        row.follows_gap |= has_gap;
        follows_kept = !is_rule && !is_remark(&row);
        has_gap = !follows_kept && row.follows_gap;
        if (follows_kept) {
            self->rows[kept++] = row;
        }
    }
    self->count = kept;
    kept = 0;
    for (size_t i = 0; i < self->count; i++) {
        if (!is_title(self, i)) {
            self->rows[kept++] = self->rows[i];
        }
    }
    self->count = kept;
}

/* What follows a bullet, a box to tick, or a number such as `1.` or `(1)`; or all of the cell. A
 * number with only a space after it counts if `takes_bare`. */
static text after_bullet(text cell, bool takes_bare) {
    static const char *const BULLETS[] = {"- [ ]",  "- [x]",  "[ ]",    "[x]",     "- ",
                                          "* ",     "+ ",     "> ",     "\u2022",  "\u25e6",
                                          "\u25cf", "\u25aa", "\u00b7", "\u2013 ", "\u2610"};
    static const char *const AFTER_NUMBER[] = {".", ")", ": ", " - ", "- ", " "};
    const size_t opening = text_span(cell, "(#") > 0;
    const size_t digits = text_span(text_after(cell, opening), "0123456789");
    const text start = text_after(cell, digits > 0 ? opening + digits : 0);
    const char *const *marks = digits > 0 ? AFTER_NUMBER : BULLETS;
    const size_t count = digits > 0 ? COUNT_OF(AFTER_NUMBER) - !takes_bare : COUNT_OF(BULLETS);
    for (size_t i = 0; i < count; i++) {
        if (text_starts(start, marks[i])) {
            const text rest = text_trim_start(text_after(start, strlen(marks[i])));
            return rest.length > 0 && !is_digit(rest.bytes[0]) ? rest : cell;
        }
    }
    return cell;
}

static size_t count_bullets(const sheet *self, bool takes_bare) {
    size_t count = 0;
    for (const sheet_row *row = self->rows; row < self->rows + self->count; row++) {
        count += after_bullet(row->cells[0], takes_bare && row->filled == 1).length <
                 row->cells[0].length;
    }
    return count;
}

/* A name may begin with a number, so bare numbers must mark every line but a title. */
static void drop_bullets(sheet *self) {
    const bool takes_bare = count_bullets(self, true) >= word_max(self->count - 1, 2);
    if (!takes_bare && 2 * count_bullets(self, false) <= self->count) {
        return;
    }
    for (sheet_row *row = self->rows; row < self->rows + self->count; row++) {
        const text rest = after_bullet(row->cells[0], takes_bare);
        row->lacks_bullet = rest.length == row->cells[0].length;
        row->cells[0] = rest;
        row->line = after_bullet(row->line, takes_bare);
    }
}

void tidy_sheet(sheet *self) {
    drop_rows(self);
    if (self->count > 1 && small_number(row_whole(self->rows)) == self->count - 1 &&
        sort_of(row_whole(&self->rows[1])) != SORT_NUMBER) {
        *self = sheet_after(*self, 1);
    }
    if (self->count > 1) {
        drop_bullets(self);
    }
}
