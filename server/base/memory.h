/* The memory that requests share. Each reserves bytes in its account before it allocates them.
 *
 * Two rules keep a crowd of heavy requests from stopping all others. The last sixteenth of the pool
 * is kept for light accounts, which hold at most 64 KiB. Large bodies may wait long for a worker,
 * so together they get only a quarter. */
#ifndef SERVER_BASE_MEMORY_H
#define SERVER_BASE_MEMORY_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t limit;
    _Atomic uint64_t used;
    _Atomic uint64_t used_by_bodies;
    _Atomic uint64_t kept_by_malloc; /* freed by heavy accounts, but perhaps still resident */
    atomic_bool someone_waits;
} memory_pool;

/* What one request holds. Only one thread at a time may use it. */
typedef struct {
    memory_pool *pool;
    uint64_t held;
    uint64_t held_by_body;
} memory_account;

typedef enum { MEMORY_GRANTED, MEMORY_NOT_NOW, MEMORY_NEVER } memory_verdict;

/* Also tunes malloc, so that resident memory follows the count. */
void memory_init(memory_pool *pool, uint64_t limit);
/* The most that one account can hold. */
uint64_t memory_ceiling(const memory_pool *pool);

memory_verdict memory_reserve(memory_account *account, uint64_t bytes);
/* Like memory_reserve, but waits up to 2 s for room, or until `give_up` returns true. Only one
 * account waits at a time. So if two requests each hold half of what they need, the second fails at
 * once, and what it frees lets the first finish. */
memory_verdict memory_await(memory_account *account, uint64_t bytes, bool (*give_up)(void *context),
                            void *context);
/* Call this after the bytes have been freed. */
void memory_release(memory_account *account, uint64_t bytes);

/* For the request's body, which also counts against the quarter for bodies. */
memory_verdict memory_reserve_body(memory_account *account, uint64_t bytes);
void memory_release_body(memory_account *account);

#endif
