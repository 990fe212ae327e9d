#include "api/decode/named_seats.h"

#include "api/base/prices.h"
#include "api/decode/seat.h"

/* A name may hold commas and spaces. So a text is first tried whole, then split at the first of
 * these, and each piece is tried whole before it is split at the next. */
static const char *const SEPARATORS[] = {"\r\n", "\t", ";", ","};

rondo_status named_seats_try(integer_list *self, text name, bool *added) {
    rondo_int seat;
    TRY(seat_find_name(self->decoder, self->rules, name, added, &seat));
    return *added ? integers_append(self, seat, MARK_PERSON) : RONDO_OK;
}

/* Takes from `*rest` all before the first separator that is not in quotes. */
static text split_outside_quotes(text *rest, const char *separators) {
    text piece = text_first(*rest, 0);
    for (bool is_quoted = false; rest->length > 0;) {
        const size_t length = rest->length;
        const char c = text_take_ascii(rest);
        is_quoted ^= c == '"';
        if (strchr(separators, c) && (!is_quoted || c == '\r' || c == '\n')) {
            break;
        }
        piece.length += length - rest->length;
    }
    return text_trim(piece);
}

/* A name in quotes, in which a quote is doubled as in CSV. */
static rondo_status add_quoted(integer_list *self, text cell) {
    writer name = {.budget = self->decoder->budget};
    for (size_t i = 1; i + 1 < cell.length; i += cell.bytes[i] == '"' ? 2 : 1) {
        write_char(&name, cell.bytes[i]);
    }
    TRY(name.status);
    return integers_add_entry(self, string_value(writer_text(&name)));
}

static rondo_status add_cell(integer_list *self, text cell) {
    if (cell.length > 2 && cell.bytes[0] == '"' && text_ends(cell, "\"")) {
        return add_quoted(self, cell);
    }
    /* It is a list of words if its first is a seat. Otherwise the error is about all of it. */
    text rest = cell;
    size_t commas;
    const text first = integers_split(&rest, &commas);
    if (text_is_numeric(first) || seat_has_prefix(first)) {
        return integers_add_numbers(self, cell);
    }
    bool added;
    TRY(named_seats_try(self, first, &added));
    return added ? integers_add_numbers(self, rest) : integers_add_entry(self, string_value(cell));
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes one level deeper for each kind of separator */
static rondo_status add_piece(integer_list *self, text piece, size_t level) {
    if (text_is_numeric(piece)) {
        return integers_add_numbers(self, piece);
    }
    bool added;
    TRY(named_seats_try(self, piece, &added));
    if (added) {
        return RONDO_OK;
    }
    /* A piece that a separator does not split has been tried already. */
    for (; level < COUNT_OF(SEPARATORS); level++) {
        text rest = piece;
        if (split_outside_quotes(&rest, SEPARATORS[level]).length < piece.length) {
            break;
        }
    }
    if (level == COUNT_OF(SEPARATORS)) {
        return add_cell(self, piece);
    }
    while (piece.length > 0) {
        const text part = split_outside_quotes(&piece, SEPARATORS[level]);
        TRY(part.length > 0 ? add_piece(self, part, level + 1) : RONDO_OK);
    }
    return RONDO_OK;
}

rondo_status named_seats_add(integer_list *self, text list) {
    TRY(budget_spend(self->decoder->budget, list.length * WORK_PER_STUDIED_BYTE));
    return add_piece(self, text_trim(list), 0);
}
