/* Each kind of reply with its headers, and the two ways to send one. */
#ifndef SERVER_HTTP_REPLY_H
#define SERVER_HTTP_REPLY_H

#include "server/http/delivery.h"
#include "server/http/request.h"

typedef struct {
    char quoted[sizeof "\"0123456789abcdef\""];
    bool is_private; /* only the client that asked may keep the reply */
} etag;

typedef struct {
    unsigned status;
    const char *code;              /* the problem's name, or NULL */
    struct MHD_Response *response; /* NULL when out of memory */
    text body;                     /* unless it comes from a stream */
    etag tag;                      /* empty if the reply may not be cached */
} reply;

reply reply_answer(const request *asked, delivery *content);
reply reply_file(const asset *file, etag tag);
reply reply_not_modified(etag tag);
/* `content` is from malloc, and is freed with the reply. It is NULL when out of memory. */
reply reply_text(const char *content_type, char *content);
reply reply_problem(const request *asked, problem_code code, const char *detail, uint64_t maximum);
/* A 414 if most of the request is its URL, and otherwise a 431. */
reply reply_request_too_long(const request *asked);
reply reply_options(const request *asked, const options *settings);
/* Redirects to the base path with its slash, without which the page's relative URLs go astray. */
reply reply_redirect(const request *asked, const options *settings);

/* Both add the headers that all replies share, and free the reply. False if it was not sent. */
bool reply_queue(reply made, const request *asked, connection *client);
/* Writes a short reply to the socket and ends our output, for when libmicrohttpd cannot send it. */
bool reply_send_directly(reply made, const request *asked, connection *client);

#endif
