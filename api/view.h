/* The presentation parameters, which every route takes after its own, and which are not echoed. */
#ifndef API_VIEW_H
#define API_VIEW_H

#include "api/route.h"

const parameter *view_parameters(const route *of, size_t *count);
/* Sets `self->view` from the arguments of those parameters. */
rondo_status view_read(call *self, const argument *arguments);

#endif
