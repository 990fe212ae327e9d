#include "api/call/format.h"

#include "api/decode/seat.h"
#include "api/encode/json.h"
#include "api/encode/notices.h"
#include "api/encode/plain.h"
#include "api/encode/prose.h"
#include "api/encode/records.h"

/* ---- JSON ---- */

/* A seat that is written as a string must not be taken for a name when the echo is posted back. */
static void echo_integer(rondo_int value, bool needs_prefix, writer *out) {
    if (needs_prefix) {
        write_format(out, "\"" SEAT_PREFIX "%zu\"", (size_t)value.word);
    } else {
        json_integer(out, value);
    }
}

static void echo_list(const argument *list, bool needs_prefix, writer *out) {
    write_char(out, '[');
    for (size_t i = 0; i < list->count; i++) {
        if (list->parameter->kind == KIND_NAMES) {
            json_string(json_entry(out), list->names[i]);
        } else if (argument_mark(list, i) == MARK_NEGATIVE) {
            json_signed(json_entry(out), true, list->integers[i]);
        } else {
            echo_integer(list->integers[i], needs_prefix, json_entry(out));
        }
    }
    write_char(out, ']');
}

static void echo(const argument *given, const seating *seats, writer *out) {
    const parameter *rules = given->parameter;
    const bool needs_prefix = kind_is_seat(rules->kind) && out->integers == INTEGERS_STRING &&
                              seat_numbers_are_ambiguous(seats);
    if (given->all) {
        json_word(out, "all");
    } else if (kind_is_list(rules->kind)) {
        echo_list(given, needs_prefix, out);
    } else if (rules->kind == KIND_BOOLEAN) {
        json_boolean(out, given->boolean);
    } else if (rules->kind == KIND_WORD) {
        json_word(out, rules->words[given->word]);
    } else if (rules->kind == KIND_STRING) {
        json_string(out, given->string);
    } else {
        echo_integer(given->integer, needs_prefix, out);
    }
}

static void write_json_answer(const call *self, writer *out) {
    write_char(out, '{');
    json_word(json_key(out, "puzzle"), strrchr(self->route->path, '/') + 1);

    write_char(json_key(out, "input"), '{');
    for (size_t i = 0; i < self->route->parameter_count; i++) {
        const argument *given = &self->arguments[i];
        if (given->present && given->parameter->echo != ECHO_NEVER) {
            echo(given, &self->seats, json_key(out, given->parameter->name));
        }
    }
    write_string(out, "},\"answer\":{");
    self->route->write_json(self, out);
    if (self->shuffle_seed) {
        json_integer(json_key(out, "seed"), *self->shuffle_seed);
    }
    write_char(out, '}');
    if (self->view.notes) {
        warnings_write_json(&self->warnings, out);
    }
}

static void write_json_window(const call *self, uint64_t count, rondo_int total, writer *out) {
    write_char(json_key(out, "window"), '{');
    json_integer(json_key(out, "offset"), self->view.offset);
    json_integer(json_key(out, "count"), int_of(count));
    json_integer(json_key(out, "total"), total);
    write_char(out, '}');
}

/* ---- Text, plain and CSV ---- */

static void write_text_answer(const call *self, writer *out) {
    if (self->view.notes) {
        warnings_write_text(&self->warnings, out);
    }
    if (self->shuffle_seed) {
        write_format(out, "Seated at random, by seed %s.\n",
                     decimal_of(*self->shuffle_seed).string);
    }
    self->route->write_text(self, out);
}

static void write_text_window(const call *self, uint64_t count, rondo_int total, writer *out) {
    if (int_compare(int_of(count), total) < 0) {
        write_format(out, "\nShowing %zu of %s turns, after the first %s.\n", (size_t)count,
                     decimal_of(total).string, decimal_of(self->view.offset).string);
    }
}

static void write_plain_answer(const call *self, writer *out) {
    self->route->write_plain(self, out);
}

static void write_csv_answer(const call *self, writer *out) {
    self->route->write_csv(self, out);
}

const format FORMATS[] = {
    [FORMAT_JSON] = {"application/json", write_json_answer, write_json_window, &JSON_ORDER,
                     &JSON_TRACE, "}\n", .is_data_only = false},
    [FORMAT_TEXT] = {"text/plain; charset=utf-8", write_text_answer, write_text_window, &TEXT_ORDER,
                     &TEXT_TRACE, "", .is_data_only = false},
    [FORMAT_PLAIN] = {"text/plain; charset=utf-8", write_plain_answer, NULL, &PLAIN_ORDER, NULL,
                      "\n", .is_data_only = true},
    [FORMAT_CSV] = {"text/csv; charset=utf-8", write_csv_answer, NULL, NULL, &CSV_TRACE, "",
                    .is_data_only = true},
};
