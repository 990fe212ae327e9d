/* Problems and warnings, as a reply carries them. */
#ifndef API_ENCODE_NOTICES_H
#define API_ENCODE_NOTICES_H

#include "api/base/warning.h"
#include "api/encode/writer.h"

/* The most bytes that the problem takes as a reply. */
size_t problem_size(const problem *self);
void problem_write(const problem *self, writer *out);
/* Writes the problem to an empty writer, and returns it as a reply. */
api_reply problem_reply(const problem *self, writer *out);

/* The member `warnings`, if there are any. */
void warnings_write_json(const warning_list *self, writer *out);
void warnings_write_text(const warning_list *self, writer *out);
/* Sets the warnings of a reply whose body has no place for them. */
rondo_status warnings_attach(const warning_list *self, api_destination destination,
                             api_reply *reply);

#endif
