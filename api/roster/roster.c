#include "api/roster/roster.h"

#include "api/base/prices.h"
#include "api/roster/headings.h"
#include "api/roster/layout.h"
#include "api/roster/lines.h"
#include "api/roster/records.h"
#include "api/roster/sort.h"
#include "api/roster/tidy.h"

static rondo_status read_one_line(people *list, sheet line, bool splits_words) {
    const sheet_row *row = line.rows;
    known_headings known;
    TRY(headings_find(list->decoder, row, &known));
    if (known.names.count > 0 && !known.is_weak) {
        return REFUSE_INVALID(list->decoder->problem, "names",
                              "names has the heading \"%s\", but no rows below it. If that is a "
                              "person, send the names as a JSON array.",
                              excerpt_of(row->cells[known.names.items[0]]).string);
    }
    const bool is_sentence = text_find(row->line, " and ") < row->line.length ||
                             text_find(row->line, " & ") < row->line.length;
    if (splits_words && !is_sentence && text_equals(row->line, row->cells[0])) {
        return lines_read_words(list, row->line);
    }
    return lines_read_cells(list, line);
}

/* Finds a heading that has a line to itself. One that could be a person must be the first line. */
static rondo_status find_lone_heading(decoder *owner, sheet rows, const sheet_row **heading) {
    enum { ROWS_FOR_LONE_HEADING = 3 };
    *heading = NULL;
    for (size_t i = 0; i < word_min(rows.count - 1, ROWS_FOR_LONE_HEADING); i++) {
        const sheet_row *row = &rows.rows[i];
        known_headings known;
        TRY(headings_find(owner, row, &known));
        if (known.names.count > 0 && row->filled == 1 && row->cells[0].length > 0 &&
            (i == 0 || !known.is_weak)) {
            *heading = row;
            if (!known.is_weak) {
                break;
            }
        }
    }
    return RONDO_OK;
}

/* One row of several cells is enough to make a table, as a whole row must never be a person. But a
 * title, a line of numbers and `Byron, Ada` are each one entry, unless "Ada" keeps coming back. */
static rondo_status is_one_column(decoder *owner, sheet rows, bool *is_column) {
    size_t with_cells = 0;
    *is_column = true;
    for (size_t i = 0; i < rows.count && *is_column; i++) {
        const sheet_row *row = &rows.rows[i];
        if (row->filled > 1 && !line_is_inverted_name(row)) {
            with_cells++;
            *is_column = (i == 0 && !row->is_tight) || text_is_numeric(row->line);
        }
    }
    profile seconds;
    TRY(profile_column(owner->budget, rows, 1, &seconds));
    *is_column &= 2 * with_cells <= rows.count &&
                  (seconds.filled < 4 || 2 * seconds.distinct > seconds.filled);
    return RONDO_OK;
}

static rondo_status read_table(people *list, const layout *table, bool is_chosen) {
    const sheet body = layout_body(table);
    for (const sheet_row *row = table->top; row < body.rows + (table->has_header ? 0 : body.count);
         row++) {
        list->width = word_max(list->width, row->count);
    }
    list->headings = table->has_header ? table->top->cells : NULL;
    list->name_columns = table->names;
    if (!table->is_sure) {
        TRY(warn(list->decoder->warnings, "The first row of names was read as a person. If it is a "
                                          "header, give names_column by heading."));
    }
    return records_read(list, table, is_chosen);
}

static rondo_status read_rows(people *list, sheet rows, text column) {
    decoder *owner = list->decoder;
    const sheet_row *heading = NULL;
    layout table;
    TRY(layout_find(owner, rows, &table));
    if (table.names.count == 0) {
        TRY(find_lone_heading(owner, rows, &heading));
    }
    if (heading && (column.length == 0 || text_is_numeric(column))) {
        rows = sheet_below(rows, heading);
        TRY(layout_find(owner, rows, &table));
    }
    if (column.length > 0) {
        TRY(layout_choose(owner, &table, column));
        const bool is_lone = table.has_header && table.top->count == 1;
        heading = is_lone ? table.top : heading;
        rows = is_lone ? layout_body(&table) : rows;
        bool has_cells = false;
        for (size_t i = 0; i < rows.count; i++) {
            has_cells |=
                rows.rows[i].filled > 1 && !(is_lone && line_is_inverted_name(&rows.rows[i]));
        }
        return has_cells ? read_table(list, &table, true) : lines_read_column(list, rows, heading);
    }
    if (table.names.count > 0) {
        return read_table(list, &table, false);
    }
    if (rows.count == 1 ? rows.rows->filled > 1 && !line_is_inverted_name(rows.rows)
                        : lines_are_wrapped(rows)) {
        return lines_read_cells(list, rows);
    }
    bool is_column;
    TRY(is_one_column(owner, rows, &is_column));
    if (is_column) {
        return lines_read_column(list, rows, heading);
    }
    TRY(layout_infer(owner, &table));
    return read_table(list, &table, false);
}

static rondo_status read_sheet(people *list, sheet rows, text column, bool is_one_person) {
    const bool is_one_line = rows.count == 1;
    if (!is_one_line) {
        tidy_sheet(&rows);
    }
    if (rows.count == 0) {
        return RONDO_OK;
    }
    if (rows.count == 1 && column.length == 0) {
        return read_one_line(list, rows, is_one_line && !is_one_person);
    }
    return read_rows(list, rows, column);
}

static rondo_status copy_headings(people *list) {
    text *copies;
    TRY(budget_spend(list->decoder->budget, list->width * WORK_PER_CELL));
    TRY(ALLOCATE(list->decoder->budget, copies, list->width));
    for (size_t i = 0; i < list->width; i++) {
        copies[i] = list->headings[i];
        TRY(text_own(&copies[i], list->decoder->budget));
    }
    list->headings = copies;
    return RONDO_OK;
}

rondo_status roster_read(people *list, text source, text column, bool is_one_person) {
    rondo_budget *budget = list->decoder->budget;
    const text inside = text_unwrap(source);
    const bool is_bracketed = inside.length < source.length; /* as Python prints a list */
    sheet rows;
    const uint64_t before = budget_mark(budget);
    TRY(sheet_parse(list->decoder, inside, is_bracketed ? "\"'" : "\"", &rows));
    const uint64_t after = budget_mark(budget);
    TRY(budget_spend(budget, rows.count * WORK_PER_ROSTER_ROW));
    if (is_bracketed && rows.count > 0 && column.length == 0) {
        TRY(lines_read_cells(list, rows));
    } else {
        TRY(read_sheet(list, rows, column, is_one_person));
    }
    TRY(list->headings ? copy_headings(list) : RONDO_OK);
    budget_release_between(budget, before, after);
    people_close(list);
    return RONDO_OK;
}
