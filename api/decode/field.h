/* What the query, form and JSON decoders all produce: named values, not yet interpreted. */
#ifndef API_DECODE_FIELD_H
#define API_DECODE_FIELD_H

#include "api/base/decoder.h"
#include "api/encode/writer.h"

typedef enum {
    VALUE_NULL,
    VALUE_KEY_ONLY, /* as in ?trace */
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

typedef enum {
    FROM_QUERY,
    FROM_FORM,
    FROM_RAW_BODY, /* the whole of a body of text, or a part of a multipart one */
    FROM_JSON,
    FROM_CALLER,
} field_source;

typedef struct field {
    text name;
    raw_value value;
    field_source source;
    bool is_file;       /* the value is the content of a file */
    bool is_shared;     /* it has been read already, as one of the defaults */
    bool had_plus;      /* a query or a form turned a + in the value into a space */
    bool is_entry;      /* the name ended in [] */
    struct field *next; /* with the same name */
} field;

typedef STACK(field) field_list;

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

/* Whether the text is all that was given for the parameter, so that an offer can replace it. */
bool is_whole_value(const decoder *self, const parameter *rules, text written);

/* Refuses `what`, such as the body, for a `cause` at the byte `at` of its text. */
rondo_status refuse_malformed(decoder *self, const char *what, text source, const char *at,
                              const char *cause);
/* Refuses `what`, such as the body, unless it is UTF-8 with no NUL. */
rondo_status check_encoding(decoder *self, const char *what, text source);

/* Adds to the end of `fields`, and refuses a name or a value that is not text. */
rondo_status fields_add(decoder *self, field_list *fields, field added);

#endif
