#include "api/roster/tidy.h"

#include "api/roster/sort.h"

bool is_comment(text line) {
    return text_starts(line, "# ") || text_starts(line, "##") || text_is(line, "#");
}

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

/* Nothing but the characters that people draw lines with. A lone dash may stand for a gap. */
static bool is_ruled(text line) {
    return line.length >= 3 && !text_is(line, "\u2014") &&
           text_span(line, "-=_*~+|:,;\t \u2014\u2500") == line.length;
}

static bool is_remark(const sheet_row *row) {
    const text line = row->whole;
    return is_comment(line) || text_starts(line, "```") || text_starts(line, "sep=") ||
           (is_label(line) && (row->filled == 1 || !row->is_tight));
}

static void drop_rows(sheet *self) {
    size_t kept = 0;
    bool has_gap = false; /* above the rows that were just dropped */
    for (size_t i = 0; i < self->count; i++) {
        sheet_row *row = &self->rows[i];
        const size_t below = self->count - i - 1;
        row->follows_gap |= has_gap;
        row->is_underlined = below > 1 && !row[1].follows_gap && is_ruled(row[1].whole);
        /* A title opens its block. Where the next row is underlined too, lines only part the rows.
         */
        const bool is_title = row->is_underlined && row->filled == 1 &&
                              (i == 0 || row->follows_gap) &&
                              !(below > 3 && row[2].filled == 1 && is_ruled(row[3].whole));
        const bool stays = !is_title && !is_ruled(row->whole) && !is_remark(row);
        has_gap = !stays && row->follows_gap;
        if (stays) {
            self->rows[kept++] = *row;
        }
    }
    self->count = kept;
}

/* What follows a bullet, a box to tick, or a number such as `1.` or `(1)`; or all of the cell. */
static text after_bullet(text cell) {
    static const char *const BULLETS[] = {"- [ ]",  "- [x]",  "- ",     "* ",      "+ ",
                                          "\u2022", "\u25cf", "\u00b7", "\u2013 ", NULL};
    static const char *const AFTER_NUMBER[] = {".", ")", ": ", " - ", "- ", " ", NULL};
    const text number = text_after(cell, text_span(cell, "(#"));
    const size_t digits = text_span(number, "0123456789");
    const text start = digits > 0 ? text_after(number, digits) : cell;
    for (const char *const *mark = digits > 0 ? AFTER_NUMBER : BULLETS; *mark; mark++) {
        if (text_starts(start, *mark)) {
            const text rest = text_trim_start(text_after(start, strlen(*mark)));
            return rest.length > 0 && !is_digit(rest.bytes[0]) ? rest : cell;
        }
    }
    return cell;
}

/* A name may begin with a number, so bullets count only if most lines have one. */
static void drop_bullets(sheet self) {
    size_t count = 0;
    for (size_t i = 0; i < self.count; i++) {
        count += after_bullet(self.rows[i].cells[0]).length < self.rows[i].cells[0].length;
    }
    for (size_t i = 0; count > word_max(self.count / 2, 1) && i < self.count; i++) {
        sheet_row *row = &self.rows[i];
        const text rest = after_bullet(row->cells[0]);
        row->lacks_bullet = rest.length == row->cells[0].length;
        row->cells[0] = rest;
        row->whole = after_bullet(row->whole);
    }
}

void tidy_sheet(sheet *self) {
    drop_rows(self);
    if (self->count > 1 && small_number(self->rows[0].whole) == self->count - 1 &&
        sort_of(self->rows[1].whole) != SORT_NUMBER) {
        *self = sheet_from(*self, &self->rows[1]);
    }
    drop_bullets(*self);
}
