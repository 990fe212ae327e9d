#include "api/puzzles/survivors.h"

#include "api/encode/json.h"
#include "api/encode/plain.h"
#include "api/encode/prose.h"

size_t survivors_wanted(const call *self, argument *keep) {
    if (!keep->given) {
        /* An order that is shown alone has no other place for a survivor. */
        const bool is_order_alone = self->view.order && !self->view.answer;
        argument_fill(keep, int_of(is_order_alone ? 0 : 1));
    }
    return keep->integer.word;
}

void survivors_write_json(writer *out, const seating *seats, const rondo_int *left, size_t count) {
    if (count == 1) {
        json_seat(json_key(out, "survivor"), seats, left[0]);
    }
    write_char(json_key(out, "survivors"), '[');
    for (size_t i = 0; i < count; i++) {
        json_seat(json_entry(out), seats, left[i]);
    }
    write_char(out, ']');
    if (seats->names) {
        write_char(json_key(out, "survivor_names"), '[');
        for (size_t i = 0; i < count; i++) {
            json_string(json_entry(out), seats->names[left[i].word]);
        }
        write_char(out, ']');
    }
}

void survivors_write_text(writer *out, const seating *seats, const rondo_int *left, size_t count) {
    if (count == 0) {
        write_string(out, "Everyone leaves.\n");
        return;
    }
    write_string(out, count == 1 ? "The survivor is seat " : "The survivors are seats ");
    for (size_t i = 0; i < count; i++) {
        write_string(out, list_separator(i, i + 1 == count, " and "));
        write_seat_and_name(out, seats, left[i]);
    }
    write_string(out, ".\n");
}

void survivors_write_plain(writer *out, const seating *seats, const rondo_int *left, size_t count) {
    for (size_t i = 0; i < count; i++) {
        plain_seat(out, seats, left[i]);
    }
}
