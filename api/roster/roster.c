#include "api/roster/roster.h"

#include "api/base/prices.h"
#include "api/roster/headings.h"
#include "api/roster/layout.h"
#include "api/roster/lines.h"
#include "api/roster/records.h"
#include "api/roster/tidy.h"

static rondo_status refuse_lone_header(decoder *owner, const sheet_row *row) {
    known_headings known;
    TRY(headings_find(owner, row, &known));
    if (known.names.count > 0 && !known.is_weak) {
        return REFUSE_INVALID(owner->problem, "names",
                              "names has the heading \"%s\", but no rows below it. If that is a "
                              "person, send the names as a JSON array.",
                              excerpt_of(row->cells[known.names.items[0]]).string);
    }
    return RONDO_OK;
}

/* Finds a heading that has a line to itself. One that could be a person must be the first line. */
static rondo_status find_lone_heading(decoder *owner, sheet rows, const sheet_row **heading) {
    enum { ROWS_FOR_LONE_HEADING = 3 };
    for (size_t i = 0; i < word_min(rows.count - 1, ROWS_FOR_LONE_HEADING); i++) {
        known_headings known;
        TRY(headings_find(owner, &rows.rows[i], &known));
        if (known.names.count > 0 && rows.rows[i].count == 1 && (i == 0 || !known.is_weak)) {
            *heading = &rows.rows[i];
            if (!known.is_weak) {
                break;
            }
        }
    }
    return RONDO_OK;
}

/* Also notes the table's columns, for /read/roster. */
static rondo_status read_table(people *list, const layout *table) {
    rondo_budget *budget = list->decoder->budget;
    for (const sheet_row *row = table->top; row < table->all.rows + table->all.count; row++) {
        list->width = word_max(list->width, row->count);
    }
    list->name_columns = table->names;
    if (table->top_is == TOP_HEADER) {
        TRY(budget_spend(budget, list->width * WORK_PER_CELL));
        TRY(ALLOCATE(budget, list->headings, list->width));
        for (size_t i = 0; i < list->width; i++) {
            list->headings[i] = row_cell(table->top, i);
            TRY(text_own(&list->headings[i], budget));
        }
    }
    return records_read(list, table);
}

static rondo_status read_chosen(people *list, layout *table, text column,
                                const sheet_row *heading) {
    TRY(layout_choose(list->decoder, table, column));
    const sheet body = layout_body(table);
    if (table->top_is == TOP_HEADER && table->top->count == 1 && lines_are_column(body)) {
        return lines_read_column(list, body, table->top);
    }
    bool has_cells = false;
    for (size_t i = 0; i < table->all.count; i++) {
        has_cells |= table->all.rows[i].filled > 1;
    }
    return has_cells ? read_table(list, table) : lines_read_column(list, table->all, heading);
}

static rondo_status read_rows(people *list, sheet rows, text column) {
    decoder *owner = list->decoder;
    const sheet_row *heading = NULL;
    layout table;
    TRY(layout_find(owner, rows, &table));
    if (table.names.count == 0 && (column.length == 0 || text_is_numeric(column))) {
        TRY(find_lone_heading(owner, rows, &heading));
    }
    if (heading) {
        rows = sheet_from(rows, heading + 1);
        TRY(layout_find(owner, rows, &table));
    }
    if (column.length > 0) {
        return read_chosen(list, &table, column, heading);
    }
    if (table.names.count == 0) {
        if (lines_are_list(rows)) {
            return lines_read_cells(list, rows);
        }
        if (lines_are_column(rows)) {
            return lines_read_column(list, rows, heading);
        }
        TRY(layout_infer(owner, &table));
    }
    return read_table(list, &table);
}

static rondo_status read_sheet(people *list, sheet rows, text column, bool is_one_person) {
    const bool splits_words = rows.count == 1 && !is_one_person;
    if (rows.count > 1) {
        tidy_sheet(&rows);
    }
    if (rows.count != 1 || column.length > 0) {
        return rows.count > 0 ? read_rows(list, rows, column) : RONDO_OK;
    }
    TRY(refuse_lone_header(list->decoder, rows.rows));
    return splits_words ? lines_read_words(list, rows) : lines_read_cells(list, rows);
}

rondo_status roster_read(people *list, text source, text column, bool is_one_person) {
    rondo_budget *budget = list->decoder->budget;
    const text inside = text_unwrap(source);
    const bool is_bracketed = inside.length < source.length; /* as Python prints a list */
    sheet rows;
    const uint64_t before = budget_mark(budget);
    TRY(sheet_parse(list->decoder, inside, is_bracketed ? "\"'" : "\"", &rows));
    const uint64_t after = budget_mark(budget);
    if (is_bracketed && rows.count > 0 && column.length == 0) {
        TRY(lines_read_cells(list, rows));
    } else {
        TRY(read_sheet(list, rows, column, is_one_person));
    }
    budget_release_between(budget, before, after);
    people_close(list);
    return RONDO_OK;
}
