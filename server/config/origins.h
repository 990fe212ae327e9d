/* The setting --cors-origin, which is "*", "none", or a list of origins. */
#ifndef SERVER_CONFIG_ORIGINS_H
#define SERVER_CONFIG_ORIGINS_H

#include <stdbool.h>

/* False if a browser could never send one of the origins. */
bool origins_are_valid(const char *setting);
/* Whether replies differ from one origin to the next. */
bool origins_are_listed(const char *setting);
/* The value of Access-Control-Allow-Origin, or NULL for none. `origin` may be NULL. */
const char *origins_allow(const char *setting, const char *origin);

#endif
