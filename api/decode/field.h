/* What the query, form and JSON decoders all produce: named values, not yet interpreted. */
#ifndef API_DECODE_FIELD_H
#define API_DECODE_FIELD_H

#include "api/base/parameter.h"
#include "api/base/problem.h"
#include "api/base/warning.h"
#include "api/encode/writer.h"

typedef enum {
    VALUE_NULL,
    VALUE_KEY_ONLY, /* a key with no equals sign */
    VALUE_BOOLEAN,
    VALUE_NUMBER,
    VALUE_STRING,
    VALUE_ARRAY,
    VALUE_OBJECT,
} value_kind;

typedef struct {
    value_kind kind;
    text text;                /* a string decoded; a number or a boolean as it was written */
    const struct cJSON *node; /* if it came from JSON */
} raw_value;

typedef enum { FROM_QUERY, FROM_FORM, FROM_JSON, FROM_CALLER } field_source;

typedef struct field {
    text name;
    raw_value value;
    field_source source;
    bool is_entry;      /* the name ended in [] */
    struct field *next; /* with the same name */
} field;

typedef struct {
    field *items;
    size_t count;
} field_list;

/* What all decoding of one request shares. */
typedef struct decoder {
    rondo_budget *budget;
    problem *problem;
    const char *example;        /* a question that the route takes, to show in errors */
    const char *body_parameter; /* the one that a body of plain text gives; or NULL */
    size_t entries;             /* read so far, in all lists */

    /* These belong to the call whose fields are being bound. */
    warning_list *warnings;
    argument_list arguments;
    struct name_index *name_index; /* made when a name first stands for a seat */
} decoder;

static inline raw_value string_value(text string) {
    return (raw_value){.kind = VALUE_STRING, .text = string};
}

/* The value as an error shows it. */
static inline excerpt value_excerpt(raw_value given) {
    return excerpt_of(text_trim_start(given.text).length > 0 ? given.text : text_of("blank"));
}

/* Whether the field is a whole list, and not one entry or stretch of it. */
static inline bool is_whole_list(const field *first) {
    return !first->next && !first->is_entry;
}

/* Decoding was paid for by size. This only gives the budget a chance to stop it. */
static inline rondo_status decoder_poll(decoder *self, size_t bytes_read) {
    return budget_progress(self->budget, bytes_read);
}

/* Refuses `what`, such as the body, for a `cause` at the byte `at` of its text. */
rondo_status refuse_malformed(decoder *self, const char *what, text source, const char *at,
                              const char *cause);
/* NULL if all of `piece` is UTF-8 with no NUL, and else the cause for refuse_malformed. */
const char *encoding_fault(text piece, const char **at);

/* Refuses a request that holds more than MAX_VALUES. */
rondo_status check_value_count(decoder *self, size_t count);
/* Refuses a list that would hold more than its parameter allows. */
rondo_status check_list_length(decoder *self, const parameter *rules, uint64_t count);
/* Makes room for so many more fields. */
rondo_status fields_reserve(decoder *self, field_list *fields, size_t more);

/* The capacity that a growing array should take to hold `needed` items. */
static inline size_t grown_capacity(size_t capacity, size_t needed) {
    return word_max(needed, word_max(8, capacity + capacity / 2));
}

#endif
