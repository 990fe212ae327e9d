#include "server/http/endpoint.h"

#include <assert.h>

#include "api/api.h"

static const char *const own_names[ENDPOINT_API] = {
    [ENDPOINT_NONE] = "none",
    [ENDPOINT_REDIRECT] = "redirect",
    [ENDPOINT_PAGE] = "/",
    [ENDPOINT_WEB] = "/web",
    [ENDPOINT_OPENAPI] = "/openapi.yaml",
    [ENDPOINT_HEALTH] = "/healthz",
    [ENDPOINT_READY] = "/readyz",
    [ENDPOINT_METRICS] = "/metrics",
};

size_t endpoint_count(void) {
    return ENDPOINT_API + api_route_count();
}

const char *endpoint_name(size_t number) {
    assert(number < endpoint_count());
    return number < ENDPOINT_API ? own_names[number] : api_route_path(number - ENDPOINT_API);
}

/* A path may have one slash too many at its end, but "//" is not "/". */
static bool leads_to(text path, const char *known) {
    if (known[1] && path.length > 1 && path.bytes[path.length - 1] == '/') {
        path.length--;
    }
    return text_equals(path, text_of(known));
}

/* Searches the endpoints from `first` up to, but not including, `end`. */
static size_t find_named(text path, size_t first, size_t end) {
    for (size_t number = first; number < end; number++) {
        if (leads_to(path, endpoint_name(number))) {
            return number;
        }
    }
    return ENDPOINT_NONE;
}

static endpoint find_file(text path) {
    for (const asset *file = assets; file < assets + asset_count; file++) {
        if (leads_to(path, file->path)) {
            const size_t number = find_named(path, ENDPOINT_PAGE, ENDPOINT_HEALTH);
            return (endpoint){number == ENDPOINT_NONE ? ENDPOINT_WEB : number, file};
        }
    }
    return (endpoint){ENDPOINT_NONE, NULL};
}

static endpoint find_below_base(text path) {
    const size_t number = find_named(path, ENDPOINT_HEALTH, endpoint_count());
    return number == ENDPOINT_NONE ? find_file(path) : (endpoint){number, NULL};
}

endpoint endpoint_find(text path, text base_path) {
    const size_t skip = base_path.length;
    if (skip && text_equals(path, base_path)) {
        return (endpoint){ENDPOINT_REDIRECT, NULL};
    }
    if (path.length > skip && path.bytes[skip] == '/' &&
        text_equals(text_first(path, skip), base_path)) {
        return find_below_base(text_after(path, skip));
    }
    /* Only the probes and the metrics answer outside the base path. */
    return (endpoint){find_named(path, ENDPOINT_HEALTH, ENDPOINT_API), NULL};
}

static bool takes_get(endpoint self) {
    return !endpoint_is_api(self) || api_route_takes_get(self.number - ENDPOINT_API);
}

/* An unknown path gives its 404 to any method, so a preflight must not rule one out. */
static bool takes_post(endpoint self) {
    return endpoint_is_api(self) || self.number == ENDPOINT_NONE;
}

const char *endpoint_methods(endpoint self) {
    if (!takes_post(self)) {
        return "GET, HEAD, OPTIONS";
    }
    return takes_get(self) ? "GET, HEAD, POST, OPTIONS" : "POST, OPTIONS";
}

bool endpoint_takes(endpoint self, const char *method) {
    if (strcmp(method, "POST") == 0) {
        return takes_post(self);
    }
    if (strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0) {
        return takes_get(self);
    }
    return strcmp(method, "OPTIONS") == 0;
}

void endpoint_describe_all(text base_path, writer *out) {
    write_string(out, "The routes");
    if (base_path.length) {
        write_format(out, ", all under %.*s,", (int)base_path.length, base_path.bytes);
    }
    write_string(out, " are ");
    for (size_t number = ENDPOINT_API; number < endpoint_count(); number++) {
        write_format(out, "%s, ", endpoint_name(number));
    }
    write_string(out, "/openapi.yaml, /healthz, /readyz, /metrics, and the web page at /.");
}
