/* Each kind of reply, with its headers. False closes the connection. */
#ifndef SERVER_HTTP_REPLY_H
#define SERVER_HTTP_REPLY_H

#include "server/http/etag.h"
#include "server/http/exchange.h"

/* The api's answer. Without a tag it may not be cached. */
bool reply_answer(exchange *self, const etag *tag);
bool reply_file(exchange *self, const etag *tag);
bool reply_not_modified(exchange *self, const etag *tag);
/* `content` is copied. */
bool reply_text(exchange *self, const char *content_type, const char *content);
bool reply_problem(exchange *self, problem why);
bool reply_options(exchange *self);
/* To the base path with its slash, without which the page's relative URLs go astray. */
bool reply_redirect(exchange *self);

#endif
