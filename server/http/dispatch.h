/* Chooses the reply to a request. */
#ifndef SERVER_HTTP_DISPATCH_H
#define SERVER_HTTP_DISPATCH_H

#include "server/http/reply.h"

/* Chooses a reply that needs no computing. False if it needs an answer from the api. */
bool dispatch_at_once(const request *asked, service *shared, reply *chosen);
reply dispatch_answer(const request *asked, delivery *content);
reply dispatch_refusal(const request *asked, const service *shared, refusal reason);
/* The name of the problem that dispatch_refusal would give. */
const char *dispatch_code_of(refusal reason);

#endif
