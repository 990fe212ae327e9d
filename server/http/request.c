#include "server/http/request.h"

#include <ctype.h>
#include <stdlib.h>

#include "server/base/hex.h"

/* ---- The target ---- */

/* A proxy may send http://host/path in place of /path. */
static char *skip_authority(char *target) {
    if (*target == '/') {
        return target;
    }
    char *scheme_end = strstr(target, "://");
    char *path = scheme_end ? strchr(scheme_end + strlen("://"), '/') : NULL;
    return path ? path : target;
}

/* We read the query ourselves, but libmicrohttpd splits it too, and sends no reply at all if some
 * 500 arguments fill its pool. No option stops that, so we empty the query before it looks. The
 * pointer is const, but the string is the library's own writable buffer.
 * tests/http/protocol.test.js would notice a release in which this is no longer so. */
static void hide_query(const char *target) {
    char *mark = strchr(target, '?');
    if (mark && mark[1]) {
        mark[1] = '\0';
    }
}

bool request_read_target(request *self, const char *target, text base_path, uint64_t random) {
    self->target = strdup(target);
    if (!self->target) {
        return false;
    }
    char *mark = strchr(self->target, '?');
    self->query = text_of(mark ? mark + 1 : "");
    if (mark) {
        *mark = '\0';
        hide_query(target);
    }
    char *path = skip_authority(self->target);
    self->path = (text){path, MHD_http_unescape(path)};
    self->endpoint = endpoint_find(self->path, base_path);
    put_hex(self->id, random);
    self->id[HEX_DIGITS] = '\0';
    return true;
}

void request_free(request *self) {
    free(self->target);
}

/* ---- The headers ---- */

/* The caller's id is kept only if it is harmless in a header, a log and a spreadsheet. */
static void read_id(request *self, text value) {
    for (size_t i = 0; i < value.length; i++) {
        const char byte = value.bytes[i];
        if (!isalnum((unsigned char)byte) && (i == 0 || !byte || !strchr("-_.:/+=", byte))) {
            return;
        }
    }
    if (value.length > 0 && value.length < sizeof self->id) {
        memcpy(self->id, value.bytes, value.length);
        self->id[value.length] = '\0';
    }
}

/* W3C Trace Context: version-trace-parent-flags. Versions after 00 may add fields. */
static bool is_traceparent(text value) {
    static const char shape[] = "xx-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx-xxxxxxxxxxxxxxxx-xx";
    const char *bytes = value.bytes;
    const size_t length = strlen(shape);
    for (size_t i = 0; i < length; i++) {
        if (i == value.length || !bytes[i] ||
            !strchr(shape[i] == '-' ? "-" : "0123456789abcdef", bytes[i])) {
            return false;
        }
    }
    const bool ends_well =
        value.length == length || (strncmp(bytes, "00", 2) != 0 && bytes[length] == '-');
    return ends_well && strncmp(bytes, "ff", 2) != 0 && strspn(bytes + 3, "0") < 32 &&
           strspn(bytes + 36, "0") < 16;
}

typedef struct {
    request *request;
    unsigned framings; /* headers that say where the body ends */
} scan;

/* The compiler knows the length of `lower`, so the first test settles most headers cheaply. */
static inline bool is_named(text name, const char *lower) {
    return name.length == strlen(lower) && text_is(name, lower);
}

static void read_framing(scan *state, text name, text value) {
    request *self = state->request;
    if (is_named(name, "content-length")) {
        self->declared_length = strtoull(value.bytes, NULL, 10);
        self->has_body |= self->declared_length > 0;
        self->is_ambiguous |= ++state->framings > 1;
    } else if (is_named(name, "transfer-encoding")) {
        self->has_body = true;
        self->is_ambiguous |= ++state->framings > 1 || !text_is(value, "chunked");
    } else {
        self->is_ambiguous |= strpbrk(name.bytes, " \t") != NULL;
    }
}

static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *key,
                                   size_t key_size, const char *bytes, size_t size) {
    (void)kind;
    request *self = ((scan *)context)->request;
    const text name = {key, key_size};
    const text value = {bytes, size};
    if (is_named(name, "content-type")) {
        self->content_type = bytes;
    } else if (is_named(name, "content-encoding")) {
        self->is_encoded |= value.length > 0 && !text_is(value, "identity");
    } else if (is_named(name, "expect")) {
        self->expects_continue = text_is(value, "100-continue");
    } else if (is_named(name, "access-control-request-method")) {
        self->is_preflight = request_is(self, "OPTIONS");
    } else if (is_named(name, "origin")) {
        self->origin = bytes;
    } else if (is_named(name, "if-none-match")) {
        self->if_none_match = bytes;
    } else if (is_named(name, "x-request-id")) {
        read_id(self, value);
    } else if (is_named(name, "traceparent") && is_traceparent(value)) {
        memcpy(self->trace_id, bytes + 3, sizeof self->trace_id - 1);
    } else {
        read_framing(context, name, value);
    }
    return MHD_YES;
}

void request_read_headers(request *self, struct MHD_Connection *handle, const char *method) {
    memcpy(self->method, method, strnlen(method, sizeof self->method - 1));
    scan state = {self, 0};
    MHD_get_connection_values_n(handle, MHD_HEADER_KIND, read_header, &state);
}
