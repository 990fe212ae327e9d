/* Each parameter is described once, as a row of its route's table. The rows drive decoding, the
 * errors, the echo and --help, and scripts/generate writes openapi.yaml's requests from them. */
#ifndef API_BASE_PARAMETER_H
#define API_BASE_PARAMETER_H

#include <rondo/common.h>

#include "api/base/text.h"
#include "core/base/word.h"

typedef enum {
    KIND_BOOLEAN,
    KIND_WORD,
    KIND_STRING,
    KIND_OBJECT,
    KIND_INTEGER,
    KIND_SEAT,     /* an integer, for which a person's name may stand */
    KIND_INTEGERS, /* this and the rest are lists */
    KIND_SEATS,
    KIND_NAMES,
    KIND_OBJECTS,
} parameter_kind;

/* A question is a parameter that asks for more than the main answer. CSV and plain show only one
 * thing, and warn of the questions that they leave out. */
typedef enum {
    NO_QUESTION,
    QUESTION,       /* neither shows what it asks for */
    PLAIN_QUESTION, /* plain shows the first of these that is asked */
} question_kind;

/* When the reply's `input` has the parameter. */
typedef enum {
    ECHO_IF_SET,  /* when it was given, or has a default */
    ECHO_ALWAYS,  /* the route fills it in if it was not given */
    ECHO_IF_USED, /* it has a default, but some requests make no use of it */
    ECHO_NEVER,   /* the echo says the same with other parameters */
} echo_rule;

/* The heading that --help lists it under. */
typedef enum { TOPIC_COMMON, TOPIC_RULES, TOPIC_OUTPUT, TOPIC_COUNT } help_topic;

struct decoder;

typedef struct parameter {
    const char *name;
    parameter_kind kind;
    unsigned choice;         /* neighbours with the same nonzero choice are alternatives */
    const char *description; /* one line, for --help */
    const char *details;     /* what openapi.yaml says after that; or NULL */
    const char *fallback;    /* the default, as a user would write it; or NULL */
    const char *replaces;    /* the parameter that it makes needless, though both may be given */
    const char *plural;      /* the parameter that takes a list, which the error for one suggests */
    const char *const *other_names; /* up to a NULL; the error for one of these suggests it */

    uint64_t min, max;        /* of an integer, or of each in a list; a max of 0 is none */
    size_t fewest, most;      /* entries of a list */
    const char *const *words; /* of a KIND_WORD, any default first; NULL ends them */
    question_kind question;
    echo_rule echo;
    help_topic topic;

    bool required;        /* it must be given, or else one of the alternatives after it */
    bool max_is_limit;    /* more is meaningful but too large: a 422, not a 400 */
    bool takes_all;       /* the word `all` may stand for the value */
    bool takes_negative;  /* an entry may have a minus sign; min and max are then of its size */
    bool takes_unknown;   /* an entry may be a question mark */
    bool blank_is_none;   /* a blank is the empty list, where it otherwise means "not given" */
    bool takes_no_gap;    /* an entry's place matters, so no blank may come before a value */
    bool takes_body;      /* a body of plain text or CSV is its value */
    bool decides_seating; /* it has a say in who the people are, or in how they are numbered */
    bool leading;         /* on the command line, a value with no name may be it */

    /* Optional: rewrites a text from a notation of its own to numbers. It gets each text of seats,
     * but other lists only when they come whole. */
    rondo_status (*respell)(struct decoder *reader, const struct parameter *rules, text *written);
} parameter;

typedef enum {
    MARK_NONE,
    MARK_NEGATIVE,
    MARK_UNKNOWN,
    MARK_TYPED,  /* a seat written as a number in text, which may instead be someone's name */
    MARK_PERSON, /* a seat given by who sits there, so that it moves with them in a shuffle */
} entry_mark;

typedef struct {
    const parameter *parameter;
    struct field *field; /* the first that gave it; only of use while decoding */
    bool given;          /* by the request */
    bool present;        /* given, or filled in since; only these are echoed */
    bool all;
    bool is_lone_name;    /* a text gave one name, which may be several that were not split */
    size_t count;         /* of a list */
    size_t name_size;     /* of names: the most bytes that one takes in any format */
    const uint8_t *marks; /* an entry_mark for each entry, if the list takes any. Unknown is 0. */
    union {
        bool boolean;
        size_t word; /* its place among the parameter's words */
        text string; /* followed by a NUL */
        rondo_int integer;
        const rondo_int *integers;
        const text *names;
        const struct cJSON *node; /* the object, or the first of the objects */
    };
} argument;

/* One argument for each row of a parameter table. */
typedef struct {
    argument *items;
    size_t count;
} argument_list;

static inline bool kind_is_list(parameter_kind kind) {
    return kind >= KIND_INTEGERS;
}

static inline bool kind_is_seat(parameter_kind kind) {
    return kind == KIND_SEAT || kind == KIND_SEATS;
}

/* NULL if the table has no such row. */
static inline argument *argument_named(argument_list arguments, const char *name) {
    for (size_t i = 0; i < arguments.count; i++) {
        const char *own = arguments.items[i].parameter->name;
        if (own[0] == name[0] && strcmp(own, name) == 0) {
            return &arguments.items[i];
        }
    }
    return NULL;
}

static inline entry_mark argument_mark(const argument *list, size_t entry) {
    return list->marks ? (entry_mark)list->marks[entry] : MARK_NONE;
}

/* Sets an integer that the request did not give, so that the echo shows it. */
static inline void argument_fill(argument *self, rondo_int integer) {
    self->present = true;
    self->integer = integer;
}

/* Sets a list that the request did not give. The integers must live in the budget. */
static inline void argument_fill_list(argument *self, const rondo_int *integers, size_t count) {
    self->present = true;
    self->integers = integers;
    self->count = count;
}

#endif
