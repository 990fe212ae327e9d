#include "server/config/origins.h"

#include <regex.h>
#include <strings.h>

#include "api/base/text.h"

/* scheme://host or scheme://host:port. A browser sends no path, not even a slash. */
#define SCHEME "[a-z][a-z0-9+.-]*"
#define HOST "([a-z0-9_.-]+|\\[[0-9a-f:]+\\])"
#define PORT                                                                                       \
    "([1-9][0-9]{0,3}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])"
#define ORIGIN SCHEME "://" HOST "(:" PORT ")?"

bool origins_are_listed(const char *setting) {
    return strcmp(setting, "*") != 0 && strcmp(setting, "none") != 0;
}

bool origins_are_valid(const char *setting) {
    if (!origins_are_listed(setting)) {
        return true;
    }
    regex_t list;
    if (regcomp(&list, "^[, ]*(" ORIGIN "([, ]+|$))+$", REG_EXTENDED | REG_ICASE | REG_NOSUB)) {
        return false;
    }
    const bool matches = regexec(&list, setting, 0, NULL, 0) == 0;
    regfree(&list);
    return matches;
}

/* A browser leaves out the port that is usual for the scheme. */
static text without_usual_port(text origin) {
    if (text_starts(origin, "https:") && text_ends(origin, ":443")) {
        return text_first(origin, origin.length - strlen(":443"));
    }
    if (text_starts(origin, "http:") && text_ends(origin, ":80")) {
        return text_first(origin, origin.length - strlen(":80"));
    }
    return origin;
}

const char *origins_allow(const char *setting, const char *origin) {
    if (!origins_are_listed(setting)) {
        return *setting == '*' ? setting : NULL;
    }
    for (text rest = text_of(setting); origin && *origin && rest.length > 0;) {
        const text entry = without_usual_port(text_split(&rest, ", "));
        if (strlen(origin) == entry.length && strncasecmp(origin, entry.bytes, entry.length) == 0) {
            return origin;
        }
    }
    return NULL;
}
