/* A request, and what it gets back: an answer or a problem. */
#ifndef API_BASE_MESSAGE_H
#define API_BASE_MESSAGE_H

#include <rondo/common.h>

#include "api/base/text.h"

/* Every way in which a request can fail. The names are part of the interface. */
typedef enum {
    PROBLEM_MALFORMED_REQUEST,
    PROBLEM_MISSING_PARAMETER,
    PROBLEM_UNKNOWN_PARAMETER,
    PROBLEM_INVALID_PARAMETER,
    PROBLEM_NOT_FOUND,
    PROBLEM_METHOD_NOT_ALLOWED,
    PROBLEM_BODY_TOO_LARGE,
    PROBLEM_UNSUPPORTED_ENCODING,
    PROBLEM_LIMIT_EXCEEDED,
    PROBLEM_TOO_MUCH_WORK,
    PROBLEM_TIMED_OUT,
    PROBLEM_OVERLOADED,
    PROBLEM_SHUTTING_DOWN,
} problem_code;

enum { PROBLEM_CODE_COUNT = PROBLEM_SHUTTING_DOWN + 1 };

const char *api_problem_name(problem_code code);
unsigned api_problem_status(problem_code code);

enum { API_PROBLEM_SIZE = 4096, API_DETAIL_SIZE = 600 };

/* Where the reply goes, which decides its format when the request names none. */
typedef enum {
    API_TO_CLIENT,   /* JSON */
    API_TO_TERMINAL, /* text */
    API_TO_PIPE,     /* plain, or CSV for a trace */
    API_TO_LINE,     /* plain, with tabs for line breaks, as it is one line among many */
} api_destination;

/* A parameter that needs no decoding. */
typedef struct {
    text name, value;
    bool is_key_only; /* it has no value, as in ?trace */
    bool is_file;     /* the value is the content of a file */
    bool varies;      /* each request that shares the other fields has its own value for this one */
} api_field;

typedef struct {
    size_t route;
    text query;        /* as sent, without the question mark */
    text body;         /* as sent */
    text content_type; /* empty when there is none */
    const api_field *fields;
    size_t field_count;
    const struct defaults *shared; /* from api_share; or NULL */
    api_destination destination;
    uint64_t work_limit; /* the most work that any try at this request will be given */
} api_request;

typedef struct api_stream api_stream;

typedef struct {
    unsigned status;
    const char *code;   /* the problem's name; NULL for a 200 */
    const char *detail; /* from api_answer, its sentence, safe for a terminal */
    const char *content_type;
    bool repeatable;    /* a 200 whose bytes the same request always gives */
    bool has_names;     /* a repeatable reply may quote people's names, in its body or warnings */
    text body;          /* the whole body, unless there is a stream */
    api_stream *stream; /* the whole body, piece by piece; or NULL */

    /* The warnings that are not in the body. For API_TO_CLIENT each is a header value, in
     * printable ASCII; otherwise it is a sentence that is safe for a terminal. */
    const char *const *warnings;
    size_t warning_count;

    /* With a stream, the work of its rows. After RONDO_OUT_OF_WORK, the least that the request is
     * now known to need, or 0 if a search ran out and there is no telling. */
    uint64_t known_work;
    uint64_t step_work; /* with a stream, about how much work one read may do without a break */
} api_reply;

/* Puts the next bytes in `buffer`, which may be of any size; *length is 0 only at the end. Costly
 * rows come a few milliseconds' worth at a time. It allocates nothing, and fails only with
 * RONDO_STOPPED. */
rondo_status api_stream_read(api_stream *stream, char *buffer, size_t size, size_t *length);

#endif
