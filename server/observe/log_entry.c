/* Both formats have the same fields: {"time":"…","status":200} or time=… status=200. */
#include "server/observe/log_entry.h"

#include <assert.h>

#include "server/base/ticks.h"

typedef struct {
    writer *out;
    bool json;
} fields;

static inline void add_name(fields to, const char *name) {
    if (to.json) {
        write_string(to.out, ",\"");
        write_string(to.out, name);
        write_string(to.out, "\":");
    } else {
        write_char(to.out, ' ');
        write_string(to.out, name);
        write_char(to.out, '=');
    }
}

static inline void quote_if_json(fields to) {
    if (to.json) {
        write_char(to.out, '"');
    }
}

static inline void add_word(fields to, const char *name, const char *word) {
    add_name(to, name);
    quote_if_json(to);
    write_string(to.out, word);
    quote_if_json(to);
}

static inline void add_client_text(fields to, const char *name, text raw) {
    add_name(to, name);
    write_char(to.out, '"');
    write_for_json(to.out, text_first(raw, word_min(raw.length, LOG_LONGEST_TEXT)));
    write_char(to.out, '"');
}

static inline void add_number(fields to, const char *name, uint64_t number) {
    add_name(to, name);
    write_integer(to.out, int_of(number));
}

/* Writes a decimal point and the last three digits of `thousandths`. */
static void write_fraction(writer *out, uint64_t thousandths) {
    write_char(out, '.');
    for (unsigned place = 100; place > 0; place /= 10) {
        write_char(out, (char)('0' + thousandths / place % 10));
    }
}

/* gmtime_r is slow and takes a lock, so each thread calls it only once a second. */
static void write_time(writer *out) {
    static _Thread_local time_t known_second;
    static _Thread_local char date[sizeof "2000-01-01T00:00:00"];
    const uint64_t now = ticks_on(CLOCK_REALTIME);
    const time_t second = (time_t)(now / SECOND);
    if (second != known_second) {
        struct tm parts;
        strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S", gmtime_r(&second, &parts));
        known_second = second;
    }
    write_string(out, date);
    write_fraction(out, now / MILLISECOND);
    write_char(out, 'Z');
}

static void add_outcome(fields to, const log_entry *entry) {
    add_number(to, "status", entry->status);
    if (entry->code) {
        add_word(to, "code", entry->code);
    }
    add_number(to, "duration_ms", entry->duration / MILLISECOND);
    write_fraction(to.out, entry->duration / MICROSECOND);
    add_number(to, "bytes", entry->bytes);
    if (entry->broken_off) {
        add_name(to, "broken_off");
        write_string(to.out, "true");
    }
}

void log_entry_write(const log_entry *entry, log_format format, writer *out) {
    const fields to = {out, format == LOG_JSON};
    write_string(out, to.json ? "{\"time\":\"" : "time=");
    write_time(out);
    quote_if_json(to);
    add_word(to, "id", entry->id);
    add_client_text(to, "method", entry->method);
    add_client_text(to, "path", entry->path);
    add_word(to, "route", entry->route);
    add_outcome(to, entry);
    if (*entry->trace_id) {
        add_word(to, "trace_id", entry->trace_id);
    }
    write_string(out, to.json ? "}\n" : "\n");
    assert(out->status == RONDO_OK);
}
