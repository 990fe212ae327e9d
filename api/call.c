#include "api/call.h"

#include "api/decode/bind.h"
#include "api/encode/json.h"
#include "api/view.h"

enum { WORK_PER_CALL = 1000 };

static void declare(argument *arguments, const parameter *parameters, size_t count) {
    for (size_t i = 0; i < count; i++) {
        arguments[i].parameter = &parameters[i];
    }
}

rondo_status call_prepare(const route *target, decoder *reader, field_list fields,
                          uint64_t *entropy, call **prepared) {
    size_t view_count;
    const parameter *view_table = view_parameters(target, &view_count);
    const size_t count = target->parameter_count + view_count;

    TRY(budget_spend(reader->budget, WORK_PER_CALL));
    call *self = budget_alloc(reader->budget, 1, sizeof *self + target->state_size);
    argument *arguments = self ? budget_alloc(reader->budget, count, sizeof *arguments) : NULL;
    if (!arguments) {
        return RONDO_OUT_OF_MEMORY;
    }
    *self =
        (call){target, reader->budget, reader->problem, .arguments = arguments, .state = self + 1};
    self->entropy = entropy;
    declare(arguments, target->parameters, target->parameter_count);
    declare(arguments + target->parameter_count, view_table, view_count);

    TRY(bind_fields(reader, fields, (argument_list){arguments, count}));
    TRY(view_read(self, arguments + target->parameter_count));
    *prepared = self;
    return target->check(self);
}

uint64_t call_cost(const call *self) {
    return self->route->cost && call_shows_answer(self) ? self->route->cost(self) : 0;
}

static void echo_list(const argument *list, writer *out) {
    write_char(out, '[');
    for (size_t i = 0; i < list->count; i++) {
        if (list->parameter->kind == KIND_NAMES) {
            json_string(json_entry(out), list->names[i]);
        } else {
            json_integer(json_entry(out), list->integers[i]);
        }
    }
    write_char(out, ']');
}

static void echo(const argument *given, writer *out) {
    const parameter *rules = given->parameter;
    if (given->all) {
        json_word(out, "all");
    } else if (kind_is_list(rules->kind)) {
        echo_list(given, out);
    } else if (rules->kind == KIND_BOOLEAN) {
        json_boolean(out, given->boolean);
    } else if (rules->kind == KIND_WORD) {
        json_word(out, rules->words[given->word]);
    } else {
        json_integer(out, given->integer);
    }
}

static void write_warnings(const call *self, writer *out) {
    write_char(json_key(out, "warnings"), '[');
    for (size_t i = 0; i < MAX_WARNINGS && self->warnings[i]; i++) {
        json_string(json_entry(out), text_of(self->warnings[i]));
    }
    write_char(out, ']');
}

void call_write_json(const call *self, writer *out) {
    out->integers = self->view.integers;
    write_char(out, '{');
    json_word(json_key(out, "puzzle"), strrchr(self->route->path, '/') + 1);

    write_char(json_key(out, "input"), '{');
    for (size_t i = 0; i < self->route->parameter_count; i++) {
        const argument *given = &self->arguments[i];
        if (given->present) {
            echo(given, json_key(out, given->parameter->name));
        }
    }
    write_string(out, "},\"answer\":{");
    self->route->write_json(self, out);
    write_char(out, '}');
    if (self->warnings[0]) {
        write_warnings(self, out);
    }
}

void call_write_text(const call *self, writer *out) {
    self->route->write_text(self, out);
    for (size_t i = 0; i < MAX_WARNINGS && self->warnings[i]; i++) {
        write_format(out, "%sNote: %s\n", i == 0 ? "\n" : "", self->warnings[i]);
    }
}
