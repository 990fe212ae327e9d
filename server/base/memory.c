#include "server/base/memory.h"

#include <assert.h>
#include <malloc.h>

#include "core/base/word.h"
#include "server/base/ticks.h"

enum {
    LIGHT_ACCOUNT = 64 << 10,
    LARGE_BLOCK = 256 << 10, /* malloc maps such a block by itself, and unmaps it when freed */
    MOST_KEPT = 8 << 20,
};
#define LONGEST_WAIT (2 * SECOND)

void memory_init(memory_pool *pool, uint64_t limit) {
    *pool = (memory_pool){.limit = limit};
#ifdef __GLIBC__
    /* Left alone, glibc raises these thresholds to tens of megabytes for each thread's heap. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    mallopt(M_TRIM_THRESHOLD, 4 * LARGE_BLOCK);
#endif
}

uint64_t memory_ceiling(const memory_pool *pool) {
    return pool->limit - pool->limit / 16;
}

static bool add_within(_Atomic uint64_t *total, uint64_t bytes, uint64_t limit) {
    uint64_t seen = *total;
    while (seen + bytes <= limit) {
        if (atomic_compare_exchange_weak(total, &seen, seen + bytes)) {
            return true;
        }
    }
    return false;
}

memory_verdict memory_reserve(memory_account *account, uint64_t bytes) {
    memory_pool *pool = account->pool;
    const uint64_t wanted = saturating_add(account->held, bytes);
    const uint64_t ceiling = memory_ceiling(pool);
    if (wanted > ceiling) {
        return MEMORY_NEVER;
    }
    if (!add_within(&pool->used, bytes, wanted <= LIGHT_ACCOUNT ? pool->limit : ceiling)) {
        return MEMORY_NOT_NOW;
    }
    account->held = wanted;
    return MEMORY_GRANTED;
}

memory_verdict memory_await(memory_account *account, uint64_t bytes, bool (*give_up)(void *context),
                            void *context) {
    memory_verdict verdict = memory_reserve(account, bytes);
    if (verdict != MEMORY_NOT_NOW || atomic_exchange(&account->pool->someone_waits, true)) {
        return verdict;
    }
    const uint64_t deadline = ticks_now() + LONGEST_WAIT;
    while (verdict == MEMORY_NOT_NOW && ticks_now() < deadline && !give_up(context)) {
        ticks_sleep(MILLISECOND);
        verdict = memory_reserve(account, bytes);
    }
    account->pool->someone_waits = false;
    return verdict;
}

/* glibc keeps freed small blocks in the heap of the thread that made them, where other threads
 * cannot use them. So we ask it to give them back to the system every few megabytes. */
static void count_kept(memory_pool *pool, uint64_t bytes) {
    if (atomic_fetch_add(&pool->kept_by_malloc, bytes) + bytes >= MOST_KEPT) {
        pool->kept_by_malloc = 0;
#ifdef __GLIBC__
        malloc_trim(0);
#endif
    }
}

void memory_release(memory_account *account, uint64_t bytes) {
    assert(bytes <= account->held && account->held <= account->pool->used);
    if (account->held > LIGHT_ACCOUNT && bytes < LARGE_BLOCK) {
        count_kept(account->pool, bytes);
    }
    account->held -= bytes;
    account->pool->used -= bytes;
}

/* The most that all bodies may hold once this one has `size` bytes. A light body is never refused,
 * and a large one may pass the quarter if the others hold next to nothing. */
static uint64_t share_for_body(const memory_pool *pool, uint64_t size) {
    if (size <= LIGHT_ACCOUNT) {
        return UINT64_MAX;
    }
    return word_max(pool->limit / 4, size + pool->limit / 16);
}

memory_verdict memory_reserve_body(memory_account *account, uint64_t bytes) {
    memory_pool *pool = account->pool;
    const memory_verdict verdict = memory_reserve(account, bytes);
    if (verdict != MEMORY_GRANTED) {
        return verdict;
    }
    const uint64_t size = account->held_by_body + bytes;
    if (!add_within(&pool->used_by_bodies, bytes, share_for_body(pool, size))) {
        memory_release(account, bytes);
        return MEMORY_NOT_NOW;
    }
    account->held_by_body = size;
    return MEMORY_GRANTED;
}

void memory_release_body(memory_account *account) {
    if (account->held_by_body) {
        assert(account->held_by_body <= account->pool->used_by_bodies);
        account->pool->used_by_bodies -= account->held_by_body;
        memory_release(account, account->held_by_body);
        account->held_by_body = 0;
    }
}
