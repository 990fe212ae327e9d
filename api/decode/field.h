/* What the query, form and JSON decoders all produce: named values, not yet interpreted. */
#ifndef API_DECODE_FIELD_H
#define API_DECODE_FIELD_H

#include "api/problem.h"

typedef enum {
    VALUE_NULL,
    VALUE_BARE, /* a key with no equals sign */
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

typedef enum { FROM_QUERY, FROM_FORM, FROM_JSON } field_source;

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
typedef struct {
    rondo_budget *budget;
    problem *problem;
    const char *example; /* a JSON object that the route takes, to show in errors */
    size_t entries;      /* read so far, in all lists */
} decoder;

/* The value as an error shows it. */
static inline excerpt value_excerpt(raw_value given) {
    return excerpt_of(text_trim_start(given.text).length > 0 ? given.text : text_of("blank"));
}

/* Refuses a request that holds more than MAX_VALUES. */
rondo_status check_value_count(decoder *self, size_t count);
/* Makes room for so many more fields. */
rondo_status fields_reserve(decoder *self, field_list *fields, size_t more);

#endif
